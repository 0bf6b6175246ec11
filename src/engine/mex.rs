//! The minimum excluded value: the least whole number that is not among some values.

/// Scratch space for taking one mex after another with no clearing in between.
#[derive(Clone, Debug)]
pub struct Mex {
    /// The round in which each value was last seen.
    seen: Vec<u32>,
    round: u32,
}

impl Mex {
    /// For values from 0 to `largest`.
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

    /// The least value not seen, after which all are forgotten.
    #[inline]
    pub fn take(&mut self) -> usize {
        let least = self.seen.iter().take_while(|&&round| round == self.round).count();
        self.forget();
        least
    }
}
