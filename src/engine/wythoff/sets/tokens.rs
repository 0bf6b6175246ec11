//! Splits the text of a set into symbols.
//!
//! Only spaces and TeX's layout are skipped. Any other character becomes part of a token, which
//! the grammar must then use or refuse, so that nothing is dropped in silence.

use std::ops::Range;

use super::vocabulary::{
    INTEGERS, LAYOUT, NATURALS, POSITIVE, SIGNS, SINGLE_DOTS, STARS, Symbol, WORDS,
};
use super::{MAX_MOVE, Problem, SetError};
use crate::engine::text::{DECORATIONS, leading, plain_digit};

pub const MAX_TEXT_LENGTH: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Token {
    pub symbol: Symbol,
    pub text: String,
    pub place: Range<usize>,
}

pub fn tokens(text: &str, longest: usize) -> Result<Vec<Token>, SetError> {
    if text.chars().nth(longest).is_some() {
        return Err(Problem::TooLong.at(longest..longest + 1));
    }
    let text: String = text.chars().map(narrow).collect();
    let (mut rest, mut start) = (text.as_str(), 0);
    let mut tokens: Vec<Token> = Vec::new();
    while !rest.is_empty() {
        let (length, symbol) = next(rest, tokens.last());
        let (text, after) = rest.split_at(length);
        let place = start..start + text.chars().count();
        (rest, start) = (after, place.end);
        if let Some(symbol) = symbol.map_err(|problem| problem.at(place.clone()))? {
            tokens.push(Token { symbol, text: text.to_owned(), place });
        }
    }
    while tokens.pop_if(|last| matches!(last.symbol, Symbol::Stop | Symbol::Comma)).is_some() {}
    Ok(tokens)
}

/// East Asian keyboards type a full-width twin of each ASCII character. Their tilde is a range.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='｝' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    }
}

/// Returns what follows the first of `spellings` that `text` starts with.
fn after<'a>(text: &'a str, spellings: &[&str]) -> Option<&'a str> {
    spellings.iter().find_map(|spelling| text.strip_prefix(spelling))
}

fn after_layout(text: &str) -> Option<&str> {
    after(text, &DECORATIONS).or(after(text, &LAYOUT))
}

fn after_ellipsis<'a>(text: &'a str) -> Option<&'a str> {
    let after_dot = |text| after(text, &SINGLE_DOTS).filter(|rest: &&str| !rest.starts_with('s'));
    let following = |rest: &&'a str| after_dot(rest.trim_start());
    std::iter::successors(after_dot(text), following).skip(2).last()
}

fn after_positive_numbers(text: &str) -> Option<&str> {
    let naturals = after(text, &NATURALS).and_then(|it| after(it, &POSITIVE).or(after(it, &STARS)));
    naturals.or(after(text, &INTEGERS).and_then(|it| after(it, &POSITIVE).or(it.strip_prefix('+'))))
}

fn label(text: &str) -> Option<(&str, Symbol)> {
    let name = text.strip_prefix(['S', 's'])?;
    let marks = leading(name, |c| plain_digit(c).is_some() || " _{}'′".contains(c));
    let number = marks.chars().filter_map(plain_digit).collect::<String>().parse().ok();
    Some((name[marks.len()..].strip_prefix('=')?, Symbol::Label(number)))
}

/// Returns the length in bytes of what `text` starts with, and its meaning.
fn next(text: &str, last: Option<&Token>) -> (usize, Result<Option<Symbol>, Problem>) {
    let up_to = |rest: &str, symbol| (text.len() - rest.len(), Ok(symbol));
    let starts_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    let previous = last.map(|last| last.symbol);

    // These would hide a range in `1~5`, and split one number in `1\,500`.
    if let Some(rest) = after_layout(text)
        && matches!(previous, Some(Symbol::Number(_)))
        && starts_number(rest)
    {
        let between = &text[..text.len() - rest.len()];
        return (between.len(), Err(Problem::Between(between.trim().to_owned())));
    }
    if subtracts(text, last) {
        return (1, Ok(Some(Symbol::Without)));
    }
    if let Some(rest) = after_layout(text).or(text.strip_prefix(char::is_whitespace)) {
        return up_to(rest, None);
    }
    if let Some(rest) = after_ellipsis(text) {
        return up_to(rest, Some(Symbol::Dots));
    }
    if let Some(rest) = after_positive_numbers(text) {
        return up_to(rest, Some(Symbol::Naturals));
    }
    if starts_number(text) || text.strip_prefix('.').is_some_and(starts_number) {
        return number(text);
    }
    let sign =
        SIGNS.iter().find_map(|&(spellings, symbol)| Some((after(text, spellings)?, symbol)));
    match sign.or(label(text)) {
        Some((rest, symbol)) => up_to(rest, Some(symbol)),
        None => word(text, previous),
    }
}

