//! The colour of every cell of a table.

use std::ops::Range;
use std::sync::OnceLock;

use super::Board;
use super::colouring::{BLANK, Places, ZERO};
use crate::figure::{CellSource, Cells, Colour, Emphasis, Rect};

struct Texture {
    board: Board,
    /// A figure is made for every frame, and few of those need their cells drawn again.
    places: OnceLock<Places>,
}

impl Board {
    /// Returns the board's colours, to lie at `rect`.
    pub fn cells(&self, rect: Rect) -> Cells {
        let key = (self.solved.as_ref().map(|solved| solved.key), self.shading, self.built);
        Cells::new(rect, self.size, key, Texture { board: self.clone(), places: OnceLock::new() })
    }
}

impl CellSource for Texture {
    fn colours(&self) -> Vec<Colour> {
        (0..=u8::MAX).map(|index| self.board.shading.palette(index)).collect()
    }

    fn fill(&self, m: usize, columns: Range<usize>, indices: &mut [u8]) {
        let Board { size, solved, shading, built } = &self.board;
        indices.fill(BLANK);
        let Some(solved) = solved.as_ref().filter(|solved| m < solved.table.size().rows) else {
            return;
        };
        let mut buffer = Vec::new();
        let values = solved.table.unpack_row(m, &mut buffer);
        let end = columns.end.min(values.len()).min(built.saturating_sub(m * size.columns));
        if let Some(values) = values.get(columns.start..end) {
            self.places.get_or_init(|| shading.places()).fill(columns.start, values, indices);
        }
    }

    fn emphases(&self) -> Vec<Emphasis> {
        vec![Emphasis { cells: ZERO..=ZERO, colour: self.board.shading.palette(ZERO) }]
    }
}
