//! The lines of an RLE pattern that come before its cells, and where they put those on a board.

use super::rule::{self, ParsedRule};
use super::{Note, PatternError, excerpt, lines, strip_prefix};
use crate::engine::size::Size;

/// Golly's x runs to the right and y downward, from the middle of a board.
pub type Position = (i64, i64);

#[derive(Default)]
pub struct Header {
    /// This is where the pattern's top-left cell lies.
    position: Option<Position>,
    /// Golly takes `Pos` only from the lines that open a file.
    late_position: Option<Position>,
    /// This is what `x` and `y` claim, which the cells need not bear out.
    pub extent: Option<Size>,
    pub rule: ParsedRule,
    unknown_field: Option<String>,
    /// This many lines come before the cells.
    pub lines: usize,
}

/// Returns the top-left cell of a rectangle that Golly has centred.
pub fn corner(size: Size) -> Position {
    let half = |side: usize| (side / 2).min(1 << 60) as i64;
    (-half(size.columns), -half(size.rows))
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

impl Header {
    pub fn read(text: &str) -> Result<Self, PatternError> {
        let (mut header, mut is_opening) = (Self::default(), true);
        let trimmed = lines(text).map(|(number, line)| (number, line.trim()));
        for (number, line) in trimmed.filter(|(_, line)| !line.is_empty()) {
            let wrong =
                |example| PatternError::Header { line: number, found: excerpt(line), example };
            header.lines = number;
            if let Some(fields) = strip_prefix(line, "#CXRLE") {
                let place =
                    if is_opening { &mut header.position } else { &mut header.late_position };
                read_position(fields, place).ok_or_else(|| wrong("#CXRLE Pos=-2,-2"))?;
                continue;
            }
            is_opening = false;
            if let Some(name) = line.strip_prefix("#r") {
                // With no space after it, this may as well be the start of a comment.
                let rule = rule::read(name);
                if name.starts_with(char::is_whitespace) || rule.notes.is_empty() {
                    header.rule = rule;
                }
            } else if line.starts_with('#') {
            } else if line.split('!').next().is_some_and(|before| before.contains('=')) {
                let example = "x = 5, y = 5, rule = B234/S01234V:P5,5";
                header.read_fields(line).ok_or_else(|| wrong(example))?;
            } else {
                header.lines = number - 1;
                break;
            }
        }
        Ok(header)
    }

    fn read_fields(&mut self, mut fields: &str) -> Option<()> {
        // Cells on this line would be lost in its last field.
        if fields.contains(['$', '!']) {
            return None;
        }
        while !fields.is_empty() {
            let (key, rest) = fields.split_once('=')?;
            // A rule holds a comma, so a value ends only where the next key begins.
            let next_key = rest.split_once('=').map(|(before, _)| before.trim_end());
            let end = next_key.and_then(|before| before.rfind(is_separator));
            let end = end.filter(|&end| !rest[..end].trim().is_empty()).unwrap_or(rest.len());
            let value = rest[..end].trim_matches(is_separator);
            match key.trim().to_ascii_lowercase().as_str() {
                "x" => self.extent.get_or_insert(Size::square(0)).columns = value.parse().ok()?,
                "y" => self.extent.get_or_insert(Size::square(0)).rows = value.parse().ok()?,
                "rule" => self.rule = rule::read(value),
                _ if self.extent.is_none() => return None,
                _ => self.unknown_field = Some(excerpt(key.trim())),
            }
            fields = rest[end..].trim_start_matches(is_separator);
        }
        Some(())
    }

    /// Finds where Golly puts the pattern's top-left cell on a bounded grid.
    pub fn position_on(&self, grid: Size) -> Position {
        let fits = |extent: Size| {
            (1..=grid.rows).contains(&extent.rows) && (1..=grid.columns).contains(&extent.columns)
        };
        let by_extent = |extent| corner(if fits(extent) { extent } else { grid });
        self.position.or(self.extent.map(by_extent)).unwrap_or((0, 0))
    }

    pub fn notes(&self) -> Vec<Note> {
        let is_moved = (self.rule.size.zip(self.late_position))
            .is_some_and(|(grid, late)| late != self.position_on(grid));
        let mut notes = self.rule.notes.clone();
        notes.extend(self.unknown_field.clone().map(Note::UnknownField));
        notes.extend(is_moved.then_some(Note::LatePosition));
        notes
    }
}

fn read_position(fields: &str, place: &mut Option<Position>) -> Option<()> {
    let fields = fields.split_whitespace().collect::<String>().to_ascii_lowercase();
    if let Some((_, position)) = fields.split_once("pos=") {
        let (x, y) = position.split("gen=").next()?.trim_end_matches(',').split_once(',')?;
        *place = Some((x.parse::<i32>().ok()?.into(), y.parse::<i32>().ok()?.into()));
    }
    Some(())
}
