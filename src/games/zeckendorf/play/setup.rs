//! What a file keeps of a game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use crate::engine::zeckendorf::rules::{Direction, Game, MAX_PIECES, Move};
use crate::engine::zeckendorf::search::alliances::MAX_PLAYERS;
use crate::explorer::players::{Players, Seat};
use crate::explorer::{Invalid, Stored};
use crate::games::zeckendorf::history::History;
use crate::games::zeckendorf::{self, variant};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub n: u32,
    #[serde(default = "variant::fibonacci")]
    pub k: usize,
    #[serde(default)]
    pub direction: Direction,
    #[serde(default)]
    pub players: Players,
    #[serde(default)]
    pub moves: Arc<Vec<Move>>,
}

impl Setup {
    pub fn of(game: Game) -> Self {
        let (n, k, direction) = (game.n(), game.k(), game.direction());
        Self { n, k, direction, players: Players::default(), moves: Arc::default() }
    }
}

#[derive(Clone)]
pub struct Play {
    pub(super) game: Game,
    pub(super) players: Players,
    pub(super) history: History,
    pub(super) adviser: Adviser,
    pub(super) hovered: Option<Move>,
    pub(super) handover: Option<zeckendorf::Setup>,
}

impl Stored for Play {
    type Setup = Setup;
    type Game = zeckendorf::Setup;

    fn opening() -> Setup {
        let (players, moves) = Default::default();
        Setup { n: 18, k: 1, direction: Direction::Forward, players, moves }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let Setup { n, k, direction, players, moves } = setup;
        let game = variant::checked(n, k, direction, MAX_PIECES)?;
        players.check(MAX_PLAYERS, Seat::ALL)?;
        Ok(Self {
            game,
            history: History::replay(game.rules(), game.start(), moves)?,
            adviser: Adviser::new(game, players.seats.len()),
            players,
            hovered: None,
            handover: None,
        })
    }

    fn reopen(&self, setup: Setup) -> Result<Self, Invalid> {
        let mut next = Self::open(setup)?;
        if self.adviser.is_for(next.game, next.players.seats.len()) {
            next.adviser = self.adviser.clone();
        }
        Ok(next)
    }

    fn setup(&self) -> Setup {
        let (players, moves) = (self.players.clone(), self.history.moves().clone());
        Setup { players, moves, ..Setup::of(self.game) }
    }

    fn handover(&mut self) -> Option<zeckendorf::Setup> {
        self.handover.take()
    }
}
