//! Every position and move of a small game.

mod edges;
mod figure;
mod map;
mod panel;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::zeckendorf::rules::{Direction, Game, Move};
use crate::explorer::{Invalid, Stored};
use crate::games::zeckendorf::history::{History, State};
use crate::games::zeckendorf::{self, variant};
use map::Map;

pub const MAX_N: u32 = 30;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub n: u32,
    #[serde(default = "variant::fibonacci")]
    pub k: usize,
    #[serde(default)]
    pub direction: Direction,
    /// This traces an odd and an even route to the current position.
    #[serde(default)]
    pub routes: bool,
    #[serde(default)]
    pub moves: Arc<Vec<Move>>,
}

impl Setup {
    pub fn of(game: Game, moves: Arc<Vec<Move>>) -> Self {
        Self { n: game.n(), k: game.k(), direction: game.direction(), routes: false, moves }
    }
}

#[derive(Clone)]
pub struct Graph {
    game: Game,
    routes: bool,
    history: History,
    map: Arc<Map>,
    hovered: Option<usize>,
    handover: Option<zeckendorf::Setup>,
}

impl Stored for Graph {
    type Setup = Setup;
    type Game = zeckendorf::Setup;

    fn opening() -> Setup {
        let moves = Arc::new(vec![Move::Combine(1), Move::Combine(2)]);
        Setup { n: 10, k: 1, direction: Direction::Forward, routes: true, moves }
    }

    fn open(Setup { n, k, direction, routes, moves }: Setup) -> Result<Self, Invalid> {
        let game = variant::checked(n, k, direction, MAX_N)?;
        let history = History::replay(State::new(game.rules(), game.start()), moves, "moves")?;
        let map = Arc::new(Map::new(game));
        Ok(Self { game, routes, history, map, hovered: None, handover: None })
    }

    fn setup(&self) -> Setup {
        Setup { routes: self.routes, ..Setup::of(self.game, self.history.moves().clone()) }
    }

    fn handover(&mut self) -> Option<zeckendorf::Setup> {
        self.handover.take()
    }
}
