//! Sets of moves: how many tokens a player may take. They may be infinite.
//!
//! Text is split by `tokens` into the symbols of `vocabulary`, and read by `parse` and `list` into
//! an `expression` made of progressions and the named sets of `family`. [`MoveSet`] then works out
//! whether the set ends or repeats, since the algorithms are chosen by that. `error` holds the
//! refusals, and `ray_list` reads the moves that rules have beside their three sets.

mod error;
mod expression;
mod family;
mod list;
mod parse;
mod ray_list;
mod tokens;
mod vocabulary;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::repeating::Repeating;
use crate::engine::text::stored_as_text;
pub use error::{Problem, SetError};
use expression::{Expression, Operator};
pub use parse::{set_for, three_sets};
pub use ray_list::rays;

/// No larger number may be written in a set.
pub const MAX_MOVE: usize = 1_000_000;

/// A finite set with more members is written as it was typed.
const MAX_LIST_LENGTH: usize = 200;
const MAX_HEADING_LENGTH: usize = 48;

/// A set of positive whole numbers is read from text such as `{1,2,5}`, `2N-1`, `N - {1}` or
/// `primes`. Finite and periodic sets are equal when their members are. Clones share their data.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MoveSet(Arc<Form>);

enum Form {
    /// The expression is kept where the members would make a long list.
    Finite(Vec<usize>, Option<Expression>),
    Periodic(Expression, Cycle),
    Irregular(Expression),
}

/// A set keeps this cycle if each `s ≥ from` is a member exactly when `s + period` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    pub from: usize,
    pub period: usize,
}

/// A shape says whether a set ends, repeats, or does neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Finite,
    /// The set is infinite, and this is its shortest and earliest cycle.
    Periodic(Cycle),
    /// The set is not known to end or to repeat, as with the primes.
    Irregular,
}

impl MoveSet {
    /// Returns ℕ, the set of all positive numbers.
    pub fn all() -> Self {
        Self::new(Expression::endless(1, 1))
    }

    /// The members may come in any order. Zero is no move and is left out.
    pub fn finite(members: impl IntoIterator<Item = usize>) -> Self {
        let members = members.into_iter().filter(|&take| take > 0).sorted_unstable().dedup();
        Self(Arc::new(Form::Finite(members.collect(), None)))
    }

    fn new(expression: Expression) -> Self {
        let Some(Cycle { from, period }) = expression.cycle() else {
            return Self(Arc::new(Form::Irregular(expression)));
        };
        let marks = expression.marks(from + period - 1);
        if !marks[from..].contains(&true) {
            let members: Vec<usize> = marked(&marks).collect();
            let is_long = members.len() > MAX_LIST_LENGTH || members.last() > Some(&MAX_MOVE);
            return Self(Arc::new(Form::Finite(members, is_long.then_some(expression))));
        }
        // Members start at 1, so the marks are read from there.
        let least = Repeating::new(&marks[1..], period);
        let cycle = Cycle { from: least.preperiod() + 1, period: least.period() };
        Self(Arc::new(Form::Periodic(expression, cycle)))
    }

    pub fn shape(&self) -> Shape {
        match *self.0 {
            Form::Finite(..) => Shape::Finite,
            Form::Periodic(_, cycle) => Shape::Periodic(cycle),
            Form::Irregular(_) => Shape::Irregular,
        }
    }

    /// Returns every member in rising order, if the set is finite.
    pub fn as_finite(&self) -> Option<&[usize]> {
        match &*self.0 {
            Form::Finite(members, _) => Some(members),
            Form::Periodic(..) | Form::Irregular(_) => None,
        }
    }

    pub fn contains(&self, take: usize) -> bool {
        match &*self.0 {
            Form::Finite(members, _) => members.binary_search(&take).is_ok(),
            Form::Periodic(expression, _) | Form::Irregular(expression) => {
                expression.contains(take)
            }
        }
    }

