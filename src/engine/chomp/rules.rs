//! The rules of Chomp.
//!
//! Two players take turns to choose a square of a bar and eat it, with every square whose row and
//! column are both at least as large. The square (0, 0) is poisoned, and whoever is left with
//! nothing else loses. What remains is always a staircase, so its row lengths describe it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::size::{Size, SizeError};

/// The longest side of a bar.
pub const MAX_SIDE: usize = 100;

/// A move, named by the eaten square nearest the poison. Stored as `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Bite {
    /// Counted from 0, the poison's row.
    pub row: usize,
    /// Counted from 0, the poison's column.
    pub column: usize,
}

impl Bite {
    /// The square that nobody may eat.
    pub const POISON: Self = Self::new(0, 0);

    /// The bite at a square.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Whether this bite takes `square` with it.
    pub const fn eats(self, square: Self) -> bool {
        square.row >= self.row && square.column >= self.column
    }
}

impl From<(usize, usize)> for Bite {
    fn from((row, column): (usize, usize)) -> Self {
        Self::new(row, column)
    }
}

impl From<Bite> for (usize, usize) {
    fn from(bite: Bite) -> Self {
        (bite.row, bite.column)
    }
}

impl fmt::Display for Bite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Why a bite was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalBite {
    /// The bite is at (0, 0).
    #[error("(0, 0) is the poison: the game ends when nothing else is left")]
    Poison,
    /// The square is eaten or off the bar.
    #[error("there is no square left at {0}")]
    Missing(Bite),
}

/// What is left of a bar. The poison is always there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bar {
    /// Positive, and never increasing.
    rows: Vec<usize>,
}

impl Bar {
    /// An uneaten bar.
    pub fn whole(size: Size) -> Result<Self, SizeError> {
        let size = size.within(MAX_SIDE)?;
        Ok(Self { rows: vec![size.columns; size.rows] })
    }

    /// The lengths of the rows that are left, from the poison's.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// The smallest rectangle that holds what is left.
    pub fn extent(&self) -> Size {
        Size::new(self.rows.len(), self.rows[0])
    }

    /// How many squares are left, the poison included.
    pub fn area(&self) -> usize {
        self.rows.iter().sum()
    }

    /// Whether a square is still there.
    pub fn holds(&self, square: Bite) -> bool {
        self.rows.get(square.row).is_some_and(|&length| square.column < length)
    }

    /// Every square that is left, row by row, starting with the poison.
    pub fn squares(&self) -> impl Iterator<Item = Bite> + '_ {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, &length)| (0..length).map(move |column| Bite::new(row, column)))
    }

    /// Every legal move, row by row.
    pub fn bites(&self) -> impl Iterator<Item = Bite> + '_ {
        self.squares().skip(1)
    }

    /// The squares that can be eaten alone, or the poison when it is all there is.
    pub fn corners(&self) -> impl Iterator<Item = Bite> + '_ {
        let ends = self.rows.iter().enumerate().map(|(row, length)| Bite::new(row, length - 1));
        ends.filter(|end| !self.holds(Bite::new(end.row + 1, end.column)))
    }

    /// Whether only the poison is left, so that the player to move has lost.
    pub fn is_finished(&self) -> bool {
        self.rows == [1]
    }

    /// The bar after a move.
    pub fn after(&self, bite: Bite) -> Result<Self, IllegalBite> {
        if bite == Bite::POISON {
            return Err(IllegalBite::Poison);
        }
        if !self.holds(bite) {
            return Err(IllegalBite::Missing(bite));
        }
        let mut rows = self.rows.clone();
        rows[bite.row..].iter_mut().for_each(|length| *length = bite.column.min(*length));
        rows.retain(|&length| length > 0);
        Ok(Self { rows })
    }
}
