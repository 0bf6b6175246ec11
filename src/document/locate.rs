//! Finds places in RON text without interpreting it, which serde cannot do once it has read a file.

use crate::explorer::Place;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Open,
    Close,
    Comma,
    Colon,
    Word(&'a str),
    Text,
}

/// Each token with its byte offset. Comments are skipped.
fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let past = |start: usize, end: &str| {
                rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len())
            };
            let hashes = rest
                .strip_prefix('r')
                .map(|after| after.len() - after.trim_start_matches('#').len());
            let (token, length) = match rest.chars().next()? {
                '/' if rest.starts_with("//") => (None, past(2, "\n")),
                '/' if rest.starts_with("/*") => (None, past(2, "*/")),
                '(' | '[' | '{' => (Some(Token::Open), 1),
                ')' | ']' | '}' => (Some(Token::Close), 1),
                ',' => (Some(Token::Comma), 1),
                ':' => (Some(Token::Colon), 1),
                '"' => (Some(Token::Text), quoted_length(rest)),
                'r' if let Some(hashes) =
                    hashes.filter(|hashes| rest[1 + hashes..].starts_with('"')) =>
                {
                    (Some(Token::Text), past(hashes + 2, &format!("\"{}", "#".repeat(hashes))))
                }
                first => {
                    let length = rest
                        .find(|c: char| !c.is_alphanumeric() && c != '_')
                        .unwrap_or(rest.len())
                        .max(first.len_utf8());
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

#[derive(Default)]
pub struct Outline {
    pub version: Option<u64>,
    /// The deepest nesting of brackets.
    pub depth: usize,
    pub unclosed: bool,
}

pub fn outline(text: &str) -> Outline {
    let (mut outline, mut depth, mut before) = (Outline::default(), 0usize, [Token::Comma; 2]);
    for (_, token) in tokens(text) {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Word(number)
                if depth == 1 && before == [Token::Word("version"), Token::Colon] =>
            {
                outline.version = number.parse().ok()
            }
            _ => {}
        }
        outline.depth = outline.depth.max(depth);
        before = [before[1], token];
    }
    Outline { unclosed: depth > 0, ..outline }
}

/// The line of the last place on `path` that the text has.
pub fn line(text: &str, path: &[Place]) -> Option<usize> {
    let mut found = None;
    for place in path {
        let start = found.unwrap_or(0);
        let next = match *place {
            Place::Field(name) => field(&text[start..], name),
            Place::Item(index) => item(&text[start..], index),
        };
        let Some(offset) = next else { break };
        found = Some(start + offset);
    }
    found.map(|offset| text[..offset].matches('\n').count() + 1)
}

/// The first field of this name within the bracket that opens first.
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

/// The start of an entry of the list that opens first.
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
