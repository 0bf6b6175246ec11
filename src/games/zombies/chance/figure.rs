//! The experiment's plots and data.

use std::f64::consts::PI;

use super::Setup;
use crate::engine::size::Size;
use crate::engine::zombies::threshold::{Curve, Estimate};
use crate::figure::{Chart, Colour, Interval, Orientation, Series, Table, Trace, counted};
use crate::games::zombies::words::shape;

pub fn chances(setup: &Setup, curves: &[Curve]) -> Chart {
    let trials = counted(curves.first().map_or(0, |curve| curve.trials), "trial");
    let (shape, threshold) = (shape(setup.topology), setup.threshold);
    let title = format!("Chance that a random {shape} falls, with 95% intervals");
    let densities = format!("Density $p$ of the first zombies (threshold {threshold}, {trials})");
    let mut chart = Chart::new(title, densities);
    (chart.x.include, chart.y.include) = (vec![setup.from, setup.to], vec![0.0, 1.0]);
    for (index, curve) in curves.iter().enumerate() {
        let colour = Colour::series(index);
        let points = curve.estimates().map(|estimate| (estimate.density, estimate.chance));
        let mut series =
            Series::new(Size::square(curve.side).to_string(), colour, Trace::Line, points);
        let is_uncertain = |estimate: &Estimate| (1..estimate.trials).contains(&estimate.fallen);
        let interval = |Estimate { density: x, low, high, .. }| Interval { x, low, high };
        // Where no board falls, or all do, the sizes' bars would lie on one another.
        let is_last = index + 1 == curves.len();
        let marked = curve.estimates().filter(|point| is_last || is_uncertain(point));
        series.intervals = marked.map(interval).collect();
        chart = chart.with(series);
        let range = setup.from..=setup.to;
        if let Some(density) = curve.holroyd.filter(|density| range.contains(density)) {
            // One key serves them all, since each has its curve's colour.
            let name = if chart.guides.is_empty() { "$\\pi^2/(18 \\ln L)$" } else { "" };
            chart = chart.guide(name, Orientation::Vertical, density, colour);
        }
    }
    if let [curve] = curves {
        chart.title = format!("{}: {}", Size::square(curve.side), chart.title);
    }
    chart
}

pub fn convergence(curves: &[Curve]) -> Chart {
    let scaled = |curve: &Curve| {
        let logarithm = libm::log(curve.side as f64);
        Some((logarithm, curve.half_way()? * logarithm))
    };
    let points =
        Series::new("$p \\ln L$", Colour::ACCENT, Trace::Line, curves.iter().filter_map(scaled));
    let limit = PI * PI / 18.0;
    Chart::new("$p \\ln L$ where half the boards fall", "$\\ln L$")
        .with(points)
        .including_y(0.0)
        .guide("Holroyd's limit, $\\pi^2/18$", Orientation::Horizontal, limit, Colour::HIGHLIGHT)
}

pub fn table(curves: &[Curve]) -> Table {
    let row = |Estimate { size, density, trials, fallen, chance, low, high, holroyd }| {
        let counts = [size.into(), density.into(), trials.into(), fallen.into()];
        [counts, [chance.into(), low.into(), high.into(), holroyd.into()]].concat()
    };
    let columns = ["size", "density", "trials", "fallen", "chance", "low", "high", "holroyd"];
    Table::of_rows("Chances", columns, curves.iter().flat_map(Curve::estimates).map(row).collect())
}
