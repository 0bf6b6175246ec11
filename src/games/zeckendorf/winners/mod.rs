//! Who wins, for each n in turn.

mod figure;
mod panel;

use serde::{Deserialize, Serialize};

use crate::engine::work::{Cancelled, Work};
use crate::engine::zeckendorf::rules::{Direction, Game};
use crate::engine::zeckendorf::search::alliances::{self, MAX_N};
use crate::engine::zeckendorf::search::positions;
use crate::explorer::{Invalid, Stored};
use crate::games::zeckendorf::{self, variant};
use crate::store::{Query, Sink};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The table runs up to this n.
    pub n: u32,
    #[serde(default = "variant::fibonacci")]
    pub k: usize,
    #[serde(default)]
    pub direction: Direction,
    #[serde(default = "two")]
    pub players: usize,
}

fn two() -> usize {
    2
}

#[derive(Clone)]
pub struct WinnersByN {
    last: Game,
    players: usize,
    handover: Option<zeckendorf::Setup>,
}

/// Asks which player, if any, can force a win for each n from 1.
#[derive(Clone, PartialEq)]
struct EachWinner {
    last: Game,
    players: usize,
}

impl Query for EachWinner {
    type Answer = Vec<Option<usize>>;
    const LABEL: Option<&str> = Some("Solving each game");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        variant::survey(self.last, work, show, |game, work| {
            alliances::winner(game, self.players, work)
        })
    }

    fn working_bytes(&self) -> usize {
        2 * positions(self.last)
    }
}

impl Stored for WinnersByN {
    type Setup = Setup;
    type Game = zeckendorf::Setup;

    fn opening() -> Setup {
        Setup { n: 60, k: 1, direction: Direction::Reversed, players: 2 }
    }

    fn open(Setup { n, k, direction, players }: Setup) -> Result<Self, Invalid> {
        let last = variant::checked(n, k, direction, MAX_N)?;
        alliances::check_players(players).map_err(|error| Invalid::at("players", error))?;
        Ok(Self { last, players, handover: None })
    }

    fn setup(&self) -> Setup {
        let (n, k, direction) = (self.last.n(), self.last.k(), self.last.direction());
        Setup { n, k, direction, players: self.players }
    }

    fn handover(&mut self) -> Option<zeckendorf::Setup> {
        self.handover.take()
    }
}
