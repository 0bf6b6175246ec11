//! The tab for playing the game, as two piles of tokens and as a piece on the grid.

mod figure;
mod panel;
mod piles;
mod puzzle;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Board, Colouring, GrundyGrid, SolvedGrid};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::{IllegalMove, Position, Rules};
use crate::engine::wythoff::table::{Entries, MAX_SIDE};
use crate::explorer::players::Players;
use crate::explorer::{self, Invalid, Measure, Stored, TurnBased};
use crate::store::Query;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub rules: Rules,
    pub start: Position,
    pub moves: Arc<Vec<Position>>,
    pub players: Players,
    pub colouring: Colouring,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::classic(),
            start: Position::new(11, 15),
            moves: Arc::default(),
            players: Players::default(),
            colouring: Colouring::Hidden,
        }
    }
}

#[derive(Clone)]
pub struct State {
    pub rules: Rules,
    pub at: Position,
}

impl explorer::Position for State {
    type Move = Position;
    type Illegal = IllegalMove;

    const MEASURES: &[Measure<Self>] = &[("Tokens", |state| (state.at.m + state.at.n) as f64)];

    fn play(&mut self, &to: &Position) -> Result<(), IllegalMove> {
        self.rules.check_move(self.at, to)?;
        self.at = to;
        Ok(())
    }
}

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
        GrundyGrid { entries: Entries::Values, rules: self.rules().clone(), size: self.size() }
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

impl Stored for Play {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(Setup { rules, start, moves, players, colouring }: Setup) -> Result<Self, Invalid> {
        if start.m.max(start.n) >= MAX_SIDE {
            let limit = MAX_SIDE - 1;
            let cause = format!("{start} is past the limit of {limit} tokens in a pile");
            return Err(Invalid::at("start", cause));
        }
        colouring.check().map_err(|error| Invalid::at("colouring", error))?;
        let options = Options { colouring, take: 1, handover: None };
        Self::resume(State { rules, at: start }, moves, players, options)
    }

    fn carry_over(&mut self, before: &Self) {
        self.own.take = before.own.take;
    }

    fn setup(&self) -> Setup {
        Setup {
            rules: self.rules().clone(),
            start: self.timeline.start().at,
            moves: self.timeline.moves().clone(),
            players: self.players.clone(),
            colouring: self.own.colouring,
        }
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.own.handover.take()
    }
}
