//! A finite army in three dimensions, drawn whole as seen from a little above and to the right.

use itertools::Itertools;

use super::figure::Presence;
use crate::engine::soldiers::lattice::Cell;
use crate::figure::{Anchor, Colour, Figure, Lens, Point, Rect, Stroke, Text};
use crate::games::soldiers::board::{self, GHOST, TARGET};
use crate::games::soldiers::discs::{COUNTER, Disc};

/// Soldiers are smaller than on a flat board, so that those behind show.
const RADIUS: f64 = 0.27;
/// Each level is this many board units further up the page.
const RISE: f64 = 1.1;
const MAX_LINES: i32 = 100;

pub fn project(cell: Cell) -> Point {
    let [x, slice, height] = [cell.x(), cell.slice(), cell.height].map(f64::from);
    Point::new(0.92 * x + 0.42 * slice, 0.13 * x - 0.32 * slice - RISE * height)
}

/// Cells in this order never hide a later one.
fn back_to_front(cell: &Cell) -> (i32, i32) {
    (cell.height, 2 * cell.x() - 5 * cell.slice())
}

pub fn pick(cells: impl Iterator<Item = Cell>, point: Point) -> Option<Cell> {
    cells.filter(|&cell| project(cell).distance(point) <= RADIUS).max_by_key(back_to_front)
}

/// The floor is the part of row 0 that lies above or below the cells in use.
#[derive(Clone, Copy)]
pub struct Floor {
    first: Cell,
    last: Cell,
}

impl Floor {
    pub fn under(target: Cell, cells: impl Iterator<Item = Cell>) -> Self {
        let (mut first, mut last) = (target.across, target.across);
        for cell in cells {
            for axis in 0..2 {
                first[axis] = first[axis].min(cell.across[axis]);
                last[axis] = last[axis].max(cell.across[axis]);
            }
        }
        Self {
            first: Cell::in_slice(first[0] - 1, first[1] - 1, 0),
            last: Cell::in_slice(last[0] + 1, last[1] + 1, 0),
        }
    }

    fn corners(self) -> [Cell; 4] {
        let Self { first, last } = self;
        let corner = |x: Cell, slice: Cell| Cell::in_slice(x.x(), slice.slice(), 0);
        [first, corner(last, first), last, corner(first, last)]
    }

    pub fn extent(self, cells: impl Iterator<Item = Cell>) -> Rect {
        let corner = project(self.first);
        let points = cells.chain(self.corners()).map(project);
        points.fold(Rect::from_points(corner, corner), |all, point| all.union_pt(point))
    }
}

pub struct Solid {
    pub lens: Lens,
    pub floor: Floor,
    pub target: Cell,
}

impl Solid {
    pub fn at(&self, cell: Cell) -> Point {
        self.lens.at(project(cell))
    }

    pub fn radius(&self) -> f64 {
        (RADIUS * self.lens.scale).max(1.5)
    }

    /// Returns the radius of a weight of 1.
    pub fn unit(&self) -> f64 {
        1.5 * self.radius()
    }

    pub(super) fn draw(
        &self,
        figure: &mut Figure,
        soldiers: impl Iterator<Item = (Cell, Presence)>,
    ) {
        let all = soldiers.sorted_by_key(|(cell, _)| (back_to_front(cell), *cell)).collect_vec();
        let (below, rest) = all.split_at(all.partition_point(|(cell, _)| cell.height < 0));
        let (on, above) = rest.split_at(rest.partition_point(|(cell, _)| cell.is_home()));
        below.iter().for_each(|&soldier| self.soldier(figure, soldier));
        self.floor(figure);
        on.iter().for_each(|&soldier| self.soldier(figure, soldier));
        self.mast(figure);
        for &(cell, _) in above {
            let foot = self.at(Cell { height: 0, ..cell });
            figure.line([foot, self.at(cell)], Stroke::new(1.0, Colour::TEXT));
            figure.circle(foot, 1.5, Colour::TEXT);
        }
        above.iter().for_each(|&soldier| self.soldier(figure, soldier));
    }

    fn soldier(&self, figure: &mut Figure, (cell, presence): (Cell, Presence)) {
        let (at, radius) = (self.at(cell), self.radius());
        match presence {
            Presence::Ghost => figure.circle(at, radius, GHOST),
            Presence::Soldier { colour, weight: Some(weight) } => {
                figure.circle(at, radius, COUNTER);
                figure.circle(at, Disc { at, weight }.radius(self.unit()), colour);
            }
            // Deeper rows are paler, and soldiers that have left home are outlined.
            Presence::Soldier { colour, weight: None } => {
                let fill = colour.tint(0.8f64.powi(-cell.height).clamp(0.4, 1.0));
                let edge = if cell.is_home() { Colour::PAPER } else { Colour::TEXT };
                figure.circle(at, radius, (fill, Stroke::new((radius / 7.0).min(1.5), edge)));
            }
        }
    }

    fn floor(&self, figure: &mut Figure) {
        let Floor { first, last } = self.floor;
        let glass = (Colour::SURFACE.faded(0.5), Stroke::new(1.0, Colour::MUTED));
        figure.polygon(self.floor.corners().map(|corner| self.at(corner)), glass);
        if (last - first).extent() > MAX_LINES.unsigned_abs() {
            return;
        }
        let mut line = |ends: [(i32, i32); 2]| {
            let ends = ends.map(|(x, slice)| self.at(Cell::in_slice(x, slice, 0)));
            figure.line(ends, Stroke::new(1.0, Colour::MUTED.faded(0.25)));
        };
        for x in first.x() + 1..last.x() {
            line([(x, first.slice()), (x, last.slice())]);
        }
        for slice in first.slice() + 1..last.slice() {
            line([(first.x(), slice), (last.x(), slice)]);
        }
    }

    /// Draws the target, on a pole that counts the levels.
    fn mast(&self, figure: &mut Figure) {
        let level = |height| self.at(Cell { height, ..self.target });
        let (top, radius) = (self.target.height, self.radius());
        figure.line([level(0), level(top)], Stroke::new(1.5, TARGET));
        let numbered = top <= MAX_LINES && RISE * self.lens.scale >= 16.0;
        for height in if numbered { 1 } else { top }..=top {
            let at = level(height);
            figure.line([at - (4.0, 0.0), at + (4.0, 0.0)], Stroke::new(1.5, TARGET));
            let number = Text::new(height.to_string(), at - (1.5 * radius + 6.0, 0.0));
            figure.text(number.small().anchor(Anchor::RIGHT));
        }
        let side = (2.6 * radius).max(7.0);
        figure.rect(Rect::from_center_size(level(top), (side, side)), board::TARGET_KEY);
    }
}
