//! The tab that shows the grid of Grundy values, and builds it up.

mod figure;
mod golden;
mod panel;
mod selection;
mod setup;

use super::board::{Board, GrundyGrid};
use crate::engine::wythoff::rules::Position;
use crate::store::Query;
use selection::Selection;
pub use setup::Setup;

/// Larger grids are built a row at a time.
const MAX_CELLS_ONE_BY_ONE: usize = 400;

#[derive(Clone)]
pub struct Grid {
    setup: Setup,
    hovered: Option<Position>,
    selection: Option<Selection>,
    handover: Option<super::Setup>,
}

impl Grid {
    fn grid(&self) -> GrundyGrid {
        GrundyGrid { rules: self.setup.rules.clone(), size: self.setup.size }
    }

    fn cells_per_step(&self) -> usize {
        let size = self.setup.size;
        if size.cells() <= MAX_CELLS_ONE_BY_ONE { 1 } else { size.columns }
    }

    fn board(&self, step: usize) -> Board {
        let board = Board::new(self.setup.size, self.grid().shown(), self.setup.colouring);
        Board { built: step * self.cells_per_step(), ..board }
    }

    /// Options show for the cell pointed at, or else the one just built, or else the one chosen.
    fn focus(&self, board: &Board, hovered: Option<Position>) -> Option<Position> {
        let columns = board.size.columns;
        let building = self.cells_per_step() == 1 && board.built < board.size.cells();
        let newest = board.built.checked_sub(1).filter(|_| building);
        let newest = newest.map(|cell| Position::new(cell / columns, cell % columns));
        let cells = [hovered, newest, self.setup.cell];
        let mut known = cells.into_iter().flatten().filter(|&at| board.value(at).is_some());
        known.next().filter(|_| self.selection.is_none())
    }
}
