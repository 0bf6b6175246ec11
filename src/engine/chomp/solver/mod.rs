//! Decides every position that fits in a rectangle, using one bit for each.
//!
//! The edge of a position is a path across the rectangle: each step either *narrows* the bar by a
//! column or *ends* a row. A bite takes a stretch of that path and moves its narrowing steps to the
//! front. So in dictionary order every move leads to an earlier path, and one pass decides them
//! all: a path is losing unless an earlier losing path has marked it as winning.
//!
//! Each path is split into a *head* and a *tail*, which is its last twelve steps. The *width* of a
//! tail is its number of narrowing steps. All the tails of one head share a *block* of bits, so
//! that marks are made 64 at a time. `sweep` makes the pass, and `tails` holds its tables.

mod sweep;
mod tails;

use super::rules::{Bar, Bite, MAX_SIDE};
use crate::engine::size::{Size, SizeError};
use crate::engine::work::{Cancelled, Work};
use tails::{TAIL_STEPS, Tails};

/// The table may not be larger than this. The squarest bar that fits is 16×17.
pub const MAX_MEGABYTES: usize = 200;

/// This states [`MAX_MEGABYTES`] as sizes of bars, which mean more to a player.
pub const REACH: &str = "The solver reaches 16×17, 10×29 or 4×100.";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(
        "{size} is past the solver's limit of a {MAX_MEGABYTES} MB table; \
         the nearest board it can solve is {nearest}"
    )]
    TooLarge {
        size: Size,
        /// This is a largest solvable board inside the one that was asked for.
        nearest: Size,
    },
}

/// A size of this type is within the solver's limit, which is checked before anything is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvable(Size);

impl Solvable {
    pub fn new(size: Size) -> Result<Self, Unsolvable> {
        let fits = |size| Rectangle::around(size).words() <= MAX_MEGABYTES * 1_000_000 / 8;
        let mut nearest = size.within(MAX_SIDE)?;
        while !fits(nearest) {
            if nearest.rows > nearest.columns {
                nearest.rows -= 1;
            } else {
                nearest.columns -= 1;
            }
        }
        if nearest == size { Ok(Self(size)) } else { Err(Unsolvable::TooLarge { size, nearest }) }
    }

    /// Says how much memory the solution takes.
    pub fn bytes(self) -> usize {
        8 * Rectangle::around(self.0).words()
    }

    /// Decides every position in the rectangle.
    pub fn solve(self, work: &Work) -> Result<Solution, Cancelled> {
        let (rectangle, tails, staircases) =
            (Rectangle::around(self.0), Tails::new(), Staircases::new(self.0));
        let losing = sweep::losing_positions(rectangle, &tails, &staircases, work)?;
        Ok(Solution { rectangle, tails, staircases, losing })
    }
}

/// A solution knows who wins each position inside a rectangle, whichever way round it lies.
pub struct Solution {
    rectangle: Rectangle,
    tails: Tails,
    staircases: Staircases,
    /// For each width of tail, this holds the blocks of its heads in dictionary order.
    losing: Vec<Vec<u64>>,
}

impl Solution {
    /// Says whether the player to move loses against perfect play, unless the bar does not fit.
    pub fn is_losing(&self, bar: &Bar) -> Option<bool> {
        let Size { rows, columns } = bar.extent();
        if self.rectangle.holds(rows, columns) {
            Some(self.look_up(bar.rows()))
        } else if self.rectangle.holds(columns, rows) {
            let height = |column| bar.rows().partition_point(|&length| length > column);
            Some(self.look_up(&(0..columns).map(height).collect::<Vec<_>>()))
        } else {
            None
        }
    }

    /// Lists the bites that leave the opponent lost, row by row, unless the bar does not fit.
    pub fn winning_bites(&self, bar: &Bar) -> Option<Vec<Bite>> {
        self.is_losing(bar)?;
        let wins = |bite| bar.after(bite).is_ok_and(|left| self.is_losing(&left) == Some(true));
        Some(bar.bites().filter(|&bite| wins(bite)).collect())
    }

    fn look_up(&self, lengths: &[usize]) -> bool {
        let Rectangle { rows, columns } = self.rectangle;
        let head_steps = rows + columns - TAIL_STEPS;
        let (mut head, mut tail) = (Vec::new(), (1 << TAIL_STEPS) - 1);
        for row in 0..rows {
            let length = lengths.get(row).copied().unwrap_or(0);
            match (row + columns - length).checked_sub(head_steps) {
                Some(step) => tail ^= 1 << step,
                None => head.push(length),
            }
        }
        let width = TAIL_STEPS + head.len() - rows;
        let block = self.staircases.rank(&head, width) * tails::words(width);
        let bit = self.tails.place(tail);
        self.losing[width][block + bit / 64] >> (bit % 64) & 1 == 1
    }
}

/// The sweep covers this rectangle. It is turned to be no taller than wide, and is widened if its
/// path would be shorter than a tail.
#[derive(Clone, Copy)]
struct Rectangle {
    rows: usize,
    columns: usize,
}

impl Rectangle {
    fn around(size: Size) -> Self {
        let rows = size.rows.min(size.columns);
        Self { rows, columns: size.rows.max(size.columns).max(TAIL_STEPS.saturating_sub(rows)) }
    }

    fn holds(self, rows: usize, columns: usize) -> bool {
        rows <= self.rows && columns <= self.columns
    }

    /// Counts the heads that leave a tail of this width.
    fn heads(self, width: usize) -> usize {
        match ((self.rows + width).checked_sub(TAIL_STEPS), self.columns.checked_sub(width)) {
            (Some(rows), Some(columns)) => choose(rows + columns, rows),
            _ => 0,
        }
    }

    fn words(self) -> usize {
        let words = |width| self.heads(width).saturating_mul(tails::words(width));
        (0..=TAIL_STEPS).map(words).fold(0, usize::saturating_add)
    }
}

/// Returns a binomial coefficient, or `usize::MAX` if it is larger than that.
const fn choose(n: usize, k: usize) -> usize {
    let (mut product, mut taken) = (1, 0);
    while taken < k && product <= usize::MAX as u128 {
        taken += 1;
        product = product * (n - k + taken) as u128 / taken as u128;
    }
    if product > usize::MAX as u128 { usize::MAX } else { product as usize }
}

/// This table counts the staircases that fit in each smaller rectangle. Adding up those that come
/// before a head gives its *rank*, which is its place in dictionary order.
struct Staircases {
    stride: usize,
    counts: Vec<usize>,
}

impl Staircases {
    fn new(size: Size) -> Self {
        let Rectangle { rows, columns } = Rectangle::around(size);
        let stride = columns + 1;
        let mut counts = vec![1; (rows + 1) * stride];
        for at in (stride..counts.len()).filter(|at| at % stride > 0) {
            counts[at] = counts[at - 1] + counts[at - stride];
        }
        Self { stride, counts }
    }

    fn inside(&self, rows: usize, columns: usize) -> usize {
        self.counts[rows * self.stride + columns]
    }

    /// Counts the staircases of `rows` rows whose first row is shorter than `length`.
    fn shorter(&self, rows: usize, length: usize) -> usize {
        length.checked_sub(1).map_or(0, |columns| self.inside(rows, columns))
    }

    /// Finds the place of a head among those that leave a tail of the same width.
    fn rank(&self, head: &[usize], width: usize) -> usize {
        let rows = head.iter().enumerate();
        rows.map(|(row, length)| self.shorter(head.len() - row, length - width)).sum()
    }
}
