//! Golly's name for a rule and its grid, as in `B234/S01234V:P5,5`: born with 2, 3 or 4 of the
//! four (V) neighbours, surviving with any number, on a plane 5 wide and 5 high.

use super::{Note, excerpt};
use crate::engine::size::Size;
use crate::engine::text::is_digits;
use crate::engine::zombies::rules::{Rules, Threshold, Topology};

const COUNTS: &str = "01234";

/// This is what a rule's name says about the board.
#[derive(Default)]
pub struct ParsedRule {
    pub rules: Rules,
    pub size: Option<Size>,
    pub notes: Vec<Note>,
}

fn births(threshold: Threshold) -> &'static str {
    &COUNTS[threshold.get() as usize..]
}

pub fn name(rules: Rules, size: Size) -> String {
    let grid = match rules.topology {
        Topology::Plane => 'P',
        Topology::Torus => 'T',
    };
    format!("B{}/S{COUNTS}V:{grid}{},{}", births(rules.threshold), size.columns, size.rows)
}

/// Golly ends a rule at its first space. People also type spaces within one, so both are tried.
pub fn read(text: &str) -> ParsedRule {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    std::cmp::min_by_key(read_name(text), read_name(first_word), |parsed| parsed.notes.len())
}

fn read_name(name: &str) -> ParsedRule {
    let name = name.trim_end().trim_end_matches(',');
    let (rule, grid) = name.split_once(':').unwrap_or((name, ""));
    let (rule, grid) = (rule.trim(), grid.trim());
    let mut parsed = ParsedRule::default();
    match threshold(&plain(rule)) {
        Some(threshold) => parsed.rules.threshold = threshold,
        None if rule.is_empty() => {}
        None => parsed.notes.push(Note::OtherRule(excerpt(rule))),
    }
    match read_grid(&plain(grid)) {
        Some(Grid::Endless) => {}
        Some(Grid::Bounded(topology, size)) => {
            (parsed.rules.topology, parsed.size) = (topology, Some(size));
        }
        None => parsed.notes.push(Note::OtherTopology(excerpt(grid))),
    }
    parsed
}

fn plain(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_ascii_uppercase()
}

/// The halves may come in either order, and need only a slash or their letters to tell them apart.
/// With no letters, survival comes first. The counts in a half may come in any order.
fn threshold(rule: &str) -> Option<Threshold> {
    let rule = rule.strip_suffix('V')?;
    let at_second_letter = || Some(rule.split_at(rule.rfind(['B', 'S'])?));
    let (first, second) = rule.split_once(['/', '_']).or_else(at_second_letter)?;
    let is_birth_first = first.contains('B') || second.contains('S');
    let (birth, survival) = if is_birth_first { (first, second) } else { (second, first) };
    let lists = |half: &str, letter: char, counts: &str| {
        half.chars().all(|c| c == letter || counts.contains(c))
            && counts.chars().all(|count| half.contains(count))
    };
    let is_named = |&threshold: &Threshold| lists(birth, 'B', births(threshold));
    Threshold::ALL.into_iter().find(is_named).filter(|_| lists(survival, 'S', COUNTS))
}

enum Grid {
    Endless,
    Bounded(Topology, Size),
}

/// A side of 0 is endless. A strip, a shifted torus and Golly's other surfaces are not boards.
fn read_grid(grid: &str) -> Option<Grid> {
    let (topology, sides) = match grid.split_at_checked(1) {
        _ if grid.is_empty() => return Some(Grid::Endless),
        Some(("P", sides)) => (Topology::Plane, sides),
        Some(("T", sides)) => (Topology::Torus, sides),
        _ => return None,
    };
    let number = |digits: &str| match digits {
        "" => Some(0),
        _ => is_digits(digits).then(|| digits.parse().unwrap_or(usize::MAX)),
    };
    let side = |side: &str| {
        let (length, shift) = side.split_once(['+', '-']).unwrap_or((side, ""));
        let (length, shift) = (number(length)?, number(shift)?);
        // A shift by whole turns moves nothing.
        shift.is_multiple_of(length).then_some(length)
    };
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    match (side(height)?, side(width)?) {
        (0, 0) => Some(Grid::Endless),
        (0, _) | (_, 0) => None,
        (rows, columns) => Some(Grid::Bounded(topology, Size::new(rows, columns))),
    }
}
