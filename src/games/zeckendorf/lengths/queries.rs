//! The work behind each plot of lengths.

use crate::engine::work::{Cancelled, Work};
use crate::engine::zeckendorf::rules::Game;
use crate::engine::zeckendorf::search::distribution::Distribution;
use crate::engine::zeckendorf::search::lengths::{Span, Spans, mean_length};
use crate::engine::zeckendorf::search::positions;
use crate::figure::counted;
use crate::games::zeckendorf::variant::{self, survey, within_limit};
use crate::store::{Query, Sink};

#[derive(Clone)]
pub enum Results {
    Ranges(Ranges),
    Histogram(Histogram),
    Distributions(Distributions),
}

#[derive(Clone, Copy)]
pub struct LengthRange {
    pub span: Span,
    pub mean: f64,
    pub summands: u32,
}

/// Asks for the shortest, mean and longest game for each n up to this game's.
#[derive(Clone, PartialEq)]
pub struct Ranges(pub Game);

impl Query for Ranges {
    type Answer = Vec<LengthRange>;
    const LABEL: Option<&str> = Some("Measuring each game");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        survey(self.0, work, show, |game, work| {
            let span = Spans::solve(game, work)?.whole_game();
            Ok(LengthRange { span, mean: mean_length(game, work)?, summands: game.summands() })
        })
    }

    fn working_bytes(&self) -> usize {
        16 * positions(self.0)
    }
}

/// The answer comes with a heading, since the last one stays up while the next is computed.
#[derive(Clone, PartialEq)]
pub enum Histogram {
    Sampled { game: Game, games: u32, seed: u64 },
    Exact(Game),
}

impl Query for Histogram {
    type Answer = (String, Distribution);
    const LABEL: Option<&str> = Some("Counting games");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let heading = |game, what: &str| format!("{}: {what}", variant::name_with_n(game));
        Ok(match *self {
            Self::Sampled { game, games, seed } => {
                let played = counted(games as usize, "random game");
                let what = format!("the share of {played} with each length");
                (heading(game, &what), Distribution::sampled(game, games, seed, work)?)
            }
            Self::Exact(game) => (
                heading(game, "the exact chance of each length of a random game"),
                within_limit(Distribution::exact(game, work))?,
            ),
        })
    }
}

/// Asks for the exact distribution for each n up to this game's.
#[derive(Clone, PartialEq)]
pub struct Distributions(pub Game);

impl Query for Distributions {
    type Answer = Vec<Distribution>;
    const LABEL: Option<&str> = Some("Summing all games");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        survey(self.0, work, show, Distribution::exact)
    }
}
