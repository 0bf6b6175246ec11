//! The tab that draws Conway's proof on the board, a stage at each step.

mod close_up;
mod figure;
mod panel;
pub mod square;
mod stages;

use serde::{Deserialize, Serialize};

use crate::explorer::{Invalid, Stored};

const MAX_LEVEL: u32 = 9;

/// A saved step counts stages in one of these orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// The army is added up for any base, which is then chosen. A file that names no order has this.
    SumFirst,
    /// The jump decides the base, and the army ends by filling the target's square.
    JumpFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Proof {
    pub level: u32,
    pub order: Order,
}

impl Default for Proof {
    fn default() -> Self {
        Self { level: 5, order: Order::SumFirst }
    }
}

impl Stored for Proof {
    type Setup = Self;
    type Game = super::Setup;

    fn opening() -> Self {
        Self { order: Order::JumpFirst, ..Self::default() }
    }

    fn open(setup: Self) -> Result<Self, Invalid> {
        if (1..=MAX_LEVEL).contains(&setup.level) {
            return Ok(setup);
        }
        let cause = format!("the proof is drawn for levels 1 to {MAX_LEVEL}, not {}", setup.level);
        Err(Invalid::at("level", cause))
    }

    fn setup(&self) -> Self {
        *self
    }
}
