//! What the methods that work on bits share.

pub const WORDS: usize = 8;
pub const BITS: usize = WORDS * 64;

/// A block of 512 bits fills one cache line, and one register of the widest vector units.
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

/// Transposes each 64×64 square of bits in 64 rows of `width` words.
#[inline(always)]
pub fn transpose(rows: &mut [u64], width: usize) {
    let mut mask = u64::MAX;
    for distance in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << distance;
        for pair in rows.chunks_exact_mut(2 * distance * width) {
            let (upper, lower) = pair.split_at_mut(distance * width);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let swapped = (*upper >> distance ^ *lower) & mask;
                *upper ^= swapped << distance;
                *lower ^= swapped;
            }
        }
    }
}

/// Finds the least wanted value that is not in a bitset. `seen` gives its words, and `full` gives
/// words with a bit for each of those that may be skipped.
#[inline(always)]
pub fn first_clear(
    full: impl Fn(usize) -> u64,
    seen: impl Fn(usize) -> u64,
    wanted: impl Fn(usize) -> bool,
) -> usize {
    let mut group = 0;
    loop {
        let mut open = !full(group);
        while open != 0 {
            let word = group * 64 + open.trailing_zeros() as usize;
            let mut clear = !seen(word);
            while clear != 0 {
                let value = word * 64 + clear.trailing_zeros() as usize;
                if wanted(value) {
                    return value;
                }
                clear &= clear - 1;
            }
            open &= open - 1;
        }
        group += 1;
    }
}
