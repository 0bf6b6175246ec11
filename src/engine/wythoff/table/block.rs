//! A block of 512 bits fills one cache line, and one register of the widest vector units.

pub const WORDS: usize = 8;
pub const BITS: usize = WORDS * 64;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Block(pub [u64; WORDS]);

impl Block {
    #[inline(always)]
    pub fn or(mut self, other: &[u64; WORDS]) -> Self {
        for (word, other) in self.0.iter_mut().zip(other) {
            *word |= other;
        }
        self
    }
}
