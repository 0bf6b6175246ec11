//! The `wythoff` subcommands for periods, comparisons and sweeps.

use crate::cli::output::{Outcome, Output};

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _output: &mut Output) -> Outcome {
        match self {}
    }
}
