//! A candidate is a formula that someone proposes as a monovariant. This file finds its value at a
//! position, and what a move does to that value.

use std::ops::{Add, Neg};

use itertools::{Either, Itertools};

use super::formula::{Formula, FormulaError};
use super::interval::Interval;

/// A change that may be zero counts as none if it is below this share of the terms that cancelled.
const ROUNDING: f64 = 1e-11;

/// A variable is a word that formulas may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    /// The name must be all letters, or formulas could not spell it.
    pub name: &'static str,
    pub meaning: &'static str,
}

impl Variable {
    pub const fn new(name: &'static str, meaning: &'static str) -> Self {
        Self { name, meaning }
    }
}

/// A vocabulary lists the variables that one game offers to formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    /// These describe a whole position.
    pub measures: &'static [Variable],
    /// These describe one piece. A game with no pieces to weigh has none.
    pub per_piece: &'static [Variable],
    /// This is what the game calls its pieces, such as "soldiers".
    pub pieces: &'static str,
}

/// A reading is a position as formulas see it. Values come in the order of the [`Vocabulary`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub measures: Vec<Interval>,
    pub pieces: Vec<Pieces>,
}

/// This stands for `count` pieces that have the same values.
#[derive(Clone, Debug, PartialEq)]
pub struct Pieces {
    pub values: Vec<i64>,
    pub count: i64,
}

impl Pieces {
    pub fn one(values: impl Into<Vec<i64>>) -> Self {
        Self { values: values.into(), count: 1 }
    }
}

/// The scope says how a formula becomes one number for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The formula names only measures, and is worked out once.
    Position,
    /// The formula is a weight, and is summed over the pieces.
    Pieces,
}

/// An effect is what one move does to a candidate's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Rises,
    Falls,
    Keeps,
    /// Any change is lost in rounding, as with ln 6 − ln 2 − ln 3.
    KeepsWithinRounding,
    /// Rounding hides a change that is real or could be large, as with ⌊√2·√2⌋.
    Unclear,
    /// The formula has no value before the move or after it.
    Undefined,
}

/// A change is the value after a move minus the value before it.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub amount: Interval,
    pub effect: Effect,
}

impl Change {
    fn sum_of(terms: impl IntoIterator<Item = Interval>) -> Self {
        let (amount, size) = terms.into_iter().fold((Interval::ZERO, 0.0), |(sum, size), term| {
            (sum + term, size + term.middle().map_or(0.0, f64::abs))
        });
        let effect = match (amount.bounds(), amount.is_zero()) {
            (None, _) => Effect::Undefined,
            (Some((low, _)), _) if low > 0.0 => Effect::Rises,
            (Some((_, high)), _) if high < 0.0 => Effect::Falls,
            (_, Some(true)) => Effect::Keeps,
            (Some((low, high)), None) if high - low < ROUNDING * size => {
                Effect::KeepsWithinRounding
            }
            _ => Effect::Unclear,
        };
        let level = matches!(effect, Effect::Keeps | Effect::KeepsWithinRounding);
        Self { amount: if level { Interval::ZERO } else { amount }, effect }
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    formula: Formula,
    /// A variable whose index is below this is a measure, and the others describe a piece.
    measures: usize,
    scope: Scope,
}

impl Candidate {
    pub fn parse(text: &str, vocabulary: Vocabulary) -> Result<Self, FormulaError> {
        let variables = vocabulary.measures.iter().chain(vocabulary.per_piece);
        let formula = Formula::parse(text, &variables.map(|word| word.name).collect_vec())?;
        let measures = vocabulary.measures.len();
        // A bare number is a weight too, so that `1` counts the pieces.
        let is_weight = match formula.used() {
            [] => !vocabulary.per_piece.is_empty(),
            indices => indices.iter().any(|&index| index >= measures),
        };
        let scope = if is_weight { Scope::Pieces } else { Scope::Position };
        Ok(Self { formula, measures, scope })
    }

    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    pub fn scope(&self) -> Scope {
        self.scope
    }

    pub fn value(&self, position: &Reading) -> Interval {
        self.terms(position).fold(Interval::ZERO, Interval::add)
    }

    fn terms(&self, position: &Reading) -> impl Iterator<Item = Interval> {
        match self.scope {
            Scope::Position => Either::Left(std::iter::once(self.evaluate(position, &[]))),
            Scope::Pieces => {
                Either::Right(position.pieces.iter().map(move |pieces| {
                    self.evaluate(position, &pieces.values) * pieces.count.into()
                }))
            }
        }
    }

    /// Finds what a move does. Whatever the move left alone is cancelled first, so that a small
    /// change is not lost in the rounding of a large total.
    pub fn change(&self, before: &Reading, after: &Reading) -> Change {
        let mut measures = self.formula.used().iter().filter(|&&index| index < self.measures);
        let unmoved = |&index: &usize| {
            (after.measures[index] - before.measures[index]).is_zero() == Some(true)
        };
        if !measures.all(unmoved) {
            return Change::sum_of(self.terms(after).chain(self.terms(before).map(Interval::neg)));
        }
        if self.scope == Scope::Position {
            return Change::sum_of([self.value(before) * Interval::ZERO]);
        }
        let lost = before.pieces.iter().map(|pieces| (&pieces.values, -pieces.count));
        let gained = after.pieces.iter().map(|pieces| (&pieces.values, pieces.count));
        // Pieces that look the same to the formula are the same piece.
        let seen = |values: &[i64]| {
            let indices =
                self.formula.used().iter().filter_map(|index| index.checked_sub(self.measures));
            indices.map(|index| values[index]).collect_vec()
        };
        let net =
            lost.chain(gained).sorted_by_cached_key(|(values, _)| seen(values)).coalesce(|a, b| {
                if seen(a.0) == seen(b.0) { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) }
            });
        Change::sum_of(net.map(|(values, count)| self.evaluate(before, values) * count.into()))
    }

    fn evaluate(&self, position: &Reading, piece: &[i64]) -> Interval {
        self.formula.value(|index| match index.checked_sub(self.measures) {
            Some(index) => piece[index].into(),
            None => position.measures[index],
        })
    }
}
