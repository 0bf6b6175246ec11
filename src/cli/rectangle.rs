//! The `rectangle` subcommands.

use serde_json::json;

use super::output::{Outcome, Output, with_progress};
use crate::engine::rectangle::solver::Solvable;
use crate::engine::size::Size;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find who wins and how many moves a game lasts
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
        let bar = solution.piece(size).expect("this bar is the one solved");
        let (winner, fewest, most) = (bar.winner(), bar.shortest, bar.longest);
        let json = json!({ "size": size, "winner": winner, "moves": most, "fewest_moves": fewest });
        let text = format!(
            "Player {winner} wins the {size} rectangle game.\n\
             Moves in the shortest game: {fewest}. In the longest: {most}."
        );
        output.print(json, text)
    }
}
