//! The `wythoff` subcommands.

mod moves;
mod outcomes;
mod piles;
mod research;
mod table;

use std::num::NonZeroUsize;
use std::path::Path;

use serde_json::json;

use super::export::write_board;
use super::output::{Outcome, Output};
use crate::engine::size::Size;
use crate::engine::wythoff::rays::Rays;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::Entries;
use crate::games::Setup;
use crate::games::wythoff::{self, grid};

#[derive(clap::Args)]
struct RuleArguments {
    /// Three sets such as "({1,2},{1,2,5},N)", or one for all three
    rules: Rules,
    #[command(flatten)]
    further: FurtherRules,
}

#[derive(clap::Args)]
struct FurtherRules {
    /// Further moves on both piles at once, such as "(1,2), (2,1)N, (0,1)+(1,1)N"
    #[arg(long, value_name = "MOVES")]
    also: Vec<Rays>,
    /// Whoever cannot move wins
    #[arg(long, alias = "misère")]
    misere: bool,
}

impl RuleArguments {
    fn whole(self) -> Outcome<Rules> {
        self.further.added_to(self.rules)
    }
}

impl FurtherRules {
    fn added_to(&self, rules: Rules) -> Outcome<Rules> {
        let lists = [&rules.also].into_iter().chain(&self.also).filter(|rays| !rays.is_empty());
        // They are read as one list, so that the limits on a list hold for all of them together.
        let also = itertools::join(lists, ", ").parse()?;
        Ok(Rules { also, misere: rules.misere || self.misere, ..rules })
    }
}

fn write_grid(
    entries: Entries,
    rules: Rules,
    size: Size,
    out: &Path,
    output: &mut Output,
) -> Outcome {
    output.repeat_inputs(json!({ "rules": rules, "size": size }));
    let setup = wythoff::Setup::Grid(grid::Setup { entries, rules, size, ..Default::default() });
    write_board(Setup::Wythoff(setup), NonZeroUsize::MIN, out, output)
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the Grundy values g(m,n)
    Table(table::Arguments),
    /// Find the P-positions alone, on a grid of up to 32768×32768
    Outcomes(outcomes::Arguments),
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
            Self::Outcomes(arguments) => arguments.run(output),
            Self::Moves(arguments) => arguments.run(output),
            Self::Piles(arguments) => arguments.run(output),
            Self::Research(command) => command.run(output),
        }
    }
}
