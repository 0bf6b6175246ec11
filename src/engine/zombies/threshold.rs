//! The chance that a random board falls, against its density.
//!
//! A trial gives each cell a random lot and raises the density past more and more of them. Adding
//! zombies never saves a cell, so the outbreak carries on from where it stopped, and one run
//! answers for every density. At each density the trials are independent of one another.

use std::f64::consts::PI;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::board::{Board, MAX_SIDE, draw_lots};
use super::outbreak::Outbreak;
use super::rules::Rules;
use crate::engine::random::Random;
use crate::engine::size::{Size, SizeError};
use crate::engine::work::{Cancelled, Work};

pub const MAX_SIZES: usize = 8;
pub const MAX_DENSITIES: usize = 1001;
pub const MAX_TRIALS: usize = 1_000_000;
/// This is the normal quantile of a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ExperimentError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("give from 1 to {MAX_SIZES} board sizes, not {0}")]
    Sizes(usize),
    #[error("a density is from 0 to 1, not {0}")]
    Density(f64),
    #[error("the densities must rise, but run from {0} to {1}")]
    Backwards(f64, f64),
    #[error("give from 2 to {MAX_DENSITIES} densities, not {0}")]
    Densities(usize),
    #[error("give from 1 to {MAX_TRIALS} trials, not {0}")]
    Trials(usize),
}

/// Reads `0.04`, `0,04` or `4%`.
pub fn read_density(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().replace(',', ".");
    let decimal =
        text.strip_suffix('%').map_or(text.clone(), |percent| format!("{}e-2", percent.trim()));
    let density = decimal.parse().ok().filter(|density| (0.0..=1.0).contains(density));
    density.ok_or("a density is from 0 to 1, such as 0.04 or 4%")
}

/// The densities are evenly spaced, and both ends are included.
#[derive(Clone, Debug, PartialEq)]
pub struct Densities(Vec<f64>);

impl Densities {
    pub fn new(from: f64, to: f64, points: usize) -> Result<Self, ExperimentError> {
        if let Some(&wrong) = [from, to].iter().find(|end| !(0.0..=1.0).contains(*end)) {
            return Err(ExperimentError::Density(wrong));
        }
        if from >= to {
            return Err(ExperimentError::Backwards(from, to));
        }
        if !(2..=MAX_DENSITIES).contains(&points) {
            return Err(ExperimentError::Densities(points));
        }
        // Densities are rounded, so that the one printed is the one used.
        let density = |point| from + (to - from) * point as f64 / (points - 1) as f64;
        Ok(Self((0..points).map(|point| (density(point) * 1e10).round() / 1e10).collect()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    sides: Vec<usize>,
    densities: Vec<f64>,
    trials: usize,
    seed: u64,
    rules: Rules,
}

/// A curve holds what the trials so far have shown for one size of board.
#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    pub side: usize,
    pub trials: usize,
    /// Each density comes with the number of boards that fell at it.
    pub fallen: Vec<(f64, usize)>,
    /// This is Holroyd's threshold π²/(18 ln L), under the rules for which he proved it.
    pub holroyd: Option<f64>,
}

/// An estimate is one point of a curve. Scripts rely on its field names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub size: usize,
    pub density: f64,
    pub trials: usize,
    pub fallen: usize,
    pub chance: f64,
    /// The 95% confidence interval runs from `low` to `high`.
    pub low: f64,
    pub high: f64,
    pub holroyd: Option<f64>,
}

/// Returns Wilson's 95% interval, which stays honest when no board falls or all do.
pub fn confidence_interval(successes: usize, trials: usize) -> (f64, f64) {
    let (hits, n) = (successes as f64, trials as f64);
    let centre = hits + Z * Z / 2.0;
    let reach = Z * (hits * (n - hits) / n.max(1.0) + Z * Z / 4.0).sqrt();
    let low = if successes == 0 { 0.0 } else { (centre - reach) / (n + Z * Z) };
    let high = if successes == trials { 1.0 } else { (centre + reach) / (n + Z * Z) };
    (low, high)
}

impl Curve {
    pub fn estimates(&self) -> impl Iterator<Item = Estimate> {
        let Self { side: size, trials, holroyd, .. } = *self;
        self.fallen.iter().map(move |&(density, fallen)| {
            let (low, high) = confidence_interval(fallen, trials);
            let chance = fallen as f64 / trials.max(1) as f64;
            Estimate { size, density, trials, fallen, chance, low, high, holroyd }
        })
    }

