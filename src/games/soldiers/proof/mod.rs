//! The tab that draws Conway's proof on the board, a stage at each step.

mod figure;
mod panel;
mod stages;

use serde::{Deserialize, Serialize};

use crate::explorer::{About, Activity, Invalid, Readout, Stored, Verdict};
use crate::figure::{Figure, Frame, Rect, Stage};
use stages::PARTS;

const MAX_LEVEL: u32 = 9;

const IDEA: &str = r"The proof needs a quantity that never rises, starts at 1 or less, and would have to end above 1.
Weigh each soldier by its distance from the target. Geometric series give the weight of the whole infinite army, and three kinds of jump cover every move.
Miller’s slides print $3 - \sqrt5$ for the army’s weight at level 5, and $1 - \varphi$ for $x$. The weight is exactly 1, and $x = \varphi - 1$.";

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

impl Activity for Proof {
    fn about(&self) -> About {
        About {
            tab: "Proof",
            title: "Conway’s proof",
            hint: "Step through the proof, then lower the target to see where it stops working.",
            idea: IDEA,
            step: "Stage",
        }
    }

    fn premise(&self) -> String {
        self.level.to_string()
    }

    fn steps(&self) -> usize {
        PARTS.len() - 1
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let extent = Rect::new(-5.5, -f64::from(self.level) - 0.6, 5.5, 3.5);
        Some(Stage::new(extent).margins(28.0, 2.0, 8.0, figure::FORMULA_HEIGHT).endless())
    }

    fn figure(&self, frame: &Frame) -> Figure {
        self.draw(frame)
    }

    fn readout(&self, step: usize) -> Option<Readout> {
        Some(self.number(PARTS[step]))
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        Some(self.sentence(PARTS[step]))
    }
}
