//! A healthy cell with at least two infected neighbours, of its four, is infected in the next
//! generation, and nobody recovers.
//!
//! A cell infected by k neighbours covers k edges of the infected region and exposes 4 − k, so the
//! perimeter changes by 4 − 2k. With k ≥ 2 it never rises. A full m×n board has perimeter 2(m + n)
//! and a zombie brings at most 4, so fewer than (m + n)/2 zombies cannot take it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::size::Size;

/// A cell is a row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// A cell is infected by this many infected neighbours, from 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Threshold(u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell has four neighbours, so the threshold is 1, 2, 3 or 4, not {0}")]
pub struct ThresholdError(String);

impl Threshold {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub const fn get(self) -> u32 {
        self.0
    }
}

impl Default for Threshold {
    fn default() -> Self {
        Self(2)
    }
}

impl TryFrom<u32> for Threshold {
    type Error = ThresholdError;

    fn try_from(neighbours: u32) -> Result<Self, ThresholdError> {
        match neighbours {
            1..=4 => Ok(Self(neighbours)),
            _ => Err(ThresholdError(neighbours.to_string())),
        }
    }
}

impl From<Threshold> for u32 {
    fn from(threshold: Threshold) -> Self {
        threshold.0
    }
}

impl FromStr for Threshold {
    type Err = ThresholdError;

    fn from_str(text: &str) -> Result<Self, ThresholdError> {
        text.trim().parse::<u32>().map_err(|_| ThresholdError(text.to_owned()))?.try_into()
    }
}

impl fmt::Display for Threshold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topology {
    /// The board ends at its edges.
    #[default]
    Plane,
    /// Opposite edges are joined.
    Torus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];
}

impl Topology {
    /// Finds the cell across one side, unless the board ends there.
    pub fn across(self, size: Size, (row, column): Cell, side: Side) -> Option<Cell> {
        let wrapped = |place: usize| (self == Self::Torus).then_some(place);
        let before = |place: usize, length: usize| place.checked_sub(1).or(wrapped(length - 1));
        let after = |place: usize, length| Some(place + 1).filter(|&p| p < length).or(wrapped(0));
        Some(match side {
            Side::Top => (before(row, size.rows)?, column),
            Side::Right => (row, after(column, size.columns)?),
            Side::Bottom => (after(row, size.rows)?, column),
            Side::Left => (row, before(column, size.columns)?),
        })
    }

    /// On a torus two cells wide, one neighbour lies across two sides and so comes twice.
    pub fn neighbours(self, size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
        Side::ALL.into_iter().filter_map(move |side| self.across(size, cell, side))
    }

    /// Returns the perimeter of a board with every cell infected.
    pub fn full_perimeter(self, size: Size) -> usize {
        match self {
            Self::Plane => 2 * (size.rows + size.columns),
            Self::Torus => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub threshold: Threshold,
    pub topology: Topology,
}

impl Rules {
    /// Returns the most that one infection can add to the perimeter.
    pub fn greatest_change(self) -> i32 {
        4 - 2 * self.threshold.0 as i32
    }

    /// Says how many zombies the perimeter proves necessary, where it proves more than "some".
    ///
    /// If every infection costs at least d, then k zombies end with at most 4k − d(mn − k).
    pub fn zombies_needed(self, size: Size) -> Option<usize> {
        let cost = usize::try_from(-self.greatest_change()).ok()?;
        let needed = (self.topology.full_perimeter(size) + cost * size.cells()).div_ceil(4 + cost);
        (needed > 0).then_some(needed)
    }
}
