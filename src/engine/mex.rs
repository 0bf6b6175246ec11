//! The mex, or minimum excluded value, is the least whole number that is not among some values. A
//! position's Grundy value is the mex of the values of the positions that it can move to.

/// This takes one mex after another. Each has a new round number, so nothing need be cleared.
#[derive(Clone, Debug)]
pub struct Mex {
    /// Entry v is the round in which the value v was last seen.
    seen: Vec<u32>,
    round: u32,
}

impl Mex {
    /// Makes room for values from 0 to `largest`.
    pub fn new(largest: usize) -> Self {
        Self { seen: vec![0; largest + 1], round: 1 }
    }

    #[inline]
    pub fn see(&mut self, value: usize) {
        self.seen[value] = self.round;
    }

    #[inline]
    pub fn has_seen(&self, value: usize) -> bool {
        self.seen[value] == self.round
    }

    #[inline]
    pub fn forget(&mut self) {
        if self.round == u32::MAX {
            self.seen.fill(0);
            self.round = 0;
        }
        self.round += 1;
    }

    /// Returns the least value not seen, and then forgets them all. Only the textbook table needs it.
    #[cfg(feature = "internal")]
    #[inline]
    pub fn take(&mut self) -> usize {
        let least = self.seen.iter().take_while(|&&round| round == self.round).count();
        self.forget();
        least
    }
}
