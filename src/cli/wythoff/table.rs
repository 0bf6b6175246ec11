//! The `wythoff table` subcommand.

use std::fmt;
use std::io::Write;

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::GridArguments;
use crate::cli::output::{Outcome, Output};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::{Entries, Summary, Table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    grid: GridArguments,
    /// Print only the sum, the largest value and the number of zeros
    #[arg(long)]
    summary: bool,
    /// Print the values as CSV, one line per row, with no headings
    #[arg(long, conflicts_with_all = ["summary", "json"])]
    csv: bool,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { grid, summary, csv } = self;
        grid.run(Entries::Values, output, |rules, table, output| {
            let size = table.size();
            if summary {
                let Summary { sum, max, zeros } = table.summary();
                let text = format!("{rules} on {size}\nsum    {sum}\nmax    {max}\nzeros  {zeros}");
                let json = json!({ "sum": sum, "max": max, "zeros": zeros });
                output.print(json, text)
            } else if csv {
                output.aside(format!("{rules} on {size}"));
                Ok((0..size.rows)
                    .try_for_each(|m| writeln!(output, "{}", table.row(m).join(",")))?)
            } else {
                output.report(&Values { rules, values: table })
            }
        })
    }
}

#[derive(Serialize)]
struct Values<'a> {
    #[serde(skip)]
    rules: &'a Rules,
    #[serde(serialize_with = "row_by_row")]
    values: &'a Table,
}

fn row_by_row<S: Serializer>(table: &Table, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq((0..table.size().rows).map(|m| table.row(m).collect_vec()))
}

impl fmt::Display for Values<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, columns } = self.values.size();
        let width = usize::from(self.values.summary().max).max(columns - 1).to_string().len() + 1;
        writeln!(f, "{} on {}", self.rules, self.values.size())?;
        write!(f, " m\\n │")?;
        (0..columns).try_for_each(|n| write!(f, "{n:width$}"))?;
        write!(f, "\n─────┼{}", "─".repeat(width * columns))?;
        for m in 0..rows {
            write!(f, "\n{m:4} │")?;
            self.values.row(m).try_for_each(|value| write!(f, "{value:width$}"))?;
        }
        Ok(())
    }
}
