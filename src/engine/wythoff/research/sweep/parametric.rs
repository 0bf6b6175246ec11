//! Families with a parameter, such as `{1..k}` for k = 1..200.
//!
//! A member is made by working out each expression in the parameter, and reading the text that
//! results as rules. So whatever can be written in rules can be swept.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::invent::formula::{Formula, FormulaError};
use crate::engine::invent::interval::Interval;
use crate::engine::text::stored_as_text;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::{MAX_MOVE, Problem};

const MAX_TEXT_LENGTH: usize = 1000;
const SIGNS: &str = "+-−–";
const OTHER_OPERATORS: &str = "*×·/^";

/// A parameter is a letter and the values that it takes. It is read from `k=1..200`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Parameter {
    pub letter: char,
    pub first: usize,
    pub last: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParameterError {
    #[error("write a letter and its range, as in k=1..200")]
    Unreadable,
    #[error("{0} already means something in rules or formulas: choose another letter, such as k")]
    Taken(char),
    #[error("{0} to {1} runs backwards: put the smaller number first")]
    Backwards(usize, usize),
    #[error("the parameter is too large: the limit is {MAX_MOVE}")]
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parametric {
    /// Whole-number expressions in the parameter may stand here in place of numbers.
    pub rules: String,
    pub parameter: Parameter,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MemberError {
    #[error("the rules are longer than the limit of {MAX_TEXT_LENGTH} characters")]
    TooLong,
    #[error("the rules do not use {0}: write it where a number goes, as in {{1..{0}}}")]
    Unused(char),
    #[error("in “{0}”, {1}")]
    Formula(String, FormulaError),
    #[error("for {0}, “{1}” is not a whole number")]
    Fraction(String, String),
    #[error("for {0} the rules are “{1}”, and {2}")]
    Rules(String, String, Problem),
}

impl Parametric {
    pub fn count(&self) -> u64 {
        (self.parameter.last - self.parameter.first + 1) as u64
    }

    /// If the new parameter has another letter, the rules take that letter too.
    pub fn with(&self, parameter: Parameter) -> Self {
        let text: Vec<char> = self.rules.chars().collect();
        let renamed = |at| match is_parameter(&text, at, self.parameter.letter) {
            true => parameter.letter,
            false => text[at],
        };
        Self { rules: (0..text.len()).map(renamed).collect(), parameter }
    }

    /// Makes the rules in which the parameter has this `value`.
    pub fn member(&self, value: usize) -> Result<Rules, MemberError> {
        let letter = self.parameter.letter;
        let text: Vec<char> = self.rules.chars().collect();
        if text.len() > MAX_TEXT_LENGTH {
            return Err(MemberError::TooLong);
        }
        let (mut written, mut done) = (String::new(), 0);
        let case = || format!("{letter} = {value}");
        while let Some(place) = (done..text.len()).find(|&at| is_parameter(&text, at, letter)) {
            let span = expression_around(&text, place, letter);
            let typed: String = text[span.clone()].iter().collect();
            // A sign before the expression joins it to what comes before, as in 2N − k + 1.
            let is_signed = SIGNS.contains(text[span.start]);
            let whole = if is_signed { format!("0{typed}") } else { typed.clone() };
            let formula = Formula::parse(&whole, &[&letter.to_string()])
                .map_err(|error| MemberError::Formula(typed.clone(), error))?;
            let result = formula.value(|_| Interval::exact(value as f64));
            let number = result.middle().filter(|it| result.is_exact() && it.fract() == 0.0);
            let number = number.ok_or_else(|| MemberError::Fraction(case(), typed))? as i64;
            written.extend(&text[done..span.start.max(done)]);
            written += &if is_signed { format!("{number:+}") } else { number.to_string() };
            done = span.end;
        }
        if done == 0 {
            return Err(MemberError::Unused(letter));
        }
        written.extend(&text[done..]);
        Rules::from_str(&written)
            .map_err(|error| MemberError::Rules(case(), written, error.problem))
    }
}

/// The letter is no parameter inside a word, though N may follow it.
fn is_parameter(text: &[char], at: usize, letter: char) -> bool {
    let is_word = |at: usize| text.get(at).is_some_and(|c| c.is_alphabetic() && !"Nℕ".contains(*c));
    let follows_word = at > 0 && (text[at - 1].is_alphabetic() || text[at - 1] == '\\');
    text[at] == letter && !follows_word && !is_word(at + 1)
}

/// Finds all the arithmetic that the parameter at `place` is part of.
fn expression_around(text: &[char], place: usize, letter: char) -> Range<usize> {
    let is_operator = |c: char| SIGNS.contains(c) || OTHER_OPERATORS.contains(c);
    let mut belongs: Vec<bool> = (0..text.len())
        .map(|at| match text[at] {
            c if c == letter => is_parameter(text, at, letter),
            // A space between two operands parts the members of a list.
            ' ' => {
                let before = text[..at].iter().rfind(|c| **c != ' ');
                let after = text[at..].iter().find(|c| **c != ' ');
                before.into_iter().chain(after).any(|&c| is_operator(c) || "()".contains(c))
            }
            c => c.is_ascii_digit() || "²³".contains(c) || is_operator(c),
        })
        .collect();
    // Parentheses belong if all that they hold does, which a pair or a triple does not.
    let mut open = Vec::new();
    for at in 0..text.len() {
        open.extend((text[at] == '(').then_some(at));
        if let Some(start) = open.pop_if(|_| text[at] == ')') {
            let is_arithmetic = belongs[start + 1..at].iter().all(|&it| it);
            (belongs[start], belongs[at]) = (is_arithmetic, is_arithmetic);
        }
    }
    let mut start = (0..place).rfind(|&at| !belongs[at]).map_or(0, |at| at + 1);
    let mut end = (place..text.len()).find(|&at| !belongs[at]).unwrap_or(text.len());
    while text[start] == ' ' || OTHER_OPERATORS.contains(text[start]) {
        start += 1;
    }
    while text[end - 1] == ' ' || is_operator(text[end - 1]) {
        end -= 1;
    }
    start..end
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}..{}", self.letter, self.first, self.last)
    }
}

impl FromStr for Parameter {
    type Err = ParameterError;

    fn from_str(text: &str) -> Result<Self, ParameterError> {
        let (letter, range) = text.split_once('=').ok_or(ParameterError::Unreadable)?;
        let letter = letter.trim().parse().ok().filter(char::is_ascii_alphabetic);
        let letter = letter.ok_or(ParameterError::Unreadable)?;
        let (first, last) = crate::engine::text::range(range).ok_or(ParameterError::Unreadable)?;
        match (first, last) {
            _ if "NnZUue".contains(letter) => Err(ParameterError::Taken(letter)),
            _ if first.max(last) > MAX_MOVE => Err(ParameterError::TooLarge),
            _ if first > last => Err(ParameterError::Backwards(first, last)),
            _ => Ok(Self { letter, first, last }),
        }
    }
}

stored_as_text!(Parameter);
