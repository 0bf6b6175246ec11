//! The `wythoff periods` subcommand.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::{Effort, RuleArguments, without_dollars};
use crate::cli::export::{within, write_board};
use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::research::budget::Shortfall;
use crate::engine::wythoff::research::prover::Certificate;
use crate::engine::wythoff::research::survey::{Evidence, Survey};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::{Entries, MAX_SIDE};
use crate::games::wythoff::research::periods;
use crate::games::{Setup, wythoff};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RuleArguments,
    /// How many rows, from m = 0
    #[arg(long, default_value_t = 16, value_parser = within(1..=MAX_SIDE))]
    rows: usize,
    /// How many columns to look at where a row may have no proof
    #[arg(long, default_value_t = MAX_SIDE, value_parser = within(1..=MAX_SIDE))]
    columns: usize,
    /// Find the periods of who wins, in place of those of the values
    #[arg(long)]
    outcomes: bool,
    /// Print the rows as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Write a figure, its data or a .ron scenario to this file, by its extension
    #[arg(long, short, value_name = "FILE", conflicts_with_all = ["columns", "csv"])]
    out: Option<PathBuf>,
    #[command(flatten)]
    effort: Effort,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip)]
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
        let Self { rows, columns, outcomes, effort: Effort { budget }, .. } = self;
        let (rules, size) = (self.rules.whole()?, Size::new(rows, columns));
        let entries = if outcomes { Entries::Outcomes } else { Entries::Values };
        output.repeat_inputs(json!({ "rules": rules, "outcomes": outcomes, "budget": budget }));
        if let Some(out) = self.out {
            let setup = periods::Setup { entries, rules, rows, columns: None, budget };
            let setup = Setup::Wythoff(wythoff::Setup::Periods(setup));
            return write_board(setup, NonZeroUsize::MIN, &out, output);
        }
        let survey = with_progress("Finding periods", |work| {
            Survey::of(entries, &rules, size, budget, work, |_| {})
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
        if self.csv {
            output.aside(&rules);
            return write_csv((0..rows).map(line), output);
        }
        output.report(&Report {
            rules: &rules,
            rows: (0..rows).map(line).collect(),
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

fn write_csv<'a>(lines: impl Iterator<Item = Line<'a>>, output: &mut Output) -> Outcome {
    let mut table = csv::Writer::from_writer(output);
    let headings = "m,preperiod,period,saltus,proved,largest,bound,column,shift";
    table.write_record(headings.split(','))?;
    for Line { m, preperiod, period, saltus, proved, largest, bound, certificate } in lines {
        let (column, shift) = certificate.map(|proof| (proof.column, proof.shift)).unzip();
        table.serialize((m, preperiod, period, saltus, proved, largest, bound, column, shift))?;
    }
    Ok(table.flush()?)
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
        if let Some(columns) = self.observed_columns {
            writeln!(f, "The largest values are those in the first {columns} columns.")?;
        }
        write!(f, "\n{}", self.summary)
    }
}
