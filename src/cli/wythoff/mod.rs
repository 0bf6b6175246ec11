//! The `wythoff` subcommands.

mod moves;
mod outcomes;
mod piles;
mod research;
mod table;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde_json::json;

use super::export::write_board;
use super::output::{Outcome, Output, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::rays::Rays;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::{Entries, Table};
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

#[derive(clap::Args)]
struct GridArguments {
    #[command(flatten)]
    rules: RuleArguments,
    /// ROWSxCOLUMNS, or one number for a square
    #[arg(long, default_value = "16x16")]
    size: Size,
    /// Write a figure, its data or a .ron scenario to this file, by its extension
    #[arg(long, short, value_name = "FILE", conflicts_with_all = ["summary", "csv"])]
    out: Option<PathBuf>,
}

impl GridArguments {
    /// Writes the file if one was asked for, and otherwise computes the table for `print`.
    fn run(
        self,
        entries: Entries,
        output: &mut Output,
        print: impl FnOnce(&Rules, &Table, &mut Output) -> Outcome,
    ) -> Outcome {
        let (rules, size) = (self.rules.whole()?, self.size.within(entries.max_side())?);
        output.repeat_inputs(json!({ "rules": rules, "size": size }));
        if let Some(out) = self.out {
            let setup =
                wythoff::Setup::Grid(grid::Setup { entries, rules, size, ..Default::default() });
            return write_board(Setup::Wythoff(setup), NonZeroUsize::MIN, &out, output);
        }
        let table = with_progress("Computing", |work| Table::of(entries, &rules, size, work))?;
        print(&rules, &table, output)
    }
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
