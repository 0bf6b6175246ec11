//! Why the text of a set was refused.

use std::ops::Range;

use super::MAX_MOVE;
use super::parse::MAX_TERMS;
use super::tokens::MAX_TEXT_LENGTH;

/// A cause and its place in the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem} (at character {})", place.start + 1)]
pub struct SetError {
    /// What is wrong.
    pub problem: Problem,
    /// The characters at fault, counted from 0. Empty when something is missing.
    pub place: Range<usize>,
}

/// What is wrong with the text of a set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The text stops, or goes on with something else, where a set belongs.
    #[error("a set is missing: write one such as {{1,2,3}}, 2N or primes, or {{}} for no move")]
    Missing,
    /// A member is 0.
    #[error("0 is not a move: a move takes at least one token")]
    Zero,
    /// A member is below 0.
    #[error("a move cannot be negative: it takes at least one token")]
    Negative,
    /// A member has a decimal point or a fraction bar.
    #[error("{0} is not a whole number")]
    Fraction(String),
    /// A number is past the limit.
    #[error("the number is too large: the limit is {MAX_MOVE}")]
    TooLarge,
    /// A range or progression falls or stands still.
    #[error("{0} to {1} runs backwards: put the smaller number first")]
    Backwards(usize, usize),
    /// The numbers before some dots have no common difference.
    #[error("the numbers before the dots are not an arithmetic progression")]
    NoProgression,
    /// The number after some dots is not in the progression.
    #[error("steps of {0} never land on {1}")]
    MissedEnd(usize, usize),
    /// Dots have no number before them, or a dash has none after it.
    #[error("a range needs a number at each end, as in 1..5")]
    HalfRange,
    /// The first member of aN − b is below 1.
    #[error("this starts at {0}, since N starts at 1; to leave numbers out write N - {{1}}")]
    StartsTooLow(isize),
    /// Powers of 0 or 1, or of nothing.
    #[error("powers need a base of 2 or more, as in “powers of 2”")]
    Base,
    /// A brace or bracket has no partner.
    #[error("the {} is not closed", match .0 { '{' => "brace {", '[' => "bracket [", _ => "parenthesis (" })]
    Unclosed(char),
    /// A word names no set.
    #[error(
        "“{0}” is not a known set: the names are N, even, odd, primes, squares, cubes, \
         triangular, Fibonacci and powers of 2"
    )]
    UnknownName(String),
    /// A symbol is out of place.
    #[error("“{0}” is not expected here")]
    Unexpected(String),
    /// Rules hold some other number of sets.
    #[error("rules are one set or three, not {0}, as in ({{1,2}},{{1,2,5}},N)")]
    NotThree(usize),
    /// `(1,2,3)` could be one set or three.
    #[error("this could be one set or three: put braces round each set")]
    Ambiguous,
    /// The text is past a limit.
    #[error(
        "the set is too long: the limits are {MAX_TEXT_LENGTH} characters and {MAX_TERMS} parts"
    )]
    TooLong,
}

impl Problem {
    pub(super) fn at(self, place: Range<usize>) -> SetError {
        SetError { problem: self, place }
    }
}
