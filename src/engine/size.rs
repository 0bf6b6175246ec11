//! The size of a rectangular board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text::is_digits;

/// A size is rows by columns, each at least 1. It is read from `8x10`, `8 × 10`, or `8` for a
/// square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    /// This is the height.
    pub rows: usize,
    /// This is the width.
    pub columns: usize,
}

/// This says why a size was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not one number or two.
    #[error("“{0}” is not a size: write rows and columns as in 8x10, or 8 for a square")]
    Unreadable(String),
    /// A side is 0.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// A side has too many digits to count.
    #[error("{0} is too large for the side of a board")]
    Huge(String),
    /// A side is past the limit that applies.
    #[error("{size} is past the limit of {limit} rows and {limit} columns")]
    PastLimit {
        /// This size was asked for.
        size: Size,
        /// No side may be longer than this.
        limit: usize,
    },
}

impl Size {
    /// Makes a size from its height and width.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// Makes a size with equal sides.
    pub const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// Counts the cells.
    pub const fn cells(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    /// Returns this size if each side is from 1 to `limit`.
    pub fn within(self, limit: usize) -> Result<Self, SizeError> {
        if self.cells() == 0 {
            Err(SizeError::Empty)
        } else if self.rows.max(self.columns) > limit {
            Err(SizeError::PastLimit { size: self, limit })
        } else {
            Ok(self)
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |digits: &str| {
            let digits = digits.trim();
            if !is_digits(digits) {
                return Err(SizeError::Unreadable(text.trim().to_owned()));
            }
            digits.parse().map_err(|_| SizeError::Huge(digits.to_owned()))
        };
        let (rows, columns) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        Self::new(side(rows)?, side(columns)?).within(usize::MAX)
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        format!("{}x{}", size.rows, size.columns)
    }
}
