//! The `zeckendorf` subcommands.

mod solve;

use std::fmt::{self, Display};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::export::write_board;
use super::output::{Outcome, Output, with_progress};
use crate::engine::fibonacci;
use crate::engine::zeckendorf::numeration::fewest::{BUDGET, fewest};
use crate::engine::zeckendorf::numeration::number::Number;
use crate::engine::zeckendorf::numeration::signature::{Digits, Signature};
use crate::engine::zeckendorf::rules::{Direction, Game, GameError};
use crate::engine::zeckendorf::search::distribution::{Distribution, MAX_GAMES};
use crate::engine::zeckendorf::search::lengths::{self, Spans, mean_length};
use crate::games::Setup;
use crate::games::zeckendorf::{self, graph};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a number as a sum of Fibonacci numbers, or of the terms of another recurrence
    Decompose {
        /// A whole number of up to 10,000 digits, such as 2020 or 10^100
        #[arg(value_name = "N", allow_negative_numbers = true)]
        number: Number,
        /// The recurrence's coefficients, such as 1,2
        #[arg(long, allow_hyphen_values = true)]
        signature: Option<Signature>,
    },
    /// Find who wins the Zeckendorf game, and by which moves
    Solve(solve::Arguments),
    /// Write the graph of a small game, with its edges and winning moves
    Graph {
        #[command(flatten)]
        game: GameArguments,
        /// The file to write: the edges as .csv or Graphviz .dot, a picture, or a .ron scenario
        #[arg(long, short, value_name = "FILE")]
        out: PathBuf,
    },
    /// Find the shortest game, the longest, and the mean length of a random one
    Lengths {
        #[command(flatten)]
        game: GameArguments,
        /// Also give the exact chance of each length
        #[arg(long)]
        distribution: bool,
        /// Also play this many random games
        #[arg(long, value_name = "GAMES")]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_GAMES)))]
        sample: Option<u32>,
        /// The seed of those games
        #[arg(long, default_value_t = 1, requires = "sample")]
        seed: u64,
    },
}

#[derive(clap::Args)]
pub struct GameArguments {
    /// The number of pieces
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: u32,
    #[command(flatten)]
    variant: Variant,
}

#[derive(clap::Args)]
struct Variant {
    /// Play from the decomposition back to all ones
    #[arg(long)]
    reversed: bool,
    /// Play the k-nacci game, in which k + 1 neighbours combine; 1 is Fibonacci
    #[arg(long, default_value_t = 1)]
    k: usize,
}

impl GameArguments {
    fn game(&self, limit: u32, output: &mut Output) -> Result<Game, GameError> {
        let Self { n, variant } = self;
        output.repeat_inputs(json!({ "n": n, "k": variant.k, "reversed": variant.reversed }));
        variant.game(*n, limit)
    }
}

impl Variant {
    /// The searches' limits are below the game's own, so they are the ones to report.
    fn game(&self, n: u32, limit: u32) -> Result<Game, GameError> {
        if n > limit {
            return Err(GameError::PastLimit { n, limit, task: "this search" });
        }
        if n == 0 {
            return Err(GameError::NoPieces);
        }
        let direction = if self.reversed { Direction::Reversed } else { Direction::Forward };
        Game::new(n, self.k, direction)
    }
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        if let Self::Decompose { number, signature } = &self {
            let signature = signature.as_ref().map(Signature::to_string);
            output
                .repeat_inputs(json!({ "n": number.value().to_string(), "signature": signature }));
        }
        match self {
            Self::Decompose { number, signature: None } => {
                let indices =
                    fibonacci::zeckendorf(number.value()).map(|step| step.index).collect();
                output.report(&Greedy { summands: Summands::Fibonacci(number.value()), indices })
            }
            Self::Decompose { number, signature: Some(signature) } => {
                decompose(number.value(), &signature, output)
            }
            Self::Solve(arguments) => arguments.run(output),
            Self::Graph { game, out } => {
                const EDGES: NonZeroUsize = NonZeroUsize::new(2).unwrap();
                let setup = graph::Setup::of(game.game(graph::MAX_N, output)?, Default::default());
                write_board(Setup::Zeckendorf(zeckendorf::Setup::Graph(setup)), EDGES, &out, output)
            }
            Self::Lengths { game, distribution, sample, seed } => {
                let game = game.game(lengths::MAX_N, output)?;
                output.repeat_inputs(
                    sample
                        .map_or_else(|| json!({}), |games| json!({ "games": games, "seed": seed })),
                );
                // The search with the lowest limit goes first, so that a refusal comes at once.
                let exact = || with_progress("Chances", |work| Distribution::exact(game, work));
                let distribution = distribution.then(exact).transpose()?.map(Shape::of);
                let span = with_progress("Lengths", |work| Spans::solve(game, work))?.whole_game();
                let play = |games| {
                    with_progress("Games", |work| Distribution::sampled(game, games, seed, work))
                };
                output.report(&Lengths {
                    shortest: span.shortest,
                    longest: span.longest,
                    mean: with_progress("Mean", |work| mean_length(game, work))?,
                    distribution,
                    sample: sample.map(play).transpose()?.map(Shape::of),
                })
            }
        }
    }
}

