//! The `wythoff outcomes` subcommand.

use std::fmt;
use std::io::Write;

use serde::Serialize;

use super::GridArguments;
use crate::cli::output::{Outcome, Output, Streamed};
use crate::engine::wythoff::table::Entries;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    grid: GridArguments,
    /// Print only the number of P-positions
    #[arg(long)]
    summary: bool,
    /// Print the P-positions as CSV, with the columns m and n
    #[arg(long, conflicts_with_all = ["summary", "json"])]
    csv: bool,
}

#[derive(Serialize)]
struct Report<P> {
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<P>,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { grid, summary, csv } = self;
        grid.run(Entries::Outcomes, output, |rules, table, output| {
            let size = table.size();
            if csv {
                output.aside(format!("{rules} on {size}"));
                writeln!(output, "m,n")?;
                return Ok(table
                    .zeros()
                    .try_for_each(|at| writeln!(output, "{},{}", at.m, at.n))?);
            }
            let count = table.summary().zeros;
            let text = fmt::from_fn(|f| {
                write!(f, "{rules} on {size}\nP-positions: {count}")?;
                table.zeros().take_while(|_| !summary).try_for_each(|at| write!(f, "\n{at}"))
            });
            output.print(
                Report { count, positions: (!summary).then_some(Streamed(|| table.zeros())) },
                text,
            )
        })
    }
}
