//! A grid whose colours mark cells, rather than show their values.

use std::hash::Hash;

use crate::engine::size::Size;
use crate::engine::wythoff::rules::Position;
use crate::figure::{CellSource, CellWindow, Cells, Colour, Figure, Lens, Rect, Stroke};
use crate::games::wythoff::board::{self, Board, MIN_DRAWN_CELL};

/// `mark` gives each cell a place in `colours`. Zoomed out, the highest place wins, so a single
/// marked cell is never lost.
#[derive(Clone)]
pub struct Marks<F> {
    pub colours: &'static [Colour],
    pub mark: F,
}

impl<F: Fn(usize, usize) -> u8 + Send + Sync> CellSource for Marks<F> {
    fn colours(&self) -> Vec<Colour> {
        self.colours.to_vec()
    }

    fn fill(&self, window: &CellWindow, texels: &mut [u8]) {
        window.fill_with(texels, |rows, columns| {
            let marks = rows.flat_map(|m| columns.clone().map(move |n| (self.mark)(m, n)));
            marks.max().unwrap_or(0)
        });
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
