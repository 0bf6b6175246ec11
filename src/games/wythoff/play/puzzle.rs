//! Wythoff's game as a puzzle.

use itertools::iproduct;

use super::Play;
use crate::engine::wythoff::rules::Rules;
use crate::explorer::puzzle::{Aim, Goal, TurnPuzzle};
use crate::figure::{Mark, Sketch};
use crate::games::wythoff::board::Colouring;
use crate::typeset::literal;

/// The cells of a larger grid would be too small for a pencil.
const MAX_SKETCHED: usize = 40;

impl TurnPuzzle for Play {
    const HOW: &str = "Click a marked cell.";
    const PENCIL: &str = "Start at the ring, and number the cells that you move to.";

    fn rule(&self) -> String {
        let rules = self.rules();
        if *rules == Rules::classic() {
            return "Take turns to move the piece towards the top left corner: any distance up, \
                    left, or diagonally."
                .to_owned();
        } else if !rules.also.is_empty() {
            return format!(
                "Take turns to move the piece towards the top left corner, by the moves {}, where a \
                 pair is so many cells up and so many left.",
                literal(&Rules { misere: false, ..rules.clone() }.to_string())
            );
        }
        let [up, left, both] = rules.sets().map(|set| literal(&set.to_string()));
        let distances = match up == left && left == both {
            true => up,
            false => format!("{up}, {left} or {both} respectively"),
        };
        format!(
            "Take turns to move the piece towards the top left corner: up, left, or diagonally, by \
             a distance in {distances}."
        )
    }

    fn move_in_words(&self, step: usize) -> String {
        format!("to {}", self.at(step))
    }

    fn why_lost(&self, aim: Aim) -> String {
        let start = match aim.goal {
            Goal::WinFirst => "You start on one",
            _ => "The first player can move to one",
        };
        let end = if self.rules().misere { "you make the last move" } else { "you cannot move" };
        format!(
            "No move joins two of the shaded cells, and from any other cell a move reaches one. \
             {start}, so you must always step off, until {end}."
        )
    }

    fn conceal(&mut self) {
        self.own.colouring = Colouring::Hidden;
    }

    fn reveal(&mut self) {
        self.own.colouring = Colouring::Zeros;
    }

    fn sketch(&self, Aim { given, .. }: Aim) -> Option<Sketch> {
        let (size, start) = (self.size().within(MAX_SKETCHED).ok()?, self.at(given));
        let mut sketch = Sketch::numbered(size);
        let is_told = self.own.colouring == Colouring::Zeros || self.timeline.steps() > given;
        if let Some(solved) = self.solved(0).filter(|_| is_told) {
            let cells = iproduct!(0..size.rows, 0..size.columns);
            sketch.mark(cells.filter(|&(m, n)| solved.table.get(m, n) == Some(0)), &Mark::Shaded);
        }
        sketch.mark([(start.m, start.n)], &Mark::Ring);
        for (to, number) in self.timeline.moves()[given..].iter().zip(1..) {
            sketch.label((to.m, to.n), number);
        }
        Some(sketch)
    }
}
