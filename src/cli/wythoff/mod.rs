//! The `wythoff` subcommands.

mod research;

use super::output::{Outcome, Output};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Research(research::Command),
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Research(command) => command.run(output),
        }
    }
}
