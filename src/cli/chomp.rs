//! The `chomp` subcommands.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::output::{Outcome, Output, with_progress};
use crate::engine::chomp::rules::{Bar, Bite};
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
        let winning_moves =
            solution.winning_bites(&Bar::whole(size)?).expect("this bar is the one solved");
        let winner = if winning_moves.is_empty() { 2 } else { 1 };
        output.report(&Solved { size, winner, winning_moves })
    }
}

#[derive(Serialize)]
struct Solved {
    size: Size,
    winner: usize,
    winning_moves: Vec<Bite>,
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, winner, winning_moves } = self;
        write!(f, "Player {winner} wins {size} Chomp")?;
        if winning_moves.is_empty() {
            return write!(f, ": there is no winning first move.");
        }
        writeln!(f, " by biting at {}.", winning_moves.iter().join(" or "))?;
        write!(f, "Squares are (row, column), from the poison at (0, 0).")
    }
}
