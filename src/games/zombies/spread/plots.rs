//! The perimeter and the infected count, step by step.

use std::sync::Arc;

use crate::engine::zombies::history::History;
use crate::engine::zombies::outbreak::Census;
use crate::engine::zombies::rules::Topology;
use crate::figure::{Chart, Colour, Orientation, Series, Table, Trace, grouped};
use crate::games::zombies::drawing::{Perimeter, ZOMBIE};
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
    let infected = |last, trace| {
        Series::new("Infected", ZOMBIE, trace, points(history, last, |census| census.infected))
    };
    if perimeter == Perimeter::Hidden {
        // Only as far as the cursor, so as not to give away how an attempt ends.
        let whole = size.cells() as f64;
        let chart = chart("Infected cells").with(infected(step, Trace::Line));
        return vec![chart.guide("Whole board", Orientation::Horizontal, whole, Colour::MUTED)];
    }

    let lengths = points(history, history.steps(), |census| census.perimeter);
    let lengths = Series::new("Perimeter", Colour::ACCENT, Trace::Line, lengths);
    let full = topology.full_perimeter(size);
    let needed = |chart: Chart| match topology {
        Topology::Plane => {
            let name = format!("{} needed", grouped(full));
            chart.guide(name, Orientation::Horizontal, full as f64, Colour::HIGHLIGHT)
        }
        Topology::Torus => chart,
    };
    let both = chart("").with(lengths.clone()).with(infected(history.steps(), Trace::Dashed));
    vec![needed(both), needed(chart("Perimeter").with(lengths))]
}

pub fn table(history: Arc<History>) -> Table {
    Table::new("Steps", ["step", "infected", "perimeter"], history.steps() + 1, move |step| {
        let Census { infected, perimeter } = history.census(step);
        [step, infected as usize, perimeter as usize].map(Into::into).to_vec()
    })
}
