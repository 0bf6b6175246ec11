//! Run-length encoding: `3o` is three infected cells, `2b` two healthy, `$` ends a row and `!` all.
//!
//! Golly centres a board on the origin, and `Pos` places the pattern's top-left cell on it.

use std::fmt::Write;
use std::ops::Range;

use super::{Note, Pattern, PatternError, excerpt, lines, rule, strip_prefix};
use crate::engine::size::Size;
use crate::engine::zombies::board::Board;
use crate::engine::zombies::rules::Rules;

/// The format customarily has no longer lines.
const LINE_LENGTH: usize = 70;
/// This is far past any board, yet small enough that no file's runs can add up to an overflow.
const MAX_RUN_LENGTH: i64 = 1 << 31;

#[derive(Default)]
struct Header<'a> {
    /// The pattern's top-left cell is at this (x, y).
    position: Option<(i64, i64)>,
    width: usize,
    height: usize,
    rule: &'a str,
    /// This many lines come before the cells.
    lines: usize,
}

impl<'a> Header<'a> {
    fn read(text: &'a str) -> Result<Self, PatternError> {
        let mut header = Self::default();
        for (number, line) in lines(text).map(|(number, line)| (number, line.trim())) {
            let wrong =
                |example| PatternError::Header { line: number, found: excerpt(line), example };
            if let Some(fields) = strip_prefix(line, "#CXRLE") {
                header.read_position(fields).ok_or_else(|| wrong("#CXRLE Pos=-2,-2"))?;
            } else if let Some(rule) = line.strip_prefix("#r ") {
                header.rule = rule;
            } else if line.starts_with('#') || line.is_empty() {
            } else if line.split('!').next().is_some_and(|before| before.contains('=')) {
                let example = "x = 5, y = 5, rule = B234/S01234V:P5,5";
                header.read_extent(line).ok_or_else(|| wrong(example))?;
            } else {
                break;
            }
            header.lines = number;
        }
        Ok(header)
    }

    fn read_position(&mut self, fields: &str) -> Option<()> {
        let fields = fields.split_whitespace().collect::<String>().to_ascii_lowercase();
        if let Some((_, position)) = fields.split_once("pos=") {
            let (x, y) = position.split("gen=").next()?.trim_end_matches(',').split_once(',')?;
            self.position = Some((x.parse::<i32>().ok()?.into(), y.parse::<i32>().ok()?.into()));
        }
        Some(())
    }

    fn read_extent(&mut self, mut fields: &'a str) -> Option<()> {
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        while !fields.is_empty() {
            let (key, rest) = fields.split_once('=')?;
            let side = match key.trim().to_ascii_lowercase().as_str() {
                "x" => &mut self.width,
                "y" => &mut self.height,
                // The rule holds a comma, so it runs to the end of the line. Cells or fields
                // after it would be lost in it.
                "rule" if !rest.contains(['=', '$', '!']) => {
                    self.rule = rest;
                    break;
                }
                _ => return None,
            };
            let rest = rest.trim_start();
            let (digits, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
            *side = digits.parse().ok()?;
            fields = rest.trim_start_matches(is_separator);
        }
        Some(())
    }
}

/// Hands over each infected run as a row and columns, and returns the extent of the cells written.
fn scan(
    text: &str,
    header: &Header,
    mut infected: impl FnMut(i64, Range<i64>),
) -> Result<Size, PatternError> {
    let (mut row, mut column, mut count) = (0, 0, 0);
    let (mut height, mut width, mut last_line) = (0, 0, 0);
    let body = lines(text).skip(header.lines);
    'body: for (line, cells) in body.filter(|(_, line)| !line.trim_start().starts_with('#')) {
        last_line = line;
        for (place, found) in (1..).zip(cells.chars()) {
            let run = count.max(1);
            match found {
                '0'..='9' => {
                    count = count * 10 + i64::from(found as u8 - b'0');
                    if count > MAX_RUN_LENGTH {
                        return Err(PatternError::LongRun { line });
                    }
                    continue;
                }
                'b' | '.' | 'o' | 'A' => {
                    if matches!(found, 'o' | 'A') {
                        infected(row, column..column + run);
                    }
                    column += run;
                    (height, width) = (row + 1, width.max(column));
                }
                '$' => (row, column) = (row + run, 0),
                '!' => {
                    count = 0;
                    break 'body;
                }
                'B'..='X' | 'p'..='y' => {
                    return Err(PatternError::FurtherState { line, column: place, found });
                }
                _ if found.is_whitespace() => continue,
                _ => {
                    let expected = "RLE has b for healthy, o for infected and $ to end a row";
                    return Err(PatternError::Unexpected { line, column: place, found, expected });
                }
            }
            count = 0;
        }
    }
    if count > 0 {
        return Err(PatternError::CutShort { line: last_line });
    }
    let side = |length| usize::try_from(length).unwrap_or(usize::MAX);
    Ok(Size::new(side(height), side(width)))
}

