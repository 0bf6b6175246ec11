//! The words, numbers and plot that go with the board.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::Play;
use super::gestures::Tool;
use crate::engine::soldiers::lattice::Lattice;
use crate::engine::soldiers::reachability::Reachability;
use crate::engine::soldiers::rules::Rules;
use crate::engine::soldiers::weight::{Base, Sum, Weight};
use crate::explorer::{About, Activity, MOVE_SECONDS, Readout, Verdict};
use crate::figure::{
    Chart, Colour, Datum, Figure, Frame, Gauge, Layer, Orientation, Series, Stage, Switches, Table,
    Trace, counted,
};
use crate::games::soldiers::words;

const IDEA: &str = r"A soldier jumps over a neighbour into an empty cell, and the neighbour leaves the board. It seems that a large enough army could send a scout as far as it likes.
Give a soldier $d$ steps from the target the weight $x^d$, where $x = \varphi - 1$, so that $x^2 + x = 1$. A jump straight at the target then keeps the total, and every other jump lowers it.
A soldier on the target weighs 1 by itself. Once the sum is below 1, the target is lost for good.";

impl Activity for Play {
    fn about(&self) -> About {
        About {
            tab: "Play",
            title: "Conway’s soldiers",
            hint: "Click a soldier, then the empty cell to jump to. Can you get one to the target?",
            idea: IDEA,
            step: "Jump",
        }
    }

    fn premise(&self) -> String {
        format!("{:?}", (self.rules, self.target.height, self.setup.army.is_some()))
    }

    fn steps(&self) -> usize {
        self.timeline.steps()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let stage = Stage::new(self.extent()).endless().gauge(Gauge::WIDTH);
        Some(if self.is_solid() {
            stage.margins(8.0, 4.0, 8.0, 24.0)
        } else if self.rules.lattice == Lattice::CUBIC {
            stage.panes(self.slices.clone().count()).margins(24.0, 4.0, 4.0, 22.0)
        } else {
            stage.margins(36.0, 4.0, 8.0, 42.0)
        })
    }

    fn figure(&self, frame: &Frame) -> Figure {
        self.draw(frame)
    }

    fn marks(&self) -> Option<&'static str> {
        Some("Weights and their gauge")
    }

    fn seconds_into(&self, _step: usize, switches: Switches) -> f64 {
        if switches.shows(Layer::Marks) { 2.0 * MOVE_SECONDS } else { MOVE_SECONDS }
    }

    fn ending(&self, step: usize) -> Option<Verdict> {
        let standing = self.standing(step);
        if standing.reachability == Reachability::Reached {
            return Some(Verdict::good(format!("Target reached in {}.", counted(step, "jump"))));
        }
        (standing.is_stuck && step > 0).then(|| Verdict::neutral("No soldier can jump."))
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        let weight = &self.standing(step).weight;
        let exact = format!("exactly {}", weight.exact());
        // Fibonacci numbers on the board have a total of their own, in the gauge.
        let label = if self.whole(self.target).is_some() {
            "Sum of the powers of $x$"
        } else {
            "Sum of the weights"
        };
        Some(Readout::new(label, weight.decimal(), exact))
    }

    fn verdict(&self, step: usize, switches: Switches) -> Option<Verdict> {
        if let Some(verdict) =
            self.advice.as_ref().and_then(|advice| advice.verdict(step, switches))
        {
            return Some(verdict);
        }
        let position = &self.timeline.at(step).position;
        let stuck = |cell| position.legal_jumps_from(self.rules, cell).next().is_none();
        if self.selection(step).is_some_and(stuck) {
            let needs = "It needs soldiers in line to pass over, and an empty cell beyond them.";
            return Some(Verdict::neutral(format!("This soldier cannot jump. {needs}")));
        }
        self.ending(step).or_else(|| match self.standing(step).reachability {
            Reachability::Impossible(_) if self.pointer.tool == Tool::Place && step == 0 => Some(
                Verdict::neutral("These soldiers cannot reach the target yet.")
                    .advising("Click or drag below the line to place more."),
            ),
            Reachability::Impossible(obstacle) => {
                Some(Verdict::finding(format!("Impossible.{}", words::reason(obstacle, switches))))
            }
            _ => words::may_speak_of_weight(switches).then(|| self.prospect(step, switches)),
        })
    }

    fn charts(&self, step: usize, _: Switches) -> Vec<Chart> {
        let sums = Series {
            points: self.survey.sums.clone(),
            ..Series::new("Sum", Colour::ACCENT, Trace::Line, [(0.0, 0.0)])
        };
        let chart = Chart::new("Sum after each jump", "Jump").with(sums);
        // Many games hold the sum at 1, which should not be the plot's top edge.
        let chart = chart.including_y(0.0).including_y(1.25);
        let chart = chart.guide("Needed: 1", Orientation::Horizontal, 1.0, Colour::HIGHLIGHT);
        vec![chart.cursor(step as f64)]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let (survey, lattice, target) = (self.survey.clone(), self.rules.lattice, self.target);
        let (timeline, base) = (self.timeline.clone(), Base::of(self.rules));
        let weights: Arc<OnceLock<Vec<Weight>>> = Arc::default();
        let row = move |step: usize| {
            let weights = weights.get_or_init(|| {
                let start = Sum::of_position(lattice, target, &timeline.start().position);
                let mut weights = vec![start.exactly(base)];
                for (step, &jump) in survey.jumps.iter().enumerate() {
                    weights.push(weights[step].plus(&Sum::of_jump(lattice, target, jump)));
                }
                weights
            });
            let jump = step.checked_sub(1).map(|index| survey.jumps[index]);
            vec![
                Datum::from(step),
                jump.map(|jump| Datum::formula(lattice.name(jump.from))).into(),
                jump.map(|jump| Datum::formula(lattice.name(jump.to))).into(),
                weights[step].approximate().to_f64().into(),
                Datum::formula(weights[step].in_full()),
            ]
        };
        vec![Table::new("Jumps", ["Jump", "From", "To", "Sum", "Exact sum"], self.steps() + 1, row)]
    }

    fn setup_bytes(&self) -> usize {
        1024 + 36 * self.steps() + 16 * self.setup.army.as_ref().map_or(0, |army| army.len())
    }
}

impl Play {
    fn prospect(&self, step: usize, switches: Switches) -> Verdict {
        let cost = self.jump_into(step).filter(|_| switches.tells_all()).map(|jump| {
            match self.change_by(jump).approximate().sign() {
                std::cmp::Ordering::Equal => "That jump cost nothing.".to_owned(),
                _ => format!("That jump changed the sum by {}.", self.change_in_words(jump)),
            }
        });
        // Under Conway's own rules, how high one can get is the question.
        let bound = (self.rules != Rules::default())
            .then(|| words::bound(self.survey.first_level_ruled_out));
        let allows = Some("The sum still allows this target.".to_owned());
        Verdict::neutral([cost, allows, bound].into_iter().flatten().join(" "))
    }
}
