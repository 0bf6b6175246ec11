//! Property tests that draw the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

/// For `#![proptest_config(cases(64))]`.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1618), failure_persistence: None, ..Config::default() }
}
