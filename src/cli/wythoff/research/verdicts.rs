//! The subcommands that answer one question in a few sentences.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Effort, from_one_to, without_dollars};
use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::research::addable::Addable;
use crate::engine::wythoff::research::corollary::Periodicity;
use crate::engine::wythoff::research::difference::{Comparison, pile_by_pile};
use crate::engine::wythoff::research::equivalence::{Equivalence, MAX_PILE, USUAL_PILE};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::MAX_SIDE;

/// Scripts get the fields of `result` and of `more` as one object, and people get `lines`.
fn report(output: &mut Output, result: impl Serialize, more: Value, lines: &[String]) -> Outcome {
    #[derive(Serialize)]
    struct Merged<T> {
        #[serde(flatten)]
        result: T,
        #[serde(flatten)]
        more: Value,
    }
    output.print(Merged { result, more }, without_dollars(&lines.join("\n")))
}

#[derive(clap::Args)]
pub struct CorollaryArguments {
    /// A triple of finite sets such as "({1,2,4},{1,4},{1})", or one set for all three
    rules: Rules,
    /// The most rows to prove
    #[arg(long, default_value_t = MAX_SIDE, value_parser = from_one_to(MAX_SIDE))]
    rows: usize,
    #[command(flatten)]
    effort: Effort,
}

impl CorollaryArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let verdict = with_progress("Testing", |work| {
            Periodicity::of(&self.rules, self.rows, self.effort.budget, work)
        })??;
        let lines = [
            self.rules.to_string(),
            format!("The paper's test. {}", verdict.paper_sentence()),
            format!("The sound test. {}", verdict.sound_sentence()),
            verdict.conclusion(),
        ];
        report(
            output,
            verdict,
            json!({ "rules": self.rules, "misleads": verdict.misleads() }),
            &lines,
        )
    }
}

#[derive(clap::Args)]
pub struct EquivalenceArguments {
    /// A set such as "{1,2,3}" or 2N
    left: MoveSet,
    /// The set to compare it with
    right: MoveSet,
    /// The largest pile to compare where there is no proof
    #[arg(long, value_name = "N", default_value_t = USUAL_PILE, value_parser = from_one_to(MAX_PILE))]
    up_to: usize,
    #[command(flatten)]
    effort: Effort,
}

impl EquivalenceArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let result = with_progress("Comparing", |work| {
            Equivalence::of(&self.left, &self.right, self.up_to, self.effort.budget, work)
        })?;
        let more = json!({ "sets": [&self.left, &self.right], "equivalent": result.holds() });
        let lines = [format!("{} against {}", self.left, self.right), result.sentence()];
        report(output, result, more, &lines)
    }
}

#[derive(clap::Args)]
pub struct AddableArguments {
    /// A finite set such as "{1,2,3}"
    set: MoveSet,
    #[command(flatten)]
    effort: Effort,
}

impl AddableArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { set, effort } = self;
        let found = with_progress("Searching", |work| Addable::to(&set, effort.budget, work))?;
        let found = found.ok_or_else(|| {
            format!("addable moves are listed for finite sets, and {set} is not finite")
        })?;
        let line = match &found {
            Ok(addable) => addable.sentence(usize::MAX),
            Err(shortfall) => format!("Not known: {shortfall}."),
        };
        let more = json!({ "set": set, "shortfall": found.as_ref().err() });
        report(output, found.ok(), more, &[set.to_string(), line])
    }
}

#[derive(clap::Args)]
pub struct CompareArguments {
    /// A triple such as "({1,2},{1,2,5},N)", or one set for all three
    left: Rules,
    /// The rules to compare it with
    right: Rules,
    /// Rows by columns
    #[arg(long, value_name = "RxC", default_value = "64x64")]
    size: Size,
}

impl CompareArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { left, right, size } = self;
        let size = size.within(MAX_SIDE)?;
        let result = with_progress("Comparing", |work| Comparison::of(&left, &right, size, work))?;
        let piles =
            with_progress("Comparing single piles", |work| pile_by_pile(&left, &right, work))?;
        let mut lines = vec![format!("{left} against {right}"), result.sentence()];
        for (set, pile) in (1..).zip(piles) {
            lines.push(format!("S{set} on one pile. {}", pile.sentence()));
        }
        report(output, result, json!({ "rules": [left, right], "piles": piles }), &lines)
    }
}
