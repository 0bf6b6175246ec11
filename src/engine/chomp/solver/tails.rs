//! Tables about tails, the last steps of a path. A tail is stored as bits: the first step is the
//! lowest bit, and a 1 narrows the bar.
//!
//! A tail's *width* is its number of ones. Within a block the tails of one width lie in numerical
//! order, so moves lead to earlier places, and tails that end alike lie side by side.

use std::ops::Range;

use super::choose;

pub const TAIL_STEPS: usize = 12;

/// When blocks of all widths are laid end to end, entry w is the word at which width w starts.
pub const BLOCK_STARTS: [usize; TAIL_STEPS + 2] = {
    let (mut starts, mut width) = ([0; TAIL_STEPS + 2], 0);
    while width <= TAIL_STEPS {
        starts[width + 1] = starts[width] + choose(TAIL_STEPS, width).div_ceil(64);
        width += 1;
    }
    starts
};

/// Counts the words in a block of tails of this width.
pub const fn words(width: usize) -> usize {
    BLOCK_STARTS[width + 1] - BLOCK_STARTS[width]
}

const fn ones(count: usize) -> usize {
    (1 << count) - 1
}

pub struct Tails {
    places: Vec<u16>,
    by_width: [Vec<u16>; TAIL_STEPS + 1],
    /// Each tail has a block here that marks the tail itself and every tail with a move to it.
    sources: [Vec<u64>; TAIL_STEPS + 1],
    /// `binomials[n][k]` is n choose k.
    binomials: [[u16; TAIL_STEPS + 1]; TAIL_STEPS + 1],
}

impl Tails {
    pub fn new() -> Self {
        let mut by_width: [Vec<u16>; TAIL_STEPS + 1] = Default::default();
        let mut places = Vec::with_capacity(1 << TAIL_STEPS);
        for tail in 0..1u16 << TAIL_STEPS {
            let peers = &mut by_width[tail.count_ones() as usize];
            places.push(peers.len() as u16);
            peers.push(tail);
        }
        let sources = std::array::from_fn(|width| {
            let mut blocks = vec![0; by_width[width].len() * words(width)];
            for (place, &tail) in by_width[width].iter().enumerate() {
                let mut mark = |option: usize| {
                    let block = usize::from(places[option]) * words(width);
                    blocks[block + place / 64] |= 1 << (place % 64);
                };
                mark(tail.into());
                for_each_option(tail.into(), mark);
            }
            blocks
        });
        let binomials = std::array::from_fn(|n| {
            std::array::from_fn(|k| if k <= n { choose(n, k) as u16 } else { 0 })
        });
        Self { places, by_width, sources, binomials }
    }

    pub fn place(&self, tail: usize) -> usize {
        self.places[tail].into()
    }

    /// Lists the tails of a width, in the order of their places.
    pub fn of_width(&self, width: usize) -> &[u16] {
        &self.by_width[width]
    }

    pub fn sources(&self, width: usize, place: usize) -> &[u64] {
        &self.sources[width][place * words(width)..][..words(width)]
    }

    /// Finds the tails that agree with `tail` after its first `free` steps. They make one run of
    /// bits for each width, in blocks laid out by [`BLOCK_STARTS`].
    pub fn ending_like(&self, tail: usize, free: usize) -> impl Iterator<Item = Range<usize>> {
        let ending = tail & !ones(free);
        (0..free + 1).map(move |narrowings| {
            let width = ending.count_ones() as usize + narrowings;
            let first = BLOCK_STARTS[width] * 64 + self.place(ending | ones(narrowings));
            first..first + usize::from(self.binomials[free][narrowings])
        })
    }
}

/// Visits each tail that one bite makes of this one. The bite's stretch runs from the end of a row
/// to a later narrowing.
fn for_each_option(tail: usize, mut visit: impl FnMut(usize)) {
    let mut row_ends = !tail & ones(TAIL_STEPS);
    while row_ends != 0 {
        let start = row_ends.trailing_zeros() as usize;
        row_ends &= row_ends - 1;
        let (mut front, mut later) = (tail & ones(start), tail & !ones(start));
        let mut next = 1 << start;
        while later != 0 {
            later &= later - 1;
            front |= next;
            next <<= 1;
            visit(front | later);
        }
    }
}
