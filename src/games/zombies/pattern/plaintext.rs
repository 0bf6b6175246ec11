//! Plaintext: a line for each row, `.` healthy and `O` infected, and comments after `!`.

use super::{Pattern, PatternError, lines, rule, strip_prefix};
use crate::engine::size::Size;
use crate::engine::zombies::board::Board;
use crate::engine::zombies::rules::Rules;

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['!', '#'])
}

/// Finds the value of a comment such as `!Rule: B234/S01234V`.
fn field<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    lines(text).find_map(|(_, line)| {
        Some(strip_prefix(line.trim_start().strip_prefix('!')?.trim_start(), label)?.trim())
    })
}

pub fn read(text: &str) -> Result<Pattern, PatternError> {
    // A blank line is an empty row, except above the opening comments and below the last cells.
    let opening = lines(text).take_while(|(_, line)| is_comment(line) || line.trim().is_empty());
    let skipped = opening.filter(|(_, line)| is_comment(line)).last().map_or(0, |(line, _)| line);
    let rows = lines(text).skip(skipped).filter(|(_, line)| !is_comment(line));
    let rows = rows.map(|(number, line)| (number, line.trim_end())).enumerate();

    let (mut size, mut indent) = (Size::new(0, 0), None);
    for (row, (line, cells)) in rows.clone().filter(|(_, (_, cells))| !cells.is_empty()) {
        let written = cells.trim_start();
        // Rows may be indented alike, but spaces that stand for cells must not be dropped unseen.
        // The first row is exempt, since a selection or a quotation often starts at its first cell.
        let spaces = cells[..cells.len() - written.len()].chars().count();
        if size.cells() > 0 && *indent.get_or_insert(spaces) != spaces {
            return Err(PatternError::Indented { line });
        }
        if let Some((at, found)) = written.char_indices().find(|(_, c)| !".Oo*".contains(*c)) {
            let column = cells[..cells.len() - written.len() + at].chars().count() + 1;
            let expected = "plaintext has . for healthy and O for infected";
            return Err(PatternError::Unexpected { line, column, found, expected });
        }
        size = Size::new(row + 1, size.columns.max(written.len()));
    }
    if size.cells() == 0 {
        return Err(PatternError::Empty);
    }

    let mut board = Board::healthy(size)?;
    for (row, (_, cells)) in rows {
        for (column, _) in cells.trim_start().bytes().enumerate().filter(|&(_, c)| c != b'.') {
            board.infect((row, column));
        }
    }
    let rule::ParsedRule { rules, notes, .. } =
        rule::read(field(text, "rule:").unwrap_or_default());
    Ok(Pattern { board, rules, notes })
}

/// Every row is written in full, since nothing else gives the board's size.
pub fn write(board: &Board, rules: Rules) -> String {
    let size = board.size();
    let mut text = format!("!Rule: {}\n", rule::name(rules, size));
    text.reserve(size.cells() + size.rows);
    for row in 0..size.rows {
        let cell = |column| if board.is_infected((row, column)) { 'O' } else { '.' };
        text.extend((0..size.columns).map(cell));
        text.push('\n');
    }
    text
}
