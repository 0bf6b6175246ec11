//! The `zeckendorf solve` subcommand.

use itertools::Itertools;
use serde_json::json;

use super::Variant;
use crate::cli::output::{Outcome, Output, with_progress};
use crate::engine::text::{is_digits, range};
use crate::engine::work::Work;
use crate::engine::zeckendorf::numeration::sum::Sum;
use crate::engine::zeckendorf::rules::{Game, Position};
use crate::engine::zeckendorf::search::alliances::{self, Solution};
use crate::engine::zeckendorf::search::watcher::Quiet;

#[derive(clap::Args)]
pub struct Arguments {
    /// A number of pieces N, a range such as 1..50, or any position as a sum such as 5+3+1+1
    #[arg(value_name = "N", allow_negative_numbers = true)]
    start: String,
    #[command(flatten)]
    variant: Variant,
    /// With three or more, find who can force a win against all the others
    #[arg(long, default_value_t = 2)]
    players: usize,
}

impl Arguments {
    pub fn run(self, output: &mut Output) -> Outcome {
        let Self { start, variant: Variant { k, reversed }, players } = &self;
        output.repeat_inputs(json!({ "k": k, "reversed": reversed, "players": players }));
        match range(start) {
            Some((n, _)) if is_digits(start.trim()) => {
                let game = self.game(n)?;
                self.solve(game, game.start(), output)
            }
            Some((first, last)) if first > last => {
                Err(format!("{first} to {last} runs backwards: put the smaller number first")
                    .into())
            }
            Some((first, last)) => self.survey(self.game(first)?, self.game(last)?, output),
            None => {
                // The game is checked first, since its k says what a summand is.
                let sum = Sum::read(start, self.game(1)?.k())?;
                let game = self.game(sum.total() as usize)?;
                self.solve(game, sum.position_in(&game.rules()), output)
            }
        }
    }

    fn game(&self, n: usize) -> Outcome<Game> {
        let n = n.try_into().unwrap_or(u32::MAX);
        Ok(self.variant.game(n, alliances::largest_n(self.players))?)
    }

    fn solve(&self, game: Game, start: Position, output: &mut Output) -> Outcome {
        let (rules, players) = (game.rules(), self.players);
        let solution = with_progress("Solving", |work| Solution::of(game, players, work))?;
        let winner = solution.forcer(&start).map(|moves| moves + 1);
        let winning = solution.winning_moves(&rules, &start);
        let verdict = match winner {
            Some(winner) if rules.legal(&start).next().is_none() => {
                format!("Player 1 has no move, so Player {winner} wins.")
            }
            Some(winner) => format!("Player {winner} can force a win."),
            None => format!("none of {players} players can force a win against the rest."),
        };
        let from = (start != game.start()).then(|| format!(", from {}", rules.sum(&start)));
        let mut text = format!("{game}{}: {verdict}", from.unwrap_or_default());
        for (trade, left) in &winning {
            text += &format!("\n  {}, leaving {}", rules.describe(trade), rules.sum(left));
        }
        let json = json!({
            "n": game.n(),
            "position": rules.summands(&start),
            "winner": winner,
            "winning_moves": winning.iter().map(|(_, left)| rules.summands(left)).collect_vec(),
        });
        output.print(json, text)
    }

    fn survey(&self, first: Game, last: Game, output: &mut Output) -> Outcome {
        let solve_all = |work: &Work| -> Outcome<Vec<_>> {
            let games = last.and_smaller().filter(|game| game.n() >= first.n());
            let solve = |game: Game| {
                work.advance((game.n() - first.n()) as usize, (last.n() - first.n()) as usize)?;
                Ok((game, alliances::winner(game, self.players, &Quiet(work))?))
            };
            games.map(solve).collect()
        };
        let winners = with_progress("Solving", solve_all)?;
        let games = winners.iter().map(|(game, winner)| json!({ "n": game.n(), "winner": winner }));
        let lines = winners.iter().map(|(game, winner)| match winner {
            Some(winner) => format!("{game}: Player {winner}"),
            None => format!("{game}: nobody"),
        });
        let json = json!({ "from": first.n(), "to": last.n(), "games": games.collect_vec() });
        output.print(json, lines.format("\n"))
    }
}
