//! Chomp as a puzzle.

use itertools::iproduct;

use super::Play;
use crate::engine::chomp::rules::Bite;
use crate::explorer::puzzle::{Aim, Goal, TurnPuzzle};
use crate::figure::{Mark, Sketch};

impl TurnPuzzle for Play {
    const HOW: &str = "Click a square to eat it.";
    const PENCIL: &str = "Shade each bite. The cross is the poison.";

    fn rule(&self) -> String {
        "Take turns to eat a square, with all below it and to its right.".to_owned()
    }

    fn ending_rule(&self) -> &'static str {
        "Whoever is left with the poison loses."
    }

    fn move_in_words(&self, step: usize) -> String {
        self.timeline.move_into(step).map(|bite| format!("eat {bite}")).unwrap_or_default()
    }

    fn why_lost(&self, aim: Aim) -> String {
        let bar = self.timeline.at(aim.given);
        if aim.goal == Goal::WinSecond && bar.area() == bar.extent().cells() {
            "If the second player had a winning reply to eating the corner, the first could open \
             with that bite instead. So the first player can always win."
        } else {
            "The squares run out, so every game can be searched. On your turn there is never a \
             winning bite, and on the other player’s there always is."
        }
        .to_owned()
    }

    fn sketch(&self, Aim { given, .. }: Aim) -> Option<Sketch> {
        let (size, bar) = (self.size(), self.timeline.at(given));
        let mut sketch = Sketch::numbered(size);
        let squares = iproduct!(0..size.rows, 0..size.columns);
        sketch.mark(squares.filter(|&square| !bar.holds(square.into())), &Mark::Shaded);
        sketch.mark([(0, 0)], &Mark::Crossed);
        for (&Bite { row, column }, number) in self.timeline.moves()[given..].iter().zip(1..) {
            sketch.label((row, column), number);
        }
        Some(sketch)
    }
}
