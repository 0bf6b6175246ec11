//! Draws a bar, its bites and the marks on it, for every tab.

use std::ops::Range;

use crate::engine::chomp::rules::{Bar, Bite};
use crate::engine::size::Size;
use crate::explorer::Spot;
use crate::explorer::players::Players;
use crate::figure::{Colour, Figure, Key, Lens, Point, Rect, Stroke, Text, Vec2};

/// Smaller squares than this, in points, are drawn a row at a time.
const MIN_DETAILED_CELL: f64 = 10.0;
const POISON: Colour = Colour::fixed(0xb3261e, 0xb3261e, 0xc4352b);

/// Returns the row and column under the pointer, which may be past the far edges.
pub fn square_at(spot: Spot) -> Option<Bite> {
    let Point { x, y } = spot.board;
    (spot.in_pane && x >= 0.0 && y >= 0.0).then(|| Bite::new(y as usize, x as usize))
}

pub fn player_key(player: usize) -> Key {
    Key::dot(Stroke::new(1.5, Players::colour(player)), format!("Player {} bit here", player + 1))
}

/// This draws a bar after some legal bites, which the two players took in turn.
pub struct BarFigure<'a> {
    pub start: &'a Bar,
    pub bites: &'a [Bite],
    /// This runs from 0 to 1 as the last bite is eaten.
    pub phase: f64,
    /// Each bite leaves its number behind.
    pub is_numbered: bool,
}

impl BarFigure<'_> {
    pub fn draw(&self, figure: &mut Figure, lens: &Lens) {
        figure.rounded(lens.outline(self.start.extent()), 3.0, Stroke::new(1.0, Colour::RULE));
        let mut lengths = self.start.rows().to_vec();
        for (index, &bite) in self.bites.iter().enumerate() {
            let is_last = index + 1 == self.bites.len();
            let (phase, colour) =
                (if is_last { self.phase } else { 1.0 }, Players::colour(index % 2));
            if is_last {
                let stroke = Stroke::new(1.5, colour.faded(phase)).dashed();
                figure.line(outline(lens, &lengths, bite), stroke);
            }
            if self.is_numbered && lens.scale >= MIN_DETAILED_CELL {
                let (centre, ink) =
                    (lens.cell(bite.row, bite.column).center(), colour.faded(phase));
                let radius = (0.2 * lens.scale).max(6.5);
                figure.circle(centre, radius, Stroke::new(1.5, ink));
                let number = Text::new((index + 1).to_string(), centre).size(1.15 * radius);
                figure.text(number.bold().colour(ink).fit(1.6 * radius));
            }
            let rows = lengths.iter_mut().enumerate().skip(bite.row);
            for (row, length) in rows.take_while(|(_, length)| **length > bite.column) {
                let eaten = bite.column..std::mem::replace(length, bite.column);
                chocolate(figure, lens, row, eaten, 1.0 - phase);
            }
        }
        for (row, &length) in lengths.iter().enumerate() {
            chocolate(figure, lens, row, 0..length, 1.0);
        }
        poison(figure, lens.cell(0, 0));
    }
}

/// Draws the part of a run that is in view. `left` runs from 1, for whole squares, down to 0 as they
/// are eaten.
fn chocolate(figure: &mut Figure, lens: &Lens, row: usize, columns: Range<usize>, left: f64) {
    let (rows, seen) = lens.visible_cells(Size::new(row + 1, columns.end));
    let columns = columns.start.max(seen.start)..seen.end;
    if left == 0.0 || !rows.contains(&row) || columns.is_empty() {
        return;
    }
    let shrunk = |rect: Rect| rect.inset((left - 1.0) * lens.scale / 2.0);
    if lens.scale >= MIN_DETAILED_CELL {
        return columns.for_each(|column| figure.chocolate(shrunk(lens.cell(row, column))));
    }
    // Runs overlap a little, since gaps thinner than a pixel would show as stripes.
    let run = lens.cell(row, columns.start).union(lens.cell(row, columns.end - 1));
    figure.rect(shrunk(run).inset(0.25), Colour::CHOCOLATE);
}

/// The poison is a skull, so that it does not rely on its colour.
fn poison(figure: &mut Figure, cell: Rect) {
    let (unit, bone) = (cell.width(), POISON.label());
    let at = |x: f64, y: f64| cell.center() + Vec2::new(x, y) * unit;
    figure.rounded(cell.inset(-0.12 * unit), 0.05 * unit, POISON);
    figure.circle(at(0.0, -0.06), 0.24 * unit, bone);
    figure.rounded(Rect::from_points(at(-0.14, 0.0), at(0.14, 0.3)), 0.04 * unit, bone);
    for side in [-1.0, 1.0] {
        figure.circle(at(0.095 * side, -0.04), 0.062 * unit, POISON);
        let gap = [at(0.048 * side, 0.19), at(0.048 * side, 0.31)];
        figure.line(gap, Stroke::new(0.025 * unit, POISON));
    }
}

/// Goes round what a bite takes from rows of these lengths.
fn outline(lens: &Lens, lengths: &[usize], bite: Bite) -> Vec<Point> {
    let corner = |row: usize, column: usize| lens.at((column as f64, row as f64));
    let mut outline = vec![corner(bite.row, bite.column)];
    let mut bottom = bite.row;
    for &length in lengths[bite.row..].iter().take_while(|&&length| length > bite.column) {
        outline.extend([corner(bottom, length), corner(bottom + 1, length)]);
        bottom += 1;
    }
    outline.extend([corner(bottom, bite.column), outline[0]]);
    outline.dedup();
    outline
}

/// Shows what a legal bite would take.
pub fn preview(figure: &mut Figure, lens: &Lens, bar: &Bar, bite: Bite, colour: Colour) {
    let rows = bar.rows().iter().enumerate().skip(bite.row);
    for (row, &length) in rows.take_while(|(_, length)| **length > bite.column) {
        let strip = lens.cell(row, bite.column).union(lens.cell(row, length - 1));
        figure.rect(strip, Colour::PAPER.faded(0.55));
    }
    figure.line(outline(lens, bar.rows(), bite), Stroke::new(3.0, colour));
}

pub fn winning_mark(figure: &mut Figure, lens: &Lens, bite: Bite) {
    let (centre, unit) = (lens.cell(bite.row, bite.column).center(), lens.scale.max(20.0));
    figure.circle(centre, 0.29 * unit, (Colour::GOOD, Stroke::new(0.04 * unit, Colour::PAPER)));
    let tick = [(-0.14, 0.0), (-0.04, 0.11), (0.14, -0.11)];
    let tick = tick.map(|offset| centre + Vec2::from(offset) * unit);
    figure.line(tick, Stroke::new(0.06 * unit, Colour::GOOD.label()));
}
