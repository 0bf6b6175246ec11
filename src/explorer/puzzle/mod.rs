//! What a playable tab adds so that it can be set as a puzzle.

mod session;
mod turns;

use serde::{Deserialize, Serialize};

pub use turns::TurnPuzzle;

use super::Edit;
use crate::engine::work::{Cancelled, Work};
use crate::figure::{Sketch, counted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The board is to be won with the fewest pieces or moves.
    #[default]
    Fewest,
    /// The play is to last as long as it can.
    Longest,
    /// The computer is to be beaten, by a student who chooses who starts.
    Win,
    WinFirst,
    WinSecond,
    /// A formula is wanted that every move changes in the same direction.
    Invent,
}

impl Goal {
    /// Says whether the puzzle may limit the score, and needs a par to be set.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Fewest | Self::Longest)
    }

    pub fn is_better(self, score: usize, other: usize) -> bool {
        if self == Self::Longest { score > other } else { score < other }
    }
}

/// An aim is what a board is told of its puzzle. It does not say whether that can be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Aim {
    pub goal: Goal,
    /// A score that is worse than this does not count.
    pub limit: Option<usize>,
    /// So many moves were made before the student's first.
    pub given: usize,
}

impl Aim {
    pub fn allows(self, score: usize) -> bool {
        self.limit.is_none_or(|limit| !self.goal.is_better(limit, score))
    }

    /// Words the limit, as in "at most 4 zombies" or "as few zombies as you can".
    pub fn amount(self, unit: &str) -> String {
        match (self.goal, self.limit) {
            (Goal::Longest, Some(limit)) => format!("at least {}", counted(limit, unit)),
            (Goal::Longest, None) => format!("as many {unit}s as you can"),
            (_, Some(limit)) => format!("at most {}", counted(limit, unit)),
            (_, None) => format!("as few {unit}s as you can"),
        }
    }
}

/// Each of these is text with TeX.
pub struct Wording {
    pub rule: String,
    pub goal: String,
    /// This says how to play on paper.
    pub pencil: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// The words say how things stand, or what to do next.
    Going(String),
    /// The words say how near the attempt came.
    Missed(String),
    /// A goal with nothing to count scores 0. The board need not look at the limit.
    Solved(usize),
}

/// A prompt is the one control that a puzzle's board needs besides clicks.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Button(&'static str),
    /// The field holds this formula.
    Formula(String),
}

/// This is what the solver makes of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truth {
    /// No score is better.
    Best(usize),
    /// This score can be had, and the search ran out before it could rule out a better one.
    Found(usize),
    Impossible,
    NotKnown,
}

/// The explorer is locked while it holds a puzzle, and its gestures must then leave the rules and
/// the given position alone: see [`Edit::is_locked`].
pub trait Puzzling {
    /// Lists the goals that suit this board, with their names. The usual one comes first.
    fn goals(&self) -> Vec<(Goal, &'static str)>;

    /// Names what a score counts, in the singular.
    fn unit(&self, goal: Goal) -> &'static str;

    fn wording(&self, aim: Aim) -> Wording;

    /// Clears away all play but what is given, and whatever would give the answer away.
    fn begin(&mut self, aim: Aim, edit: &mut Edit);

    fn judge(&self, aim: Aim, step: usize) -> Judgement;

    fn prompt(&self, _aim: Aim, _step: usize) -> Option<Prompt> {
        None
    }

    /// Answers [`Prompt::Button`].
    fn press(&mut self, _aim: Aim, _edit: &mut Edit) {}

    /// Answers [`Prompt::Formula`].
    fn propose(&mut self, _formula: &str, _edit: &mut Edit) {}

    /// Searches from the puzzle's start, and leaves the best play that it finds on the board, even
    /// if that misses the limit. It is never called in a frame.
    fn solve(&mut self, aim: Aim, work: &Work) -> Result<Truth, Cancelled>;

    /// Puts the play that is on the board into words, for a key.
    fn solution(&self, aim: Aim) -> String;

    /// Draws the reason why an impossible puzzle is so, over whatever has been tried.
    fn expose(&mut self, aim: Aim, edit: &mut Edit);

    /// Gives that reason in words.
    fn proof(&self, aim: Aim) -> String;

    /// Draws the board for a pencil, with all that has been played on it. With no sketch, the
    /// board's own figure is printed.
    fn sketch(&self, aim: Aim) -> Option<Sketch>;
}