fn half(side: usize) -> i64 {
    (side / 2).min(1 << 60) as i64
}

pub fn read(text: &str) -> Result<Pattern, PatternError> {
    let header = Header::read(text)?;
    let rule::ParsedRule { rules, size, mut notes } = rule::read(header.rule);
    let extent = || {
        let measured = scan(text, &header, |_, _| {})?;
        let extent =
            Size::new(measured.rows.max(header.height), measured.columns.max(header.width));
        Ok::<_, PatternError>(extent)
    };
    let centred = |extent: Size| (-half(extent.columns), -half(extent.rows));
    let (size, (x, y)) = match (size, header.position) {
        (Some(size), Some(position)) => (size, position),
        (Some(size), None) => (size, centred(extent()?)),
        (None, _) => extent().map(|extent| (extent, centred(extent)))?,
    };
    if size.cells() == 0 {
        return Err(PatternError::Empty);
    }

    let mut board = Board::healthy(size)?;
    let (left, top) = (x + half(size.columns), y + half(size.rows));
    let mut written = 0;
    scan(text, &header, |row, columns| {
        written += (columns.end - columns.start) as u64;
        let clamped = |column: i64| (left + column).clamp(0, size.columns as i64) as usize;
        if let Ok(row) = usize::try_from(top + row) {
            board.infect_run(row, clamped(columns.start)..clamped(columns.end));
        }
    })?;
    let dropped = written - board.infected() as u64;
    notes.extend((dropped > 0).then_some(Note::Dropped(dropped)));
    Ok(Pattern { board, rules, notes })
}

/// This writes runs in lines, and never splits a run between two.
#[derive(Default)]
struct Runs {
    text: String,
    line_start: usize,
}

impl Runs {
    fn push(&mut self, count: usize, tag: char) {
        let start = self.text.len();
        match count {
            0 => return,
            1 => self.text.push(tag),
            _ => write!(self.text, "{count}{tag}").expect("a string takes any text"),
        }
        if self.text.len() - self.line_start > LINE_LENGTH {
            self.text.insert(start, '\n');
            self.line_start = start + 1;
        }
    }
}

/// Writes the cells alone, from the board's top-left corner to the closing `!`.
pub fn runs_of(board: &Board) -> String {
    let (mut runs, mut written_row) = (Runs::default(), 0);
    for row in 0..board.size().rows {
        let (mut zombies, mut written) = (board.zombies_in_row(row).peekable(), 0);
        while let Some(start) = zombies.next() {
            let mut end = start + 1;
            while zombies.next_if_eq(&end).is_some() {
                end += 1;
            }
            runs.push(row - written_row, '$');
            runs.push(start - written, 'b');
            runs.push(end - start, 'o');
            (written_row, written) = (row, end);
        }
    }
    runs.push(1, '!');
    runs.text
}

pub fn write(board: &Board, rules: Rules) -> String {
    let size @ Size { rows, columns } = board.size();
    let (x, y, rule) = (-half(columns), -half(rows), rule::name(rules, size));
    format!("#CXRLE Pos={x},{y}\nx = {columns}, y = {rows}, rule = {rule}\n{}\n", runs_of(board))
}
