//! Limits the time and the memory of the search for the fewest summands.

use num_bigint::BigUint;

use crate::engine::work::Work;

#[derive(Debug)]
pub enum Stop {
    Spent,
    Cancelled,
}

/// Effort is counted in machine words of the remainders examined, so long numbers cost more.
pub struct StepBudget<'a> {
    total: u64,
    left: u64,
    work: &'a Work,
}

impl<'a> StepBudget<'a> {
    pub fn new(total: u64, work: &'a Work) -> Self {
        Self { total, left: total, work }
    }

    /// Starts again, for a second method after the first has failed.
    pub fn renew(&mut self) {
        self.left = self.total;
    }

    /// Pays for examining a remainder about the size of `term`, while `held` others are in memory.
    pub fn spend(&mut self, term: &BigUint, held: usize) -> Result<(), Stop> {
        const OVERHEAD: u64 = 16;
        const MAX_WORDS_HELD: u64 = 12_000_000;
        let words = OVERHEAD + term.bits() / 64;
        self.left = self.left.checked_sub(words).ok_or(Stop::Spent)?;
        if held as u64 * words > MAX_WORDS_HELD {
            return Err(Stop::Spent);
        }
        let (done, total) = ((self.total - self.left) >> 10, self.total >> 10);
        self.work.advance(done as usize, total as usize).map_err(|_| Stop::Cancelled)
    }
}
