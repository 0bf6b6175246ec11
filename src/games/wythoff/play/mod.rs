//! The tab for playing the game, as two piles of tokens and as a piece on the grid.

mod figure;
mod panel;
mod piles;
mod setup;

use std::sync::Arc;

use super::board::{Board, Colouring, GrundyGrid, SolvedGrid};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, Rules};
use crate::explorer::{self, TurnBased};
use crate::store::Query;
pub use setup::Setup;
use setup::State;

pub type Play = explorer::Play<State, Options>;

#[derive(Clone)]
pub struct Options {
    colouring: Colouring,
    /// The panel's move would take this many tokens.
    take: usize,
    handover: Option<super::Setup>,
}

impl Play {
    fn rules(&self) -> &Rules {
        &self.timeline.start().rules
    }

    fn at(&self, step: usize) -> Position {
        self.timeline.at(step).at
    }

    fn size(&self) -> Size {
        let start = self.timeline.start().at;
        Size::new(start.m + 1, start.n + 1)
    }

    fn grid(&self) -> GrundyGrid {
        GrundyGrid { rules: self.rules().clone(), size: self.size() }
    }

    fn board(&self) -> Board {
        Board::new(self.size(), self.grid().shown(), self.own.colouring)
    }

    /// Returns the table, once it reaches the position.
    fn solved(&self, step: usize) -> Option<Arc<SolvedGrid>> {
        self.grid().latest().filter(|solved| self.at(step).is_within(solved.table.size()))
    }

    fn winning_options(&self, step: usize) -> Option<Vec<Position>> {
        let solved = self.solved(step)?;
        let mut options = self.legal_moves(step);
        options.retain(|to| solved.table.get(to.m, to.n) == Some(0));
        Some(options)
    }
}
