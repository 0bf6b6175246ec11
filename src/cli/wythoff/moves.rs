//! The `wythoff moves` subcommand.

use serde_json::json;

use super::RuleArguments;
use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::size::Size;
use crate::engine::wythoff::rules::Position;
use crate::engine::wythoff::table::{MAX_SIDE, Table};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    rules: RuleArguments,
    /// Tokens in the first pile
    #[arg(value_parser = clap::value_parser!(u16).range(..MAX_SIDE as i64))]
    m: u16,
    /// Tokens in the second pile
    #[arg(value_parser = clap::value_parser!(u16).range(..MAX_SIDE as i64))]
    n: u16,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let rules = &self.rules.whole()?;
        let position = Position::new(self.m.into(), self.n.into());
        let size = Size::new(position.m + 1, position.n + 1);
        let table = with_progress("Computing", |work| Table::compute(rules, size, work))?;
        let value = table.get(position.m, position.n).expect("the table ends at this position");
        let fate = if value == 0 { "loses" } else { "wins" };
        let mut text = format!("{rules}\ng{position} = {value}, so the player to move {fate}.");
        // Scripts get each winning move as the position that it leads to.
        let mut options = Vec::new();
        for (winning, to) in rules.moves(position) {
            if table.get(to.m, to.n) == Some(0) {
                text += &format!("\n  {winning}, leaving {to}");
                options.push(to);
            }
        }
        let json = json!({ "rules": rules, "position": position, "value": value, "winning_moves": options });
        output.print(json, text)
    }
}
