//! The Zeckendorf game as a puzzle.

use itertools::Itertools;

use super::Play;
use crate::engine::zeckendorf::rules::Direction;
use crate::explorer::TurnBased;
use crate::explorer::puzzle::{Aim, Goal, TurnPuzzle};
use crate::figure::{Sketch, counted};

/// A table on paper has no more rows than this.
const MAX_ROWS: usize = 40;
/// A proof lists no more of an attempt's counts than this.
const MAX_LISTED: usize = 16;

impl TurnPuzzle for Play {
    const HOW: &str = "Click a trade under the bins.";
    const PENCIL: &str = "After each trade, write in a new row how many of each number you hold.";

    fn rule(&self) -> String {
        let game = self.own.game;
        match (game.k(), game.direction()) {
            (1, Direction::Forward) => {
                r"Trade two neighbours in $1, 2, 3, 5, 8, \dots$ for their sum, or two of a kind: $1 + 1$ for $2$; $2 + 2$ for $1 + 3$; $3 + 3$ for $1 + 5$; $5 + 5$ for $2 + 8$; and so on.".to_owned()
            }
            _ => {
                let rules = self.timeline.rules();
                let mut trades = rules.trades().iter().map(|trade| rules.describe(trade)).take(8);
                format!("Trade pieces for others with the same total, as in {}.", trades.join(", "))
            }
        }
    }

    fn move_in_words(&self, step: usize) -> String {
        let trade = self.timeline.trade_into(step);
        trade.map(|trade| self.timeline.rules().describe(trade)).unwrap_or_default()
    }

    fn why_lost(&self, _: Aim) -> String {
        "The total weight shows that every game ends, and a search of them all finds a winning \
         reply to whatever you play."
            .to_owned()
    }

    fn why_no_such_length(&self, aim: Aim) -> String {
        let (rules, limit) = (self.timeline.rules(), aim.limit.unwrap_or_default());
        let pieces = |step| self.timeline.position(step).pieces() as usize;
        let (start, end) = (pieces(aim.given), self.own.game.summands() as usize);
        let removes_one = rules.trades().iter().all(|it| it.takes.len() <= it.gives.len() + 1);
        let is_forward = self.own.game.direction() == Direction::Forward;
        if aim.goal == Goal::Fewest && is_forward && removes_one && start > end + limit {
            let last = self.timeline.steps().min(aim.given + MAX_LISTED);
            let counts = (aim.given..=last).map(pieces).join(", ");
            return format!(
                "Count the pieces: {counts}. A move takes away at most one, so from {start} to \
                 {end} takes at least {}.",
                counted(start - end, "move")
            );
        }
        format!(
            "Every move changes the total weight the same way, so there are only so many games. A \
             search of them all finds none of {}.",
            aim.amount("move")
        )
    }

    fn sketch(&self, Aim { given, goal, limit }: Aim) -> Option<Sketch> {
        let played = self.timeline.steps() - given;
        // The room for a game must not tell how long the best one is.
        let room = if played > 0 && self.legal_moves(given + played).is_empty() {
            played
        } else {
            limit.filter(|_| goal == Goal::Fewest).unwrap_or(2 * self.own.game.n() as usize - 2)
        };
        let bins = self.timeline.rules().terms().iter().map(|term| format!("{term}s"));
        let mut sketch = Sketch::table(bins.collect(), (room + 1).min(MAX_ROWS), 2.0);
        sketch.rows = (0..sketch.size.rows).map(|row| row.to_string()).collect();
        for row in 0..(played + 1).min(sketch.size.rows) {
            let counts = self.timeline.position(given + row).0.into_iter().enumerate();
            counts.filter(|&(_, it)| it > 0).for_each(|(bin, it)| sketch.label((row, bin), it));
        }
        Some(sketch)
    }
}
