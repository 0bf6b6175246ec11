//! The tab for playing the game, as two piles of tokens and as a piece on the grid.

mod figure;
mod panel;
mod piles;
mod setup;

use std::sync::Arc;

use super::board::{Board, Colouring, Computed};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, Rules};
use crate::explorer::Timeline;
use crate::explorer::players::{Outlook, Players};
use crate::jobs::{Job, Status};
pub use setup::Setup;
use setup::Turn;

#[derive(Clone)]
pub struct Play {
    timeline: Timeline<Turn>,
    players: Players,
    colouring: Colouring,
    job: Job<Computed>,
    /// Where a click would move to.
    aim: Option<Position>,
    /// The number in the panel's move, before it is made.
    take: usize,
    handover: Option<super::Setup>,
}

/// The least grid that holds every position of a game.
fn grid_from(start: Position) -> Size {
    Size::new(start.m + 1, start.n + 1)
}

impl Play {
    fn rules(&self) -> &Rules {
        &self.timeline.start().rules
    }

    fn at(&self, step: usize) -> Position {
        self.timeline.at(step).at
    }

    fn size(&self) -> Size {
        grid_from(self.timeline.start().at)
    }

    fn board(&self) -> Board {
        Board::new(self.size(), self.job.shown(), self.colouring)
    }

    fn options(&self, step: usize) -> Vec<Position> {
        self.rules().moves(self.at(step)).map(|(_, to)| to).collect()
    }

    /// The table, once it reaches the position.
    fn solved(&self, step: usize) -> Option<Arc<Computed>> {
        self.job.latest().filter(|computed| self.at(step).is_within(computed.table.size()))
    }

    fn winning_options(&self, step: usize) -> Option<Vec<Position>> {
        let computed = self.solved(step)?;
        let mut options = self.options(step);
        options.retain(|to| computed.table.get(to.m, to.n) == Some(0));
        Some(options)
    }

    fn outlook(&self, step: usize) -> Outlook {
        match self.winning_options(step) {
            Some(winning) if winning.is_empty() => Outlook::Losing,
            Some(_) => Outlook::Winning,
            None if self.job.status() == Status::Running => Outlook::Thinking,
            None => Outlook::Unknown,
        }
    }
}
