//! A grid whose colours mark cells, rather than show their values.

use std::hash::Hash;
use std::ops::Range;

use crate::engine::size::Size;
use crate::engine::wythoff::rules::Position;
use crate::figure::{CellSource, Cells, Colour, Emphasis, Figure, Lens, Rect, Stroke};
use crate::games::wythoff::board::{self, Board, MIN_DRAWN_CELL};

/// `mark` gives each cell a place in `colours`. Zoomed out, even a single cell shows if its place
/// is among the `findings`.
#[derive(Clone)]
pub struct Marks<F> {
    pub colours: &'static [Colour],
    pub findings: &'static [u8],
    pub mark: F,
}

impl<F: Fn(usize, usize) -> u8 + Send + Sync> CellSource for Marks<F> {
    fn colours(&self) -> Vec<Colour> {
        self.colours.to_vec()
    }

    fn fill(&self, m: usize, columns: Range<usize>, indices: &mut [u8]) {
        indices.iter_mut().zip(columns).for_each(|(index, n)| *index = (self.mark)(m, n));
    }

    fn emphases(&self) -> Vec<Emphasis> {
        let emphasis =
            |&place| Emphasis { cells: place..=place, colour: self.colours[usize::from(place)] };
        self.findings.iter().map(emphasis).collect()
    }
}

impl<F: Fn(usize, usize) -> u8 + Clone + Send + Sync + 'static> Marks<F> {
    /// Draws the cells with a board's numbers, and the axes. `key` covers all that the marks depend
    /// on besides the board's table.
    pub fn draw(self, figure: &mut Figure, lens: &Lens, board: &Board, key: impl Hash) {
        let (size, key) = (board.size, (board.solved.as_ref().map(|table| table.key), key));
        figure.clipped(lens.pane, |figure| {
            figure.cells(Cells::new(lens.outline(size), size, key, self.clone()));
            if lens.scale < MIN_DRAWN_CELL {
                return;
            }
            figure.grid(lens, size, Colour::PAPER.faded(0.7));
            let (rows, columns) = lens.visible_cells(size);
            for (m, n) in itertools::iproduct!(rows, columns) {
                let fill = self.colours[usize::from((self.mark)(m, n))];
                board.label(figure, lens, Position::new(m, n), fill);
            }
        });
        board::axes(figure, lens, size);
    }
}

/// Outlines a block of cells. It stays large enough to see at any zoom.
pub fn ring(figure: &mut Figure, lens: &Lens, corner: Position, size: Size, stroke: Stroke) {
    let sides = (size.columns as f64, size.rows as f64);
    let rect = lens.rect(Rect::from_origin_size((corner.n as f64, corner.m as f64), sides));
    let rect = rect.union(Rect::from_center_size(rect.center(), (9.0, 9.0)));
    // Zoomed in on a large grid, a far edge would be millions of points off the page.
    let near = lens.pane.inflate(16.0, 16.0);
    if rect.overlaps(near) {
        figure.clipped(lens.pane.inflate(2.0, 2.0), |figure| {
            // The halo keeps it visible on dark cells.
            figure.rect(rect.intersect(near), Stroke::new(stroke.width * 1.8, Colour::PAPER));
            figure.rect(rect.intersect(near), stroke);
        });
    }
}
