//! A grid whose colours mark cells, rather than show their values.

use std::hash::Hash;

use crate::figure::{
    CellSource, CellWindow, Cells, Colour, Figure, Lens, Rect, Stroke, Swatch, Text,
};
use crate::games::wythoff::board::{self, Computed, Key, SMALLEST_DRAWN_CELL};
use crate::games::wythoff::rules::Position;
use crate::math::size::Size;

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
    /// Draws the cells and axes. `key` covers all that the marks depend on. Where cells are large
    /// enough, `label` is called with each one in view and its colour.
    pub fn draw(
        self,
        figure: &mut Figure,
        lens: &Lens,
        size: Size,
        key: impl Hash,
        label: impl Fn(&mut Figure, Position, Colour),
    ) {
        figure.clipped(lens.pane, |figure| {
            figure.cells(Cells::new(board::outline(lens, size), size, key, self.clone()));
            if lens.scale < SMALLEST_DRAWN_CELL {
                return;
            }
            let (rows, columns) = lens.visible_cells(size);
            let stroke = Stroke::new(1.0, Colour::PAPER.faded(0.7));
            for m in rows.start..=rows.end {
                figure.line(
                    [columns.start, columns.end].map(|n| lens.at((n as f64, m as f64))),
                    stroke,
                );
            }
            for n in columns.start..=columns.end {
                figure.line([rows.start, rows.end].map(|m| lens.at((n as f64, m as f64))), stroke);
            }
            for (m, n) in itertools::iproduct!(rows, columns) {
                label(figure, Position::new(m, n), self.colours[usize::from((self.mark)(m, n))]);
            }
        });
        board::axes(figure, lens, size);
    }

    /// The same, labelled with a table's values. The marks are pale and plain, so in small cells
    /// the numbers can fill more of the cell than on a coloured board, and a slide keeps them.
    pub fn draw_values(
        self,
        figure: &mut Figure,
        lens: &Lens,
        size: Size,
        computed: &Computed,
        key: impl Hash,
    ) {
        const SMALLEST_NUMBER: f64 = 8.0;
        let digits = f64::from(computed.summary.max.max(1).ilog10() + 1);
        let preferred = (0.47 * lens.scale).max(11.0);
        let height = preferred.min(lens.scale * (1.25 / digits).min(0.72));
        self.draw(figure, lens, size, (computed.key, key), |figure, at, fill| {
            if let Some(value) =
                computed.table.get(at.m, at.n).filter(|_| height >= SMALLEST_NUMBER)
            {
                let number = Text::new(value.to_string(), lens.cell(at.m, at.n).center());
                let number = number.size(height).colour(fill.label());
                figure.text(if value == 0 { number.bold() } else { number });
            }
        });
    }
}

/// Outlines a block of cells. It stays large enough to see at any zoom.
pub fn ring(figure: &mut Figure, lens: &Lens, corner: Position, size: Size, stroke: Stroke) {
    let block = Rect::from_origin_size(
        (corner.n as f64, corner.m as f64),
        (size.columns as f64, size.rows as f64),
    );
    let rect = lens.rect(block);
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

pub fn fill_key(colour: Colour, name: impl Into<String>) -> Key {
    Key::Swatch(Swatch::Square(colour.into()), name.into())
}

pub fn ring_key(stroke: Stroke, name: impl Into<String>) -> Key {
    Key::Swatch(Swatch::Square(stroke.into()), name.into())
}
