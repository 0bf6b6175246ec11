//! Where things go on the page: a heading, lines of values, and a line of moves.

use crate::figure::{Point, Rect};

pub const MAX_LINE_LENGTH: usize = 40;
const MAX_LINES: usize = 3;

/// These heights and widths are in cells.
const LABELS: f64 = 1.6;
const HEADING: f64 = 1.4;
const LINE: f64 = 3.2;
const MOVES: f64 = 4.6;

pub struct Layout {
    /// A cell's side is this many points.
    pub cell: f64,
    pub columns: usize,
    pub lines: usize,
    /// The origin is at the left edge of the cells and the top of the heading.
    origin: Point,
}

impl Layout {
    pub fn new(page: Rect) -> Self {
        let cell = (page.width() / 18.0).min(page.height() / 10.0).clamp(0.01, 36.0);
        let columns = ((page.width() / cell - LABELS - 1.0) as usize).clamp(1, MAX_LINE_LENGTH);
        let lines =
            (((page.height() / cell - HEADING - MOVES - 0.5) / LINE) as usize).clamp(1, MAX_LINES);
        let (width, height) = (LABELS + columns as f64, HEADING + LINE * lines as f64 + MOVES);
        let origin = page.center() - ((width / 2.0 - LABELS) * cell, height / 2.0 * cell);
        Self { cell, columns, lines, origin }
    }

    fn square(&self, across: usize, down: f64) -> Rect {
        let corner = self.origin + (across as f64 * self.cell, down * self.cell);
        Rect::from_origin_size(corner, (self.cell, self.cell))
    }

    pub fn width(&self) -> f64 {
        self.cell * self.columns as f64
    }

    pub fn heading(&self) -> Point {
        self.origin + (0.0, 0.5 * self.cell)
    }

    /// Returns the cell of the first set (`side` 0) or the second.
    pub fn value(&self, line: usize, side: usize, column: usize) -> Rect {
        self.square(column, HEADING + LINE * line as f64 + 0.7 + side as f64)
    }

    pub fn take(&self, take: usize) -> Rect {
        self.square(take - 1, HEADING + LINE * self.lines as f64 + 1.2)
    }

    pub fn take_at(&self, point: Point) -> Option<usize> {
        (1..=self.columns).find(|&take| self.take(take).contains(point))
    }
}
