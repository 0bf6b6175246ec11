//! The game itself, between people and computers.

mod adviser;
mod figure;
mod invent;
mod panel;
mod puzzle;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::zeckendorf::numeration::sum::Sum;
use crate::engine::zeckendorf::rules::{Direction, Game, MAX_PIECES, Move};
use crate::explorer::players::Players;
use crate::explorer::{self, Invalid, Stored};
use crate::games::zeckendorf::history::State;
use crate::games::zeckendorf::{self, variant};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub n: u32,
    #[serde(default = "variant::fibonacci")]
    pub k: usize,
    #[serde(default)]
    pub direction: Direction,
    /// Play starts from this sum of n, in place of the game's own start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    #[serde(default)]
    pub players: Players,
    #[serde(default)]
    pub moves: Arc<Vec<Move>>,
}

impl Setup {
    pub fn of(game: Game) -> Self {
        let (n, k, direction) = (game.n(), game.k(), game.direction());
        Self { n, k, direction, start: None, players: Players::default(), moves: Arc::default() }
    }
}

pub type Play = explorer::Play<State, Variant>;

#[derive(Clone)]
pub struct Variant {
    game: Game,
    start: Option<Sum>,
    handover: Option<zeckendorf::Setup>,
}

impl Stored for Play {
    type Setup = Setup;
    type Game = zeckendorf::Setup;

    fn opening() -> Setup {
        let (players, moves) = Default::default();
        Setup { n: 18, k: 1, direction: Direction::Forward, start: None, players, moves }
    }

    fn open(Setup { n, k, direction, start, players, moves }: Setup) -> Result<Self, Invalid> {
        let game = variant::checked(n, k, direction, MAX_PIECES)?;
        let start = start.map(|sum| Sum::read(&sum, k)).transpose();
        let start = start.map_err(|error| Invalid::at("start", error))?;
        if let Some(total) = start.as_ref().map(Sum::total).filter(|&total| total != u64::from(n)) {
            return Err(Invalid::at("start", format!("this sum is {total}, but n is {n}")));
        }
        let position = start.as_ref().map_or(game.start(), |sum| sum.position_in(&game.rules()));
        let state = State::new(game.rules(), position);
        Self::resume(state, moves, players, Variant { game, start, handover: None })
    }

    fn carry_over(&mut self, before: &Self) {
        self.is_solitaire = before.is_solitaire;
    }

    /// Why the game must end is a question to ask before the gauge answers it.
    fn opens_with_marks(_: &Setup) -> bool {
        false
    }

    fn setup(&self) -> Setup {
        let (players, moves) = (self.players.clone(), self.timeline.moves().clone());
        let start = self.own.start.as_ref().map(Sum::to_string);
        Setup { start, players, moves, ..Setup::of(self.own.game) }
    }

    fn handover(&mut self) -> Option<zeckendorf::Setup> {
        self.own.handover.take()
    }
}
