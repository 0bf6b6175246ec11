//! A candidate is tested by a hunt through small moves and a trace along the game on the board.

use super::tab::{Inventable, Typed};
use crate::engine::invent::candidate::Change;
use crate::engine::invent::hunt::{Findings, hunt};
use crate::engine::invent::interval::Interval;
use crate::engine::work::{Cancelled, Work};
use crate::store::{Query, Sink};

#[derive(Clone)]
pub(super) struct Hunt<T: Inventable> {
    pub candidate: Typed,
    pub rules: T::Rules,
}

impl<T: Inventable> PartialEq for Hunt<T> {
    fn eq(&self, other: &Self) -> bool {
        self.candidate.text == other.candidate.text && self.rules == other.rules
    }
}

impl<T: Inventable> Query for Hunt<T> {
    type Answer = Findings<T::Example>;
    const LABEL: Option<&str> = Some("Hunting");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        hunt(&self.candidate.parsed, T::cases(&self.rules), work)
    }
}

/// A sample holds the candidate and the built-in monovariant at one step.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub value: Interval,
    /// This is the change from the step before, so the start has none.
    pub change: Option<Change>,
    pub built_in: f64,
}

#[derive(Clone)]
pub(super) struct Trace<T> {
    pub candidate: Typed,
    pub board: T,
    /// A board that is still being computed has fewer steps than it will have.
    pub steps: usize,
}

impl<T: Inventable> PartialEq for Trace<T> {
    fn eq(&self, other: &Self) -> bool {
        (&self.candidate.text, self.steps) == (&other.candidate.text, other.steps)
            && self.board.setup() == other.board.setup()
    }
}

impl<T: Inventable> Query for Trace<T> {
    type Answer = Vec<Sample>;

    /// The question holds a whole board, whose memory the store cannot count.
    const WORTH_KEEPING: bool = false;
    const LABEL: Option<&str> = Some("Plotting");

    fn run(&self, work: &Work, partial: Sink<Vec<Sample>>) -> Result<Vec<Sample>, Cancelled> {
        let (candidate, mut samples, mut before) = (&self.candidate.parsed, Vec::new(), None);
        for step in 0..=self.steps {
            work.advance(step, self.steps)?;
            let reading = self.board.reading(step);
            samples.push(Sample {
                value: candidate.value(&reading),
                change: before.map(|before| candidate.change(&before, &reading)),
                built_in: self.board.built_in(step),
            });
            before = Some(reading);
            if step.is_power_of_two() {
                partial(samples.clone());
            }
        }
        work.check().map(|()| samples)
    }

    fn bytes(&self, samples: &Vec<Sample>) -> usize {
        size_of_val(samples.as_slice())
    }
}
