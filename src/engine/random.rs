//! Seeded random numbers that are the same on every system and in every release.
//!
//! People keep a seed in order to see the same game again, so what it draws must never change. The
//! stream is ChaCha8, and the draws are defined here because `rand`'s may change between versions.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// Opens one of a seed's independent streams, so that parallel trials can run in any order.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws uniformly from `0..bound`, to within `bound` parts in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// Returns true with the given probability, to within 2⁻³².
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (1u64 << 32) as f64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}
