//! Any sum of Fibonacci numbers, as people write it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::text::{is_digits, stored_as_text};
use crate::engine::zeckendorf::rules::{Direction, Position, Rules};

pub const MAX_SUMMANDS: u32 = 200;
pub const MAX_SUMMAND: u64 = 1_000_000_000_000;

/// Reads `13 + 3 + 2`, `13, 3, 2`, `4×5 + 1` and `2F_4 + F1`, and keeps the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sum {
    text: Arc<str>,
    /// Each summand is stored as its bin, counted from 0.
    bins: Vec<usize>,
    total: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SumError {
    #[error("write a sum of Fibonacci numbers, such as 13 + 3 + 2")]
    Empty,
    #[error("“{0}” is not a summand: write one as 5, 3×5 or F4")]
    Unreadable(String),
    #[error("{0} is not one of the Fibonacci numbers 1, 2, 3, 5, 8, …")]
    NotFibonacci(String),
    #[error("{0} is past the limit of 10^12 for a summand")]
    TooLarge(String),
    #[error("the sum is past the limit of {MAX_SUMMANDS} summands")]
    TooMany,
}

impl Sum {
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.total, 1, Direction::Forward)
    }

    pub fn position(&self) -> Position {
        let mut counts = vec![0; self.rules().terms().len()];
        self.bins.iter().for_each(|&bin| counts[bin] += 1);
        Position(counts)
    }
}

/// Reads a word such as `3*5` or `2F4` as a number of copies and a bin.
fn summand(word: &str, terms: &[u64]) -> Result<(u64, usize), SumError> {
    let quoted = || word.chars().take(30).collect::<String>();
    let number = |digits: &str| match is_digits(digits) {
        true => Ok(digits.parse().unwrap_or(u64::MAX)),
        false => Err(SumError::Unreadable(quoted())),
    };
    let (copies, name) = match (word.split_once('*'), word.find('F')) {
        (Some((copies, name)), _) => (number(copies)?, name),
        (None, Some(at @ 1..)) => (number(&word[..at])?, &word[at..]),
        (None, _) => (1, word),
    };
    let bin = match name.strip_prefix('F').map(number).transpose()? {
        Some(index) if index > terms.len() as u64 => return Err(SumError::TooLarge(quoted())),
        Some(index) => (index as usize).checked_sub(1),
        None if number(name)? > MAX_SUMMAND => return Err(SumError::TooLarge(quoted())),
        None => terms.binary_search(&number(name)?).ok(),
    };
    Ok((copies, bin.ok_or_else(|| SumError::NotFibonacci(name.chars().take(30).collect()))?))
}

impl FromStr for Sum {
    type Err = SumError;

    fn from_str(text: &str) -> Result<Self, SumError> {
        // A pasted equation such as "18 = 13 + 5" stands for its right side.
        let right = text.rsplit('=').next().unwrap_or(text);
        let plain = right.replace(r"\cdot", "*").replace(r"\times", "*").replace('f', "F");
        let letters = plain.chars().filter(|c| !"_{}()[]$".contains(*c)).map(|c| match c {
            '×' | 'x' | '·' => '*',
            '₀'..='₉' => char::from(b'0' + (c as u32 - '₀' as u32) as u8),
            _ => c,
        });
        let plain =
            letters.collect::<String>().split('*').map(str::trim).collect::<Vec<_>>().join("*");
        let all = Rules::new(MAX_SUMMAND, 1, Direction::Forward);
        let mut bins = Vec::new();
        let words = plain.split(|c: char| c.is_whitespace() || "+,;".contains(c));
        for word in words.filter(|word| !word.is_empty()) {
            let (copies, bin) = summand(word, all.terms())?;
            if copies.saturating_add(bins.len() as u64) > MAX_SUMMANDS.into() {
                return Err(SumError::TooMany);
            }
            bins.resize(bins.len() + copies as usize, bin);
        }
        match bins.iter().map(|&bin| all.terms()[bin]).sum() {
            0 => Err(SumError::Empty),
            total => Ok(Self { text: text.trim().into(), bins, total }),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

stored_as_text!(Sum);
