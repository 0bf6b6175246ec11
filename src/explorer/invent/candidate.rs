//! A would-be monovariant: its value at a position, and what a move does to it.

use itertools::Itertools;

use super::formula::{Formula, FormulaError};
use super::interval::Interval;

/// A change that may be zero, and is known to be smaller than this, counts as none.
const ROUNDING: f64 = 1e-3;

/// A word that formulas may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    /// Letters only.
    pub name: &'static str,
    pub meaning: &'static str,
}

impl Variable {
    pub const fn new(name: &'static str, meaning: &'static str) -> Self {
        Self { name, meaning }
    }
}

/// What a game offers to formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    /// Facts about a whole position.
    pub measures: &'static [Variable],
    /// Facts about one piece; empty for a game with no pieces to weigh.
    pub per_piece: &'static [Variable],
    /// What the pieces are called: "soldiers".
    pub pieces: &'static str,
}

/// A position as formulas see it. Values come in the order of the [`Vocabulary`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub measures: Vec<Interval>,
    pub pieces: Vec<Pieces>,
}

/// Some pieces that are alike.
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

/// How a formula becomes a number for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It names only measures, and is worked out once.
    Position,
    /// It is a weight, and is summed over the pieces.
    Pieces,
}

/// What one move does to a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Rises,
    Falls,
    Keeps,
    /// Any change is lost in rounding, as with φ² − φ − 1.
    KeepsWithinRounding,
    /// Rounding hides a change that could be large, as with ⌊√2·√2⌋.
    Unclear,
    /// The formula has no value before the move or after it.
    Undefined,
}

impl Effect {
    pub fn of(change: Interval) -> Self {
        match change.bounds() {
            None => Self::Undefined,
            Some((low, _)) if low > 0.0 => Self::Rises,
            Some((_, high)) if high < 0.0 => Self::Falls,
            Some((low, high)) if low == high => Self::Keeps,
            Some((low, high)) if high - low < ROUNDING => Self::KeepsWithinRounding,
            Some(_) => Self::Unclear,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    formula: Formula,
    /// Variables at places below this are measures.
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
            places => places.iter().any(|&place| place >= measures),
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
        if self.scope == Scope::Position {
            return self.evaluate(position, &[]);
        }
        position.pieces.iter().fold(Interval::ZERO, |sum, pieces| {
            sum + self.evaluate(position, &pieces.values) * pieces.count.into()
        })
    }

    /// After minus before. What the move left alone cancels first, so that a small change is not
    /// lost in the rounding of a large total.
    pub fn change(&self, before: &Reading, after: &Reading) -> Interval {
        let mut measures = self.formula.used().iter().filter(|&&place| place < self.measures);
        let unmoved = |&place: &usize| {
            let measure = before.measures[place];
            measure == after.measures[place] && measure.is_exact()
        };
        if !measures.all(unmoved) {
            return self.value(after) - self.value(before);
        }
        if self.scope == Scope::Position {
            return self.value(before) * Interval::ZERO;
        }
        let lost = before.pieces.iter().map(|pieces| (&pieces.values, -pieces.count));
        let gained = after.pieces.iter().map(|pieces| (&pieces.values, pieces.count));
        // Pieces that look the same to the formula are the same piece.
        let seen = |values: &[i64]| {
            let places = self.formula.used().iter().filter_map(|at| at.checked_sub(self.measures));
            places.map(|place| values[place]).collect_vec()
        };
        let net =
            lost.chain(gained).sorted_by_cached_key(|(values, _)| seen(values)).coalesce(|a, b| {
                if seen(a.0) == seen(b.0) { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) }
            });
        net.fold(Interval::ZERO, |sum, (values, count)| {
            sum + self.evaluate(before, values) * count.into()
        })
    }

    fn evaluate(&self, position: &Reading, piece: &[i64]) -> Interval {
        self.formula.value(|place| match place.checked_sub(self.measures) {
            Some(place) => piece[place].into(),
            None => position.measures[place],
        })
    }
}
