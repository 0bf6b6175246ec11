//! The `wythoff` subcommands for periods, comparisons and sweeps.

mod periods;
mod sweep;
mod verdicts;

use std::io::Write;

use serde_json::json;

use super::RuleArguments;
use crate::cli::output::{Audience, Outcome, Output, with_progress};
use crate::engine::wythoff::research::bfile::Sequence;
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::table::Entries;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find each row's preperiod and period: proved where a certificate is found, or else observed
    Periods(periods::Arguments),
    /// Run Corollary 2.2's test of pure periodicity, and a sound test beside it
    Corollary(verdicts::CorollaryArguments),
    /// Decide whether two sets give one pile the same values
    Equivalence(verdicts::EquivalenceArguments),
    /// List the moves that can join a finite set without changing one pile's values
    Addable(verdicts::AddableArguments),
    /// Find where the grids of two rule sets differ
    Compare(verdicts::CompareArguments),
    /// Study every member of a family on all cores, writing CSV
    Sweep(sweep::Arguments),
    /// Print a row, or one pile's sequence, as an OEIS b-file
    #[command(alias = "b-file")]
    Bfile(BFileArguments),
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Periods(arguments) => arguments.run(output),
            Self::Corollary(arguments) => arguments.run(output),
            Self::Equivalence(arguments) => arguments.run(output),
            Self::Addable(arguments) => arguments.run(output),
            Self::Compare(arguments) => arguments.run(output),
            Self::Sweep(arguments) => arguments.run(output),
            Self::Bfile(arguments) => arguments.run(output),
        }
    }
}

#[derive(clap::Args)]
struct Effort {
    /// How much work a proof may take, in millions of moves examined
    #[arg(long, value_name = "MILLIONS", default_value_t)]
    budget: ProofBudget,
}

/// Removes the dollar signs that mark a sentence's formulas for typesetting.
fn without_dollars(sentence: &str) -> String {
    sentence.replace('$', "")
}

#[derive(clap::Args)]
pub struct BFileArguments {
    #[command(flatten)]
    rules: RuleArguments,
    /// The row m. Row 0 is the game of one pile with the set S2
    #[arg(long, default_value_t = 0)]
    row: usize,
    /// How many terms, from n = 0 [default: 10001, or 8192 for a later row with no proved period]
    #[arg(long)]
    terms: Option<usize>,
    #[command(flatten)]
    effort: Effort,
}

impl BFileArguments {
    fn run(self, output: &mut Output) -> Outcome {
        let sequence =
            Sequence { entries: Entries::Values, rules: self.rules.whole()?, m: self.row };
        let terms = with_progress("Computing", |work| {
            sequence.terms(self.terms, self.effort.budget, work)
        })?;
        match output.audience {
            Audience::People => Ok(output.write_all(sequence.text(&terms).as_bytes())?),
            Audience::Scripts => {
                output.report(&json!({ "rules": sequence.rules, "row": self.row, "terms": terms }))
            }
        }
    }
}
