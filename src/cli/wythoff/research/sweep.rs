//! The `wythoff sweep` subcommand.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use indicatif::HumanCount;
use itertools::Itertools;
use serde_json::{Map, Value, json};

use crate::cli::export::{within, write_board};
use crate::cli::output::{Audience, Outcome, Output, with_progress};
use crate::cli::wythoff::FurtherRules;
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::sweep::family::{Family, Shard};
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::parametric::{Parameter, Parametric};
use crate::engine::wythoff::research::sweep::run::{Plan, Tally, USUAL_ROWS};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::files;
use crate::games::wythoff::research::sweep;
use crate::games::wythoff::research::sweep::fields::{Condition, Field};
use crate::games::wythoff::research::sweep::report::{summary, write_heading, write_lines};
use crate::games::{Setup, wythoff};

const MAX_THREADS: usize = 1024;
/// A file with any other extension gets CSV.
const BOARD_EXTENSIONS: [&str; 5] = ["ron", "png", "svg", "pdf", "tex"];
/// A sweep of more members than this says so before it starts.
const VAST: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Rules with a parameter, such as "{1..k}". Without them, the sets range over subsets
    #[arg(requires = "parameter", conflicts_with_all = ["up_to", "s1", "s2", "s3", "same", "nonempty"])]
    rules: Option<String>,
    /// The parameter and its values, such as k=1..200
    #[arg(long = "for", value_name = "k=A..B", requires = "rules")]
    parameter: Option<Parameter>,
    /// Further moves for every member, which may use the parameter
    #[arg(long, value_name = "MOVES")]
    also: Vec<String>,
    /// Whoever cannot move wins
    #[arg(long, alias = "misère")]
    misere: bool,
    /// Each set ranges over the subsets of {1..K}
    #[arg(long, value_name = "K", default_value_t = Family::default().up_to)]
    up_to: usize,
    /// Hold S1 at this set
    #[arg(long, value_name = "SET")]
    s1: Option<MoveSet>,
    /// Hold S2 at this finite set
    #[arg(long, value_name = "SET")]
    s2: Option<MoveSet>,
    /// Hold S3 at this set
    #[arg(long, value_name = "SET")]
    s3: Option<MoveSet>,
    /// Use one subset for all the sets that are not held
    #[arg(long)]
    same: bool,
    /// Leave out the empty set
    #[arg(long)]
    nonempty: bool,
    /// How many rows of each grid to find the periods of
    #[arg(long, default_value_t = USUAL_ROWS)]
    rows: usize,
    /// How much work each member may take, in millions of moves examined [default: 20, or 4000 with --for]
    #[arg(long, value_name = "MILLIONS")]
    budget: Option<ProofBudget>,
    /// Also study who wins, as a sweep with --for always does
    #[arg(long)]
    outcomes: bool,
    /// Keep only the members for which this holds, such as purely_periodic or "longest_period>100"
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<Condition>,
    /// The columns to write, in order, such as k,purely_periodic
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    columns: Vec<Field>,
    /// Say how many members there are, and sweep none
    #[arg(long, conflicts_with = "out")]
    count: bool,
    /// Do only part I of N, for I from 1 to N
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// How many threads [default: one for each core]
    #[arg(long, value_parser = within(1..=MAX_THREADS))]
    threads: Option<usize>,
    /// Write the CSV to this file and print a summary, or by its extension a figure or a .ron scenario
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave out the CSV's first line, so that parts can be joined
    #[arg(long)]
    no_header: bool,
}

impl Arguments {
    fn family(&self) -> Outcome<Family> {
        if let Some((rules, parameter)) = self.rules.clone().zip(self.parameter) {
            let joint = if rules.to_lowercase().contains("also") { "," } else { " also" };
            let also = (!self.also.is_empty()).then(|| format!("{joint} {}", self.also.join(", ")));
            let misere = if self.misere { " misère" } else { "" };
            let rules = format!("{rules}{}{misere}", also.unwrap_or_default());
            return Ok(Family {
                parametric: Some(Parametric { rules, parameter }),
                ..Family::default()
            });
        }
        let also = self.also.iter().map(|moves| moves.parse()).try_collect()?;
        let further = FurtherRules { also, misere: self.misere };
        let Rules { also, misere, .. } = further.added_to(Rules::classic())?;
        let [s1, s2, s3] = [&self.s1, &self.s2, &self.s3].map(Option::clone);
        let Self { up_to, same, nonempty, .. } = *self;
        Ok(Family { up_to, s1, s2, s3, same, nonempty, also, misere, parametric: None })
    }

