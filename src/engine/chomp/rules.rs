//! The rules of Chomp.
//!
//! Two players take turns to choose a square of a bar and eat it, with every square whose row and
//! column are both at least as large. The square (0, 0) is poisoned, and whoever is left with
//! nothing else loses. What remains is always a staircase, so its row lengths describe it.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::size::{Size, SizeError};
use crate::engine::text::is_digits;

pub const MAX_SIDE: usize = 2000;
/// The rectangle around a bar has at most this many squares.
pub const MAX_SQUARES: usize = 10_000;

/// A bite is a move. It is named by the eaten square nearest the poison, which is at (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Bite {
    pub row: usize,
    pub column: usize,
}

impl Bite {
    pub const POISON: Self = Self::new(0, 0);

    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Says whether this bite takes `square` with it.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalBite {
    #[error("(0, 0) is the poison: the game ends when nothing else is left")]
    Poison,
    #[error("there is no square left at {0}")]
    Missing(Bite),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BarError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("{0} is past the limit of {MAX_SQUARES} squares")]
    Area(Size),
    #[error(
        "a row of {1} cannot follow one of {0}: list the rows from the poison's, longest first"
    )]
    Rising(usize, usize),
    #[error("“{0}” is not the length of a row: write a bar as 8x10, or its rows as in 5,5,3")]
    Unreadable(String),
}

/// A bar is what has not been eaten yet, so it always holds the poison. It is read from its size, as
/// in `8x10`, or from the lengths of its rows, as in `5,5,3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>", into = "Vec<usize>")]
pub struct Bar {
    /// The rows' lengths are positive and never increase.
    rows: Vec<usize>,
}

impl Bar {
    /// Returns the size if a bar may have it.
    pub fn check(size: Size) -> Result<Size, BarError> {
        let size = size.within(MAX_SIDE)?;
        if size.cells() <= MAX_SQUARES { Ok(size) } else { Err(BarError::Area(size)) }
    }

    pub fn whole(size: Size) -> Result<Self, BarError> {
        Self::check(size).map(|size| Self { rows: vec![size.columns; size.rows] })
    }

    pub fn is_whole(&self) -> bool {
        self.rows.iter().all_equal()
    }

    /// Exchanges rows and columns.
    pub fn turned(&self) -> Self {
        let height = |column| self.rows.partition_point(|&length| length > column);
        Self { rows: (0..self.rows[0]).map(height).collect() }
    }

    /// Returns the lengths of the rows that are left, starting with the poison's row.
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    /// Returns the smallest rectangle that holds what is left.
    pub fn extent(&self) -> Size {
        Size::new(self.rows.len(), self.rows[0])
    }

    pub fn area(&self) -> usize {
        self.rows.iter().sum()
    }

    pub fn holds(&self, square: Bite) -> bool {
        self.rows.get(square.row).is_some_and(|&length| square.column < length)
    }

    /// Lists the squares that are left, row by row, starting with the poison.
    pub fn squares(&self) -> impl Iterator<Item = Bite> + '_ {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, &length)| (0..length).map(move |column| Bite::new(row, column)))
    }

    /// Lists the legal moves, row by row.
    pub fn bites(&self) -> impl Iterator<Item = Bite> + '_ {
        self.squares().skip(1)
    }

    /// Lists the squares that can be eaten alone, or the poison when nothing else is left.
    pub fn corners(&self) -> impl Iterator<Item = Bite> + '_ {
        let ends = self.rows.iter().enumerate().map(|(row, length)| Bite::new(row, length - 1));
        ends.filter(|end| !self.holds(Bite::new(end.row + 1, end.column)))
    }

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

/// Empty rows at the end are left out.
impl TryFrom<Vec<usize>> for Bar {
    type Error = BarError;

    fn try_from(mut rows: Vec<usize>) -> Result<Self, BarError> {
        if let Some((&above, &below)) = rows.iter().tuple_windows().find(|(a, b)| a < b) {
            return Err(BarError::Rising(above, below));
        }
        rows.retain(|&length| length > 0);
        Self::check(Size::new(rows.len(), rows.first().copied().unwrap_or(0)))?;
        Ok(Self { rows })
    }
}

impl From<Bar> for Vec<usize> {
    fn from(bar: Bar) -> Self {
        bar.rows
    }
}

impl FromStr for Bar {
    type Err = BarError;

    fn from_str(text: &str) -> Result<Self, BarError> {
        let listed = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let is_size = text.contains(['x', 'X', '×', '*']) || is_digits(text.trim());
        if is_size {
            return Self::whole(text.parse()?);
        }
        let lengths = listed.split([',', ';', ' ']).filter(|length| !length.is_empty());
        let read =
            |length: &str| length.parse().map_err(|_| BarError::Unreadable(length.to_owned()));
        lengths.map(read).collect::<Result<Vec<usize>, _>>()?.try_into()
    }
}

/// A whole bar is written as its size.
impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_whole() { self.extent().fmt(f) } else { self.rows.iter().format(",").fmt(f) }
    }
}
