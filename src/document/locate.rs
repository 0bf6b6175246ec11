//! Scans RON text without interpreting it. That finds what would harm serde before it reads a file,
//! and the line of a bad value afterwards, which serde has by then forgotten.

use itertools::Itertools;

use crate::engine::text::leading;
use crate::explorer::PathSegment;
use crate::typeset::{self, Setting};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Open,
    Close,
    Comma,
    Colon,
    Word(&'a str),
    Text(&'a str),
    RawText,
}

/// Lists each token with its byte offset. Comments are skipped.
fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let past = |start: usize, end: &str| {
                rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len())
            };
            let hashes = rest.strip_prefix('r').map(|after| leading(after, |c| c == '#').len());
            let (token, length) = match rest.chars().next()? {
                '/' if rest.starts_with("//") => (None, past(2, "\n")),
                '/' if rest.starts_with("/*") => (None, past(2, "*/")),
                '(' | '[' | '{' => (Some(Token::Open), 1),
                ')' | ']' | '}' => (Some(Token::Close), 1),
                ',' => (Some(Token::Comma), 1),
                ':' => (Some(Token::Colon), 1),
                '"' => {
                    let length = quoted_length(rest);
                    (Some(Token::Text(&rest[..length])), length)
                }
                'r' if let Some(hashes) =
                    hashes.filter(|hashes| rest[1 + hashes..].starts_with('"')) =>
                {
                    (Some(Token::RawText), past(hashes + 2, &format!("\"{}", "#".repeat(hashes))))
                }
                first => {
                    let word = leading(rest, |c| c.is_alphanumeric() || c == '_');
                    let length = word.len().max(first.len_utf8());
                    (Some(Token::Word(&rest[..length])), length)
                }
            };
            let offset = text.len() - rest.len();
            rest = &rest[length..];
            if let Some(token) = token {
                return Some((offset, token));
            }
        }
    })
}

fn quoted_length(text: &str) -> usize {
    let mut escaped = false;
    let closing = text.bytes().skip(1).position(|byte| {
        !std::mem::take(&mut escaped) && {
            escaped = byte == b'\\';
            byte == b'"'
        }
    });
    closing.map_or(text.len(), |at| at + 2)
}

/// An outline is what one quick pass learns about a text before serde reads it.
#[derive(Default)]
pub struct Outline {
    pub version: Option<u64>,
    pub unclosed: bool,
    /// This is the first thing that serde must not be left to find, with its byte offset.
    pub hazard: Option<(usize, Hazard)>,
}

#[derive(Clone, Copy)]
pub enum Hazard {
    TooDeep,
    TooManySlides,
    TooLong,
    /// In `"$\theta$"` the `\t` is a valid escape, so the formula would be silently wrong.
    EscapedCommand,
}

pub const MAX_NESTING: usize = 32;
pub const MAX_LIST_LENGTH: usize = 100_000;
/// A longer string is past the limit for a caption however it is spelled, so it holds no formulas.
const MAX_PROSE_BYTES: usize = 100_000;

/// Reads no further than the first hazard.
pub fn outline(text: &str) -> Outline {
    let (mut version, mut before) = (None, [Token::Comma; 2]);
    // For each open bracket, this counts the entries that have begun in it.
    let mut entries: Vec<usize> = Vec::new();
    for (offset, token) in tokens(text) {
        if let Some(count) = entries.last_mut().filter(|_| token != Token::Close) {
            *count += usize::from(matches!(before[1], Token::Open | Token::Comma));
        }
        let hazard = match (&entries[..], token) {
            // The only lists at this depth are a talk's, and it has no more decks than slides.
            (&[_, slides], _) if slides > super::MAX_SLIDES => Some(Hazard::TooManySlides),
            (&[.., count], _) if count > MAX_LIST_LENGTH => Some(Hazard::TooLong),
            (open, Token::Open) if open.len() == MAX_NESTING => Some(Hazard::TooDeep),
            (_, Token::Text(quoted)) if has_escaped_command(quoted) => Some(Hazard::EscapedCommand),
            _ => None,
        };
        if let Some(hazard) = hazard {
            return Outline { version, unclosed: false, hazard: Some((offset, hazard)) };
        }
        match token {
            Token::Open => entries.push(0),
            Token::Close => drop(entries.pop()),
            Token::Word(number)
                if entries.len() == 1 && before == [Token::Word("version"), Token::Colon] =>
            {
                version = number.parse().ok()
            }
            _ => {}
        }
        before = [before[1], token];
    }
    Outline { version, unclosed: !entries.is_empty(), hazard: None }
}

