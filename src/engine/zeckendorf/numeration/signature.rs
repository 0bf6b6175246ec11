//! Positive linear recurrences and their legal decompositions.
//!
//! A signature (c₁, …, c_t) gives H₀ = 1, earlier terms 0, and H_i = c₁H_{i−1} + … + c_tH_{i−t}.
//! A block is a start of the signature with its last entry lowered. Every number has exactly one
//! string of digits, down to H₀, that is a run of whole blocks: its legal decomposition. Cordwell,
//! Hlavacek, Huynh, Miller, Peterson and Vu proved that these always have the fewest summands
//! exactly when the signature is weakly decreasing.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use crate::engine::text::stored_as_text;
use crate::engine::work::{Cancelled, Work};

pub const MAX_ENTRIES: usize = 20;
pub const MAX_ENTRY: u32 = 1000;
/// The search for a counterexample tries no larger number.
pub const FURTHEST_SEARCH: u32 = 10_000_000;

/// Reads `1,2`, `(1, 2)`, `[1 2]` and the like.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Signature(Vec<u32>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SignatureError {
    #[error("a signature needs at least one entry, as in 1,2")]
    Empty,
    #[error("“{0}” is not a whole number from 0 to {MAX_ENTRY}")]
    Entry(String),
    #[error("a signature has at most {MAX_ENTRIES} entries")]
    TooLong,
    #[error("the first and last entries of a signature must be positive")]
    ZeroAtAnEnd,
    #[error("the signature (1) gives 1, 1, 1, …, which never grows")]
    Constant,
}

/// Entry i says how many copies of the term Hᵢ a sum uses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Digits(pub Vec<u32>);

impl Digits {
    pub fn summands(&self) -> u32 {
        self.0.iter().sum()
    }
}

/// A legal decomposition comes with the lengths of its blocks, from the top down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legal {
    pub digits: Digits,
    pub blocks: Vec<usize>,
}

impl Legal {
    /// Lists the digits of each block, from the top down.
    pub fn block_digits(&self) -> impl Iterator<Item = Vec<u32>> {
        let mut digits = self.digits.0.iter().rev().copied();
        self.blocks.iter().map(move |&length| digits.by_ref().take(length).collect())
    }
}

/// This number's legal decomposition has more summands than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counterexample {
    pub number: u32,
    pub legal: u32,
    pub fewest: u32,
}

impl Signature {
    pub fn new(entries: Vec<u32>) -> Result<Self, SignatureError> {
        if let Some(large) = entries.iter().find(|&&entry| entry > MAX_ENTRY) {
            return Err(SignatureError::Entry(large.to_string()));
        }
        match entries[..] {
            [] => Err(SignatureError::Empty),
            _ if entries.len() > MAX_ENTRIES => Err(SignatureError::TooLong),
            [0, ..] | [.., 0] => Err(SignatureError::ZeroAtAnEnd),
            [1] => Err(SignatureError::Constant),
            _ => Ok(Self(entries)),
        }
    }

    pub fn entries(&self) -> &[u32] {
        &self.0
    }

    /// By the theorem, this holds exactly when every legal decomposition has the fewest summands.
    pub fn is_weakly_decreasing(&self) -> bool {
        self.0.is_sorted_by(|left, right| left >= right)
    }

    /// Lists H₀, H₁, H₂, … without end.
    pub fn terms(&self) -> impl Iterator<Item = BigUint> {
        let mut window = Window::new(self);
        std::iter::repeat_with(move || {
            let term = window.top().clone();
            window.rise();
            term
        })
    }

