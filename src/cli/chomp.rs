//! The `chomp` subcommands.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::output::{Outcome, Output, Streamed, with_progress};
use crate::engine::chomp::rules::Bar;
use crate::engine::chomp::solver::{MEGABYTES, Solution, Solvable, USUAL_MEGABYTES};
use crate::engine::size::Size;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find every winning move, as (row, column) from the poison at (0, 0)
    Solve {
        /// A whole bar as ROWSxCOLUMNS, or any position by the lengths of its rows, as in 5,5,3
        bar: Bar,
        #[command(flatten)]
        limit: Limit,
    },
    /// List the P-positions inside a bar, by the lengths of their rows
    Positions {
        /// The bar, as ROWSxCOLUMNS
        size: Size,
        /// Print only how many there are
        #[arg(long)]
        summary: bool,
        #[command(flatten)]
        limit: Limit,
    },
}

#[derive(clap::Args)]
pub struct Limit {
    /// The most memory that the solver may take
    #[arg(long, value_name = "MB", default_value_t = USUAL_MEGABYTES)]
    #[arg(value_parser = super::export::within(MEGABYTES))]
    memory: usize,
}

impl Limit {
    fn solve(&self, size: Size) -> Outcome<Solution> {
        let solvable = Solvable::within(size, self.memory)?;
        Ok(with_progress("Searching", |work| solvable.solve(work))?)
    }
}

#[derive(Serialize)]
struct Positions<P> {
    size: Size,
    count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<P>,
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Solve { bar, limit } => solve(&bar, &limit.solve(bar.extent())?, output),
            Self::Positions { size, summary, limit } => {
                let solution = limit.solve(size)?;
                let count = solution.count_losing();
                let text = fmt::from_fn(|f| {
                    write!(f, "P-positions inside {size}: {count}")?;
                    let mut listed = solution.losing().take_while(|_| !summary);
                    listed.try_for_each(|bar| write!(f, "\n{}", bar.rows().iter().format(",")))
                });
                let positions = (!summary).then_some(Streamed(|| solution.losing()));
                output.print(Positions { size, count, positions }, text)
            }
        }
    }
}

fn solve(bar: &Bar, solution: &Solution, output: &mut Output) -> Outcome {
    let bites = solution.winning_bites(bar).expect("this bar is the one solved");
    let (winner, how) = if bites.is_empty() {
        (2, ": there is no winning first move.".to_owned())
    } else {
        let key = "Squares are (row, column), from the poison at (0, 0).";
        (1, format!(" by biting at {}.\n{key}", bites.iter().join(" or ")))
    };
    let game = if bar.is_whole() { format!("{bar} Chomp") } else { format!("Chomp from {bar}") };
    let json =
        json!({ "size": bar.extent(), "rows": bar, "winner": winner, "winning_moves": bites });
    output.print(json, format!("Player {winner} wins {game}{how}"))
}
