//! The `wythoff sweep` subcommand.

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde_json::json;

use super::from_one_to;
use crate::cli::output::{Audience, Outcome, Output, with_progress};
use crate::engine::wythoff::research::prover::ProofBudget;
use crate::engine::wythoff::research::sweep::family::{Family, Shard};
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::run::{Plan, Tally, USUAL_ROWS};
use crate::engine::wythoff::sets::MoveSet;
use crate::games::wythoff::research::sweep::report::{summary, write_heading, write_lines};

const MAX_THREADS: usize = 1024;

#[derive(clap::Args)]
pub struct Arguments {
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
    /// How much work each triple may take, in millions of moves examined
    #[arg(long, value_name = "MILLIONS", default_value_t = ProofBudget::SMALL)]
    budget: ProofBudget,
    /// Do only part I of N, for I from 1 to N
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// How many threads [default: one for each core]
    #[arg(long, value_parser = from_one_to(MAX_THREADS))]
    threads: Option<usize>,
    /// Write the CSV to this file, and print a summary
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Leave out the CSV's first line, so that parts can be joined
    #[arg(long)]
    no_header: bool,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { up_to, s1, s2, s3, same, nonempty, rows, budget, shard, .. } = self;
        let family = Family { up_to, s1, s2, s3, same, nonempty };
        let sweep = Plan { family, rows, budget, shard };
        sweep.check()?;
        let held = (1..).zip(sweep.family.held());
        for (number, set) in held.filter_map(|(number, set)| Some((number, set.as_ref()?))) {
            output.aside(format!("S{number} = {set}"));
        }
        let threads = self.threads.and_then(NonZeroUsize::new);
        let run = |take: &mut dyn FnMut(Vec<Finding>) -> io::Result<()>| {
            with_progress("Sweeping", |work| sweep.run(threads, work, take))
        };
        let write_csv = |mut out: &mut dyn Write| -> Outcome<Tally> {
            if !self.no_header {
                write_heading(&mut out)?;
            }
            Ok(run(&mut |findings| write_lines(&mut out, &findings))?)
        };
        match (self.out, output.audience) {
            (Some(path), _) => {
                let file = File::create(&path).map_err(Into::into);
                let written = file.and_then(|mut file| write_csv(&mut file));
                let tally = written.map_err(|error| format!("{}: {error}", path.display()))?;
                output.print(json!({ "summary": tally }), summary(&tally))
            }
            (None, Audience::People) => write_csv(output).map(drop),
            (None, Audience::Scripts) => {
                // The JSON is written piece by piece, since a sweep may be larger than memory.
                write!(output, r#"{{"findings":["#)?;
                let mut separator = "";
                let tally = run(&mut |findings| {
                    for finding in findings {
                        output.write_all(std::mem::replace(&mut separator, ",").as_bytes())?;
                        serde_json::to_writer(&mut *output, &finding)?;
                    }
                    output.flush()
                })?;
                Ok(writeln!(output, r#"],"summary":{}}}"#, serde_json::to_string(&tally)?)?)
            }
        }
    }
}
