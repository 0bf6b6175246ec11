//! Ready-made tables for the small rectangles in which the search ends.

use super::staircases::Staircases;

pub const WORDS: usize = 4;
pub type Mask = [u64; WORDS];

/// A leaf is the widest rectangle of so many rows that has a bit in a [`Mask`] for each position.
pub struct Leaf {
    pub columns: usize,
    /// Each position has a mask of itself and of the positions that have a bite to it.
    pub sources: Vec<Mask>,
    /// Each has a mask of the lower rows from which a bite in a longer first row leads to it.
    pub lifted: Vec<Mask>,
}

impl Leaf {
    /// The leaf is no wider than `most` columns.
    pub fn new(staircases: &Staircases, rows: usize, most: usize) -> Self {
        let fits = |&columns: &usize| staircases.inside(rows, columns) <= 64 * WORDS;
        let columns = (0..=most).take_while(fits).last().unwrap_or(0);
        let count = staircases.inside(rows, columns);
        let (mut sources, mut lifted) = (vec![[0; WORDS]; count], vec![[0; WORDS]; count]);
        let set = |mask: &mut Mask, bit: usize| mask[bit / 64] |= 1 << (bit % 64);
        for rank in 0..count {
            let lengths = staircases.with_rank(rows, rank);
            set(&mut sources[rank], rank);
            // Bites are taken from the bottom up, since each levels all the rows below it as well.
            for column in 0..lengths.first().copied().unwrap_or(0) {
                let mut bitten = rank;
                for (row, &length) in
                    lengths.iter().enumerate().rev().filter(|(_, it)| **it > column)
                {
                    bitten -= staircases.shorter(rows - row, length);
                    bitten += staircases.shorter(rows - row, column);
                    set(&mut sources[bitten], rank);
                }
            }
        }
        for lower in 0..staircases.inside(rows - 1, columns) {
            let lengths = staircases.with_rank(rows - 1, lower);
            for column in 0..=columns {
                let bitten = [column].into_iter().chain(lengths.iter().map(|&it| it.min(column)));
                set(&mut lifted[staircases.rank(rows, bitten)], lower);
            }
        }
        Self { columns, sources, lifted }
    }
}
