//! How long games last.

mod figure;
mod panel;
mod queries;

use serde::{Deserialize, Serialize};

use crate::engine::zeckendorf::rules::{Direction, Game};
use crate::engine::zeckendorf::search::distribution::{self, MAX_GAMES};
use crate::engine::zeckendorf::search::lengths;
use crate::explorer::{Invalid, Stored};
use crate::games::zeckendorf::variant;
use queries::{Distributions, Histogram, Ranges, Results};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plot {
    /// This plots the shortest, mean and longest game against n.
    #[default]
    Range,
    /// This is a histogram of seeded random games.
    Sample,
    /// This is the exact distribution of a random game's length.
    Exact,
    /// This plots that distribution's distance from the Gaussian against n.
    Distance,
}

impl Plot {
    pub fn max_n(self) -> u32 {
        match self {
            Self::Range => lengths::MAX_N,
            Self::Sample => 1000,
            Self::Exact | Self::Distance => distribution::MAX_N,
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(default)]
    pub plot: Plot,
    pub n: u32,
    #[serde(default = "variant::fibonacci")]
    pub k: usize,
    #[serde(default)]
    pub direction: Direction,
    #[serde(default = "usual_games")]
    pub games: u32,
    #[serde(default = "usual_seed")]
    pub seed: u64,
}

fn usual_games() -> u32 {
    9999
}

fn usual_seed() -> u64 {
    1
}

#[derive(Clone)]
pub struct Lengths {
    setup: Setup,
    game: Game,
    results: Results,
}

impl Stored for Lengths {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        let (games, seed) = (usual_games(), usual_seed());
        Setup { plot: Plot::Exact, n: 60, k: 1, direction: Direction::Forward, games, seed }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let Setup { plot, n, k, direction, games, seed } = setup;
        let game = variant::checked(n, k, direction, plot.max_n())?;
        if !(1..=MAX_GAMES).contains(&games) {
            let message = format!("there must be from 1 to {MAX_GAMES} games, not {games}");
            return Err(Invalid::at("games", message));
        }
        let results = match plot {
            Plot::Range => Results::Ranges(Ranges(game)),
            Plot::Sample => Results::Histogram(Histogram::Sampled { game, games, seed }),
            Plot::Exact => Results::Histogram(Histogram::Exact(game)),
            Plot::Distance => Results::Distributions(Distributions(game)),
        };
        Ok(Self { setup, game, results })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }
}
