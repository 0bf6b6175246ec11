//! What a file keeps of a plot of lengths, and the work behind each plot.

use serde::{Deserialize, Serialize};

use crate::engine::zeckendorf::rules::{Direction, Game};
use crate::engine::zeckendorf::search::distribution::{self, Distribution, MAX_GAMES};
use crate::engine::zeckendorf::search::lengths::{self, Span, Spans, mean_length};
use crate::explorer::{Invalid, Stored};
use crate::games::zeckendorf::variant::{self, admitted, survey};
use crate::jobs::Job;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plot {
    /// The shortest, mean and longest game against n.
    #[default]
    Range,
    /// A histogram of seeded random games.
    Sample,
    /// The exact distribution of a random game's length.
    Exact,
    /// Its distance from the Gaussian against n.
    Distance,
}

impl Plot {
    pub fn largest_n(self) -> u32 {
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

#[derive(Clone, Copy)]
pub(super) struct Range {
    pub span: Span,
    pub mean: f64,
    pub summands: u32,
}

#[derive(Clone)]
pub(super) enum Results {
    Ranges(Job<Vec<Range>>),
    /// With the heading that describes it, since the last one stays up while the next is computed.
    Histogram(Job<(String, Distribution)>),
    Distributions(Job<Vec<Distribution>>),
}

#[derive(Clone)]
pub struct Lengths {
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) results: Results,
}

impl Stored for Lengths {
    type Setup = Setup;
    type Game = crate::games::zeckendorf::Setup;

    fn opening() -> Setup {
        let (games, seed) = (usual_games(), usual_seed());
        Setup { plot: Plot::Exact, n: 60, k: 1, direction: Direction::Forward, games, seed }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let Setup { plot, n, k, direction, games, seed } = setup;
        let game = variant::checked(n, k, direction, plot.largest_n())?;
        if !(1..=MAX_GAMES).contains(&games) {
            let message = format!("there must be from 1 to {MAX_GAMES} games, not {games}");
            return Err(Invalid::at("games", message));
        }
        let name = variant::name_with_n(game);
        let results = match plot {
            Plot::Range => Results::Ranges(survey("Measuring each game", game, |game, work| {
                let span = Spans::solve(game, work)?.whole_game();
                Ok(Range { span, mean: mean_length(game, work)?, summands: game.summands() })
            })),
            Plot::Sample => Results::Histogram(Job::new("Playing games", move |work, _| {
                let played = variant::counted(games as usize, "random game");
                let heading = format!("{name}: the share of {played} with each length");
                Ok((heading, Distribution::sampled(game, games, seed, work)?))
            })),
            Plot::Exact => Results::Histogram(Job::new("Summing all games", move |work, _| {
                let heading = format!("{name}: the exact chance of each length of a random game");
                Ok((heading, admitted(Distribution::exact(game, work))?))
            })),
            Plot::Distance => {
                Results::Distributions(survey("Summing all games", game, Distribution::exact))
            }
        };
        Ok(Self { setup, game, results })
    }

    fn reopen(&self, setup: Setup) -> Result<Self, Invalid> {
        if setup == self.setup {
            return Ok(self.clone());
        }
        let mut next = Self::open(setup)?;
        if let (Results::Histogram(new), Results::Histogram(old)) =
            (&mut next.results, &self.results)
        {
            *new = new.clone().after(old);
        }
        Ok(next)
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }
}
