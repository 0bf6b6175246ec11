//! The `wythoff periods` subcommand.

use std::fmt;

use serde::Serialize;

use super::{Effort, from_one_to, without_dollars};
use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::research::prover::{Certificate, Shortfall};
use crate::engine::wythoff::research::survey::{Evidence, Survey};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::MAX_SIDE;

#[derive(clap::Args)]
pub struct Arguments {
    /// A triple such as "({1,2},{1,2,5},N)", or one set for all three
    rules: Rules,
    /// How many rows, from m = 0
    #[arg(long, default_value_t = 16, value_parser = from_one_to(MAX_SIDE))]
    rows: usize,
    /// How many columns to look at when S2 is infinite
    #[arg(long, default_value_t = MAX_SIDE, value_parser = from_one_to(MAX_SIDE))]
    columns: usize,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Serialize)]
struct Report<'a> {
    rules: &'a Rules,
    rows: Vec<Line<'a>>,
    first_row_to_differ: Option<usize>,
    observed_columns: Option<usize>,
    shortfall: Option<Shortfall>,
    #[serde(skip)]
    summary: String,
}

#[derive(Serialize)]
struct Line<'a> {
    m: usize,
    preperiod: Option<usize>,
    period: Option<usize>,
    saltus: Option<usize>,
    proved: bool,
    largest: Option<u16>,
    bound: Option<usize>,
    certificate: Option<&'a Certificate>,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let size = Size::new(self.rows, self.columns);
        let survey = with_progress("Finding periods", |work| {
            Survey::of(&self.rules, size, self.effort.budget, work, |_| {})
        })?;
        let line = |m: usize| {
            let row = survey.rows.get(m);
            let pattern = row.and_then(|row| row.pattern);
            let certificate = row.and_then(|row| row.certificate.as_deref());
            Line {
                m,
                preperiod: pattern.map(|pattern| pattern.preperiod),
                period: pattern.map(|pattern| pattern.period),
                saltus: pattern.map(|pattern| pattern.saltus),
                proved: certificate.is_some(),
                largest: row.map(|row| row.largest),
                bound: survey.bound(m),
                certificate,
            }
        };
        output.report(&Report {
            rules: &self.rules,
            rows: (0..self.rows).map(line).collect(),
            first_row_to_differ: survey.first_change(),
            observed_columns: match survey.evidence {
                Evidence::Observed { columns } => Some(columns),
                Evidence::Proved { .. } => None,
            },
            shortfall: survey.shortfall,
            summary: without_dollars(&survey.summary()),
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.rules)?;
        writeln!(f, "    m  preperiod     period  saltus  largest  2m+|S2|  evidence")?;
        let number =
            |number: Option<usize>| number.map_or_else(|| "-".to_owned(), |n| n.to_string());
        for &Line { m, preperiod, period, saltus, largest, bound, certificate, .. } in &self.rows {
            let evidence = match (certificate, period) {
                (Some(Certificate { column, shift, .. }), _) => {
                    format!("proved by the windows at {column} and {}", column + shift)
                }
                (None, Some(_)) => "observed".to_owned(),
                (None, None) => "not known".to_owned(),
            };
            let [preperiod, period, saltus, largest, bound] =
                [preperiod, period, saltus, largest.map(usize::from), bound].map(number);
            write!(f, "{m:>5} {preperiod:>10} {period:>10} {saltus:>7} {largest:>8} {bound:>8}")?;
            writeln!(f, "  {evidence}")?;
        }
        write!(f, "\n{}", self.summary)
    }
}
