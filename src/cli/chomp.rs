//! The `chomp` subcommands.

use itertools::Itertools;
use serde_json::json;

use super::output::{Outcome, Output, with_progress};
use crate::engine::chomp::rules::Bar;
use crate::engine::chomp::solver::Solvable;
use crate::engine::size::Size;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find every winning first move, as (row, column) from the poison at (0, 0)
    Solve {
        /// The bar, as ROWSxCOLUMNS
        size: Size,
    },
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self::Solve { size } = self;
        let solvable = Solvable::new(size)?;
        let solution = with_progress("Searching", |work| solvable.solve(work))?;
        let bites = solution.winning_bites(&Bar::whole(size)?).expect("this bar is the one solved");
        let (winner, how) = if bites.is_empty() {
            (2, ": there is no winning first move.".to_owned())
        } else {
            let key = "Squares are (row, column), from the poison at (0, 0).";
            (1, format!(" by biting at {}.\n{key}", bites.iter().join(" or ")))
        };
        let text = format!("Player {winner} wins {size} Chomp{how}");
        output.print(json!({ "size": size, "winner": winner, "winning_moves": bites }), text)
    }
}
