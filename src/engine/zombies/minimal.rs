//! Every set of n zombies that takes the n×n board.
//!
//! Such a set has perimeter 4n to begin with and needs all of it, so no part of the set may lose
//! any as it spreads. The search adds zombies in reading order and turns back at the first loss.

use super::board::Board;
use super::rules::{Cell, Threshold};
use super::tile::{self, InfectedNeighbours, SIDE};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

/// The next n has seven million sets, which are too many to list.
pub const LARGEST: usize = 7;

/// A side of this type is from 1 to [`LARGEST`], so its sets can be listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct SmallSide(usize);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the sets can be listed for boards with a side from 1 to {LARGEST}, not {0}")]
pub struct SideError(usize);

impl TryFrom<usize> for SmallSide {
    type Error = SideError;

    fn try_from(side: usize) -> Result<Self, SideError> {
        if (1..=LARGEST).contains(&side) { Ok(Self(side)) } else { Err(SideError(side)) }
    }
}

impl Default for SmallSide {
    fn default() -> Self {
        Self(6)
    }
}

impl From<SmallSide> for usize {
    fn from(side: SmallSide) -> Self {
        side.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinimalSet {
    zombies: u64,
    /// The set needs this many generations to take the board.
    pub steps: usize,
}

impl MinimalSet {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        tile::places(self.zombies).map(|place| (place / SIDE, place % SIDE))
    }

    pub fn board(self) -> Board {
        let size = Size::square(self.zombies.count_ones() as usize);
        Board::with(size, self.cells()).expect("a set has from 1 to LARGEST zombies")
    }

    /// A set is a permutation if every row and every column holds one zombie.
    pub fn is_permutation(self) -> bool {
        let rows = self.zombies.to_le_bytes();
        let columns = rows.iter().fold(0, |columns, row| columns | row);
        rows.iter().all(|row| row.count_ones() <= 1)
            && columns.count_ones() == self.zombies.count_ones()
    }
}

/// Lists all the sets, slowest first, and in reading order among equals.
pub fn minimal_sets(SmallSide(side): SmallSide, work: &Work) -> Result<Vec<MinimalSet>, Cancelled> {
    let mut search =
        Search { side: side as u32, board: tile::corner(side, side), found: Vec::new() };
    for (done, first) in tile::places(search.board).enumerate() {
        work.advance(done, side * side)?;
        search.extend(1 << first, 1 << first, work)?;
    }
    search.found.sort_by_key(|set| std::cmp::Reverse(set.steps));
    Ok(search.found)
}

struct Search {
    side: u32,
    board: u64,
    found: Vec<MinimalSet>,
}

impl Search {
    /// Returns the cells that some zombies end with, and how many generations that takes.
    fn spread(&self, mut cells: u64) -> (u64, usize) {
        for steps in 0.. {
            let next = cells
                | (InfectedNeighbours::within(cells).at_least(Threshold::default()) & self.board);
            if next == cells {
                return (cells, steps);
            }
            cells = next;
        }
        unreachable!("a board has finitely many cells to infect")
    }

    /// Tries each later cell as the next zombie. `reach` is what `zombies` infect by themselves.
    fn extend(&mut self, zombies: u64, reach: u64, work: &Work) -> Result<(), Cancelled> {
        let placed = zombies.count_ones();
        if placed == self.side {
            if reach == self.board {
                self.found.push(MinimalSet { zombies, steps: self.spread(zombies).1 });
            }
            return Ok(());
        }
        work.check()?;
        let later = !(u64::MAX >> zombies.leading_zeros());
        let touching = InfectedNeighbours::within(reach).at_least(Threshold::ALL[0]);
        for place in tile::places(self.board & later & !reach & !touching) {
            let (reach, _) = self.spread(reach | 1 << place);
            let perimeter =
                4 * reach.count_ones() - InfectedNeighbours::within(reach).contacts(reach);
            if perimeter == 4 * (placed + 1) {
                self.extend(zombies | 1 << place, reach, work)?;
            }
        }
        Ok(())
    }
}
