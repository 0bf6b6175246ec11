//! The `wythoff moves` subcommand.

use std::fmt;

use serde::Serialize;

use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, Rules};
use crate::engine::wythoff::table::{MAX_SIDE, Table};

#[derive(clap::Args)]
pub struct Arguments {
    /// Three sets such as "({1,2},{1,2,5},N)", or one for all three
    rules: Rules,
    /// Tokens in the first pile
    #[arg(value_parser = clap::value_parser!(u16).range(..MAX_SIDE as i64))]
    m: u16,
    /// Tokens in the second pile
    #[arg(value_parser = clap::value_parser!(u16).range(..MAX_SIDE as i64))]
    n: u16,
}

#[derive(Serialize)]
struct Report {
    position: Position,
    value: u16,
    /// Each winning move is given as the position that it leads to.
    winning_moves: Vec<Position>,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let position = Position::new(self.m.into(), self.n.into());
        let size = Size::new(position.m + 1, position.n + 1);
        let table = with_progress("Computing", |work| Table::compute(&self.rules, size, work))?;
        let value = table.get(position.m, position.n).expect("the table ends at this position");
        let options = self.rules.moves(position).map(|(_, option)| option);
        let winning_moves = options.filter(|to| table.get(to.m, to.n) == Some(0)).collect();
        output.report(&Report { position, value, winning_moves })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, value, winning_moves } = self;
        let fate = if *value == 0 { "loses" } else { "wins" };
        write!(f, "g{position} = {value}, so the player to move {fate}.")?;
        for (winning, to) in
            winning_moves.iter().filter_map(|&to| Some((position.move_to(to)?, to)))
        {
            write!(f, "\n  {winning}, leaving {to}")?;
        }
        Ok(())
    }
}
