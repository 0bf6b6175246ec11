//! The weights that the picture shows: powers of the base, or Fibonacci numbers in their place.

use super::Play;
use super::setup::Weights;
use crate::engine::soldiers::lattice::Cell;
use crate::engine::soldiers::rules::Jump;
use crate::engine::soldiers::weight::{Base, rounded, superscript};
use crate::figure::{Point, grouped, with_minus};
use crate::games::soldiers::discs::{Disc, Flight};
use crate::games::soldiers::words;

/// An army that reaches further from the target would need numbers too long to read.
pub const MAX_FIBONACCI_DISTANCE: u32 = 24;

/// This runs for every cell of every frame, so it does without the engine's big integers.
fn fibonacci(index: u32) -> usize {
    (0..index).fold((0, 1), |(this, next), _| (next, this + next)).0
}

impl Play {
    /// Fibonacci numbers add up as the powers do only for the golden base, and they start from the
    /// furthest soldier, so there must be one.
    pub(super) fn can_use_fibonacci(&self) -> bool {
        self.setup.army.is_some()
            && Base::of(self.rules) == Base::Golden
            && self.survey.furthest <= MAX_FIBONACCI_DISTANCE
    }

    pub(super) fn distance(&self, cell: Cell) -> u32 {
        self.rules.lattice.distance(cell, self.target)
    }

    /// Returns a cell's Fibonacci number, if those are in use. They run 1, 2, 3, 5 to the target.
    pub(super) fn whole(&self, cell: Cell) -> Option<usize> {
        let is_used = self.setup.weights == Weights::Fibonacci && self.can_use_fibonacci();
        is_used.then(|| fibonacci((self.survey.furthest + 2).saturating_sub(self.distance(cell))))
    }

    /// Returns a cell's weight as a share of the target's.
    pub(super) fn share(&self, cell: Cell) -> f64 {
        match self.whole(cell).zip(self.whole(self.target)) {
            Some((own, target)) => own as f64 / target as f64,
            None => Base::of(self.rules).value().powi(self.distance(cell) as i32),
        }
    }

    /// Adds up the shares of the whole army.
    pub(super) fn total(&self, step: usize) -> f64 {
        match self.whole(self.target) {
            Some(_) => self.timeline.at(step).position.extras().map(|cell| self.share(cell)).sum(),
            None => self.survey.sums[step].y,
        }
    }

    /// Writes a share in the units that the labels use.
    pub(super) fn amount(&self, share: f64) -> String {
        match self.whole(self.target) {
            Some(target) => grouped((share * target as f64).round() as usize),
            None if (share - 1.0).abs() < 1e-12 => "1".to_owned(),
            // A sum just short of the target's must not be rounded up to it.
            None if share < 1.0 => format!("{:.3}", share.min(0.999)),
            None => format!("{share:.3}"),
        }
    }

    /// Powers also stand in for Fibonacci numbers where those cannot be used.
    pub(super) fn shows_powers(&self) -> bool {
        match self.setup.weights {
            Weights::Powers => true,
            Weights::Fibonacci => !self.can_use_fibonacci(),
            Weights::Hidden | Weights::Areas | Weights::Decimals => false,
        }
    }

    pub(super) fn label(&self, cell: Cell) -> Option<String> {
        match self.whole(cell) {
            Some(whole) => (whole > 0).then(|| whole.to_string()),
            None if self.shows_powers() => Some(words::power(self.distance(cell))),
            None => (self.setup.weights == Weights::Decimals).then(|| self.decimal(cell)),
        }
    }

    pub(super) fn decimal(&self, cell: Cell) -> String {
        let logarithm = f64::from(self.distance(cell)) * Base::of(self.rules).value().log10();
        match logarithm {
            0.0 => "1".to_owned(),
            -3.0.. => format!("{:.3}", 10f64.powf(logarithm)).split_off(1),
            _ => {
                let exponent = (logarithm - 0.95f64.log10()).floor();
                format!(
                    "{:.0}·10{}",
                    10f64.powf(logarithm - exponent),
                    superscript(exponent as i64)
                )
            }
        }
    }

    /// Writes what a jump adds to the sum, in the units that the labels use.
    pub(super) fn change_in_words(&self, jump: Jump) -> String {
        let whole = |cell| self.whole(cell).map(|whole| whole as i64);
        match whole(jump.to).zip(jump.vacated().map(whole).sum::<Option<i64>>()) {
            Some((after, before)) => with_minus(after - before),
            None => rounded(self.change_by(jump).approximate(), 3),
        }
    }

    /// `place` says where a cell is on the page, if it is there at all.
    pub(super) fn flight(
        &self,
        jump: Jump,
        place: impl Fn(Cell) -> Option<Point>,
    ) -> Option<Flight> {
        let disc = |cell| Some(Disc { at: place(cell)?, weight: self.share(cell) });
        let removed = jump.vacated().skip(1).map(disc).collect::<Option<_>>()?;
        Some(Flight { from: disc(jump.from)?, removed, to: disc(jump.to)? })
    }
}
