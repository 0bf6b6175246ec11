//! Run-length encoding: `3o` is three infected cells, `2b` two healthy, `$` ends a row and `!` all.

use std::fmt::Write;
use std::ops::Range;

use super::header::{Header, corner};
use super::{Note, Pattern, PatternError, lines, rule};
use crate::engine::size::Size;
use crate::engine::zombies::board::Board;
use crate::engine::zombies::rules::Rules;

/// The format customarily has no longer lines.
const LINE_LENGTH: usize = 70;
/// This is far past any board, yet small enough that no file's runs can add up to an overflow.
const MAX_RUN_LENGTH: i64 = 1 << 31;

/// This is what a pass over the cells finds, apart from the cells.
struct Body {
    extent: Size,
    is_closed: bool,
}

/// Hands over each infected run as a row and columns.
fn scan(
    text: &str,
    header: &Header,
    mut infected: impl FnMut(i64, Range<i64>),
) -> Result<Body, PatternError> {
    let (mut row, mut column, mut count) = (0, 0, 0);
    let (mut height, mut width, mut is_closed) = (0, 0, false);
    // Without a header, letters other than b and o are more likely words than cells.
    let has_header = header.extent.is_some();
    let body = lines(text).skip(header.lines);
    'body: for (line, cells) in body.filter(|(_, line)| !line.trim_start().starts_with('#')) {
        for (place, (at, found)) in (1..).zip(cells.char_indices()) {
            let run = count.max(1);
            let starts_pair = || cells[at + 1..].starts_with(|c| matches!(c, 'A'..='X'));
            match found {
                '0'..='9' => {
                    count = count * 10 + i64::from(found as u8 - b'0');
                    if count > MAX_RUN_LENGTH {
                        return Err(PatternError::LongRun { line });
                    }
                    continue;
                }
                'B'..='X' | 'p'..='y' if has_header && (found < 'p' || starts_pair()) => {
                    return Err(PatternError::FurtherState { line, column: place, found });
                }
                // Golly takes a lone letter from p to y as o, since old collections mark cells so.
                'b' | '.' | 'A' | 'o'..='y' if has_header || found < 'p' => {
                    if !matches!(found, 'b' | '.') {
                        infected(row, column..column + run);
                    }
                    column += run;
                    (height, width) = (row + 1, width.max(column));
                }
                '$' => (row, column) = (row + run, 0),
                '!' => {
                    is_closed = true;
                    break 'body;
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
    let side = |length| usize::try_from(length).unwrap_or(usize::MAX);
    Ok(Body { extent: Size::new(side(height), side(width)), is_closed })
}

pub fn read(text: &str) -> Result<Pattern, PatternError> {
    let header = Header::read(text)?;
    let (size, (x, y)) = match header.rule.size {
        Some(grid) => (grid, header.position_on(grid)),
        None => {
            let measured = scan(text, &header, |_, _| {})?.extent;
            let claimed = header.extent.unwrap_or(measured);
            let size =
                Size::new(measured.rows.max(claimed.rows), measured.columns.max(claimed.columns));
            (size, corner(size))
        }
    };
    if size.cells() == 0 {
        return Err(PatternError::Empty);
    }

    let mut board = Board::healthy(size)?;
    let (left, top) = (x - corner(size).0, y - corner(size).1);
    let mut written = 0;
    let body = scan(text, &header, |row, columns| {
        written += (columns.end - columns.start) as u64;
        let clamped = |column: i64| (left + column).clamp(0, size.columns as i64) as usize;
        if let Ok(row) = usize::try_from(top + row) {
            board.infect_run(row, clamped(columns.start)..clamped(columns.end));
        }
    })?;
    let dropped = written - board.infected() as u64;
    let mut notes = header.notes();
    notes.extend((dropped > 0).then_some(Note::Dropped(dropped)));
    notes.extend((!body.is_closed).then_some(Note::Unclosed));
    Ok(Pattern { board, rules: header.rule.rules, notes })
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
    let ((x, y), rule) = (corner(size), rule::name(rules, size));
    format!("#CXRLE Pos={x},{y}\nx = {columns}, y = {rows}, rule = {rule}\n{}\n", runs_of(board))
}
