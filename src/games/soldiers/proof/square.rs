//! The whole army moving into the target's square, a row at a time.
//!
//! For level 5, the soldier c columns aside and r rows down weighs x^(5 + |c| + r). That is the area
//! of a tile x^(3 + |c|) wide and x^(2 + r) high, and the widths add up to 1, as do the heights.

use itertools::iproduct;

use super::stages::Part;
use crate::engine::soldiers::weight::Base;
use crate::figure::{Colour, Figure, Moment, Point, Rect, Stroke, Text, Vec2};
use crate::games::soldiers::board::{self, TARGET};
use crate::games::soldiers::discs::Disc;
use crate::games::soldiers::words;

/// So many rows move one at a time, and then all the others together.
pub const ROWS_SINGLY: u32 = 3;
/// The small board shows this many columns on each side of the middle one, and this many rows.
const ASIDE: i32 = 5;
const DOWN: u32 = 5;
/// Tiles past these are thinner than the lines between them.
const MAX_COLUMN: i32 = 9;
const MAX_ROW: u32 = 12;
/// The conclusion leaves this soldier behind.
const STRAGGLER: (i32, u32) = (-1, 1);
const LEFT: Stroke = Stroke::new(2.5, Colour::TEXT);

fn power(exponent: i32) -> f64 {
    Base::Golden.value().powi(exponent)
}

/// Returns how far down the target's unit square so many rows reach.
pub fn depth(level: u32, rows: u32) -> f64 {
    power(level as i32 - 5) * (1.0 - power(rows.min(1000) as i32))
}

/// Returns a soldier's tile in the target's unit square.
pub fn tile(level: u32, column: i32, row: u32) -> Rect {
    let (outer, width) = (0.5 - power(2 + column.abs()), power(3 + column.abs()));
    let left = 0.5 + if column < 0 { -outer } else { outer - width };
    Rect::new(left, depth(level, row), left + width, depth(level, row + 1))
}

fn colour(row: u32) -> Colour {
    Colour::glow((0.08 + 0.14 * f64::from(row)).min(0.8))
}

struct Picture {
    level: u32,
    /// The middle of the front row stands here on the small board, whose cells have this side.
    front: Point,
    cell: f64,
    square: Rect,
}

impl Picture {
    fn new(room: Rect, level: u32) -> Self {
        let (rows, columns) = (f64::from(level + DOWN), f64::from(2 * ASIDE + 1));
        let cell = (0.42 * room.width() / columns).min(room.height() / rows).max(0.1);
        let tall = depth(level, u32::MAX).max(1.0);
        let side = (0.5 * room.width()).min(room.height() / tall).max(0.1);
        let gap = 0.06 * room.width();
        let left = room.center().x - (cell * columns + gap + side) / 2.0;
        let front = Point::new(
            left + cell * columns / 2.0,
            room.center().y + cell * (f64::from(level) + 0.5 - rows / 2.0),
        );
        let corner = (left + cell * columns + gap, room.center().y - side * tall / 2.0);
        Self { level, front, cell, square: Rect::from_origin_size(corner, (side, side)) }
    }

    fn home(&self, column: i32, row: i32) -> Point {
        self.front + Vec2::new(column.into(), row.into()) * self.cell
    }

    fn in_square(&self, unit: Rect) -> Rect {
        unit.scale_from_origin(self.square.width()) + self.square.origin().to_vec2()
    }

    /// On the small board a soldier has its true share of the target's cell.
    fn disc(&self, column: i32, row: u32) -> Rect {
        let disc = Disc {
            at: self.home(column, row as i32),
            weight: tile(self.level, column, row).area(),
        };
        let width = 2.0 * disc.radius(self.cell / std::f64::consts::PI.sqrt());
        Rect::from_center_size(disc.at, (width, width))
    }

    fn draw_board(&self, figure: &mut Figure) {
        let cell = |row| Rect::from_center_size(self.home(0, row), (self.cell, self.cell));
        let target = cell(-(self.level as i32));
        (1..self.level as i32)
            .for_each(|up| figure.rect(cell(-up), Stroke::new(1.0, Colour::RULE)));
        figure.rect(target, board::TARGET_KEY);
        let ray = [Point::new(target.x1, target.y0), self.square.origin()];
        figure.line(ray, Stroke::new(1.5, TARGET).dashed());
        let ends = [-1.0, 1.0]
            .map(|way| self.front + Vec2::new(way * (f64::from(ASIDE) + 0.5), -0.5) * self.cell);
        figure.line(ends, Stroke::new(2.0, Colour::TEXT));
    }

