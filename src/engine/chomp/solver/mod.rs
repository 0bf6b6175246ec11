//! Decides every position that fits in a rectangle, and keeps the losing ones.
//!
//! `staircases` numbers the positions so that every move leads to an earlier one, and one pass then
//! decides them all. `slices` makes that pass with the help of `leaves` and `bits`, and `ranks` holds
//! what it finds.

mod bits;
mod leaves;
mod ranks;
mod slices;
mod staircases;

use std::ops::RangeInclusive;

use super::rules::{Bar, BarError, Bite};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use ranks::Ranks;
use staircases::Staircases;

/// The solver may take this much memory unless it is allowed more. The squarest bar that fits is
/// 16×17.
pub const USUAL_MEGABYTES: usize = 200;
pub const MEGABYTES: RangeInclusive<usize> = 1..=1_000_000;

/// This states [`USUAL_MEGABYTES`] as sizes of bars, which mean more to a player.
pub const REACH: &str = "With its usual memory the solver reaches 16×17, 10×33 or 3×2000.";

/// In a bar large enough for it to matter, fewer than one position in so many is losing.
const POSITIONS_PER_LOSS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error(transparent)]
    Size(#[from] BarError),
    #[error(
        "{size} is past the solver's limit of a {megabytes} MB table{}; \
         the nearest board it can solve is {nearest}",
        needs(*size)
    )]
    TooLarge {
        size: Size,
        megabytes: usize,
        /// This is a largest solvable board inside the one that was asked for.
        nearest: Size,
    },
    #[error("{0} needs {megabytes} MB, which this computer cannot spare", megabytes = megabytes(*.0))]
    NoRoom(Size),
}

fn needs(size: Size) -> String {
    let needed = megabytes(size);
    if MEGABYTES.contains(&needed) { format!(", and needs {needed} MB") } else { String::new() }
}

/// The search turns a rectangle to be no taller than wide.
fn turned(size: Size) -> Size {
    Size::new(size.rows.min(size.columns), size.rows.max(size.columns))
}

/// Returns the memory that solving a rectangle takes at most: the search's bitsets, and two bytes
/// for each losing position.
pub fn megabytes(size: Size) -> usize {
    let Size { rows, columns } = turned(size);
    let staircases = |rows, columns| -> f64 {
        (1..=rows).map(|row| (columns + row) as f64 / row as f64).product()
    };
    let losing = staircases(rows, columns) / POSITIONS_PER_LOSS as f64;
    ((staircases(rows - 1, columns + 1) / 8.0 + 2.0 * losing) / 1e6).ceil() as usize
}

/// A size of this type is within the solver's limit, which is checked before anything is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvable(Size);

impl Solvable {
    pub fn new(size: Size) -> Result<Self, Unsolvable> {
        Self::within(size, USUAL_MEGABYTES)
    }

    /// `limit` is one of [`MEGABYTES`].
    pub fn within(size: Size, limit: usize) -> Result<Self, Unsolvable> {
        let mut nearest = Bar::check(size)?;
        while megabytes(nearest) > limit {
            if nearest.rows > nearest.columns {
                nearest.rows -= 1;
            } else {
                nearest.columns -= 1;
            }
        }
        let is_spare = || Vec::<u8>::new().try_reserve_exact(Self(size).bytes()).is_ok();
        if nearest != size {
            Err(Unsolvable::TooLarge { size, megabytes: limit, nearest })
        } else if limit <= USUAL_MEGABYTES || is_spare() {
            Ok(Self(size))
        } else {
            Err(Unsolvable::NoRoom(size))
        }
    }

    /// Says how much memory solving takes at most.
    pub fn bytes(self) -> usize {
        megabytes(self.0) * 1_000_000
    }

    /// Decides every position in the rectangle.
    pub fn solve(self, work: &Work) -> Result<Solution, Cancelled> {
        let Size { rows, columns } = turned(self.0);
        let staircases = Staircases::new(rows, columns);
        let losing = slices::losing_ranks(rows, columns, &staircases, work)?;
        Ok(Solution { size: self.0, staircases, losing })
    }
}

/// A solution knows who wins each position inside a rectangle, whichever way round it lies.
pub struct Solution {
    size: Size,
    staircases: Staircases,
    losing: Ranks,
}

impl Solution {
    /// Says whether the player to move loses against perfect play, unless the bar does not fit.
    pub fn is_losing(&self, bar: &Bar) -> Option<bool> {
        let (Size { rows, columns }, room) = (bar.extent(), turned(self.size));
        let look_up = |bar: &Bar| {
            self.losing.contains(self.staircases.rank(room.rows, bar.rows().iter().copied()))
        };
        let holds = |rows, columns| rows <= room.rows && columns <= room.columns;
        if holds(rows, columns) {
            Some(look_up(bar))
        } else {
            holds(columns, rows).then(|| look_up(&bar.turned()))
        }
    }

    /// Lists the bites that leave the opponent lost, row by row, unless the bar does not fit.
    pub fn winning_bites(&self, bar: &Bar) -> Option<Vec<Bite>> {
        self.is_losing(bar)?;
        let wins = |bite| bar.after(bite).is_ok_and(|left| self.is_losing(&left) == Some(true));
        Some(bar.bites().filter(|&bite| wins(bite)).collect())
    }

    /// Counts the P-positions, the lone poisoned square included.
    pub fn count_losing(&self) -> usize {
        self.losing.count()
    }

    /// Lists the P-positions in dictionary order of their rows, or in a tall bar of their columns.
    pub fn losing(&self) -> impl Iterator<Item = Bar> {
        (0..self.count_losing()).map(|index| self.nth_losing(index))
    }

    pub fn nth_losing(&self, index: usize) -> Bar {
        let lengths = self.staircases.with_rank(turned(self.size).rows, self.losing.get(index));
        let bar = Bar::try_from(lengths).expect("the empty bar is not losing");
        if self.size == turned(self.size) { bar } else { bar.turned() }
    }

    pub fn bytes(&self) -> usize {
        2 * self.count_losing()
    }
}
