//! Three lessons on Zeckendorf's theorem: finding the decomposition, why the terms are the
//! Fibonacci numbers, and why no sum is shorter.

mod greedy;
mod panel;
mod sequence;
mod setup;
mod tidy;

use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{Chart, Figure, Frame, Stage, Switches, Table};

pub use setup::{Decompose, Show, TradeFirst};

const IDEA: &str = "Every positive integer is a sum of Fibonacci numbers $1, 2, 3, 5, 8, \\ldots$ \
with no two equal or neighbouring, and in only one way. Taking the largest that fits finds it: \
what is left is less than the neighbour below, so that neighbour is skipped.\n\
The rule even forces the sequence. Whenever a number cannot be made from non-neighbouring terms so \
far, it has to be the next term, and the Fibonacci numbers appear.\n\
No sum of Fibonacci numbers has fewer summands. In any other sum two are equal or neighbours, and \
trading them never adds a summand. The index sum never rises either, but trades such as \
$2 + 2 \\to 1 + 3$ keep it level. The sum of the indices' square roots always falls, so the trading ends, and it can end \
only at the Zeckendorf form.";

/// Each of the three lessons supplies these methods of [`Activity`].
trait Lesson: Send + Sync {
    fn steps(&self) -> usize;
    fn stage(&self) -> Option<Stage>;
    fn figure(&self, frame: &Frame) -> Figure;
    fn readout(&self, step: usize) -> Readout;
    fn verdict(&self, step: usize) -> Option<Verdict>;
    fn table(&self) -> Option<Table>;

    fn charts(&self, _step: usize) -> Vec<Chart> {
        Vec::new()
    }
}

impl Activity for Decompose {
    fn about(&self) -> About {
        let (title, hint) = match self.setup.show {
            Show::Greedy => (
                "Zeckendorf's theorem",
                "Type any whole number, even 10^9999, and step through the greedy choices.",
            ),
            Show::Sequence => (
                "Building the sequence",
                "Guess the first number that cannot be made, then step forward to add it.",
            ),
            Show::Sum => (
                "No sum is shorter",
                "Type any sum of Fibonacci numbers and play. Does the number of summands ever rise?",
            ),
        };
        About { tab: "Sums", title, hint, idea: IDEA, step: "Step" }
    }

    fn premise(&self) -> String {
        match self.setup.show {
            Show::Greedy => self.setup.number.to_string(),
            // These lessons hold for any sum and any number of terms.
            show => format!("{show:?}"),
        }
    }

    fn steps(&self) -> usize {
        self.lesson.steps()
    }

    fn resting_step(&self) -> usize {
        if self.setup.show == Show::Greedy { self.steps() } else { 0 }
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        self.lesson.stage()
    }

    fn seconds_into(&self, _step: usize, _: Switches) -> f64 {
        super::bins::SECONDS_A_TRADE
    }

    fn figure(&self, frame: &Frame) -> Figure {
        self.lesson.figure(frame)
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        Some(self.lesson.readout(step))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        self.lesson.verdict(step)
    }

    fn charts(&self, step: usize, _: Switches) -> Vec<Chart> {
        self.lesson.charts(step)
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        self.lesson.table().into_iter().collect()
    }
}
