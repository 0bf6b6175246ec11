//! A parametric family's findings, plotted against the parameter.

use super::results::SweepResults;
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::figure::{Chart, Colour, Series, Trace};

pub fn against_parameter(results: &SweepResults) -> Vec<Chart> {
    let Some(family) = &results.plan.family.parametric else { return Vec::new() };
    let rows = results.plan.rows;
    let series = |name: &str, colour, value: &dyn Fn(&Finding) -> Option<usize>| {
        let point = |finding: &Finding| Some((finding.parameter? as f64, value(finding)? as f64));
        Series::new(name, colour, Trace::Dots, results.findings.iter().filter_map(|it| point(it)))
    };
    let chart =
        |title: &str| Chart::new(title, format!("${}$", family.parameter.letter)).including_y(0.0);
    let outcomes = chart("Period of the outcomes")
        .with(series("the whole grid’s, proved", Colour::ACCENT, &|it| {
            it.outcomes.as_ref()?.grid_period
        }))
        .with(series(
            &format!("the longest in rows 0 to {}", rows - 1),
            Colour::HIGHLIGHT,
            &|it| {
                let outcomes = it.outcomes.as_ref()?;
                outcomes
                    .longest_period
                    .filter(|_| outcomes.grid_period.is_none() && outcomes.rows_proved == rows)
            },
        ));
    let whole = |finding: &Finding, value: Option<usize>| {
        value.filter(|_| finding.values.rows_proved == rows)
    };
    let purity = chart("First row of values with a preperiod")
        .with(series("first such row", Colour::ACCENT, &|it| it.values.first_row_with_preperiod))
        .with(series("none: purely periodic", Colour::HIGHLIGHT, &|it| {
            it.values.grid_period.map(|_| 0)
        }));
    let values =
        chart(&format!("Longest period and preperiod of the values in rows 0 to {}", rows - 1))
            .with(series("period", Colour::ACCENT, &|it| whole(it, it.values.longest_period)))
            .with(series("preperiod", Colour::HIGHLIGHT, &|it| {
                whole(it, it.values.longest_preperiod)
            }));
    let without_empty = |mut chart: Chart| {
        chart.series.retain(|series| !series.points.is_empty());
        chart
    };
    [outcomes, purity, values].map(without_empty).into()
}