    /// Lists the terms that a sum uses, largest first, each with its digit.
    pub fn summands<'a>(&'a self, digits: &'a Digits) -> impl Iterator<Item = (BigUint, u32)> {
        let mut window = Window::new(self);
        digits.0.iter().for_each(|_| window.rise());
        digits.0.iter().rev().filter_map(move |&digit| {
            window.fall();
            (digit > 0).then(|| (window.top().clone(), digit))
        })
    }

    /// Finds the legal decomposition greedily. Each digit is as large as fits, up to the next entry
    /// of the signature, and a digit below that entry ends a block.
    pub fn legal(&self, number: &BigUint, work: &Work) -> Result<Legal, Cancelled> {
        let (mut window, mut length) = (Window::new(self), 0);
        while window.top() <= number {
            work.check()?;
            window.rise();
            length += 1;
        }
        let (mut digits, mut blocks) = (vec![0; length], Vec::new());
        let (mut rest, mut matched) = (number.clone(), 0);
        for digit in digits.iter_mut().rev() {
            work.check()?;
            window.fall();
            let entry = self.0[matched];
            if entry > 0 && *window.top() <= rest {
                *digit = quotient(&rest, window.top()).min(entry);
                rest -= window.top() * *digit;
            }
            matched += 1;
            if *digit < entry {
                blocks.push(std::mem::take(&mut matched));
            }
        }
        Ok(Legal { digits: Digits(digits), blocks })
    }

    /// Tries every number up to `last`, or [`FURTHEST_SEARCH`] if that is less.
    pub fn first_counterexample(
        &self,
        last: u32,
        work: &Work,
    ) -> Result<Option<Counterexample>, Cancelled> {
        let last = last.min(FURTHEST_SEARCH);
        let terms = self.terms().map_while(|term| term.to_u32().filter(|&term| term <= last));
        let terms = terms.collect_vec();
        let mut fewest = vec![0];
        for number in 1..=last {
            if number % 4096 == 0 {
                work.advance(number as usize, last as usize)?;
            }
            let usable = &terms[..terms.partition_point(|&term| term <= number)];
            let (mut rest, mut matched, mut legal, mut least) = (number, 0, 0, u32::MAX);
            for &term in usable.iter().rev() {
                least = least.min(fewest[(number - term) as usize] + 1);
                let digit = (rest / term).min(self.0[matched]);
                matched = if digit < self.0[matched] { 0 } else { matched + 1 };
                (rest, legal) = (rest - digit * term, legal + digit);
            }
            if least < legal {
                return Ok(Some(Counterexample { number, legal, fewest: least }));
            }
            fewest.push(least);
        }
        Ok(None)
    }
}

/// Returns the whole part of a ratio, or `u32::MAX` if it is more.
pub(super) fn quotient(number: &BigUint, term: &BigUint) -> u32 {
    (number / term).to_u32().unwrap_or(u32::MAX)
}

/// A window holds the last t terms, newest first. They suffice, as the recurrence runs both ways.
struct Window<'a> {
    entries: &'a [u32],
    terms: VecDeque<BigUint>,
}

impl<'a> Window<'a> {
    fn new(signature: &'a Signature) -> Self {
        let mut terms = VecDeque::from(vec![BigUint::zero(); signature.0.len()]);
        terms[0] = BigUint::one();
        Self { entries: &signature.0, terms }
    }

    fn top(&self) -> &BigUint {
        &self.terms[0]
    }

    fn combination(&self) -> BigUint {
        let used = self.terms.iter().zip(self.entries).filter(|(_, entry)| **entry > 0);
        used.map(|(term, entry)| term * entry).sum()
    }

    fn rise(&mut self) {
        self.terms.push_front(self.combination());
        self.terms.pop_back();
    }

    fn fall(&mut self) {
        let top = self.terms.pop_front().expect("a signature is never empty");
        self.terms.push_back((top - self.combination()) / self.entries[self.entries.len() - 1]);
    }
}

impl FromStr for Signature {
    type Err = SignatureError;

    fn from_str(text: &str) -> Result<Self, SignatureError> {
        let words = text.split(|c: char| c.is_whitespace() || ",;()[]{}$\\".contains(c));
        let entry = |word: &str| {
            word.parse().map_err(|_| SignatureError::Entry(word.chars().take(20).collect()))
        };
        let entries = words.filter(|word| !word.is_empty()).take(MAX_ENTRIES + 1).map(entry);
        Self::new(entries.try_collect()?)
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({})", self.0.iter().join(", "))
    }
}

stored_as_text!(Signature);
