//! A table of Grundy values as a picture, for every tab that shows one. Cell (m, n) is the unit
//! square whose top left is at x = n, y = m.

mod colouring;
mod frame;
pub mod number_line;
mod options;
mod solved;
mod texture;
mod zeros;

use std::iter::once;
use std::sync::Arc;

use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, Route};
use crate::engine::wythoff::table::Entries;
use crate::figure::{Colour, Datum, Figure, Lens, Point, Table, Text, cell_extent};
pub use colouring::{Colouring, MODULI, Shading};
pub use frame::{axes, heading, heading_of, stage};
pub use options::option_key;
pub use solved::{GrundyGrid, SolvedGrid};
pub use zeros::Zeros;

/// Cells smaller than this many points are drawn as a texture, with no lines between them.
pub const MIN_DRAWN_CELL: f64 = 12.0;
const MIN_NUMBER: f64 = 8.0;

/// The moves' directions tell them apart too, so colour is not the only signal.
pub fn colour_of(route: impl Into<Route>) -> Colour {
    Colour::series([0, 2, 3, 4][route.into().index()])
}

pub fn name_of(route: impl Into<Route>) -> String {
    match route.into() {
        Route::Set(source) => format!("$S_{}$", source as usize + 1),
        Route::Also => "further moves".to_owned(),
    }
}

pub fn cell_at(board: Point, size: Size) -> Option<Position> {
    cell_extent(size).contains(board).then(|| Position::new(board.y as usize, board.x as usize))
}

/// Makes a table for export, with n across the top and m down the side.
pub fn tabulate(
    name: &str,
    size: Size,
    cell: impl Fn(usize, usize) -> Datum + Send + Sync + 'static,
) -> Table {
    let headings = once(r"$m \backslash n$".to_owned());
    let headings = headings.chain((0..size.columns).map(|n| n.to_string()));
    Table::new(name, headings, size.rows, move |m| {
        once(m.into()).chain((0..size.columns).map(|n| cell(m, n))).collect()
    })
}

#[derive(Clone)]
pub struct Board {
    /// The table may be smaller, while it is still being computed.
    pub size: Size,
    pub solved: Option<Arc<SolvedGrid>>,
    pub shading: Shading,
    /// Only this many cells show, in row order.
    pub built: usize,
}

impl Board {
    pub fn new(size: Size, solved: Option<Arc<SolvedGrid>>, colouring: Colouring) -> Self {
        let has_values = solved.as_ref().is_none_or(|solved| solved.table.entries().are_values());
        let colouring =
            if has_values || colouring == Colouring::Hidden { colouring } else { Colouring::Zeros };
        let shading = Shading::new(colouring, solved.as_deref());
        Self { size, solved, shading, built: usize::MAX }
    }

    pub fn value(&self, at: Position) -> Option<u16> {
        let shown = at.is_within(self.size) && at.m * self.size.columns + at.n < self.built;
        self.solved.as_ref().filter(|_| shown)?.table.get(at.m, at.n)
    }

    pub fn entries(&self) -> Entries {
        self.solved.as_ref().map_or(Entries::Values, |solved| solved.table.entries())
    }

    /// Returns the same board as a quiet ground for [`Board::draw_options`].
    pub fn faded(&self, lens: &Lens) -> Self {
        let mut board = self.clone();
        board.shading.faded = lens.scale >= MIN_DRAWN_CELL;
        board
    }

    pub fn draw(&self, figure: &mut Figure, lens: &Lens) {
        self.draw_with(figure, lens, |_| {});
    }

    /// Whatever `between` draws goes over the colours and under the numbers.
    pub fn draw_with(&self, figure: &mut Figure, lens: &Lens, between: impl FnOnce(&mut Figure)) {
        figure.clipped(lens.pane, |figure| {
            let whole = lens.outline(self.size);
            figure.rect(whole.intersect(lens.pane), Colour::SURFACE);
            if self.solved.is_some() && self.shading.colouring != Colouring::Hidden {
                figure.cells(self.cells(whole));
            }
            between(figure);
            if lens.scale >= MIN_DRAWN_CELL {
                self.draw_detail(figure, lens);
            }
        });
        axes(figure, lens, self.size);
    }

    fn draw_detail(&self, figure: &mut Figure, lens: &Lens) {
        let plain = matches!(self.shading.colouring, Colouring::Hidden | Colouring::Zeros);
        figure.grid(lens, self.size, if plain { Colour::RULE } else { Colour::PAPER.faded(0.55) });
        let (rows, columns) = lens.visible_cells(self.size);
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
        // In small cells the numbers take more of the room, so that a slide keeps them.
        let size = (0.47 * lens.scale).max(11.0).min(lens.scale * (1.22 / digits).min(0.72));
        let centre = lens.cell(at.m, at.n).center();
        if size >= MIN_NUMBER {
            let entry = match self.entries() {
                Entries::Values => value.to_string(),
                Entries::Outcomes if value == 0 => "P".to_owned(),
                Entries::Outcomes => return,
            };
            let number = Text::new(entry, centre).size(size).colour(fill.label());
            figure.text(if value == 0 { number.bold() } else { number });
        } else if value == 0 {
            figure.circle(centre, lens.scale * 0.16, fill.label());
        }
    }
}