/// Says whether this string has a TeX command that starts with `\n`, `\r` or `\t`.
fn has_escaped_command(quoted: &str) -> bool {
    if quoted.len() > MAX_PROSE_BYTES || !quoted.contains('\\') {
        return false;
    }
    // This is the text as it will be read, but for escapes that give letters, which do not matter.
    let (mut text, mut suspects) = (String::new(), Vec::new());
    let mut letters = quoted.char_indices();
    while let Some((at, letter)) = letters.next() {
        let escaped = if letter == '\\' { letters.next() } else { None };
        match escaped.map(|(_, escaped)| escaped) {
            Some(escaped @ ('n' | 'r' | 't')) => {
                let mut tokens = typeset::tokens(&quoted[at..]);
                let (command, has_argument) = (tokens.next(), tokens.next() == Some("{"));
                suspects.extend(command.map(|command| (text.len(), command, has_argument)));
                text.push(if escaped == 'n' { '\n' } else { ' ' });
            }
            other => text.push(other.unwrap_or(letter)),
        }
    }
    let formulas = typeset::formulas(&text);
    suspects.into_iter().any(|(at, command, has_argument)| {
        let around = formulas.get(formulas.partition_point(|(range, _)| range.end <= at));
        match around.filter(|(range, _)| range.contains(&at)) {
            // A displayed formula is often typed on several lines, as in "$$\nx = 1\n$$".
            Some((_, Setting::Display)) => typeset::is_command(command),
            Some((_, Setting::Inline)) => {
                command[2..].starts_with(char::is_lowercase) || typeset::is_command(command)
            }
            None => has_argument && command.len() > 2 && typeset::is_command(command),
        }
    })
}

/// Says whether a scenario or a talk begins anywhere in the text.
pub fn has_document(text: &str) -> bool {
    let mut pairs = tokens(text).map(|(_, token)| token).tuple_windows();
    pairs.any(|pair| matches!(pair, (Token::Word("Scenario" | "Talk"), Token::Open)))
}

/// An entry is a field and its value, as they are written.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub field: &'a str,
    /// A value of several lines is cut after its first.
    pub value: &'a str,
    /// This is all the text that follows the value.
    pub after: &'a str,
}

/// Finds the last field that begins before `end`.
pub fn entry_before(text: &str, end: usize) -> Option<Entry<'_>> {
    let pairs = tokens(text).take_while(|&(offset, _)| offset < end).tuple_windows();
    let named = pairs.filter_map(|pair| match pair {
        ((_, Token::Word(field)), (colon, Token::Colon)) => Some((field, &text[colon + 1..])),
        _ => None,
    });
    let (field, rest) = named.last()?;
    let rest = rest.trim_start();
    let (line, mut depth) = (rest.lines().next().unwrap_or_default(), 0);
    let mut ends = tokens(line).filter(|(_, token)| {
        depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
        depth < 0 || depth == 0 && *token == Token::Comma
    });
    let (value, after) = rest.split_at(ends.next().map_or(line.len(), |(offset, _)| offset));
    Some(Entry { field, value: value.trim_end(), after })
}

pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// Follows `path` as far as the text has it, and returns the line reached.
pub fn line(text: &str, path: &[PathSegment]) -> Option<usize> {
    let mut found = None;
    for place in path {
        let start = found.unwrap_or(0);
        let next = match *place {
            PathSegment::Field(name) => field(&text[start..], name),
            PathSegment::Item(index) => item(&text[start..], index),
        };
        let Some(offset) = next else { break };
        found = Some(start + offset);
    }
    found.map(|offset| line_at(text, offset))
}

/// Finds the first field of this name within the bracket that opens first.
fn field(text: &str, name: &str) -> Option<usize> {
    let (mut depth, mut before) = (0, (0, Token::Comma));
    for (offset, token) in tokens(text) {
        match token {
            Token::Colon if before.1 == Token::Word(name) => return Some(before.0),
            Token::Open => depth += 1,
            // An attribute such as `#![enable(…)]` may come before the document.
            Token::Close if depth <= 1 && !text[offset..].starts_with(']') => return None,
            Token::Close => depth -= 1,
            _ => {}
        }
        before = (offset, token);
    }
    None
}

/// Finds the start of an entry of the list that opens first.
fn item(text: &str, index: usize) -> Option<usize> {
    let (mut depth, mut commas) = (0, 0);
    for (offset, token) in tokens(text) {
        match token {
            Token::Close if depth <= 1 => return None,
            _ if depth == 1 && commas == index => return Some(offset),
            Token::Open => depth += 1,
            Token::Close => depth -= 1,
            Token::Comma if depth == 1 => commas += 1,
            _ => {}
        }
    }
    None
}