    /// Interpolates the density at which half the boards fall, from the densities on either side.
    pub fn half_way(&self) -> Option<f64> {
        let half = self.trials as f64 / 2.0;
        self.fallen.windows(2).find_map(|pair| {
            let [(left, below), (right, above)] = [0, 1].map(|at| (pair[at].0, pair[at].1 as f64));
            (below < half && half <= above)
                .then(|| left + (right - left) * (half - below) / (above - below))
        })
    }
}

impl Experiment {
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn new(
        sides: &[usize],
        Densities(densities): Densities,
        trials: usize,
        seed: u64,
        rules: Rules,
    ) -> Result<Self, ExperimentError> {
        if !(1..=MAX_SIZES).contains(&sides.len()) {
            return Err(ExperimentError::Sizes(sides.len()));
        }
        for &side in sides {
            Size::square(side).within(MAX_SIDE)?;
        }
        if !(1..=MAX_TRIALS).contains(&trials) {
            return Err(ExperimentError::Trials(trials));
        }
        let sides = sides.iter().copied().sorted_unstable().dedup().collect();
        Ok(Self { sides, densities, trials, seed, rules })
    }

    /// Returns the random numbers of one trial, which do not depend on the other sizes or trials.
    pub fn random(&self, side: usize, trial: usize) -> Random {
        Random::stream(self.seed, (side as u64) << 32 | trial as u64)
    }

    /// Returns a curve for each size, smallest first. `partial` sees them all grow together.
    pub fn run(
        &self,
        work: &Work,
        mut partial: impl FnMut(&[Curve]),
    ) -> Result<Vec<Curve>, Cancelled> {
        const CELLS_PER_ROUND: usize = 1 << 22;
        let mut curves: Vec<Curve> =
            self.sides.iter().map(|&side| self.empty_curve(side)).collect();
        let cells: usize = self.sides.iter().map(|side| side * side).sum();
        let round = (CELLS_PER_ROUND / cells).clamp(rayon::current_num_threads().min(8), 4096);
        for done in (0..self.trials).step_by(round) {
            work.advance(done, self.trials)?;
            let trials = done..(done + round).min(self.trials);
            for curve in &mut curves {
                let survived = trials.clone().into_par_iter();
                let survived =
                    survived.map(|trial| self.densities_survived(curve.side, trial, work));
                for survived in survived.collect::<Result<Vec<_>, _>>()? {
                    curve.trials += 1;
                    curve.fallen[survived..].iter_mut().for_each(|(_, fallen)| *fallen += 1);
                }
            }
            partial(&curves);
        }
        Ok(curves)
    }

    fn empty_curve(&self, side: usize) -> Curve {
        let applies = self.rules.threshold == Default::default() && side > 1;
        Curve {
            side,
            trials: 0,
            fallen: self.densities.iter().map(|&density| (density, 0)).collect(),
            holroyd: applies.then(|| PI * PI / (18.0 * libm::log(side as f64))),
        }
    }

    /// Counts the densities that one trial's board withstands.
    fn densities_survived(
        &self,
        side: usize,
        trial: usize,
        work: &Work,
    ) -> Result<usize, Cancelled> {
        let (size, densities) = (Size::square(side), &self.densities);
        let highest = densities[densities.len() - 1];
        let mut arrivals = vec![Vec::new(); densities.len()];
        draw_lots(size, self.random(side, trial), work, |(row, column), lot| {
            if lot < highest {
                let first = densities.partition_point(|&density| density <= lot);
                arrivals[first].push((row as u16, column as u16));
            }
        })?;
        let mut board = Board::healthy(size).expect("the sides were checked");
        for (survived, arrivals) in arrivals.into_iter().enumerate() {
            if arrivals.is_empty() {
                continue;
            }
            arrivals
                .into_iter()
                .for_each(|(row, column)| board.infect((row.into(), column.into())));
            let mut outbreak = Outbreak::new(board, self.rules);
            while !outbreak.has_stopped() {
                work.check()?;
                outbreak.step();
            }
            if outbreak.census().infected as usize == size.cells() {
                return Ok(survived);
            }
            board = outbreak.into_board();
        }
        Ok(densities.len())
    }
}
