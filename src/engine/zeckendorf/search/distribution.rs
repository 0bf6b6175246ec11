//! The length of a random game: its exact distribution, seeded samples, and the nearest Gaussian.
//!
//! Each move is drawn uniformly from the legal ones. So the chance that t + 1 moves remain at a
//! position is the mean, over its options, of the chance that t remain.

use std::f64::consts::{SQRT_2, TAU};

use super::SearchError;
use super::lengths::Spans;
use super::ranking::Ranking;
use super::table::{Table, Value};
use super::watcher::{Quiet, Watcher};
use crate::engine::random::Random;
use crate::engine::work::Cancelled;
use crate::engine::zeckendorf::rules::{Game, Trade};

pub const MAX_N: u32 = 160;
pub const MAX_GAMES: u32 = 1_000_000;

/// One sweep works out this many lengths. Keeping every length at once would take gigabytes.
const BATCH: usize = 8;

/// These are the chances that exactly t, t + 1, …, t + BATCH moves remain. The first comes from the
/// previous sweep.
#[derive(Clone, Copy, Default)]
struct Chances {
    remaining: [f64; BATCH + 1],
    options: f64,
}

impl Value for Chances {
    fn absorb(&mut self, option: &Self) {
        for length in 0..BATCH {
            self.remaining[length + 1] += option.remaining[length];
        }
        self.options += 1.0;
    }

    fn settle(&mut self) {
        let share = self.options.recip();
        self.remaining[1..].iter_mut().for_each(|chance| *chance *= share);
    }
}

impl Chances {
    fn starting_with(chance: f64) -> Self {
        let mut chances = Self::default();
        chances.remaining[0] = chance;
        chances
    }
}

/// Entry t is the chance that a game lasts t moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<f64>);

impl Distribution {
    /// Sums over every game, so the only error is floating-point rounding.
    pub fn exact(game: Game, work: &dyn Watcher) -> Result<Self, SearchError> {
        let game = game.within(MAX_N, "the exact distribution")?;
        let quiet = &Quiet(work);
        let longest = usize::from(Spans::solve(game, quiet)?.whole_game().longest);
        let end = Chances::starting_with(1.0);
        let mut table = Table::fill(Ranking::new(game), end, Chances::default(), quiet)?;
        let mut chances = table.at_start().remaining.to_vec();
        while chances.len() <= longest {
            work.advance(chances.len(), longest)?;
            table.refill(|old| *old = Chances::starting_with(old.remaining[BATCH]), quiet)?;
            chances.extend(&table.at_start().remaining[1..]);
        }
        chances.truncate(longest + 1);
        Ok(Self(chances))
    }

    /// Plays `games` random games, game i on the seed's stream i, and finds each length's share.
    pub fn sampled(
        game: Game,
        games: u32,
        seed: u64,
        work: &dyn Watcher,
    ) -> Result<Self, Cancelled> {
        let (rules, start) = (game.rules(), game.start());
        let mut tally: Vec<u32> = Vec::new();
        let mut legal: Vec<&Trade> = Vec::new();
        for trial in 0..games {
            work.advance(trial as usize, games as usize)?;
            let mut random = Random::stream(seed, trial.into());
            let (mut position, mut length) = (start.clone(), 0);
            loop {
                legal.clear();
                legal.extend(rules.legal(&position));
                let Some(trade) = random.pick(&legal) else { break };
                position.make(trade);
                length += 1;
            }
            tally.resize(tally.len().max(length + 1), 0);
            tally[length] += 1;
        }
        Ok(Self(tally.into_iter().map(|count| f64::from(count) / f64::from(games)).collect()))
    }

    /// Lists each length with its chance, from the shortest that occurs to the longest.
    pub fn chances(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        self.0.iter().copied().enumerate().skip_while(|&(_, chance)| chance == 0.0)
    }

    fn moment(&self, centre: f64, power: i32) -> f64 {
        self.chances().map(|(length, chance)| chance * (length as f64 - centre).powi(power)).sum()
    }

    pub fn mean(&self) -> f64 {
        self.moment(0.0, 1)
    }

    pub fn deviation(&self) -> f64 {
        self.moment(self.mean(), 2).sqrt()
    }

    /// Fits the Gaussian with the same mean and variance, unless all games have the same length.
    pub fn gaussian(&self) -> Option<Gaussian> {
        (self.chances().count() > 1)
            .then(|| Gaussian { mean: self.mean(), deviation: self.deviation() })
    }

    pub fn skewness(&self) -> Option<f64> {
        self.gaussian().map(|fit| self.moment(fit.mean, 3) / fit.deviation.powi(3))
    }

    /// Finds the Kolmogorov distance from that Gaussian rounded to whole moves, which is the
    /// largest gap between their chances of "at most so many moves".
    pub fn distance_from_gaussian(&self) -> Option<f64> {
        let gaussian = self.gaussian()?;
        let (mut so_far, mut widest) = (0.0, gaussian.below(-0.5));
        for (length, chance) in self.0.iter().enumerate() {
            so_far += chance;
            widest = widest.max((so_far - gaussian.below(length as f64 + 0.5)).abs());
        }
        Some(widest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gaussian {
    pub mean: f64,
    pub deviation: f64,
}

impl Gaussian {
    pub fn density(self, x: f64) -> f64 {
        let z = (x - self.mean) / self.deviation;
        libm::exp(-z * z / 2.0) / (self.deviation * TAU.sqrt())
    }

    fn below(self, x: f64) -> f64 {
        libm::erfc((self.mean - x) / (self.deviation * SQRT_2)) / 2.0
    }
}