    fn draw_tile(&self, figure: &mut Figure, column: i32, row: u32, arrived: f64) {
        let place = self.in_square(tile(self.level, column, row));
        let seam = Stroke::new((place.size().min_side() / 8.0).min(1.5) * arrived, Colour::PAPER);
        let rect = figure.morph(self.disc(column, row), place, arrived, (colour(row), seam));
        if arrived == 1.0 && rect.size().min_side() >= 20.0 {
            let weight = words::power(self.level + column.unsigned_abs() + row);
            let label =
                Text::new(weight, rect.center()).size((0.6 * rect.size().min_side()).min(22.0));
            figure.text(label.colour(colour(row).label()).fit(0.85 * rect.width()));
        }
    }
}

pub(super) fn draw(figure: &mut Figure, room: Rect, level: u32, part: Part, moment: Moment) {
    let picture = Picture::new(room, level);
    let moving = match part {
        Part::Rows(rows) => rows.saturating_sub(1)..rows,
        Part::Filled => ROWS_SINGLY..u32::MAX,
        _ => u32::MAX..u32::MAX,
    };
    let straggler = (part == Part::Gap && level == 5).then_some(STRAGGLER);
    let arrived = |column: i32, row: u32| {
        let delay = 0.04 * f64::from(column.abs().min(ASIDE));
        match moving.contains(&row) {
            _ if straggler == Some((column, row)) => 1.0 - moment.phase,
            true => moment.between(delay, 0.75 + delay),
            false => f64::from(row < moving.start),
        }
    };
    picture.draw_board(figure);
    figure.rect(picture.square, TARGET.tint(0.1));
    for (row, column) in iproduct!(0..DOWN, -ASIDE..=ASIDE) {
        let (at, radius) = (picture.home(column, row as i32), 0.42 * picture.cell);
        match arrived(column, row) {
            _ if straggler == Some((column, row)) => {
                figure.circle(at, radius, (colour(row).tint(0.3), LEFT))
            }
            1.0 => figure.circle(at, radius, colour(row).tint(0.22)),
            _ => figure.circle(at, radius, (colour(row).tint(0.3), Stroke::new(1.2, colour(row)))),
        }
    }
    // Soldiers from beyond the small board fade in where they belong.
    for row in (0..=MAX_ROW).filter(|&row| arrived(ASIDE, row) > 0.8) {
        let bottom = depth(level, if row == MAX_ROW { u32::MAX } else { row + 1 });
        let band = picture.in_square(Rect::new(0.0, depth(level, row), 1.0, bottom));
        figure.rect(band, colour(row).faded((arrived(ASIDE, row) - 0.8) / 0.2));
    }
    if let Some((column, row)) = straggler {
        let hole = picture.in_square(tile(level, column, row));
        figure.rect(hole, (Colour::PAPER, LEFT));
    }
    for (row, column) in iproduct!(0..MAX_ROW, -MAX_COLUMN..=MAX_COLUMN) {
        if (row < DOWN && column.abs() <= ASIDE) || arrived(column, row) == 1.0 {
            picture.draw_tile(figure, column, row, arrived(column, row));
        }
    }
    if level < 5 && arrived(ASIDE, ROWS_SINGLY) == 1.0 {
        let spare = picture.in_square(Rect::new(0.0, 1.0, 1.0, depth(level, u32::MAX)));
        figure.rect(spare, (Colour::PAPER.faded(0.6), Stroke::new(2.0, Colour::TEXT).dashed()));
        board::tag(figure, Text::new("to spare", spare.center()).size(20.0).bold());
    }
    figure.rect(picture.square, Stroke::new(3.0, TARGET));
    if let Some((column, row)) = straggler.filter(|_| moment.phase == 1.0) {
        let ends = [
            picture.in_square(tile(level, column, row)).center(),
            picture.home(column, row as i32),
        ];
        board::arrow(figure, ends, 0.6 * picture.cell, Stroke::new(2.0, Colour::TEXT));
    }
}