    fn plan(&self) -> Outcome<Plan> {
        let (family, is_parametric) = (self.family()?, self.parameter.is_some());
        let mut named = self.columns.iter().chain(self.conditions.iter().map(|it| &it.field));
        let outcomes = self.outcomes || is_parametric || named.any(|it| it.is_about_outcomes());
        let budget = self.budget.unwrap_or(family.usual_budget());
        let plan = Plan { family, rows: self.rows, budget, outcomes, shard: self.shard };
        plan.check()?;
        Ok(plan)
    }

    pub fn run(self, output: &mut Output) -> Outcome {
        let sweep = self.plan()?;
        let Plan { family, rows, budget, shard, .. } = &sweep;
        let count = shard.share(family.count());
        let family_as_asked =
            family.parametric.as_ref().map_or_else(|| json!(family), |it| json!(it));
        let inputs = json!({
            "family": family_as_asked,
            "rows": rows,
            "budget": budget,
            "shard": shard.to_string(),
            "where": self.conditions.iter().map(Condition::to_string).collect_vec(),
            "count": count,
        });
        output.repeat_inputs(inputs.clone());
        let size = format!("This sweep has {} members.", HumanCount(count));
        if self.count {
            return output.print(json!({}), size);
        } else if count > VAST {
            let _ = writeln!(io::stderr(), "{size} --shard I/N splits it among machines.");
        }
        let held = (1..).zip(family.held());
        for (number, set) in held.filter_map(|(number, set)| Some((number, set.as_ref()?))) {
            output.aside(format!("S{number} = {set}"));
        }
        let fields = if self.columns.is_empty() { &Field::usual(&sweep) } else { &self.columns };
        let threads = self.threads.and_then(NonZeroUsize::new);
        let run = |take: &mut dyn FnMut(Vec<Finding>) -> io::Result<()>| {
            let take_wanted = |mut findings: Vec<Finding>| {
                findings.retain(|finding| self.conditions.iter().all(|it| it.holds(finding)));
                take(findings)
            };
            with_progress("Sweeping", |work| sweep.run(threads, work, take_wanted))
        };
        let write_csv = |mut out: &mut dyn Write| -> Outcome<Tally> {
            if !self.no_header {
                write_heading(&mut out, fields)?;
            }
            Ok(run(&mut |findings| write_lines(&mut out, fields, &findings))?)
        };
        match (&self.out, output.audience) {
            (Some(path), _) if BOARD_EXTENSIONS.contains(&files::extension(path).as_str()) => {
                self.write_board(sweep.clone(), path, output)
            }
            (Some(path), _) => {
                let file = File::create(path).map_err(Into::into);
                let written = file.and_then(|mut file| write_csv(&mut file));
                let tally = written.map_err(|error| format!("{}: {error}", path.display()))?;
                output.print(json!({ "summary": tally }), summary(&sweep, &tally))
            }
            (None, Audience::People) => write_csv(output).map(drop),
            (None, Audience::Scripts) => {
                // The JSON is written piece by piece, since a sweep may be larger than memory.
                let opening = inputs.to_string();
                write!(output, r#"{},"findings":["#, &opening[..opening.len() - 1])?;
                let mut separator = "";
                let tally = run(&mut |findings| {
                    for finding in findings {
                        output.write_all(std::mem::replace(&mut separator, ",").as_bytes())?;
                        let named = fields.iter().map(|it| (it.to_string(), it.of(&finding)));
                        serde_json::to_writer(&mut *output, &named.collect::<Map<_, Value>>())?;
                    }
                    output.flush()
                })?;
                Ok(writeln!(output, r#"],"summary":{}}}"#, serde_json::to_string(&tally)?)?)
            }
        }
    }

    fn write_board(&self, plan: Plan, path: &Path, output: &mut Output) -> Outcome {
        if !(self.columns.is_empty()
            && self.conditions.is_empty()
            && plan.shard == Shard::default())
        {
            return Err(
                "--where, --columns and --shard shape CSV, not a figure or a scenario".into()
            );
        }
        let Plan { family, rows, budget, outcomes, .. } = plan;
        let setup = sweep::Setup { family, rows, budget, outcomes, ..Default::default() };
        write_board(Setup::Wythoff(wythoff::Setup::Sweep(setup)), NonZeroUsize::MIN, path, output)
    }
}
