//! How much work a proof may take, and why it can fall short.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A proof's effort is counted in millions of moves examined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct ProofBudget(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a budget is a whole number of millions of moves, from 1 to {}", ProofBudget::MAX_MILLIONS)]
pub struct ProofBudgetError;

impl ProofBudget {
    pub const MAX_MILLIONS: u64 = 1_000_000;
    /// This is enough for one triple of a sweep.
    pub const SMALL: Self = Self(20);

    /// This is enough for the whole grids of a comparison.
    pub const MEDIUM: Self = Self(400);

    /// This is little enough that nobody notices the wait.
    pub(super) const INSTANT: Self = Self(1);

    pub(super) fn moves(self) -> u64 {
        self.0 * 1_000_000
    }
}

impl Default for ProofBudget {
    fn default() -> Self {
        Self(4000)
    }
}

impl TryFrom<u64> for ProofBudget {
    type Error = ProofBudgetError;

    fn try_from(millions: u64) -> Result<Self, ProofBudgetError> {
        let allowed = (1..=Self::MAX_MILLIONS).contains(&millions);
        allowed.then_some(Self(millions)).ok_or(ProofBudgetError)
    }
}

impl From<ProofBudget> for u64 {
    fn from(budget: ProofBudget) -> Self {
        budget.0
    }
}

impl FromStr for ProofBudget {
    type Err = ProofBudgetError;

    fn from_str(text: &str) -> Result<Self, ProofBudgetError> {
        text.trim().parse::<u64>().map_err(|_| ProofBudgetError)?.try_into()
    }
}

impl fmt::Display for ProofBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A shortfall is the reason why a row has no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Shortfall {
    /// A larger budget may do it.
    #[error("the budget ran out")]
    #[serde(rename = "budget")]
    ProofBudget,
    /// The row is too long, or its values too large, to hold.
    #[error("the proof outgrew the memory allowed")]
    Memory,
    /// The row is past the last that was allowed.
    #[error("the limit on rows was reached")]
    Rows,
}

/// A cell's mex, and its share of the search for a repeat, cost about as much as this many moves.
const CELL_COST: u64 = 8;

/// An allowance is what is left of a proof's budget and of its memory.
pub(super) struct Allowance {
    moves: u64,
    cells: usize,
    longest_row: usize,
}

impl Allowance {
    pub fn new(budget: ProofBudget, cells: usize, longest_row: usize) -> Self {
        Self { moves: budget.moves(), cells, longest_row }
    }

    /// Returns how long a row may grow whose cells have so many `moves`, and what stops it there.
    pub fn longest(&self, moves: usize) -> (usize, Shortfall) {
        let affordable = self.moves / (moves as u64 + CELL_COST);
        let room = self.longest_row.min(self.cells);
        match usize::try_from(affordable) {
            Ok(affordable) if affordable < room => (affordable, Shortfall::ProofBudget),
            _ => (room, Shortfall::Memory),
        }
    }

    /// Pays for a row of which `computed` cells were computed, and `kept` are kept.
    pub fn spend(&mut self, moves: usize, computed: usize, kept: usize) {
        self.moves -= computed as u64 * (moves as u64 + CELL_COST);
        self.cells = self.cells.saturating_sub(kept);
    }
}