    /// Returns the members from 1 to `limit` inclusive, in rising order.
    pub fn up_to(&self, limit: usize) -> Vec<usize> {
        match &*self.0 {
            Form::Finite(members, _) => {
                members[..members.partition_point(|&take| take <= limit)].to_vec()
            }
            Form::Periodic(expression, _) | Form::Irregular(expression) => {
                marked(&expression.marks(limit)).collect()
            }
        }
    }

    /// Removes `take` if it is a member, and adds it if it is not.
    pub fn toggled(&self, take: usize) -> Self {
        let member = self.contains(take);
        match &*self.0 {
            Form::Finite(members, None) => {
                let others = members.iter().copied().filter(|&other| other != take);
                Self::finite(others.chain((!member).then_some(take)))
            }
            _ if take == 0 => self.clone(),
            Form::Finite(_, Some(expression))
            | Form::Periodic(expression, _)
            | Form::Irregular(expression) => {
                let (base, mut exceptions) = expression.without_exceptions();
                exceptions.push(take);
                let wanted = |other: usize| self.contains(other) != (other == take);
                let (added, removed): (Vec<_>, Vec<_>) = exceptions
                    .into_iter()
                    .filter(|&other| wanted(other) != base.contains(other))
                    .partition(|&other| wanted(other));
                let reduced = base.clone().amended(Operator::Minus, removed);
                Self::new(reduced.amended(Operator::Union, added))
            }
        }
    }

    /// Writes the set as TeX, without dollar signs.
    pub fn tex(&self) -> String {
        self.written(&expression::TEX)
    }

    /// Writes the first few members, as in "2, 3, 5, 7, …".
    pub fn preview(&self, most: usize) -> String {
        let members = match self.as_finite() {
            Some(members) => members[..members.len().min(most + 1)].to_vec(),
            None => {
                let near = self.up_to(1 << 7);
                if near.len() > most { near } else { self.first_far_members(most) }
            }
        };
        let more = (members.len() > most || self.as_finite().is_none()).then(|| "…".to_owned());
        members.iter().take(most).map(usize::to_string).chain(more).join(", ")
    }

    fn first_far_members(&self, most: usize) -> Vec<usize> {
        let mut members = self.up_to(1 << 14);
        if let Shape::Periodic(Cycle { from, period }) = self.shape()
            && members.is_empty()
        {
            members = self.up_to(from + period);
        }
        members.truncate(most + 1);
        members
    }

    /// Writes [`MoveSet::tex`], or only the first members of a set that is too long for a heading.
    pub fn brief_tex(&self) -> String {
        if self.to_string().len() <= MAX_HEADING_LENGTH {
            return self.tex();
        }
        format!(r"\{{{}\}}", self.preview(8).replace('…', r"\ldots"))
    }

    fn written(&self, notation: &expression::Notation) -> String {
        match &*self.0 {
            Form::Finite(members, None) => Expression::listing(members).written(notation),
            Form::Finite(_, Some(expression))
            | Form::Periodic(expression, _)
            | Form::Irregular(expression) => expression.written(notation),
        }
    }
}

fn marked(marks: &[bool]) -> impl Iterator<Item = usize> {
    marks.iter().enumerate().filter_map(|(take, &member)| member.then_some(take))
}

impl PartialEq for MoveSet {
    fn eq(&self, other: &Self) -> bool {
        match (&*self.0, &*other.0) {
            _ if Arc::ptr_eq(&self.0, &other.0) => true,
            (Form::Finite(left, _), Form::Finite(right, _)) => left == right,
            (Form::Periodic(left, cycle), Form::Periodic(right, other_cycle)) => {
                let end = cycle.from + cycle.period;
                cycle == other_cycle && (left == right || left.marks(end) == right.marks(end))
            }
            (Form::Irregular(left), Form::Irregular(right)) => left == right,
            _ => false,
        }
    }
}

impl Eq for MoveSet {}

impl Hash for MoveSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), self.as_finite()).hash(state);
    }
}

/// The text reads back as the same set.
impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written(&expression::PLAIN))
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for MoveSet {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        parse::one_set(text)
    }
}

stored_as_text!(MoveSet);
