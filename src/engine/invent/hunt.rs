//! Tries a candidate on many moves. One move that raises it and one that lowers it prove that it is
//! no monovariant; anything else is only evidence.

use super::candidate::{Candidate, Effect, Reading};
use crate::engine::work::{Cancelled, Work};

pub const MAX_CASES: usize = 5000;

/// A case is one move to try. Its `example` is whatever the caller needs to show that move.
pub struct Case<T> {
    pub before: Reading,
    pub after: Reading,
    pub example: T,
}

/// This counts the moves that had one kind of effect.
#[derive(Clone, Debug)]
pub struct Found<T> {
    pub count: usize,
    /// This is the first such move, and so the smallest when cases come smallest first.
    pub example: T,
}

#[derive(Clone, Debug)]
pub struct Findings<T> {
    pub rises: Option<Found<T>>,
    pub falls: Option<Found<T>>,
    pub keeps: Option<Found<T>>,
    pub unclear: Option<Found<T>>,
    pub undefined: Option<Found<T>>,
    /// This many of `keeps` were level only to within rounding.
    pub rounded: usize,
    pub cases: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// Only `Refuted` is certain. The rest are observations on the cases tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Constant,
    Strict(Direction),
    Weak(Direction),
    Refuted,
    /// Nothing refuted the candidate, but some cases could not be judged, or there were none.
    NotKnown,
}

pub fn hunt<T>(
    candidate: &Candidate,
    cases: impl Iterator<Item = Case<T>>,
    work: &Work,
) -> Result<Findings<T>, Cancelled> {
    let mut findings = Findings {
        rises: None,
        falls: None,
        keeps: None,
        unclear: None,
        undefined: None,
        rounded: 0,
        cases: 0,
    };
    for Case { before, after, example } in cases.take(MAX_CASES) {
        work.advance(findings.cases, MAX_CASES)?;
        findings.record(candidate.change(&before, &after).effect, example);
    }
    Ok(findings)
}

impl<T> Findings<T> {
    fn record(&mut self, effect: Effect, example: T) {
        let found = match effect {
            Effect::Rises => &mut self.rises,
            Effect::Falls => &mut self.falls,
            Effect::Keeps | Effect::KeepsWithinRounding => &mut self.keeps,
            Effect::Unclear => &mut self.unclear,
            Effect::Undefined => &mut self.undefined,
        };
        found.get_or_insert(Found { count: 0, example }).count += 1;
        self.rounded += usize::from(effect == Effect::KeepsWithinRounding);
        self.cases += 1;
    }

    pub fn trend(&self) -> Trend {
        let (up, down) = (self.rises.is_some(), self.falls.is_some());
        let direction = up.then_some(Direction::Up).or(down.then_some(Direction::Down));
        match (direction, &self.keeps) {
            _ if up && down => Trend::Refuted,
            _ if self.unclear.is_some() || self.undefined.is_some() => Trend::NotKnown,
            (Some(direction), None) => Trend::Strict(direction),
            (Some(direction), Some(_)) => Trend::Weak(direction),
            (None, Some(_)) => Trend::Constant,
            (None, None) => Trend::NotKnown,
        }
    }

    /// When moves go both ways, this returns the moves that go the rarer way.
    pub fn counterexample(&self) -> Option<&Found<T>> {
        let (rises, falls) = (self.rises.as_ref()?, self.falls.as_ref()?);
        Some(if rises.count <= falls.count { rises } else { falls })
    }
}
