//! Why the text of a set was refused.

use std::ops::Range;

use super::MAX_MOVE;
use super::parse::MAX_TERMS;
use super::tokens::MAX_TEXT_LENGTH;
use crate::engine::wythoff::rays::MAX_RAYS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem} (at character {})", place.start + 1)]
pub struct SetError {
    pub problem: Problem,
    /// These characters, counted from 0, are at fault. The range is empty if something is missing.
    pub place: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The text stops, or goes on with something else, where a set belongs.
    #[error("a set is missing: write one such as {{1,2,3}}, 2N or primes, or {{}} for no move")]
    Missing,
    #[error("0 is not a move: a move takes at least one token")]
    Zero,
    #[error("a move cannot be negative: it takes at least one token")]
    Negative,
    /// A member has a decimal point or a fraction bar.
    #[error("{0} is not a whole number")]
    Fraction(String),
    /// A number seems to have a separator between its thousands.
    #[error("{0} looks like one number: write it with no separator")]
    Grouped(String),
    /// A space of TeX's, or an invisible mark, stands between two numbers.
    #[error("“{0}” between numbers is unclear: write a comma for a list, or two dots for a range")]
    Between(String),
    #[error("the number is too large: the limit is {MAX_MOVE}")]
    TooLarge,
    /// A range or progression falls or stands still.
    #[error("{0} to {1} runs backwards: put the smaller number first")]
    Backwards(usize, usize),
    #[error("the numbers before the dots are not an arithmetic progression")]
    NoProgression,
    /// The numbers before the dots begin the set that is written here.
    #[error("the numbers before the dots are not an arithmetic progression: did you mean “{0}”?")]
    Resembles(String),
    /// The number after some dots is not in the progression.
    #[error("steps of {0} never land on {1}")]
    MissedEnd(usize, usize),
    /// Dots have no number before them, or a dash has none after it.
    #[error("a range needs a number at each end, as in 1..5")]
    HalfRange,
    /// The first member of aN − b is below 1.
    #[error("this starts at {0}, since N starts at 1; to leave numbers out write N - {{1}}")]
    StartsTooLow(isize),
    #[error("powers need a base of 2 or more, as in “powers of 2”")]
    Base,
    #[error("the {} is not closed", match .0 { '{' => "brace {", '[' => "bracket [", _ => "parenthesis (" })]
    Unclosed(char),
    #[error(
        "“{0}” is not a known set: the names are N, even, odd, primes, squares, cubes, \
         triangular, Fibonacci and powers of 2"
    )]
    UnknownName(String),
    #[error("“{0}” is not expected here")]
    Unexpected(String),
    #[error("rules are one set or three, not {0}, as in ({{1,2}},{{1,2,5}},N)")]
    NotThree(usize),
    #[error("this could be one set or three: put braces round each set")]
    Ambiguous,
    /// Every part is two numbers in parentheses.
    #[error(
        "this is ambiguous, since a pair such as (1,2) could be a set or one move on both piles: \
         put braces round each set, as in ({{1,2}},{{1,2}},{{3}}), or write “{{}} also (1,2)”"
    )]
    Pairs,
    /// A label with the first number stands where the set with the second belongs.
    #[error("S{0} stands in the place of S{1}: move the set, or leave out its label")]
    Misplaced(usize, usize),
    #[error(
        "the set is too long: the limits are {MAX_TEXT_LENGTH} characters and {MAX_TERMS} parts"
    )]
    TooLong,
    #[error("a further move starts with a pair: write (1,2), or (1,2)N for all its multiples")]
    NoPair,
    #[error("(0,0) is not a move: a move takes at least one token")]
    Standstill,
    #[error("there can be at most {MAX_RAYS} further moves or rays")]
    TooManyRays,
    #[error("the rays may have at most {MAX_MOVE} multiples in all, up to where they repeat")]
    TooManyMultiples,
}

impl Problem {
    pub(super) fn at(self, place: Range<usize>) -> SetError {
        SetError { problem: self, place }
    }
}
