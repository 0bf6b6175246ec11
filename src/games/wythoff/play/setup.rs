//! What a scenario keeps of a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Options, Play};
use crate::engine::wythoff::rules::{IllegalMove, Position, Rules};
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::players::Players;
use crate::explorer::{self, Invalid, Measure, Stored};
use crate::games::wythoff::board::Colouring;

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

impl Stored for Play {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(Setup { rules, start, moves, players, colouring }: Setup) -> Result<Self, Invalid> {
        if start.m.max(start.n) >= MAX_SIDE {
            let limit = MAX_SIDE - 1;
            return Err(Invalid::at(
                "start",
                format!("{start} is past the limit of {limit} tokens in a pile"),
            ));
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
