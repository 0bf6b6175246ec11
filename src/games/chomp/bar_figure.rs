//! Draws a bar, its bites and the marks on it, for every tab.

use std::ops::Range;

use crate::engine::chomp::rules::{Bar, Bite};
use crate::engine::size::Size;
use crate::explorer::Spot;
use crate::explorer::players::Players;
use crate::figure::{Colour, Figure, Key, Lens, Point, Rect, Stroke, Text, Vec2};

pub const CHOCOLATE: Colour = Colour::series(6).tint(0.85);
/// Smaller squares than this, in points, are drawn a row at a time.
const MIN_DETAILED_CELL: f64 = 14.0;
/// Smaller squares than this have no lines between them.
const MIN_RULED_CELL: f64 = 4.0;

/// Returns the row and column under the pointer, which may be past the far edges.
pub fn square_at(spot: Spot) -> Option<Bite> {
    let Point { x, y } = spot.board;
    (spot.in_pane && x >= 0.0 && y >= 0.0).then(|| Bite::new(y as usize, x as usize))
}

pub fn player_key(player: usize) -> Key {
    Key::dot(Players::colour(player), format!("Eaten by Player {}", player + 1))
}

/// This draws a bar after some legal bites, which the two players took in turn.
pub struct BarFigure<'a> {
    pub size: Size,
    pub bites: &'a [Bite],
    /// This runs from 0 to 1 as the last bite is eaten.
    pub phase: f64,
}

impl BarFigure<'_> {
    pub fn draw(&self, figure: &mut Figure, lens: &Lens) {
        let mut lengths = vec![self.size.columns; self.size.rows];
        for (index, bite) in self.bites.iter().enumerate() {
            let phase = if index + 1 == self.bites.len() { self.phase } else { 1.0 };
            let colour = Players::colour(index % 2);
            let rows = lengths.iter_mut().enumerate().skip(bite.row);
            for (row, length) in rows.take_while(|(_, length)| **length > bite.column) {
                let eaten = bite.column..std::mem::replace(length, bite.column);
                crumbs(figure, lens, row, eaten.clone(), colour);
                chocolate(figure, lens, row, eaten, 1.0 - phase);
            }
            if lens.scale >= MIN_DETAILED_CELL {
                let centre = lens.cell(bite.row, bite.column).center();
                let radius = 0.32 * lens.scale * phase;
                figure.circle(centre, radius, colour);
                let number = Text::new((index + 1).to_string(), centre).bold();
                let number = number.size(0.36 * lens.scale).fit(0.52 * lens.scale);
                figure.text(number.colour(colour.label().faded(phase)));
            }
        }
        for (row, &length) in lengths.iter().enumerate() {
            chocolate(figure, lens, row, usize::from(row == 0)..length, 1.0);
        }
        if (MIN_RULED_CELL..MIN_DETAILED_CELL).contains(&lens.scale) {
            figure.grid(lens, self.size, Colour::PAPER.faded(0.5));
        }
        poison(figure, lens.cell(0, 0));
    }
}

/// Returns the squares of a run that are in view, joined into one rectangle if they are small.
fn cells(lens: &Lens, row: usize, columns: Range<usize>) -> Vec<Rect> {
    let (rows, seen) = lens.visible_cells(Size::new(row + 1, columns.end));
    let columns = columns.start.max(seen.start)..seen.end;
    if !rows.contains(&row) || columns.is_empty() {
        Vec::new()
    } else if lens.scale < MIN_DETAILED_CELL {
        // Runs overlap a little, since gaps thinner than a pixel would show as stripes.
        let run = lens.cell(row, columns.start).union(lens.cell(row, columns.end - 1));
        vec![run.inset(0.03 * lens.scale + 0.25)]
    } else {
        columns.map(|column| lens.cell(row, column)).collect()
    }
}

fn crumbs(figure: &mut Figure, lens: &Lens, row: usize, columns: Range<usize>, colour: Colour) {
    for cell in cells(lens, row, columns) {
        let tint = if lens.scale < MIN_DETAILED_CELL { 0.3 } else { 0.1 };
        figure.rounded(cell.inset(-0.03 * lens.scale), 0.08 * lens.scale, colour.tint(tint));
        if lens.scale >= MIN_DETAILED_CELL {
            figure.circle(cell.center(), 0.07 * lens.scale, colour.tint(0.7));
        }
    }
}

/// `left` runs from 1, for whole squares, down to 0 as they are eaten.
fn chocolate(figure: &mut Figure, lens: &Lens, row: usize, columns: Range<usize>, left: f64) {
    let unit = lens.scale * left;
    for cell in cells(lens, row, columns).into_iter().filter(|_| left > 0.0) {
        let square = cell.inset(0.47 * unit - 0.5 * lens.scale);
        figure.rounded(square, 0.08 * unit, CHOCOLATE);
        if lens.scale >= 2.0 * MIN_DETAILED_CELL {
            figure.rounded(square.inset(-0.13 * unit), 0.05 * unit, CHOCOLATE.tint(0.86));
        }
    }
}

/// The poison is a skull, so that it does not rely on its colour.
fn poison(figure: &mut Figure, cell: Rect) {
    let (unit, bone) = (cell.width(), Colour::BAD.label());
    let at = |x: f64, y: f64| cell.center() + Vec2::new(x, y) * unit;
    figure.rounded(cell.inset(-0.03 * unit), 0.08 * unit, Colour::BAD);
    figure.circle(at(0.0, -0.06), 0.24 * unit, bone);
    figure.rounded(Rect::from_points(at(-0.14, 0.0), at(0.14, 0.3)), 0.04 * unit, bone);
    for side in [-1.0, 1.0] {
        figure.circle(at(0.095 * side, -0.04), 0.062 * unit, Colour::BAD);
        let gap = [at(0.048 * side, 0.19), at(0.048 * side, 0.31)];
        figure.line(gap, Stroke::new(0.025 * unit, Colour::BAD));
    }
}

/// Outlines what a legal bite would take.
pub fn preview(figure: &mut Figure, lens: &Lens, bar: &Bar, bite: Bite, colour: Colour) {
    let corner = |row: usize, column: usize| lens.at((column as f64, row as f64));
    let mut outline = vec![corner(bite.row, bite.column)];
    let rows = bar.rows().iter().enumerate().skip(bite.row);
    let mut bottom = bite.row;
    for (row, &length) in rows.take_while(|(_, length)| **length > bite.column) {
        let strip = Rect::from_points(corner(row, bite.column), corner(row + 1, length));
        figure.rect(strip, Colour::PAPER.faded(0.55));
        outline.extend([corner(row, length), corner(row + 1, length)]);
        bottom = row + 1;
    }
    outline.extend([corner(bottom, bite.column), outline[0]]);
    outline.dedup();
    figure.line(outline, Stroke::new(3.0, colour));
}

pub fn winning_mark(figure: &mut Figure, lens: &Lens, bite: Bite) {
    let (centre, unit) = (lens.cell(bite.row, bite.column).center(), lens.scale.max(20.0));
    figure.circle(centre, 0.29 * unit, (Colour::GOOD, Stroke::new(0.04 * unit, Colour::PAPER)));
    let tick = [(-0.14, 0.0), (-0.04, 0.11), (0.14, -0.11)];
    let tick = tick.map(|offset| centre + Vec2::from(offset) * unit);
    figure.line(tick, Stroke::new(0.06 * unit, Colour::GOOD.label()));
}
