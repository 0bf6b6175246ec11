//! The rectangle game as a puzzle.

use super::play::{Play, Winners};
use crate::explorer::puzzle::{Aim, TurnPuzzle};
use crate::figure::{Sketch, counted};

impl TurnPuzzle for Play {
    const HOW: &str = "Click a line to break a piece.";
    const PENCIL: &str = "Draw each break as a heavy line across one piece.";

    fn rule(&self) -> String {
        "Take turns to break one piece in two along a line.".to_owned()
    }

    fn ending_rule(&self) -> &'static str {
        "The last break wins."
    }

    fn move_in_words(&self, step: usize) -> String {
        self.timeline.move_into(step).map(ToString::to_string).unwrap_or_default()
    }

    fn plan(&self, aim: Aim) -> Option<String> {
        Some(format!("Any breaks will do. {}", self.why_lost(aim)))
    }

    fn why_lost(&self, aim: Aim) -> String {
        let (start, end) = (self.timeline.at(aim.given).pieces().len(), self.size().cells());
        let last = if (end - start) % 2 == 1 { "first" } else { "second" };
        format!(
            "Every break adds one piece. From {start} to {end} takes {}, however you play, so the \
             {last} player makes the last.",
            counted(end - start, "break")
        )
    }

    fn conceal(&mut self) {
        self.own.winners = Winners::Hidden;
    }

    /// A bar that has been broken already is printed as it is shown.
    fn sketch(&self, Aim { given, .. }: Aim) -> Option<Sketch> {
        (given == 0).then(|| Sketch::numbered(self.size()))
    }
}
