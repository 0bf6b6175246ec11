//! A table of Grundy values as a picture, for every tab that shows one. Cell (m, n) is the unit
//! square whose top left is at x = n, y = m.

mod colouring;
mod computed;
mod frame;
mod options;
mod texture;

use std::sync::Arc;

use super::rules::{Position, Source};
use crate::figure::{Cells, Colour, Figure, Lens, Point, Rect, Stroke, Text};
use crate::math::size::Size;
pub use colouring::{Colouring, MODULI, Shading};
pub use computed::Computed;
pub use frame::{Key, axes, footer, heading, stage};
pub use options::option_swatch;
use texture::Texture;

/// Cells smaller than this many points are drawn as a texture, with no lines between them.
pub const SMALLEST_DRAWN_CELL: f64 = 12.0;
const SMALLEST_NUMBER: f64 = 8.5;

/// The colour of each kind of move. Their directions tell them apart too.
pub fn colour_of(source: Source) -> Colour {
    Colour::series([0, 2, 3][source as usize])
}

/// $S_1$, $S_2$ or $S_3$.
pub fn name_of(source: Source) -> String {
    format!("$S_{}$", source as usize + 1)
}

/// The cell under a point in board units.
pub fn cell_at(board: Point, size: Size) -> Option<Position> {
    let inside = Rect::new(0.0, 0.0, size.columns as f64, size.rows as f64).contains(board);
    inside.then(|| Position::new(board.y as usize, board.x as usize))
}

/// Where a whole board lies on the page.
pub fn outline(lens: &Lens, size: Size) -> Rect {
    lens.rect(Rect::new(0.0, 0.0, size.columns as f64, size.rows as f64))
}

/// A table and how to show it.
#[derive(Clone)]
pub struct Board {
    /// The table may be smaller, while it is still being computed.
    pub size: Size,
    pub computed: Option<Arc<Computed>>,
    pub shading: Shading,
    /// How many cells show, in row order.
    pub built: usize,
}

impl Board {
    pub fn new(size: Size, computed: Option<Arc<Computed>>, colouring: Colouring) -> Self {
        let shading = Shading::new(colouring, computed.as_deref());
        Self { size, computed, shading, built: usize::MAX }
    }

    /// A cell's value, if it is known and shown.
    pub fn value(&self, at: Position) -> Option<u16> {
        let shown = at.is_within(self.size) && at.m * self.size.columns + at.n < self.built;
        self.computed.as_ref().filter(|_| shown)?.table.get(at.m, at.n)
    }

    /// The same board as a quiet ground for [`Board::draw_options`].
    pub fn faded(&self, lens: &Lens) -> Self {
        let mut board = self.clone();
        board.shading.faded = lens.scale >= SMALLEST_DRAWN_CELL;
        board
    }

    /// The cells with their numbers, and the axes.
    pub fn draw(&self, figure: &mut Figure, lens: &Lens) {
        figure.clipped(lens.pane, |figure| {
            let whole = outline(lens, self.size);
            figure.rect(whole.intersect(lens.pane), Colour::SURFACE);
            if self.computed.is_some() && self.shading.colouring != Colouring::Hidden {
                let texture = Texture::new(self.clone(), lens.scale);
                figure.cells(Cells::new(whole, self.size, texture.key(), texture));
            }
            if lens.scale >= SMALLEST_DRAWN_CELL {
                self.draw_detail(figure, lens);
            }
        });
        axes(figure, lens, self.size);
    }

    fn draw_detail(&self, figure: &mut Figure, lens: &Lens) {
        let (rows, columns) = lens.visible_cells(self.size);
        let [top, bottom, left, right] =
            [rows.start, rows.end, columns.start, columns.end].map(|edge| edge as f64);
        let plain = matches!(self.shading.colouring, Colouring::Hidden | Colouring::Zeros);
        let stroke = Stroke::new(1.0, if plain { Colour::RULE } else { Colour::PAPER.faded(0.55) });
        for m in rows.start..=rows.end {
            figure.line([left, right].map(|x| lens.at((x, m as f64))), stroke);
        }
        for n in columns.start..=columns.end {
            figure.line([top, bottom].map(|y| lens.at((n as f64, y))), stroke);
        }
        for (m, n) in itertools::iproduct!(rows, columns) {
            let at = Position::new(m, n);
            if let Some(value) = self.value(at) {
                self.label(figure, lens, at, self.shading.colour(n, value));
            }
        }
    }

    /// Writes a cell's number over `fill` or, if there is no room, dots it if it is a P-position.
    pub fn label(&self, figure: &mut Figure, lens: &Lens, at: Position, fill: Colour) {
        let hidden = self.shading.colouring == Colouring::Hidden;
        let Some(value) = self.value(at).filter(|_| !hidden) else { return };
        let digits = f64::from(self.shading.largest.max(1).ilog10() + 1);
        let size = lens.scale * (1.3 / digits).min(0.5);
        let centre = lens.cell(at.m, at.n).center();
        if size >= SMALLEST_NUMBER {
            let number =
                Text::new(value.to_string(), centre).size(size * 0.94).colour(fill.label());
            figure.text(if value == 0 { number.bold() } else { number });
        } else if value == 0 {
            figure.circle(centre, lens.scale * 0.16, fill.label());
        }
    }

    /// The legend of the colours, for [`footer`].
    pub fn keys(&self) -> Vec<Key> {
        self.shading.keys()
    }
}
