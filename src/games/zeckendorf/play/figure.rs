//! The board, the monovariant and how the game stands.

use super::Play;
use crate::engine::zeckendorf::rules::Move;
use crate::explorer::players::{Outlook, Players};
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{Chart, Colour, Figure, Frame, Stage, Table};
use crate::games::zeckendorf::bins::{self, Bins, Look, Scene};
use crate::games::zeckendorf::variant::{self, counted};
use crate::jobs::Handle;

const IDEA: &str = "The bins are the Fibonacci numbers $1, 2, 3, 5, 8, \\ldots$, and $n$ pieces \
start in the first. A move keeps the total. Two neighbours combine, $F_{i-1} + F_i \\to F_{i+1}$, \
or two of a kind split, $2F_i \\to F_{i-2} + F_{i+1}$. At the low end, $1 + 1 \\to 2$ and \
$2 + 2 \\to 1 + 3$. Whoever moves last wins.\n\
Why must it end? Give a piece in bin $i$ the weight $\\sqrt{i}$. The square root is concave, so \
every move lowers the total weight, and no position can come back. Play stops only when no two \
pieces are equal or neighbours: at the Zeckendorf decomposition of $n$.\n\
Baird-Smith, Epstein, Flint and Miller proved that Player 2 can win for every $n \\ge 3$, but their \
proof does not say how, so the computer searches. Miller's slides omit the move \
$2 + 2 \\to 1 + 3$ from the rules, though their games use it, and the exception $n = 2$, which \
Player 1 wins.";

impl Play {
    pub(super) fn bins(&self) -> Bins<'_> {
        let rules = self.history.rules();
        Bins::new(rules, rules.terms().iter().map(|&term| self.game.n() / term as u32).collect())
    }

    /// The winning moves, if hints are on.
    pub(super) fn hinted(&self, step: usize) -> Vec<Move> {
        if !self.players.hints {
            return Vec::new();
        }
        self.adviser.winning_moves(self.history.rules(), &self.history.at(step))
    }

    fn news(&self, step: usize) -> (String, Colour) {
        let Some(trade) = self.history.trade_into(step) else {
            return (String::new(), Colour::TEXT);
        };
        let (mover, made) = (self.players.last_mover(step), self.history.rules().describe(trade));
        let result = if self.history.legal(step).is_empty() { ", and wins" } else { "" };
        (format!("Player {}: {made}{result}", mover + 1), Players::colour(mover))
    }
}

impl Activity for Play {
    fn about(&self) -> About {
        About {
            tab: "Play",
            title: "The Zeckendorf game",
            hint: "Click a move under the bins. Whoever makes the last move wins.",
            idea: IDEA,
            step: "Move",
        }
    }

    fn premise(&self) -> String {
        variant::name_with_n(self.game)
    }

    fn steps(&self) -> usize {
        self.history.steps()
    }

    fn resting_step(&self) -> usize {
        self.steps()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(self.bins().stage_with_buttons())
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, step, bins) = (frame.figure(), frame.step(), self.bins());
        let (legal, hinted) = (self.history.legal(step), self.hinted(step));
        let hovered = self.hovered.filter(|_| frame.is_live());
        let (news, colour) = self.news(step);
        let scene = Scene {
            position: &self.history.at(step),
            last: self.history.trade_into(step).map(|trade| (trade, colour)),
            preview: legal.iter().copied().find(|trade| Some(trade.name) == hovered),
        };
        figure.clipped(frame.lens().pane, |figure| {
            bins.draw(figure, frame, &scene);
            for trade in &legal {
                let look = match trade.name {
                    name if hinted.contains(&name) => Look::Winning,
                    name if hovered == Some(name) => Look::Hovered,
                    _ => Look::Plain,
                };
                bins.draw_button(figure, frame.lens(), trade, look);
            }
        });
        bins::heading(&mut figure, variant::name_with_n(self.game), news, colour);
        figure
    }

    fn readout(&self, step: usize) -> Option<Readout> {
        let detail = match self.history.trade_into(step).map(|trade| trade.root_index_change()) {
            Some(change) if change < 0.0 => format!("The last move lowered it by {:.3}", -change),
            Some(change) => format!("The last move raised it by {change:.3}"),
            None => r"A piece in bin $i$ weighs $\sqrt{i}$".to_owned(),
        };
        let value = format!("{:.3}", self.history.at(step).root_index_sum());
        Some(Readout::new("Sum of the square roots of the indices", value, detail))
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        let position = self.history.at(step);
        if self.history.legal(step).is_empty() {
            let (n, sum) = (self.game.n(), self.history.rules().sum(&position));
            let reason = format!("after {}, {n} = {sum} allows no other", counted(step, "move"));
            return Some(self.players.win(self.players.last_mover(step), &reason));
        }
        let outlook = self.adviser.outlook(&self.players, &position);
        let mut verdict = self.players.turn(step, outlook);
        if self.players.hints && self.players.seats.len() > 2 && outlook == Outlook::Losing {
            let who = self.adviser.forcer(&position).map_or("Nobody".to_owned(), |wait| {
                self.players.name(self.players.to_move(step + wait))
            });
            verdict.text += &format!(" {who} can, against all the others.");
        }
        Some(verdict)
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let measures = self.history.measures();
        [measures.root_index_sum, measures.index_sum, measures.pieces]
            .map(|series| Chart::new(&series.name, "Move").with(series).cursor(step as f64))
            .to_vec()
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        vec![self.history.table()]
    }

    fn jobs(&self, _step: usize) -> Vec<Handle> {
        self.adviser.jobs(&self.players)
    }

    fn setup_bytes(&self) -> usize {
        1024 + self.steps() * size_of::<Move>()
    }
}
