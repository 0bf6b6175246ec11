//! The tab that lists every way for n zombies to take the n×n board.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use itertools::Itertools;
pub use setup::Setup;

use super::spread::pattern_files;
use crate::engine::work::Work;
use crate::engine::zombies::history::History;
use crate::engine::zombies::minimal::MinimalSet;
use crate::engine::zombies::rules::Rules;
use crate::explorer::{About, Activity, Attachment, Invalid, Readout, Stored, Verdict};
use crate::figure::{
    Chart, Colour, Figure, Frame, Orientation, Series, Stage, Switches, Table, Trace, counted,
    grouped,
};
use crate::store::{Memo, Query};
use setup::SetsQuery;

const IDEA: &str = "An $n \\times n$ board needs $n$ zombies, and the diagonal is far from the only way. With exactly $n$ there is no perimeter to spare: no two may touch, and every infection must leave the perimeter at $4n$.

The list comes from a search of all placements, which turns back as soon as any perimeter is lost. Its lengths are sequence A146971 of the OEIS. With one zombie in each row and column they are the large Schröder numbers, A006318.

The slowest sets make the infection wind to and fro. Benevides and Przykucki found how long that can take.";

#[derive(Clone)]
pub struct Sets {
    setup: Setup,
    list: SetsQuery,
    history: Memo<MinimalSet, Arc<History>>,
    to_watch: Option<super::Setup>,
}

impl Sets {
    fn chosen(&self) -> Option<MinimalSet> {
        self.list.finished().map(|list| list.sets[self.setup.index_in(&list)])
    }

    fn history(&self) -> Option<Arc<History>> {
        Some(self.history.get(self.chosen()?, |set| {
            Work::to_the_end(|work| History::by_generation(set.board(), Rules::default(), work))
                .into()
        }))
    }
}

impl Stored for Sets {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        Ok(Self { setup, list: setup.query(), history: Memo::default(), to_watch: None })
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn handover(&mut self) -> Option<super::Setup> {
        self.to_watch.take()
    }
}

impl Activity for Sets {
    fn about(&self) -> About {
        About {
            tab: "Fewest",
            title: "Every way to do it with the fewest",
            hint: "These sets of $n$ zombies take the $n \\times n$ board, slowest first. Click one, then press Play.",
            idea: IDEA,
            step: "Generation",
        }
    }

    fn premise(&self) -> String {
        format!("{:?}", self.setup)
    }

    fn steps(&self) -> usize {
        self.chosen().map_or(0, |set| set.steps)
    }

    fn resting_step(&self) -> usize {
        self.steps()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        None
    }

    fn figure(&self, frame: &Frame) -> Figure {
        self.draw(frame)
    }

    fn marks(&self) -> Option<&'static str> {
        Some("Perimeter")
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let n = usize::from(self.setup.n);
        let count = self.list.finished().map_or("…".to_owned(), |list| grouped(list.sets.len()));
        let detail = match self.setup.permutations {
            true => "with one in each row and column",
            false => "rotations and reflections included",
        };
        Some(Readout::new(format!("Sets of {n} that take the {n}×{n} board"), count, detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let (list, steps) = (self.list.finished()?, self.chosen()?.steps);
        let slowest = list.sets[0].steps;
        let (number, count) = (self.setup.index_in(&list) + 1, list.sets.len());
        let rank = match steps == slowest {
            true => "None is slower".to_owned(),
            false => format!("The slowest takes {slowest}"),
        };
        let (number, count, steps) =
            (grouped(number), grouped(count), counted(steps, "generation"));
        Some(Verdict::neutral(format!("Set {number} of {count} takes {steps}. {rank}.")))
    }

    fn charts(&self, _step: usize, _: Switches) -> Vec<Chart> {
        let list = self.list.finished();
        let times = list.iter().flat_map(|list| &list.times);
        let bars = times.map(|&(steps, sets)| (steps as f64, sets as f64));
        let bars = Series::new("Sets", Colour::ACCENT, Trace::Bars, bars);
        let chart = Chart::new("Sets by how long they take", "Generations").with(bars);
        vec![chart.guide("", Orientation::Vertical, self.steps() as f64, Colour::HIGHLIGHT)]
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let Some(list) = self.list.finished() else { return Vec::new() };
        vec![Table::new("Sets", ["set", "generations", "cells"], list.sets.len(), move |index| {
            let set = list.sets[index];
            let cells = set.cells().map(|(row, column)| format!("({row},{column})")).join(" ");
            vec![(index + 1).into(), set.steps.into(), cells.into()]
        })]
    }

    fn attachments(&self, step: usize) -> Vec<Attachment> {
        self.history().map_or_else(Vec::new, |history| pattern_files(&history, step))
    }
}
