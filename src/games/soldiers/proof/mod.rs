//! The tab that draws Conway's proof on the board, a stage at each step.

mod figure;
mod panel;
mod stages;

use serde::{Deserialize, Serialize};

use crate::explorer::{Invalid, Stored};

const MAX_LEVEL: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Proof {
    pub level: u32,
}

impl Default for Proof {
    fn default() -> Self {
        Self { level: 5 }
    }
}

impl Stored for Proof {
    type Setup = Self;
    type Game = super::Setup;

    fn opening() -> Self {
        Self::default()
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
