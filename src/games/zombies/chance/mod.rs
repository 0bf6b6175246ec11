//! The tab for the threshold experiment: how dense must random zombies be to take a board?

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

pub use setup::Setup;

use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::zombies::rules::Threshold;
use crate::engine::zombies::threshold::{Curve, Experiment};
use crate::explorer::{About, Activity, Invalid, Readout, Stored, Verdict};
use crate::figure::{Chart, Figure, Frame, Stage, Switches, Table, grouped};
use crate::store::{Query, Sink};

const IDEA: &str = "Make each cell of an $L \\times L$ board a zombie with chance $p$. Below a certain density nearly every board survives; a little above it, nearly none does. It takes just one patch large enough to keep finding new zombies as it grows, so larger boards fall at lower densities.

Holroyd proved that the critical density satisfies $p \\ln L \\to \\pi^2/18$. The approach is so slow that boards a computer can hold show only about half of that.

The bars are Wilson's 95% intervals. Each trial raises the density on one board, so the curves never dip, and errors at neighbouring densities go together.";

#[derive(Clone)]
pub struct Chance {
    setup: Setup,
    curves: Experiment,
    to_watch: Option<super::Setup>,
}

impl Query for Experiment {
    type Answer = Vec<Curve>;
    const LABEL: Option<&str> = Some("Trying boards");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        Experiment::run(self, work, |curves| show(curves.to_vec()))
    }

    fn resembles(&self, earlier: &Self) -> bool {
        self.rules() == earlier.rules()
    }
}

impl Chance {
    fn shown(&self) -> Arc<Vec<Curve>> {
        self.curves.shown().unwrap_or_default()
    }

    fn half_way(&self) -> Option<(Curve, f64)> {
        let curve = self.shown().last()?.clone();
        curve.half_way().map(|density| (curve, density))
    }
}

impl Stored for Chance {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        Ok(Self { curves: setup.experiment()?, setup, to_watch: None })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<super::Setup> {
        self.to_watch.take()
    }
}

impl Activity for Chance {
    fn about(&self) -> About {
        About {
            tab: "Random boards",
            title: "How many random zombies does it take?",
            hint: "Add a larger size, such as 512, and see the rise sharpen and move to the left.",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        format!("{:?}", self.setup.rules())
    }

    fn is_furnished(&self) -> bool {
        false
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        figure.chart(frame.page.inset(-8.0).abs(), figure::chances(&self.setup, &self.shown()));
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let label = "Density at which half fall";
        Some(match self.half_way() {
            Some((curve, density)) => {
                let detail = format!("observed on {}", Size::square(curve.side));
                Readout::new(label, format!("{density:.4}"), detail)
            }
            None => Readout::new(label, "not known", "not among the densities tried"),
        })
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        self.curves.latest()?;
        let Some((curve, density)) = self.half_way() else {
            return Some(Verdict::neutral(
                "The largest size's curve does not cross one half here. Widen the range of densities.",
            ));
        };
        let (trials, size) = (grouped(curve.trials), Size::square(curve.side));
        let comparison = match curve.holroyd {
            Some(holroyd) => format!(
                "That is {:.0}% of Holroyd's $\\pi^2/(18 \\ln L)$, which only far larger boards approach.",
                100.0 * density / holroyd
            ),
            None => "Holroyd's formula is for threshold 2, so it is not marked.".to_owned(),
        };
        Some(Verdict::neutral(format!(
            "Observed in {trials} trials: half of the {size} boards fall at density {density:.4}. {comparison}"
        )))
    }

    fn charts(&self, _step: usize, _: Switches) -> Vec<Chart> {
        let applies = self.setup.threshold == Threshold::default();
        applies.then(|| figure::convergence(&self.shown())).into_iter().collect()
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        self.curves.latest().map(|curves| figure::table(&curves)).into_iter().collect()
    }
}
