//! Splits typed, pasted and TeX notation for sets into one small vocabulary.

use std::ops::Range;

use super::family::Family;
use super::{MAX_MOVE, Problem, SetError};
use crate::engine::text::{DECORATIONS, MINUS_SIGNS, leading};

pub const MAX_TEXT_LENGTH: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Number(usize),
    Naturals,
    Even,
    Odd,
    Empty,
    Family(Family),
    Powers,
    Open(char),
    /// This holds the opening character that it matches.
    Close(char),
    Comma,
    /// Two dots make a range, as in `1..5`.
    Through,
    /// Three dots continue a progression, as in `1, 3, ...`.
    Dots,
    /// A dash is a range, an offset or a difference, according to its neighbours.
    Dash,
    Plus,
    Union,
    Without,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub text: String,
    pub place: Range<usize>,
}

/// Longer spellings come before their prefixes. A sign with no symbol is skipped.
const SIGNS: &[(&[&str], Option<Symbol>)] = &[
    (&DECORATIONS, None),
    (&["~", "*", "·"], None),
    (&["{", r"\{", "｛"], Some(Symbol::Open('{'))),
    (&["}", r"\}", "｝"], Some(Symbol::Close('{'))),
    (&["["], Some(Symbol::Open('['))),
    (&["]"], Some(Symbol::Close('['))),
    (&["(", "（"], Some(Symbol::Open('('))),
    (&[")", "）"], Some(Symbol::Close('('))),
    (&[r"\(", r"\)"], None),
    (&[",", ";", "，", "、"], Some(Symbol::Comma)),
    (&["...", ". . .", "…", "⋯"], Some(Symbol::Dots)),
    (&["..=", ".."], Some(Symbol::Through)),
    (&MINUS_SIGNS, Some(Symbol::Dash)),
    (&["—"], Some(Symbol::Dash)),
    (&["+"], Some(Symbol::Plus)),
    (&["∪", "|"], Some(Symbol::Union)),
    (&["∖"], Some(Symbol::Without)),
    (&["ℕ", r"\mathbb{N}", r"\mathbf{N}", r"\mathbb N"], Some(Symbol::Naturals)),
    (&["∅", "Ø", "ø"], Some(Symbol::Empty)),
];

/// These match plain words and TeX commands alike, in any letter case.
const WORDS: &[(&[&str], Option<Symbol>)] = &[
    (&["of", "numbers", "left", "right", "quad", "cdot"], None),
    (&["n", "all", "naturals"], Some(Symbol::Naturals)),
    (&["even", "evens"], Some(Symbol::Even)),
    (&["odd", "odds"], Some(Symbol::Odd)),
    (&["emptyset", "varnothing", "empty", "none"], Some(Symbol::Empty)),
    (&["prime", "primes"], Some(Symbol::Family(Family::Primes))),
    (&["square", "squares"], Some(Symbol::Family(Family::Squares))),
    (&["cube", "cubes"], Some(Symbol::Family(Family::Cubes))),
    (&["triangular"], Some(Symbol::Family(Family::Triangular))),
    (&["fibonacci"], Some(Symbol::Family(Family::Fibonacci))),
    (&["power", "powers"], Some(Symbol::Powers)),
    (&["dots", "ldots", "cdots", "dotsc"], Some(Symbol::Dots)),
    (&["cup", "u", "union"], Some(Symbol::Union)),
    (&["setminus", "smallsetminus", "backslash", "except"], Some(Symbol::Without)),
    (&["lbrace"], Some(Symbol::Open('{'))),
    (&["rbrace"], Some(Symbol::Close('{'))),
];

pub fn tokens(text: &str, longest: usize) -> Result<Vec<Token>, SetError> {
    if text.chars().nth(longest).is_some() {
        return Err(Problem::TooLong.at(longest..longest + 1));
    }
    let (mut rest, mut start) = (text, 0);
    let mut tokens: Vec<Token> = Vec::new();
    while !rest.is_empty() {
        // In N\{1} the backslash subtracts; in \{1\} it belongs to the brace.
        let subtracts =
            rest.starts_with(r"\{") && tokens.last().is_some_and(|last| ends_a_set(last.symbol));
        let (length, symbol) = if subtracts { (1, Ok(Some(Symbol::Without))) } else { next(rest) };
        let (text, after) = rest.split_at(length);
        let place = start..start + text.chars().count();
        (rest, start) = (after, place.end);
        if let Some(symbol) = symbol.map_err(|problem| problem.at(place.clone()))? {
            tokens.push(Token { symbol, text: text.to_owned(), place });
        }
    }
    Ok(tokens)
}

fn ends_a_set(symbol: Symbol) -> bool {
    use Symbol::{Close, Even, Family, Naturals, Number, Odd};
    matches!(symbol, Number(_) | Naturals | Even | Odd | Family(_) | Close(_))
}

/// Measures a leading `S =`, `S_2 =` or `S' =`, as pasted from a paper.
fn label(rest: &str) -> Option<usize> {
    let name = rest.strip_prefix(['S', 's'])?;
    let after = name.trim_start_matches(|c: char| c.is_numeric() || " _{}'′".contains(c));
    Some(rest.len() - after.strip_prefix('=')?.len())
}

/// Returns the length in bytes of what `rest` starts with, and its meaning.
fn next(rest: &str) -> (usize, Result<Option<Symbol>, Problem>) {
    for &(spellings, symbol) in SIGNS {
        if let Some(sign) = spellings.iter().find(|&&sign| rest.starts_with(sign)) {
            return (sign.len(), Ok(symbol));
        }
    }
    if let Some(length) = label(rest) {
        return (length, Ok(None));
    }
    let digits = leading(rest, |c| c.is_ascii_digit());
    let decimals = rest[digits.len()..].strip_prefix(['.', '/']).unwrap_or_default();
    let decimals = leading(decimals, |c| c.is_ascii_digit());
    if !decimals.is_empty() {
        let length = digits.len() + 1 + decimals.len();
        return (length, Err(Problem::Fraction(rest[..length].to_owned())));
    }
    if !digits.is_empty() {
        let number = digits.parse().ok().filter(|&number| number <= MAX_MOVE);
        return (digits.len(), number.map(|n| Some(Symbol::Number(n))).ok_or(Problem::TooLarge));
    }
    let backslash = usize::from(rest.starts_with('\\'));
    let word = leading(&rest[backslash..], |c| c.is_ascii_alphabetic());
    let lower = word.to_ascii_lowercase();
    let known = WORDS.iter().find(|(spellings, _)| spellings.contains(&lower.as_str()));
    let first = rest.chars().next().unwrap_or_default();
    match known.map(|&(_, symbol)| symbol) {
        // In N\primes the backslash subtracts too.
        Some(Some(Symbol::Family(_) | Symbol::Even | Symbol::Odd | Symbol::Powers))
            if backslash == 1 =>
        {
            (1, Ok(Some(Symbol::Without)))
        }
        Some(symbol) => (backslash + word.len(), Ok(symbol)),
        None if !word.is_empty() => {
            let length = backslash + word.len();
            (length, Err(Problem::UnknownName(rest[..length].to_owned())))
        }
        None if backslash == 1 => (1, Ok(Some(Symbol::Without))),
        None if first.is_whitespace() => (first.len_utf8(), Ok(None)),
        None => (first.len_utf8(), Err(Problem::Unexpected(first.to_string()))),
    }
}
