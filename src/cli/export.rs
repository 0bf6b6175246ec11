//! The `export` subcommand.

use super::output::{Outcome, Output};

#[derive(clap::Args)]
pub struct Command {}

impl Command {
    pub fn run(self, _output: &mut Output) -> Outcome {
        Err("export is not built yet".into())
    }
}
