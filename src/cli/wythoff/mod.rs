//! The `wythoff` subcommands.

mod moves;
mod piles;
mod research;
mod table;

use super::output::{Outcome, Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the Grundy values g(m,n)
    Table(table::Arguments),
    /// Find a position's value and its winning moves
    Moves(moves::Arguments),
    /// Find the values, nim-sum and winning moves of several piles, each with its own set
    Piles(piles::Arguments),
    #[command(flatten)]
    Research(research::Command),
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Table(arguments) => arguments.run(output),
            Self::Moves(arguments) => arguments.run(output),
            Self::Piles(arguments) => arguments.run(output),
            Self::Research(command) => command.run(output),
        }
    }
}
