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

pub fn read(name: &str) -> ParsedRule {
    let (rule, grid) = name.split_once(':').unwrap_or((name, ""));
    let (rule, grid) = (rule.trim(), grid.trim());
    let mut parsed = ParsedRule::default();
    match threshold(&plain(rule)) {
        Some(threshold) => parsed.rules.threshold = threshold,
        None if rule.is_empty() => {}
        None => parsed.notes.push(Note::OtherRule(excerpt(rule))),
    }
    match bounded_grid(&plain(grid)) {
        Some((topology, size)) => (parsed.rules.topology, parsed.size) = (topology, Some(size)),
        None if grid.is_empty() => {}
        None => parsed.notes.push(Note::OtherTopology(excerpt(grid))),
    }
    parsed
}

fn plain(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_ascii_uppercase()
}

/// Golly also takes the halves in the other order, with no slash, or as bare `survival/birth`.
fn threshold(rule: &str) -> Option<Threshold> {
    Threshold::ALL.into_iter().find(|&threshold| {
        let (b, s) = (births(threshold), COUNTS);
        rule == format!("{s}/{b}V")
            || [format!("B{b}S{s}V"), format!("S{s}B{b}V")].contains(&rule.replace(['/', '_'], ""))
    })
}

/// A side of 0 is endless, and a shifted torus has a `+` or `-` in a side; neither is a board.
fn bounded_grid(grid: &str) -> Option<(Topology, Size)> {
    let (topology, sides) = match grid.split_at_checked(1)? {
        ("P", sides) => (Topology::Plane, sides.trim_end_matches(',')),
        ("T", sides) => (Topology::Torus, sides.trim_end_matches(',')),
        _ => return None,
    };
    let side = |digits: &str| {
        is_digits(digits).then(|| digits.parse().unwrap_or(usize::MAX)).filter(|&side| side > 0)
    };
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    Some((topology, Size::new(side(height)?, side(width)?)))
}
