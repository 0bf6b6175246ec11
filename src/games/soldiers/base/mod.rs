//! The tab that tries other bases x, and finds that only φ − 1 rules out level 5.

mod figure;
mod panel;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::engine::golden::Scientific;
use crate::engine::soldiers::kind::Kind;
use crate::engine::soldiers::lattice::{Lattice, Variant};
use crate::engine::soldiers::weight::{Base, Sum, rounded};
use crate::explorer::{About, Activity, Invalid, Readout, Stored, Verdict};
use crate::figure::{Figure, Frame, Stage, Switches};

const BASES: RangeInclusive<f64> = 0.3..=0.9;
/// Within these the army's weight fits a float for every base.
const DIMENSIONS: RangeInclusive<usize> = 1..=100;
const LEVELS: RangeInclusive<u32> = 1..=400;

const IDEA: &str = r"The proof asks two things of the weights $x^d$. No jump may raise the sum, which needs $x + x^2 \ge 1$, so $x$ must not be too small. And the whole army must weigh at most 1, so $x$ must not be too large. The plot of the jumps is in units of each jump’s heaviest cell.
For level 5 the two demands meet in a single point: $x = \varphi - 1$, where $\varphi$ is the golden ratio. For level 6 a range of bases works, and for level 4 none does.";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub x: f64,
    pub level: u32,
    pub dimensions: usize,
}

impl Default for Setup {
    fn default() -> Self {
        Self { x: 0.5, level: 5, dimensions: 2 }
    }
}

#[derive(Clone)]
pub struct Bases {
    setup: Setup,
    army: Sum,
    /// This compares the army's weight at x = φ − 1 with 1, exactly.
    at_golden: Ordering,
}

impl Bases {
    /// The float nearest φ − 1 stands for that number itself.
    fn against_golden(&self) -> Ordering {
        self.setup.x.total_cmp(&Base::Golden.value())
    }

    /// The weight grows with x, so the exact comparison at φ − 1 settles the cases that are close.
    fn is_too_heavy(&self) -> bool {
        match (self.against_golden(), self.at_golden) {
            (Ordering::Equal, exact) => exact.is_gt(),
            (side, Ordering::Equal) => side.is_gt(),
            _ => self.army.at(self.setup.x) > 1.0,
        }
    }
}

impl Stored for Bases {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        within("x", setup.x, BASES)?;
        within("level", setup.level, LEVELS)?;
        within("dimensions", setup.dimensions, DIMENSIONS)?;
        let lattice = Lattice::new(Variant::Orthogonal, setup.dimensions).map_err(Invalid::new)?;
        let army = Sum::full_army(lattice, setup.level);
        Ok(Self { setup, at_golden: army.exactly(Base::Golden).against_one(), army })
    }

    fn setup(&self) -> Setup {
        self.setup
    }
}

fn within<N: PartialOrd + std::fmt::Display>(
    field: &'static str,
    value: N,
    range: RangeInclusive<N>,
) -> Result<(), Invalid> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(Invalid::at(field, format!("`{field}` must be from {least} to {most}, not {value}")))
}

impl Activity for Bases {
    fn about(&self) -> About {
        About {
            tab: "Base",
            title: "Choosing the base",
            hint: "Slide $x$. Is there a base at which no jump gains and the army weighs at most 1?",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        format!("{:?}", (self.setup.level, self.setup.dimensions))
    }

    fn is_furnished(&self) -> bool {
        false
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        self.draw(frame)
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let label = "Weight of the whole army";
        Some(if self.against_golden().is_eq() {
            let weight = self.army.exactly(Base::Golden);
            Readout::new(label, weight.decimal(), format!("exactly {}", weight.exact()))
        } else {
            let weight = rounded(Scientific::new(self.army.at(self.setup.x), 0), 6);
            Readout::new(label, weight, format!("at $x$ = {:.4}", self.setup.x))
        })
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let Setup { x, level, .. } = self.setup;
        Some(if self.against_golden().is_lt() {
            let gain = rounded(Scientific::new(Kind::Toward.change().at(x), 0), 3);
            Verdict::bad(format!(
                "Too small: a jump toward the target gains {gain} times the weight of the cell it \
                 lands on, so the sum is no monovariant."
            ))
        } else if self.is_too_heavy() {
            let hopeless = if self.at_golden.is_gt() { " No base can." } else { "" };
            Verdict::bad(format!(
                "No jump gains, but the army weighs more than 1, too much to rule out level {level}.{hopeless}"
            ))
        } else if self.at_golden.is_eq() {
            Verdict::good(format!(
                r"At $x = \varphi - 1$ no jump gains and the army weighs exactly 1. It is the only base that rules out level {level}."
            ))
        } else {
            Verdict::good(format!(
                "No jump gains and the army weighs less than 1, so this base rules out level {level}."
            ))
        })
    }
}