/// Says whether `text` starts with the backslash of `N\{1}`, `N \ {1}` or `N\primes`.
fn subtracts(text: &str, last: Option<&Token>) -> bool {
    let Some((rest, last)) = text.strip_prefix('\\').zip(last) else { return false };
    let starts_set = match rest.chars().next() {
        // Someone who wrote the last brace for TeX wrote this one for TeX too.
        Some('{') => last.text != r"\}",
        Some(letter) if letter.is_ascii_alphabetic() => {
            let named = meaning(leading(rest, |c| c.is_ascii_alphabetic()));
            matches!(named, Some(Symbol::Family(_) | Symbol::Even | Symbol::Odd | Symbol::Powers))
        }
        // Before anything but a set, the backslash makes one of TeX's spaces or signs.
        Some(' ') => !rest.trim_start().starts_with([',', ';', '}', ')']) && !is_operator(rest),
        other => other.is_none_or(|letter| letter.is_alphanumeric() || letter == '['),
    };
    last.symbol.ends_a_set() && starts_set
}

fn is_operator(text: &str) -> bool {
    after(text.trim_start(), &[r"\}", r"\right", r"\cup", r"\setminus", "∪", "-"]).is_some()
}

fn number(text: &str) -> (usize, Result<Option<Symbol>, Problem>) {
    let digits = leading(text, |c| c.is_ascii_digit());
    let group = |separators: &[char]| {
        let rest = text[digits.len()..].strip_prefix(separators).unwrap_or_default();
        let group = leading(rest, |c| c.is_ascii_digit());
        (!group.is_empty()).then(|| (group, &text[..digits.len() + 1 + group.len()]))
    };
    if let Some((_, whole)) = group(&['.', '/']) {
        return (whole.len(), Err(Problem::Fraction(whole.to_owned())));
    }
    if let Some((thousands, whole)) = group(&[',', ' '])
        && (thousands.len() == 3 && thousands.starts_with('0') && !digits.starts_with('0'))
    {
        return (whole.len(), Err(Problem::Grouped(whole.to_owned())));
    }
    let number = digits.parse().ok().filter(|&number| number <= MAX_MOVE);
    (digits.len(), number.map(|n| Some(Symbol::Number(n))).ok_or(Problem::TooLarge))
}

fn meaning(word: &str) -> Option<Symbol> {
    let is_spelt = |spellings: &[&str]| spellings.iter().any(|it| it.eq_ignore_ascii_case(word));
    WORDS.iter().find(|(spellings, _)| is_spelt(spellings)).map(|&(_, symbol)| symbol)
}

fn word(text: &str, previous: Option<Symbol>) -> (usize, Result<Option<Symbol>, Problem>) {
    let backslash = usize::from(text.starts_with('\\'));
    let word = leading(&text[backslash..], |c| c.is_ascii_alphabetic());
    if word.is_empty() {
        let first = text.chars().next().unwrap_or_default();
        return (first.len_utf8(), Err(Problem::Unexpected(first.to_string())));
    }
    let written = &text[..backslash + word.len()];
    let symbol = match word.to_ascii_lowercase().as_str() {
        "of" if previous == Some(Symbol::Powers) => Ok(None),
        "numbers" if previous.is_some_and(Symbol::names_numbers) => Ok(None),
        _ => meaning(word).map(Some).ok_or_else(|| Problem::UnknownName(written.to_owned())),
    };
    (written.len(), symbol)
}
