//! The colours of the cells in view, however many share a pixel.

use std::hash::Hash;

use super::colouring::{BLANK, ZERO};
use super::{Board, Colouring};
use crate::engine::wythoff::rules::Position;
use crate::figure::{CellSource, CellWindow, Colour};

/// A rare P-position is drawn at least this many points wide.
const MIN_MARK: f64 = 2.4;
/// Marks shrink rather than cover more of the board than this.
const MAX_COVERED: f64 = 0.2;

pub struct Texture {
    board: Board,
    /// A P-position's mark is this many cells on a side.
    mark: usize,
}

impl Texture {
    pub fn new(board: Board, points_per_cell: f64) -> Self {
        let room = board.solved.as_ref().map_or(1.0, |solved| {
            let cells_per_zero = solved.table.size().cells() / solved.summary.zeros;
            (MAX_COVERED * cells_per_zero as f64).sqrt()
        });
        Self { mark: (MIN_MARK / points_per_cell).round().min(room) as usize, board }
    }

    pub fn key(&self) -> impl Hash + use<> {
        let Board { solved, shading, built, .. } = &self.board;
        (solved.as_ref().map(|solved| solved.key), *shading, *built, self.mark.max(1))
    }

    /// Paints rare P-positions over their neighbours, since sampling would lose them.
    fn mark_zeros(&self, zeros: &[(u16, u16)], window: &CellWindow, texels: &mut [u8]) {
        let (mark, size) = (self.mark.max(1), window.texels());
        let before = |row: usize| zeros.partition_point(|&(m, _)| usize::from(m) < row);
        let near = before(window.rows.start.saturating_sub(mark))..before(window.rows.end + mark);
        let span = |cell: usize, first: usize, count: usize| {
            let Some(last) = (cell + mark / 2).checked_sub(first) else { return 0..0 };
            let start = last.saturating_sub(mark - 1) / window.stride;
            start.min(count)..(last / window.stride + 1).min(count)
        };
        for at in zeros[near].iter().map(|&(m, n)| Position::new(m.into(), n.into())) {
            if self.board.value(at).is_some() {
                let columns = span(at.n, window.columns.start, size.columns);
                for row in span(at.m, window.rows.start, size.rows) {
                    texels[row * size.columns..][columns.clone()].fill(ZERO);
                }
            }
        }
    }
}

impl CellSource for Texture {
    fn colours(&self) -> Vec<Colour> {
        (0..=u8::MAX).map(|index| self.board.shading.palette(index)).collect()
    }

    fn fill(&self, window: &CellWindow, texels: &mut [u8]) {
        window.fill_with(texels, |rows, columns| {
            // A fixed choice of cell would beat against a periodic table, and could miss every zero.
            let scatter = scatter(rows.start, columns.start);
            let m = rows.start + (((scatter >> 16) * rows.len()) >> 16);
            let n = columns.start + (((scatter & 0xffff) * columns.len()) >> 16);
            let value = self.board.value(Position::new(m, n));
            value.map_or(BLANK, |value| self.board.shading.index(n, value))
        });
        if let Some(solved) = &self.board.solved
            && self.board.shading.colouring != Colouring::Hidden
        {
            self.mark_zeros(&solved.rare_zeros, window, texels);
        }
    }
}

/// Returns 32 bits that look random and depend only on the cell.
fn scatter(m: usize, n: usize) -> usize {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = ((m as u64) << 20 | n as u64).wrapping_mul(GOLDEN);
    ((mixed ^ (mixed >> 29)).wrapping_mul(GOLDEN) >> 32) as usize
}
