//! The `wythoff outcomes` subcommand.

use std::fmt;
use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::json;

use super::{RuleArguments, write_grid};
use crate::cli::output::{Outcome, Output, Streamed, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::table::{Entries, MAX_OUTCOMES_SIDE, Table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RuleArguments,
    /// ROWSxCOLUMNS, or one number for a square
    #[arg(long, default_value = "16x16")]
    size: Size,
    /// Print only the number of P-positions
    #[arg(long)]
    summary: bool,
    /// Print the P-positions as CSV, with the columns m and n
    #[arg(long, conflicts_with_all = ["summary", "json"])]
    csv: bool,
    /// Write a figure, its data or a .ron scenario to this file, by its extension
    #[arg(long, short, value_name = "FILE", conflicts_with_all = ["summary", "csv"])]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<P> {
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<P>,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { rules, size, summary, csv, out } = self;
        let (rules, size) = (rules.whole()?, size.within(MAX_OUTCOMES_SIDE)?);
        if let Some(out) = out {
            return write_grid(Entries::Outcomes, rules, size, &out, output);
        }
        let compute = |work: &_| Table::of(Entries::Outcomes, &rules, size, work);
        let table = with_progress("Computing", compute)?;
        if csv {
            output.aside(format!("{rules} on {size}"));
            writeln!(output, "m,n")?;
            return Ok(table.zeros().try_for_each(|at| writeln!(output, "{},{}", at.m, at.n))?);
        }
        let count = table.summary().zeros;
        let text = fmt::from_fn(|f| {
            write!(f, "{rules} on {size}\nP-positions: {count}")?;
            table.zeros().take_while(|_| !summary).try_for_each(|at| write!(f, "\n{at}"))
        });
        output.repeat_inputs(json!({ "rules": rules, "size": size }));
        output.print(
            Report { count, positions: (!summary).then_some(Streamed(|| table.zeros())) },
            text,
        )
    }
}
