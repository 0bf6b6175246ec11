//! The tab that shows the grid of Grundy values or of outcomes, and builds it up.

mod figure;
mod golden;
mod panel;
mod selection;

use serde::{Deserialize, Serialize};

use super::board::{Board, Colouring, GrundyGrid};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, Rules};
use crate::engine::wythoff::table::Entries;
use crate::explorer::{Invalid, Stored};
use crate::store::Query;
use selection::Selection;

/// Larger grids are built a row at a time.
const MAX_CELLS_ONE_BY_ONE: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub rules: Rules,
    #[serde(skip_serializing_if = "Entries::are_values")]
    pub entries: Entries,
    pub size: Size,
    pub colouring: Colouring,
    /// This adds the lines n = φm and m = φn, and Wythoff's pairs.
    pub golden: bool,
    /// This cell's options and mex stay on show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Position>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: Rules::classic(),
            entries: Entries::Values,
            size: Size::new(14, 22),
            colouring: Colouring::Value,
            golden: false,
            cell: None,
        }
    }
}

#[derive(Clone)]
pub struct Grid {
    setup: Setup,
    hovered: Option<Position>,
    selection: Option<Selection>,
    handover: Option<super::Setup>,
}

impl Grid {
    fn grid(&self) -> GrundyGrid {
        GrundyGrid {
            entries: self.setup.entries,
            rules: self.setup.rules.clone(),
            size: self.setup.size,
        }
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

impl Stored for Grid {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let size = setup
            .size
            .within(setup.entries.max_side())
            .map_err(|error| Invalid::at("size", error))?;
        setup.colouring.check().map_err(|error| Invalid::at("colouring", error))?;
        if let Some(cell) = setup.cell.filter(|cell| !cell.is_within(size)) {
            return Err(Invalid::at("cell", format!("{cell} is outside the {size} grid")));
        }
        Ok(Self { setup, hovered: None, selection: None, handover: None })
    }

    fn carry_over(&mut self, before: &Self) {
        self.hovered = before.hovered;
        self.selection = before.selection.filter(|_| before.setup.size == self.setup.size);
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
