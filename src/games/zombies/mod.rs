//! Zombies: bootstrap percolation on a grid, with the perimeter as its monovariant.

pub mod cases;
pub mod chance;
pub mod drawing;
pub mod fence;
mod gauge;
mod panel;
pub mod patch;
pub mod pattern;
pub mod sets;
pub mod spread;
pub mod texture;
mod words;

use crate::engine::zombies::board::Board;
use crate::engine::zombies::rules::Rules;
use crate::explorer::Invalid;
use crate::explorer::invent::{self, Invent};

crate::explorer::tabs! {
    Spread(spread::Spread),
    Cases(cases::Cases),
    Chance(chance::Chance),
    Sets(sets::Sets),
    Invent(Invent<spread::Spread>),
}

impl Setup {
    /// Returns the board that a scenario starts from, and the rules by which it spreads.
    pub fn first_zombies(&self) -> Result<(Board, Rules), Invalid> {
        match self {
            Self::Spread(setup) | Self::Invent(invent::Setup { board: setup, .. }) => {
                Ok((setup.first_zombies()?, setup.rules()))
            }
            Self::Sets(setup) => Ok((setup.first_zombies(), Rules::default())),
            Self::Cases(_) => Err(Invalid::new("this scenario shows one infection, not a board")),
            Self::Chance(_) => Err(Invalid::new(
                "this scenario is an experiment on many boards; `zombies threshold` runs those",
            )),
        }
    }
}
