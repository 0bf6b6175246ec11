//! A tile holds eight by eight cells in one word, at bit 8·row + column. One shift then finds a
//! neighbour of all 64 cells at once.

use super::rules::{Cell, Threshold};

pub const SIDE: usize = 8;
pub const TOP_ROW: u64 = 0xff;
pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// Finds the bit of any cell of a board within its tile.
#[inline]
pub fn place((row, column): Cell) -> usize {
    row % SIDE * SIDE + column % SIDE
}

/// Marks the first `rows` rows and `columns` columns, each from 1 to 8.
pub fn corner(rows: usize, columns: usize) -> u64 {
    (u64::MAX >> (SIDE * (SIDE - rows))) & (LEFT_COLUMN * (TOP_ROW >> (SIDE - columns)))
}

/// Lists the tiles under the first `rows` rows and `columns` columns, each as its first cell and
/// its share of those.
pub fn covering(rows: usize, columns: usize) -> impl Iterator<Item = (Cell, u64)> {
    let starts = |count: usize| (0..count).step_by(SIDE);
    itertools::iproduct!(starts(rows), starts(columns)).map(move |(row, column)| {
        ((row, column), corner(SIDE.min(rows - row), SIDE.min(columns - column)))
    })
}

/// Lists the places of the set bits, in row order.
#[inline]
pub fn places(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        place
    })
}

/// Each field marks the cells whose neighbour on that side is infected.
#[derive(Clone, Copy)]
pub struct InfectedNeighbours {
    pub above: u64,
    pub below: u64,
    pub left: u64,
    pub right: u64,
}

impl InfectedNeighbours {
    /// Looks only at the neighbours within the tile.
    #[inline(always)]
    pub fn within(cells: u64) -> Self {
        Self {
            above: cells << SIDE,
            below: cells >> SIDE,
            left: (cells << 1) & !LEFT_COLUMN,
            right: (cells >> 1) & !RIGHT_COLUMN,
        }
    }

    #[inline(always)]
    pub fn at_least(self, threshold: Threshold) -> u64 {
        let (either_end, both_ends) = (self.above | self.below, self.above & self.below);
        let (either_side, both_sides) = (self.left | self.right, self.left & self.right);
        match threshold.get() {
            1 => either_end | either_side,
            2 => both_ends | both_sides | (either_end & either_side),
            3 => (both_ends & either_side) | (both_sides & either_end),
            _ => both_ends & both_sides,
        }
    }

    /// Adds up the infected neighbours of the given cells.
    #[inline(always)]
    pub fn contacts(self, cells: u64) -> u32 {
        (self.above & cells).count_ones()
            + (self.below & cells).count_ones()
            + (self.left & cells).count_ones()
            + (self.right & cells).count_ones()
    }
}
