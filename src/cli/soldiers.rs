//! The `soldiers` subcommands.

use std::fmt;

use clap::ValueEnum;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::output::{Outcome, Output, with_progress};
use crate::engine::soldiers::lattice::{FURTHEST, Lattice, Variant};
use crate::engine::soldiers::rules::{Over, Removal, Rules};
use crate::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem};
use crate::engine::soldiers::weight::{Base, Sum, first_level_ruled_out};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find an army and its jumps for a level, or prove by weight that there is none
    Solve(Solve),
}

#[derive(clap::Args)]
pub struct Solve {
    /// The row to reach; the army stands on row 0 and below
    #[arg(long, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(i32).range(0..=i64::from(FURTHEST)))]
    level: i32,
    /// Which cells are neighbours
    #[arg(long, value_enum, ignore_case = true, default_value = "orthogonal")]
    variant: VariantName,
    /// How many coordinates a cell of the orthogonal board has
    #[arg(long, allow_negative_numbers = true, default_value_t = 2)]
    dimensions: usize,
    /// How many soldiers a jump passes over
    #[arg(long, value_enum, ignore_case = true, default_value = "one")]
    over: OverName,
    /// Let jumped soldiers stay; every jump of a solution then keeps them
    #[arg(long)]
    keep: bool,
    /// How many times the usual effort to spend on the search
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=20))]
    effort: u8,
}

#[derive(Clone, Copy, ValueEnum)]
enum VariantName {
    Orthogonal,
    Diagonal,
    Hexagonal,
}

#[derive(Clone, Copy, ValueEnum)]
enum OverName {
    #[value(alias = "1")]
    One,
    #[value(alias = "2")]
    Two,
    OneOrTwo,
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self::Solve(solve) = self;
        let problem = Problem::level(solve.rules()?, solve.level);
        let Solve { variant, dimensions, over, keep, effort, .. } = solve;
        let [variant, over] = [variant.to_possible_value(), over.to_possible_value()]
            .map(|value| value.map(|value| value.get_name().to_owned()));
        output.repeat_inputs(json!({
            "variant": variant, "dimensions": dimensions, "over": over, "keep": keep, "effort": effort,
        }));
        let budget = DEFAULT_BUDGET.saturating_mul(solve.effort.into());
        let answer =
            with_progress("Searching", |work| problem.solve(Goal::SmallestArmy, budget, work))?;
        output.report(&Report::new(&problem, answer))
    }
}

impl Solve {
    fn rules(&self) -> Outcome<Rules> {
        let variant = match self.variant {
            VariantName::Orthogonal => Variant::Orthogonal,
            VariantName::Diagonal => Variant::Diagonal,
            VariantName::Hexagonal => Variant::Hexagonal,
        };
        let over = match self.over {
            OverName::One => Over::One,
            OverName::Two => Over::Two,
            OverName::OneOrTwo => Over::OneOrTwo,
        };
        let removal = if self.keep { Removal::Optional } else { Removal::Always };
        Ok(Rules { lattice: Lattice::new(variant, self.dimensions)?, over, removal })
    }
}

#[derive(Serialize)]
struct Report {
    level: i32,
    /// This is null when the search gave up.
    reachable: Option<bool>,
    army: Vec<Vec<i32>>,
    jumps: Vec<[Vec<i32>; 2]>,
    minimum: bool,
    /// This says why the level cannot be reached.
    reason: Option<&'static str>,
    full_army_weight: WeightReport,
    first_level_ruled_out: Option<u32>,
}

#[derive(Serialize)]
struct WeightReport {
    decimal: String,
    exact: String,
    #[serde(skip)]
    abridged: String,
}

impl Report {
    fn new(Problem { rules, target, position }: &Problem, answer: Answer) -> Self {
        let weight = Sum::of_position(rules.lattice, *target, position).exactly(Base::of(*rules));
        let unknown = Self {
            level: target.height,
            reachable: None,
            army: Vec::new(),
            jumps: Vec::new(),
            minimum: false,
            reason: None,
            full_army_weight: WeightReport {
                decimal: weight.decimal(),
                exact: weight.in_full(),
                abridged: weight.exact(),
            },
            first_level_ruled_out: first_level_ruled_out(*rules),
        };
        let point = |cell| rules.lattice.coordinates(cell);
        match answer {
            Answer::NotFound => unknown,
            Answer::Impossible(obstacle) => {
                Self { reachable: Some(false), reason: Some(obstacle.reason()), ..unknown }
            }
            Answer::Found(solution) => Self {
                reachable: Some(true),
                army: solution.army.into_iter().map(point).collect(),
                jumps: solution.jumps.iter().map(|jump| [jump.from, jump.to].map(point)).collect(),
                minimum: solution.minimum,
                ..unknown
            },
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, army, jumps, full_army_weight: weight, .. } = self;
        match (self.reachable, self.reason) {
            (Some(true), _) => {
                let size = if self.minimum { "proved minimum" } else { "the smallest found" };
                writeln!(f, "Level {level} is reached by an army of {} ({size}).", army.len())?;
            }
            (_, Some(reason)) => writeln!(f, "Level {level} is impossible. {reason}")?,
            _ => writeln!(
                f,
                "Level {level}: not known. The weight allows it, but the search found no army."
            )?,
        }
        writeln!(f, "The full army weighs {} (exactly {}).", weight.decimal, weight.abridged)?;
        match self.first_level_ruled_out {
            Some(first) => write!(f, "The weight rules out level {first} and above.")?,
            None => write!(f, "The weight can rise, so it rules out no level.")?,
        }
        let point = |coordinates: &Vec<i32>| format!("({})", coordinates.iter().join(","));
        if !army.is_empty() {
            write!(f, "\n\nArmy: {}", army.iter().map(point).join(" "))?;
        }
        for (index, [from, to]) in jumps.iter().enumerate() {
            write!(f, "\n{:>4}. {} → {}", index + 1, point(from), point(to))?;
        }
        Ok(())
    }
}
