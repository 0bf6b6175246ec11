//! Whole numbers of up to 10,000 digits, as people type and paste them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use crate::engine::text::{MINUS_SIGNS, stored_as_text};

pub const MAX_DIGITS: usize = 10_000;
/// This is enough for [`MAX_DIGITS`] digits. The exact test is made on the finished number.
const MAX_BITS: u64 = 33_230;
/// This leaves room for every digit, with separators and line breaks.
const MAX_BYTES: usize = 4 * MAX_DIGITS;

/// Reads `2020`, `1,000,000`, `1 000 000`, `1e100`, `10^100` and `2^127 - 1`, and keeps the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Number {
    text: Arc<str>,
    value: Arc<BigUint>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("a number is missing: write one such as 2020 or 10^100")]
    Missing,
    #[error("“{0}” does not belong in a whole number: write one such as 2020 or 10^100")]
    Stray(char),
    #[error("commas must separate groups of three digits, as in 1,000,000")]
    Grouping,
    #[error("a negative number has no decomposition")]
    Negative,
    #[error("the number is past the limit of 10,000 digits")]
    TooLong,
}

impl Number {
    pub fn value(&self) -> &BigUint {
        &self.value
    }
}

impl From<u64> for Number {
    fn from(value: u64) -> Self {
        Self { text: value.to_string().into(), value: Arc::new(value.into()) }
    }
}

fn digits(text: &str) -> Result<BigUint, NumberError> {
    let text = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text);
    if let Some(stray) = text.chars().find(|c| !c.is_ascii_digit() && *c != ',') {
        return Err(NumberError::Stray(stray));
    }
    if text.starts_with(',') || text.split(',').skip(1).any(|group| group.len() != 3) {
        return Err(NumberError::Grouping);
    }
    text.replace(',', "").parse().map_err(|_| NumberError::Missing)
}

fn power(base: BigUint, exponent: &str) -> Result<BigUint, NumberError> {
    let exponent = digits(exponent)?.to_u32().ok_or(NumberError::TooLong)?;
    match base.bits().saturating_sub(1) * u64::from(exponent) {
        ..=MAX_BITS => Ok(base.pow(exponent)),
        _ => Err(NumberError::TooLong),
    }
}

fn term(text: &str) -> Result<BigUint, NumberError> {
    let starts_with_digit = text.starts_with(|c: char| c.is_ascii_digit());
    if let Some((base, exponent)) = text.split_once('^') {
        power(digits(base)?, exponent)
    } else if let Some((lead, exponent)) = text.split_once('e').filter(|_| starts_with_digit) {
        Ok(digits(lead)? * power(10u32.into(), exponent)?)
    } else {
        digits(text)
    }
}

impl FromStr for Number {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        if text.len() > MAX_BYTES {
            return Err(NumberError::TooLong);
        }
        // Calculators wrap long numbers with a backslash, and TeX groups digits with `\,`.
        let bare = text.replace("\\,", "").replace("**", "^");
        let mut bare = MINUS_SIGNS.iter().fold(bare, |bare, sign| bare.replace(sign, "-"));
        bare.retain(|c| !c.is_whitespace() && !matches!(c, '_' | '\\' | '\'' | '$' | '\u{feff}'));
        let bare = bare.replace('E', "e").replace("e+", "e").replace('-', "+-");
        let mut total = BigInt::ZERO;
        for (count, part) in bare.strip_prefix('+').unwrap_or(&bare).split('+').enumerate() {
            match part.strip_prefix('-') {
                // Powers are slow to compute, so the number of terms is limited too.
                _ if count > 100 => return Err(NumberError::TooLong),
                Some(part) => total -= BigInt::from(term(part)?),
                None => total += BigInt::from(term(part)?),
            }
        }
        let value = total.to_biguint().ok_or(NumberError::Negative)?;
        if value.bits() > 3 * MAX_DIGITS as u64 && value.to_string().len() > MAX_DIGITS {
            return Err(NumberError::TooLong);
        }
        Ok(Self { text: text.trim().into(), value: Arc::new(value) })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

stored_as_text!(Number);

/// Writes a short number in full, and a long one as its ends and length: `3542…5075 (101 digits)`.
pub fn abridged(number: &BigUint) -> String {
    let digits = number.to_string();
    match digits.len() {
        ..=20 => digits,
        length => format!("{}…{} ({length} digits)", &digits[..4], &digits[length - 4..]),
    }
}
