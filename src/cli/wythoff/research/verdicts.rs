//! The subcommands that answer one question in a few sentences.

use serde::Serialize;
use serde_json::{Value, json};

use super::{Effort, without_dollars};
use crate::cli::export::within;
use crate::cli::output::{Merged, Outcome, Output, with_progress};
use crate::cli::wythoff::{FurtherRules, RuleArguments};
use crate::engine::size::Size;
use crate::engine::wythoff::research::addable::Addable;
use crate::engine::wythoff::research::corollary::Periodicity;
use crate::engine::wythoff::research::difference::{Comparison, Likeness, pile_by_pile};
use crate::engine::wythoff::research::equivalence::{Equivalence, MAX_PILE, USUAL_PILE};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::MAX_SIDE;

/// Scripts get the fields of `result` and of `more` as one object, and people get `lines`.
fn report(output: &mut Output, result: impl Serialize, more: Value, lines: &[String]) -> Outcome {
    output.print(Merged { first: result, second: more }, without_dollars(&lines.join("\n")))
}

#[derive(clap::Args)]
pub struct CorollaryArguments {
    #[command(flatten)]
    rules: RuleArguments,
    /// The most rows to prove
    #[arg(long, default_value_t = MAX_SIDE, value_parser = within(1..=MAX_SIDE))]
    rows: usize,
    #[command(flatten)]
    effort: Effort,
}

impl CorollaryArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let rules = self.rules.whole()?;
        output.repeat_inputs(
            json!({ "rules": rules, "rows": self.rows, "budget": self.effort.budget }),
        );
        let verdict = with_progress("Testing", |work| {
            Periodicity::of(&rules, self.rows, self.effort.budget, work)
        })??;
        let lines = [
            rules.to_string(),
            format!("The paper's test. {}", verdict.paper_sentence()),
            format!("The sound test. {}", verdict.sound_sentence()),
            verdict.conclusion(),
        ];
        report(output, verdict, json!({ "misleads": verdict.misleads() }), &lines)
    }
}

#[derive(clap::Args)]
pub struct EquivalenceArguments {
    /// A set such as "{1,2,3}" or 2N
    left: MoveSet,
    /// The set to compare it with
    right: MoveSet,
    /// The largest pile to compare where there is no proof
    #[arg(long, value_name = "N", default_value_t = USUAL_PILE, value_parser = within(1..=MAX_PILE))]
    up_to: usize,
    #[command(flatten)]
    effort: Effort,
}

impl EquivalenceArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let result = with_progress("Comparing", |work| {
            Equivalence::of(&self.left, &self.right, self.up_to, self.effort.budget, work)
        })?;
        output.repeat_inputs(json!({ "up_to": self.up_to, "budget": self.effort.budget }));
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
    /// The rules to compare it with, to which --also and --misere apply
    right: Rules,
    #[command(flatten)]
    further: FurtherRules,
    /// Rows by columns
    #[arg(long, value_name = "RxC", default_value = "64x64")]
    size: Size,
}

impl CompareArguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { left, right, further, size } = self;
        let (right, size) = (further.added_to(right)?, size.within(MAX_SIDE)?);
        let result = with_progress("Comparing", |work| Comparison::of(&left, &right, size, work))?;
        let piles =
            with_progress("Comparing single piles", |work| pile_by_pile(&left, &right, work))?;
        let mut lines = vec![format!("{left} against {right}"), result.sentence()];
        let everywhere = with_progress("Proving", |work| Likeness::of(&left, &right, work))?;
        lines.extend(everywhere.sentence(&result));
        // The three sets are not all that a pile has under other rules.
        for (set, pile) in (1..).zip(piles).filter(|_| left.is_plain() && right.is_plain()) {
            lines.push(format!("S{set} on one pile. {}", pile.sentence()));
        }
        output.repeat_inputs(json!({ "rules": [left, right], "size": size }));
        report(output, result, json!({ "piles": piles, "everywhere": everywhere }), &lines)
    }
}
