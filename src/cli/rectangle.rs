//! The `rectangle` subcommands.

use std::fmt;

use serde::Serialize;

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
        output.report(&Solved {
            size,
            winner: bar.winner(),
            moves: bar.longest,
            fewest_moves: bar.shortest,
        })
    }
}

#[derive(Serialize)]
struct Solved {
    size: Size,
    winner: usize,
    moves: u32,
    fewest_moves: u32,
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, winner, moves, fewest_moves } = self;
        writeln!(f, "Player {winner} wins the {size} rectangle game.")?;
        write!(f, "Moves in the shortest game: {fewest_moves}. In the longest: {moves}.")
    }
}
