//! Any sum of Fibonacci numbers, as people write it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::text::{is_digits, plain_digit, stored_as_text};
use crate::engine::zeckendorf::rules::{Direction, Position, Rules};

pub const MAX_SUMMANDS: u32 = 200;
pub const MAX_SUMMAND: u64 = 1_000_000_000_000;

/// Reads `13 + 3 + 2`, `13, 3, 2`, `4×5 + 1`, `2(5 + 3)` and `2F_4 + F1`, and keeps the text.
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
    #[error("{0} is not one of this game's terms {1}, …")]
    NotTerm(String, String),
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
        self.position_in(&self.rules())
    }

    /// The rules must be for this total, and for the k that the sum was read with.
    pub fn position_in(&self, rules: &Rules) -> Position {
        let mut counts = vec![0; rules.terms().len()];
        self.bins.iter().for_each(|&bin| counts[bin] += 1);
        Position(counts)
    }
}

fn quoted(word: &str) -> String {
    word.chars().take(30).collect()
}

/// Reads `digits`, which are part of `word`.
fn count(digits: &str, word: &str) -> Result<u64, SumError> {
    let count = is_digits(digits).then(|| digits.parse().unwrap_or(u64::MAX));
    count.ok_or_else(|| SumError::Unreadable(quoted(word)))
}

/// Reads a word such as `3*5` or `2F4` as a number of copies and a bin.
fn summand(word: &str, terms: &[u64]) -> Result<(u64, usize), SumError> {
    let number = |digits| count(digits, word);
    let (copies, name) = match (word.split_once('*'), word.find('F')) {
        (Some((copies, name)), _) => (number(copies)?, name),
        (None, Some(at @ 1..)) => (number(&word[..at])?, &word[at..]),
        (None, _) => (1, word),
    };
    let bin = match name.strip_prefix('F').map(number).transpose()? {
        Some(index) if index > terms.len() as u64 => return Err(SumError::TooLarge(quoted(word))),
        Some(index) => (index as usize).checked_sub(1),
        None if number(name)? > MAX_SUMMAND => return Err(SumError::TooLarge(quoted(word))),
        None => terms.binary_search(&number(name)?).ok(),
    };
    let absent = || match terms[2] {
        3 => SumError::NotFibonacci(quoted(name)),
        _ => SumError::NotTerm(quoted(name), itertools::join(&terms[..5], ", ")),
    };
    Ok((copies, bin.ok_or_else(absent)?))
}

/// Writes a sum with `*` for every product, F4 for every term and parentheses for every group.
fn plainly(text: &str) -> String {
    let (mut plain, mut is_in_index) = (String::new(), false);
    for letter in text.replace(r"\cdot", "*").replace(r"\times", "*").chars() {
        match letter {
            '_' | '$' => {}
            '(' | '[' | '{' if plain.ends_with('F') => is_in_index = true,
            ')' | ']' | '}' if is_in_index => is_in_index = false,
            '[' | '{' => plain.push('('),
            ']' | '}' => plain.push(')'),
            '×' | 'x' | '·' => plain.push('*'),
            'f' => plain.push('F'),
            _ => plain.push(plain_digit(letter).unwrap_or(letter)),
        }
    }
    plain.split('*').map(str::trim).collect::<Vec<_>>().join("*")
}

/// Lists the bin of each summand. A number just before or after a group repeats all that is in it.
fn bins(plain: &str, terms: &[u64]) -> Result<Vec<usize>, SumError> {
    let (mut bins, mut groups) = (Vec::new(), Vec::new());
    let repeat = |bins: &mut Vec<usize>, start: usize, copies: u64| {
        let group = bins.split_off(start);
        let count = copies.saturating_mul(group.len() as u64);
        if count.saturating_add(bins.len() as u64) > MAX_SUMMANDS.into() {
            return Err(SumError::TooMany);
        }
        bins.extend(group.iter().cycle().take(count as usize));
        Ok(())
    };
    let ends_word = |c: char| c.is_whitespace() || "+,;()".contains(c);
    // The last summand or group starts here.
    let mut latest = 0;
    for piece in plain.split_inclusive(ends_word) {
        let word = piece.trim_end_matches(ends_word);
        if piece.ends_with('(') {
            let copies = if word.is_empty() { 1 } else { count(word.trim_end_matches('*'), word)? };
            groups.push((bins.len(), copies));
        } else if let Some(copies) = word.strip_prefix('*') {
            repeat(&mut bins, latest, count(copies, word)?)?;
        } else if !word.is_empty() {
            let (copies, bin) = summand(word, terms)?;
            latest = bins.len();
            bins.push(bin);
            repeat(&mut bins, latest, copies)?;
        }
        if let Some((start, copies)) = groups.pop_if(|_| piece.ends_with(')')) {
            latest = start;
            repeat(&mut bins, start, copies)?;
        }
    }
    // While a sum is being typed, its last group may still be open.
    groups.into_iter().rev().try_for_each(|(start, copies)| repeat(&mut bins, start, copies))?;
    Ok(bins)
}

impl FromStr for Sum {
    type Err = SumError;

    fn from_str(text: &str) -> Result<Self, SumError> {
        Self::read(text, 1)
    }
}

impl Sum {
    /// Reads a sum of the terms of the k-nacci game.
    pub fn read(text: &str, k: usize) -> Result<Self, SumError> {
        let all = Rules::new(MAX_SUMMAND, k, Direction::Forward);
        // A pasted equation, such as "18 = 13 + 5" or "8 + 5 = 13", stands for the side with a sum.
        let mut sides = text.rsplit('=').map(|side| bins(&plainly(side), all.terms()));
        let right = sides.next().ok_or(SumError::Empty)??;
        let left = sides.flatten().find(|left| right.len() == 1 && left.len() > 1);
        let bins = left.unwrap_or(right);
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
