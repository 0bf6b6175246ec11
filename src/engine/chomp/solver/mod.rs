//! Decides every position that fits in a rectangle, at one bit each.
//!
//! The edge of a position is a path across the rectangle: each step either *narrows* the bar by a
//! column or *ends* a row. A bite takes a stretch of that path and moves its narrowing steps to
//! the front. So in dictionary order every move leads to an earlier path, and one pass decides
//! them all: a path that no earlier losing path has marked is losing.
//!
//! Each path is split into a head and a short tail. All tails of one head share a block of bits,
//! so that marks are made a word at a time; `sweep` does that, and `tails` holds what it needs to
//! know about tails.

mod sweep;
mod tails;

use super::rules::{Bar, Bite, MAX_SIDE};
use crate::engine::size::{Size, SizeError};
use crate::engine::work::{Cancelled, Work};
use tails::{STEPS, Tails};

/// The largest table that the solver builds, in millions of bytes. 16×17 is the squarest fit.
pub const MAX_MEGABYTES: usize = 200;

/// The limit in terms that a panel can show.
pub const REACH: &str = "The solver reaches 16×17, 10×29 or 4×100.";

/// Why a board was not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    /// No bar has this size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The table would pass [`MAX_MEGABYTES`].
    #[error(
        "{size} is past the solver's limit of a {MAX_MEGABYTES} MB table; \
         the nearest board it can solve is {nearest}"
    )]
    TooLarge {
        /// What was asked for.
        size: Size,
        /// A largest solvable board inside it.
        nearest: Size,
    },
}

/// A rectangle that is within the solver's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvable(Size);

impl Solvable {
    /// Checks the limit without allocating the table.
    pub fn new(size: Size) -> Result<Self, Unsolvable> {
        let fits = |size| Frame::around(size).words() <= MAX_MEGABYTES * 1_000_000 / 8;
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

    /// Searches every position in the rectangle.
    pub fn solve(self, work: &Work) -> Result<Solution, Cancelled> {
        let (frame, tails, staircases) =
            (Frame::around(self.0), Tails::new(), Staircases::new(self.0));
        let losing = sweep::losing_positions(frame, &tails, &staircases, work)?;
        Ok(Solution { frame, tails, staircases, losing })
    }
}

/// Who wins each position inside a rectangle, whichever way round it lies.
pub struct Solution {
    frame: Frame,
    tails: Tails,
    staircases: Staircases,
    /// For each width of tail, the blocks of its heads in dictionary order.
    losing: Vec<Vec<u64>>,
}

impl Solution {
    /// Whether the player to move loses against perfect play. `None` if the bar does not fit.
    pub fn is_losing(&self, bar: &Bar) -> Option<bool> {
        let Size { rows, columns } = bar.extent();
        if self.frame.holds(rows, columns) {
            Some(self.look_up(bar.rows()))
        } else if self.frame.holds(columns, rows) {
            let height = |column| bar.rows().partition_point(|&length| length > column);
            Some(self.look_up(&(0..columns).map(height).collect::<Vec<_>>()))
        } else {
            None
        }
    }

    /// Every bite that leaves the opponent lost, in order. `None` if the bar does not fit.
    pub fn winning_bites(&self, bar: &Bar) -> Option<Vec<Bite>> {
        self.is_losing(bar)?;
        let wins = |bite| bar.after(bite).is_ok_and(|left| self.is_losing(&left) == Some(true));
        Some(bar.bites().filter(|&bite| wins(bite)).collect())
    }

    fn look_up(&self, lengths: &[usize]) -> bool {
        let Frame { rows, columns } = self.frame;
        let head_steps = rows + columns - STEPS;
        let (mut head, mut tail) = (Vec::new(), (1 << STEPS) - 1);
        for row in 0..rows {
            let length = lengths.get(row).copied().unwrap_or(0);
            match (row + columns - length).checked_sub(head_steps) {
                Some(step) => tail ^= 1 << step,
                None => head.push(length),
            }
        }
        let width = STEPS + head.len() - rows;
        let block = self.staircases.rank(&head, width) * tails::words(width);
        let bit = self.tails.place(tail);
        self.losing[width][block + bit / 64] >> (bit % 64) & 1 == 1
    }
}

/// The rectangle that is swept: no taller than wide, and with a path at least as long as a tail.
#[derive(Clone, Copy)]
struct Frame {
    rows: usize,
    columns: usize,
}

impl Frame {
    fn around(size: Size) -> Self {
        let rows = size.rows.min(size.columns);
        Self { rows, columns: size.rows.max(size.columns).max(STEPS.saturating_sub(rows)) }
    }

    fn holds(self, rows: usize, columns: usize) -> bool {
        rows <= self.rows && columns <= self.columns
    }

    /// How many heads leave a tail of this width.
    fn heads(self, width: usize) -> usize {
        match ((self.rows + width).checked_sub(STEPS), self.columns.checked_sub(width)) {
            (Some(rows), Some(columns)) => choose(rows + columns, rows),
            _ => 0,
        }
    }

    fn words(self) -> usize {
        let words = |width| self.heads(width).saturating_mul(tails::words(width));
        (0..=STEPS).map(words).fold(0, usize::saturating_add)
    }
}

/// A binomial coefficient, or `usize::MAX` if it is larger.
const fn choose(n: usize, k: usize) -> usize {
    let (mut product, mut taken) = (1, 0);
    while taken < k && product <= usize::MAX as u128 {
        taken += 1;
        product = product * (n - k + taken) as u128 / taken as u128;
    }
    if product > usize::MAX as u128 { usize::MAX } else { product as usize }
}

/// How many staircases fit in each smaller rectangle, from which a head's rank follows.
struct Staircases {
    stride: usize,
    counts: Vec<usize>,
}

impl Staircases {
    fn new(size: Size) -> Self {
        let Frame { rows, columns } = Frame::around(size);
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

    /// How many staircases of `rows` rows have a first row shorter than `length`.
    fn shorter(&self, rows: usize, length: usize) -> usize {
        length.checked_sub(1).map_or(0, |columns| self.inside(rows, columns))
    }

    /// The place of a head among those that leave a tail of the same width.
    fn rank(&self, head: &[usize], width: usize) -> usize {
        let rows = head.iter().enumerate();
        rows.map(|(row, length)| self.shorter(head.len() - row, length - width)).sum()
    }
}
