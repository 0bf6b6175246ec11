//! The `zeckendorf` subcommands.

use super::output::{Outcome, Output};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _output: &mut Output) -> Outcome {
        match self {}
    }
}
