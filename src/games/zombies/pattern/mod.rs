//! Boards as Golly keeps them: run-length encoded (`.rle`) and plaintext (`.cells`).
//!
//! `rle` and `plaintext` each read and write one format. Both name the rules as `rule` does.
//! `header` reads what comes before the cells of RLE.

mod header;
mod plaintext;
mod rle;
mod rule;

use std::fmt;

use crate::engine::size::SizeError;
use crate::engine::zombies::board::{Board, MAX_SIDE};
use crate::engine::zombies::rules::Rules;

pub use rle::runs_of;

/// A pattern is a board and its rules, as read from a file or the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub board: Board,
    pub rules: Rules,
    /// These say where the board is not quite what the file describes.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    OtherRule(String),
    OtherTopology(String),
    UnknownField(String),
    LatePosition,
    Dropped(u64),
    Unclosed,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherRule(rule) => write!(
                f,
                "The pattern was saved under the rule {rule}; its cells spread here as zombies."
            ),
            Self::OtherTopology(grid) => write!(
                f,
                "The pattern was saved on the grid :{grid}, which is neither a bounded plane nor a \
                 plain torus; its cells are on a board of their own size."
            ),
            Self::UnknownField(key) => write!(
                f,
                "The header's field “{key}” was ignored; the fields here are x, y and rule."
            ),
            Self::LatePosition => {
                write!(f, "Pos was ignored, as in Golly, because #CXRLE is not the first line.")
            }
            Self::Unclosed => write!(
                f,
                "The pattern does not end with “!”, so it may have been cut short and lack cells."
            ),
            Self::Dropped(1) => write!(f, "1 infected cell lay outside the board and was dropped."),
            Self::Dropped(cells) => {
                write!(f, "{cells} infected cells lay outside the board and were dropped.")
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("there is no pattern here: it has neither cells nor a size")]
    Empty,
    #[error("this is a {0} pattern; save it as RLE (.rle) or plaintext (.cells)")]
    OtherFormat(&'static str),
    #[error(
        "line {line}, column {column}: “{found}” is a further cell state, but a cell is only healthy (b) or infected (o)"
    )]
    FurtherState { line: usize, column: usize, found: char },
    #[error("line {line}, column {column}: {found:?} is not a cell; {expected}")]
    Unexpected { line: usize, column: usize, found: char, expected: &'static str },
    #[error("line {line}: cannot read “{found}”; write it as in {example}")]
    Header { line: usize, found: String, example: &'static str },
    #[error("line {line}: a run is too long for any board; the limit is {MAX_SIDE} cells a side")]
    LongRun { line: usize },
    #[error("line {line} is indented unlike the row above; write . for a healthy cell")]
    Indented { line: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Rle, Self::Plaintext];
    /// Files of the last four kinds may hold RLE, and otherwise get a refusal that names their
    /// format.
    pub const EXTENSIONS: [&str; 6] = ["rle", "cells", "lif", "life", "mc", "mcl"];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
        }
    }

    pub fn write(self, board: &Board, rules: Rules) -> String {
        match self {
            Self::Rle => rle::write(board, rules),
            Self::Plaintext => plaintext::write(board, rules),
        }
    }

    /// Tells the format from the text, since a paste has no file name.
    fn of(text: &str) -> Result<Self, PatternError> {
        const OTHERS: [(&str, &str); 4] = [
            ("#life 1.05", "Life 1.05"),
            ("#life 1.06", "Life 1.06"),
            ("#mcell", "MCell"),
            ("[m2]", "macrocell"),
        ];
        let mut written = lines(text).map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
        let first = written.next().ok_or(PatternError::Empty)?;
        if let Some((_, name)) = OTHERS.iter().find(|(mark, _)| strip_prefix(first, mark).is_some())
        {
            return Err(PatternError::OtherFormat(name));
        }
        let first = std::iter::once(first).chain(written).find(|line| !line.starts_with('#'));
        let only_in_rle = |c: char| c.is_ascii_digit() || "=$!bA".contains(c);
        Ok(match first {
            Some(line) if line.starts_with('!') || !line.contains(only_in_rle) => Self::Plaintext,
            _ => Self::Rle,
        })
    }
}

impl Pattern {
    /// Reads either format.
    pub fn read(text: &str) -> Result<Self, PatternError> {
        let text = text.trim_start_matches('\u{feff}');
        match Format::of(text)? {
            Format::Rle => rle::read(text),
            Format::Plaintext => plaintext::read(text),
        }
    }
}

/// Numbers the lines from 1, whichever system's line ends they have.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Strips a prefix in any letter case.
fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Cuts someone's text short enough to quote in a message.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
