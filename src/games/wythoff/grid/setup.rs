//! What a scenario keeps of the grid.

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, Rules};
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::{Invalid, Stored};
use crate::games::wythoff::board::Colouring;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub rules: Rules,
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
            size: Size::new(14, 22),
            colouring: Colouring::Value,
            golden: false,
            cell: None,
        }
    }
}

impl Stored for Grid {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let size = setup.size.within(MAX_SIDE).map_err(|error| Invalid::at("size", error))?;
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
