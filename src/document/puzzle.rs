//! What makes a slide a puzzle.

use serde::{Deserialize, Serialize};

use super::{Board, is_default};
use crate::explorer::puzzle::{Aim, Goal};
use crate::explorer::{Invalid, MAX_CAPTION_LETTERS, check_length};
use crate::games::Explorer;

/// No board that can be played by hand has a score near this.
pub const MAX_SCORE: usize = 9999;

/// The slide's board is the puzzle's, its caption is the rule, and its answer is the explanation.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub goal: Goal,
    /// A score that is worse than this does not count. The student is told it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limit: Option<usize>,
    /// The student is told this only after solving the puzzle, since it shows that one can.
    #[serde(default, skip_serializing_if = "is_default")]
    pub par: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub impossible: bool,
    /// Each line is a hint.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: String,
}

impl Puzzle {
    /// Makes a puzzle with the usual goal of an explorer's board, if it can be one.
    pub fn for_board(explorer: &Explorer) -> Option<Self> {
        Some(Self { goal: explorer.goals().first()?.0, ..Self::default() })
    }

    /// A win is on par if it was never let slip.
    pub fn par(&self) -> Option<usize> {
        match self.goal {
            Goal::Fewest | Goal::Longest => self.par,
            Goal::Win | Goal::WinFirst | Goal::WinSecond => Some(0),
            Goal::Invent => None,
        }
    }

    pub fn meets_par(&self, score: usize) -> bool {
        self.par().is_none_or(|par| !self.goal.is_better(par, score))
    }

    /// Opens a board as this puzzle, unless it cannot have the goal.
    pub fn begin(&self, board: &Board) -> Option<(Explorer, Aim)> {
        let mut explorer = Explorer::open(board.scenario()).ok()?;
        let aim =
            explorer.begin_puzzle(self.goal, self.limit.filter(|_| self.goal.is_counted()))?;
        Some((explorer, aim))
    }

    /// Only limits are checked here, so that a puzzle that is half written can be saved and opened.
    pub(super) fn check(&self) -> Result<(), Invalid> {
        for (field, score) in [("limit", self.limit), ("par", self.par)] {
            if score.is_some_and(|score| !(1..=MAX_SCORE).contains(&score)) {
                return Err(Invalid::at(field, format!("`{field}` is from 1 to {MAX_SCORE}")));
            }
        }
        check_length("hints", &self.hints, MAX_CAPTION_LETTERS)
    }
}
