//! Corollary 2.2 as printed, beside a sound test.

pub mod verdict;
