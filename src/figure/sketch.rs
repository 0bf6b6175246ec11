//! A board for a pencil: a grid in black and white, with a few plain marks.

use std::f64::consts::PI;

use super::{Anchor, Colour, Figure, Point, Rect, Stroke, Text, Vec2};
use crate::engine::size::Size;

const GRID: Stroke = Stroke::new(0.5, Colour::TEXT.tint(0.55));
const PEN: Stroke = Stroke::new(1.1, Colour::TEXT);
/// The names of rows and columns have this size, and half as much again for their room.
const NAME_SIZE: f64 = 7.5;

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Dark,
    /// This is light enough to write on.
    Shaded,
    Crossed,
    Ring,
    Star,
    Label(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub size: Size,
    /// Each mark comes with its row and column. Later ones are drawn over earlier ones.
    pub marks: Vec<((usize, usize), Mark)>,
    /// A heavy line runs along the top of this row.
    pub line_above: Option<usize>,
    /// Rows and columns either all have names, or none.
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// A cell is this many times as wide as it is high.
    pub stretch: f64,
}

impl Sketch {
    pub fn new(size: Size) -> Self {
        let (marks, rows, columns) = Default::default();
        Self { size, marks, line_above: None, rows, columns, stretch: 1.0 }
    }

    /// Makes a grid whose rows and columns are numbered from 0.
    pub fn numbered(size: Size) -> Self {
        let numbers = |count: usize| (0..count).map(|number| number.to_string()).collect();
        Self { rows: numbers(size.rows), columns: numbers(size.columns), ..Self::new(size) }
    }

    pub fn table(columns: Vec<String>, rows: usize, stretch: f64) -> Self {
        let size = Size::new(rows, columns.len());
        Self { columns, stretch, ..Self::new(size) }
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = (usize, usize)>, mark: &Mark) {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark.clone())));
    }

    pub fn label(&mut self, cell: (usize, usize), label: impl ToString) {
        self.marks.push((cell, Mark::Label(label.to_string())));
    }

    fn grid(&self, side: f64) -> Rect {
        let room = |names: &[String]| if names.is_empty() { 1.0 } else { 1.6 * NAME_SIZE };
        let Size { rows, columns } = self.size;
        let size = (columns as f64 * side * self.stretch, rows as f64 * side);
        Rect::from_origin_size((room(&self.rows), room(&self.columns)), size)
    }

    /// Returns the size of the figure whose cells are `side` points high.
    pub fn extent(&self, side: f64) -> Vec2 {
        Vec2::new(self.grid(side).x1 + 1.0, self.grid(side).y1 + 1.0)
    }

    pub fn figure(&self, side: f64) -> Figure {
        let (grid, extent) = (self.grid(side), self.extent(side));
        let (mut figure, width) = (Figure::new(extent.x, extent.y), side * self.stretch);
        let corner =
            |row: usize, column: usize| grid.origin() + (column as f64 * width, row as f64 * side);
        let cell = |row, column| Rect::from_origin_size(corner(row, column), (width, side));
        for ((row, column), mark) in &self.marks {
            mark.draw(&mut figure, cell(*row, *column));
        }
        let Size { rows, columns } = self.size;
        (1..rows).for_each(|row| figure.line([corner(row, 0), corner(row, columns)], GRID));
        (1..columns).for_each(|at| figure.line([corner(0, at), corner(rows, at)], GRID));
        figure.rect(grid, Stroke { width: 0.8, ..PEN });
        if let Some(row) = self.line_above {
            figure.line([corner(row, 0), corner(row, columns)], Stroke { width: 2.0, ..PEN });
        }
        let name = |words: &String, at: Point| Text::new(words, at).size(NAME_SIZE.min(0.8 * side));
        for (row, words) in self.rows.iter().enumerate() {
            let at = Point::new(grid.x0 - 2.0, cell(row, 0).center().y);
            figure.text(name(words, at).anchor(Anchor::RIGHT));
        }
        for (column, words) in self.columns.iter().enumerate() {
            let at = Point::new(cell(0, column).center().x, grid.y0 - 1.0);
            figure.text(name(words, at).anchor(Anchor::BOTTOM).fit(width));
        }
        figure
    }
}

impl Mark {
    fn draw(&self, figure: &mut Figure, cell: Rect) {
        let (middle, side) = (cell.center(), cell.height());
        match self {
            Self::Dark => figure.rect(cell, Colour::TEXT.tint(0.75)),
            Self::Shaded => figure.rect(cell, Colour::TEXT.tint(0.18)),
            Self::Ring => figure.circle(middle, 0.4 * side, PEN),
            Self::Crossed => {
                for arm in [Vec2::new(0.3, 0.3) * side, Vec2::new(0.3, -0.3) * side] {
                    figure.line([middle - arm, middle + arm], PEN);
                }
            }
            Self::Star => {
                let at = |tenths: f64, radius: f64| {
                    middle + Vec2::from_angle(PI * (tenths / 5.0 - 0.5)) * radius * side
                };
                for tip in [0.0, 2.0, 4.0, 6.0, 8.0] {
                    let arm = [at(tip, 0.44), at(tip + 3.0, 0.17), at(tip - 3.0, 0.17)];
                    figure.polygon(arm, Colour::TEXT);
                }
            }
            Self::Label(label) => {
                figure.text(Text::new(label, middle).size(0.55 * side).fit(0.72 * cell.width()))
            }
        }
    }
}