/// Summands are worked out as they are printed, since a 10,000-digit number's fill many megabytes.
enum Summands<'a> {
    Fibonacci(&'a BigUint),
    Terms(&'a Signature, &'a Digits),
}

impl Summands<'_> {
    fn with_counts(&self) -> Box<dyn Iterator<Item = (BigUint, u32)> + '_> {
        match self {
            Self::Fibonacci(number) => {
                Box::new(fibonacci::zeckendorf(number).map(|step| (step.summand, 1)))
            }
            Self::Terms(signature, digits) => Box::new(signature.summands(digits)),
        }
    }
}

impl Serialize for Summands<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let repeat = |(term, count): (BigUint, u32)| vec![term.to_string(); count as usize];
        serializer.collect_seq(self.with_counts().flat_map(repeat))
    }
}

impl Display for Summands<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terms = self.with_counts().peekable();
        if terms.peek().is_none() {
            return write!(f, "the empty sum");
        }
        let sum = terms.format_with(" + ", |(term, count), write| match count {
            1 => write(&term),
            _ => write(&format_args!("{count}×{term}")),
        });
        write!(f, "{sum}")
    }
}

#[derive(Serialize)]
struct Greedy<'a> {
    summands: Summands<'a>,
    indices: Vec<usize>,
}

impl Display for Greedy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.summands)?;
        writeln!(f, "Indices, with F1 = 1 and F2 = 2: {}", self.indices.iter().format(" "))?;
        write!(f, "Summands: {}", self.indices.len())
    }
}

#[derive(Serialize)]
struct Decomposition<'a> {
    summands: Summands<'a>,
    blocks: Vec<Vec<u32>>,
    fewest: Option<u32>,
    /// These are the digits, from the top down, of the shortest sum that was found.
    best_digits: Vec<u32>,
    weakly_decreasing: bool,
    #[serde(skip)]
    best: Summands<'a>,
}

fn decompose(number: &BigUint, signature: &Signature, output: &mut Output) -> Outcome {
    let legal = with_progress("Decomposing", |work| signature.legal(number, work))?;
    let best = with_progress("Searching", |work| fewest(signature, number, BUDGET, work))?;
    output.report(&Decomposition {
        summands: Summands::Terms(signature, &legal.digits),
        blocks: legal.block_digits().collect(),
        fewest: best.proved_count(),
        best_digits: best.digits().0.iter().rev().copied().collect(),
        weakly_decreasing: signature.is_weakly_decreasing(),
        best: Summands::Terms(signature, best.digits()),
    })
}

impl Display for Decomposition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let legal: u32 = self.blocks.iter().flatten().sum();
        let best: u32 = self.best_digits.iter().sum();
        let blocks = self.blocks.iter().map(|block| format!("[{}]", block.iter().format(" ")));
        writeln!(f, "{}\nBlocks: {}\nSummands: {legal}", self.summands, blocks.format(""))?;
        match self.fewest {
            Some(fewest) => write!(f, "Fewest possible: {fewest}")?,
            None => write!(f, "Fewest possible: past the search's budget; at most {best}")?,
        }
        if best < legal {
            write!(f, ", as in {}", self.best)?;
        }
        f.write_str(if self.weakly_decreasing {
            "\nThe signature is weakly decreasing, so by the theorem legal sums are always minimal."
        } else {
            "\nThe signature is not weakly decreasing, so by the theorem some legal sum is not minimal."
        })
    }
}

#[derive(Serialize)]
struct Lengths {
    shortest: u16,
    longest: u16,
    mean: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    distribution: Option<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sample: Option<Shape>,
}

impl Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Shortest game: {}\nLongest game: {}", self.shortest, self.longest)?;
        write!(f, "Mean length of a random game: {:.6}", self.mean)?;
        if let Some(shape) = &self.distribution {
            write!(f, "\n\nExact distribution: {shape}")?;
        }
        self.sample.iter().try_for_each(|shape| write!(f, "\n\nSample: {shape}"))
    }
}

#[derive(Serialize)]
struct Shape {
    mean: f64,
    deviation: f64,
    distance_from_gaussian: Option<f64>,
    chances: Vec<(usize, f64)>,
}

impl Shape {
    fn of(distribution: Distribution) -> Self {
        Self {
            mean: distribution.mean(),
            deviation: distribution.deviation(),
            distance_from_gaussian: distribution.distance_from_gaussian(),
            chances: distribution.chances().collect(),
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mean {:.6}, standard deviation {:.6}", self.mean, self.deviation)?;
        if let Some(distance) = self.distance_from_gaussian {
            write!(f, ", distance from the Gaussian {distance:.6}")?;
        }
        write!(f, "\nmoves  chance")?;
        self.chances.iter().try_for_each(|(moves, chance)| write!(f, "\n{moves:5}  {chance:.6e}"))
    }
}
