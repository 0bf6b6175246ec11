//! The `wythoff piles` subcommand.

use std::fmt;

use serde::Serialize;

use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::wythoff::pile::{self, MAX_TOKENS, Pile, Sum, Take};
use crate::engine::wythoff::sets::MoveSet;

#[derive(clap::Args)]
pub struct Arguments {
    /// TOKENS:SET, such as "7:{1,2}". With no set a move may take any number
    #[arg(required = true, value_name = "PILE", value_parser = read_pile)]
    piles: Vec<Pile>,
}

fn read_pile(text: &str) -> Outcome<Pile> {
    let (tokens, set) = match text.split_once(':') {
        Some((tokens, set)) => (tokens, set.parse()?),
        None => (text, MoveSet::all()),
    };
    let tokens = tokens.trim().parse().map_err(|_| {
        format!("a pile starts with its tokens, from 0 to {MAX_TOKENS}, as in 7:{{1,2}}")
    })?;
    Ok(Pile { tokens, set })
}

#[derive(Serialize)]
struct Report {
    piles: Vec<Pile>,
    values: Vec<u32>,
    nim_sum: u32,
    winning_moves: Vec<Take>,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        pile::check(&self.piles)?;
        let sum = with_progress("Computing", |work| Sum::compute(&self.piles, work))?;
        let tokens: Vec<usize> = self.piles.iter().map(|pile| pile.tokens).collect();
        output.report(&Report {
            values: sum.values(&tokens),
            nim_sum: sum.nim_sum(&tokens),
            winning_moves: sum.winning_moves(&tokens).collect(),
            piles: self.piles,
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { piles, values, nim_sum, winning_moves } = self;
        let bits = values.iter().max().map_or(1, |largest| format!("{largest:b}").len());
        let width = bits.max("binary".len());
        writeln!(f, "pile  tokens   value  {:>width$}  set", "binary")?;
        for ((Pile { tokens, set }, value), number) in piles.iter().zip(values).zip(1..) {
            let binary = format!("{value:0bits$b}");
            writeln!(f, "{number:4}  {tokens:6}  {value:6}  {binary:>width$}  {set}")?;
        }
        writeln!(f, "nim-sum       {nim_sum:6}  {:>width$}", format!("{nim_sum:0bits$b}"))?;
        write!(f, "The player to move {}.", if *nim_sum == 0 { "loses" } else { "wins" })?;
        for Take { pile, take } in winning_moves {
            write!(f, "\n  take {take} from pile {pile}")?;
        }
        Ok(())
    }
}
