//! The perimeter and the infected count, step by step.

use std::sync::Arc;

use crate::engine::zombies::history::History;
use crate::engine::zombies::outbreak::Census;
use crate::engine::zombies::rules::Topology;
use crate::figure::{Chart, Colour, Orientation, Series, Table, Trace, grouped};
use crate::games::zombies::drawing::{INFECTED, Perimeter};
use crate::games::zombies::words::step_name;

/// A longer run is plotted at evenly spaced steps; its table has them all.
const MAX_POINTS: usize = 2000;

fn points(history: &History, last: usize, measure: fn(Census) -> u32) -> Vec<(f64, f64)> {
    let steps = (0..last).step_by(last.div_ceil(MAX_POINTS).max(1)).chain([last]);
    steps.map(|step| (step as f64, measure(history.census(step)).into())).collect()
}

pub fn charts(history: Option<&History>, step: usize, perimeter: Perimeter) -> Vec<Chart> {
    let Some(history) = history else { return vec![Chart::new("", "")] };
    let (size, topology) = (history.size(), history.rules().topology);
    let chart =
        |title: &str| Chart::new(title, step_name(history)).including_y(0.0).cursor(step as f64);
    let infected = |last| {
        let counts = points(history, last, |census| census.infected);
        let chart =
            chart("Infected cells").with(Series::new("Infected", INFECTED, Trace::Line, counts));
        chart.guide("Whole board", Orientation::Horizontal, size.cells() as f64, Colour::MUTED)
    };
    if perimeter == Perimeter::Hidden {
        // Only as far as the cursor, so as not to give away how an attempt ends.
        return vec![infected(step)];
    }

    let lengths = points(history, history.steps(), |census| census.perimeter);
    let mut lengths =
        chart("Perimeter").with(Series::new("Perimeter", Colour::ACCENT, Trace::Line, lengths));
    if topology == Topology::Plane {
        let full = topology.full_perimeter(size);
        let name = format!("{} needed", grouped(full));
        lengths = lengths.guide(name, Orientation::Horizontal, full as f64, Colour::TEXT);
    }
    vec![lengths, infected(history.steps())]
}

pub fn table(history: Arc<History>) -> Table {
    Table::new("Steps", ["step", "infected", "perimeter"], history.steps() + 1, move |step| {
        let Census { infected, perimeter } = history.census(step);
        [step, infected as usize, perimeter as usize].map(Into::into).to_vec()
    })
}
