//! The rules. There are two piles, of m and n tokens. A move takes s ∈ S1 from the first, s ∈ S2
//! from the second, or s ∈ S3 from both, and whoever cannot move loses.
//!
//! A position's Grundy value g(m,n) is the least number that is not the value of one of its
//! options. It is 0 exactly at the P-positions, where the player to move loses. With ℕ for all
//! three sets this is Wythoff's game, whose P-positions are (⌊sφ⌋, ⌊sφ⌋ + s) and their mirror
//! images.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::sets::{MoveSet, SetError, three_sets};
use crate::engine::size::Size;
use crate::engine::text::stored_as_text;

/// Rules are three sets of moves. They are read from `({1,2},{1,2,5},N)`, or one set for all three.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rules {
    /// These may be taken from the first pile, m, which is a move up a column.
    pub s1: MoveSet,
    /// These may be taken from the second pile, n, which is a move left along a row.
    pub s2: MoveSet,
    /// These may be taken from both piles at once, which is a move up a diagonal.
    pub s3: MoveSet,
}

/// The sizes of the two piles are also row `m` and column `n` of the grid.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Position {
    pub m: usize,
    pub n: usize,
}

/// A move takes from the first pile by S1, from the second by S2, or from both by S3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    First,
    Second,
    Both,
}

/// A move removes `take` tokens from each pile that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub take: usize,
    pub from: Source,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The number is not in the set for that kind of move.
    #[error("cannot {0}: {take} is not in {set}", take = .0.take, set = .0.from.set_name())]
    NotInSet(Move),
    /// The target is not up the column, left along the row or up the diagonal.
    #[error("no move leads from {0} to {1}: take from one pile, or equally from both")]
    OutOfLine(Position, Position),
}

impl Source {
    /// The order is that of S1, S2 and S3.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Both];

    pub fn set_name(self) -> &'static str {
        ["S1", "S2", "S3"][self as usize]
    }
}

impl Position {
    pub const fn new(m: usize, n: usize) -> Self {
        Self { m, n }
    }

    pub fn is_within(self, size: Size) -> bool {
        self.m < size.rows && self.n < size.columns
    }

    /// Returns the most tokens that there are to take from `source`.
    pub fn available(self, source: Source) -> usize {
        match source {
            Source::First => self.m,
            Source::Second => self.n,
            Source::Both => self.m.min(self.n),
        }
    }

    /// Finds the move along a column, row or diagonal to `target`, whatever the sets allow.
    pub fn move_to(self, target: Self) -> Option<Move> {
        match (self.m.checked_sub(target.m)?, self.n.checked_sub(target.n)?) {
            (0, 0) => None,
            (take, 0) => Some(Move { take, from: Source::First }),
            (0, take) => Some(Move { take, from: Source::Second }),
            (take, other) => (take == other).then_some(Move { take, from: Source::Both }),
        }
    }

    /// Returns what is left after a move, if there are enough tokens.
    pub fn after(self, source: Source, take: usize) -> Option<Self> {
        (take <= self.available(source)).then(|| match source {
            Source::First => Self::new(self.m - take, self.n),
            Source::Second => Self::new(self.m, self.n - take),
            Source::Both => Self::new(self.m - take, self.n - take),
        })
    }
}

impl Rules {
    pub fn new(s1: MoveSet, s2: MoveSet, s3: MoveSet) -> Self {
        Self { s1, s2, s3 }
    }

    /// Uses the same set for all three kinds of move.
    pub fn uniform(set: MoveSet) -> Self {
        Self::new(set.clone(), set.clone(), set)
    }

    /// Row 0 of these rules is the game of one pile with this set.
    pub fn one_pile(set: MoveSet) -> Self {
        Self::new(MoveSet::finite([]), set, MoveSet::finite([]))
    }

    /// Wythoff's own game has ℕ for all three sets.
    pub fn classic() -> Self {
        Self::uniform(MoveSet::all())
    }

    pub fn sets(&self) -> [&MoveSet; 3] {
        [&self.s1, &self.s2, &self.s3]
    }

    pub fn set(&self, source: Source) -> &MoveSet {
        self.sets()[source as usize]
    }

    /// Returns the same rules with another set for one kind of move.
    pub(crate) fn with(&self, source: Source, set: MoveSet) -> Self {
        let mut sets = self.sets().map(MoveSet::clone);
        sets[source as usize] = set;
        let [s1, s2, s3] = sets;
        Self { s1, s2, s3 }
    }

    /// Lists the positions that one kind of move reaches, nearest first.
    pub fn options(
        &self,
        from: Position,
        source: Source,
    ) -> impl Iterator<Item = Position> + use<> {
        let takes = self.set(source).up_to(from.available(source));
        takes.into_iter().filter_map(move |take| from.after(source, take))
    }

    /// Lists the legal moves, each with the position that it leads to.
    pub fn moves(&self, at: Position) -> impl Iterator<Item = (Move, Position)> {
        let options = Source::ALL.into_iter().flat_map(move |source| self.options(at, source));
        options.filter_map(move |option| Some((at.move_to(option)?, option)))
    }

    /// Checks that one move leads from `at` to `to`.
    pub fn check_move(&self, at: Position, to: Position) -> Result<(), IllegalMove> {
        let made = at.move_to(to).ok_or(IllegalMove::OutOfLine(at, to))?;
        self.set(made.from).contains(made.take).then_some(()).ok_or(IllegalMove::NotInSet(made))
    }

    /// Writes the triple as TeX, without dollar signs.
    pub fn tex(&self) -> String {
        format!(r"({},\ {},\ {})", self.s1.tex(), self.s2.tex(), self.s3.tex())
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({}, {}, {})", self.s1, self.s2, self.s3))
    }
}

impl FromStr for Rules {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        three_sets(text).map(|[s1, s2, s3]| Self { s1, s2, s3 })
    }
}

stored_as_text!(Rules);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piles = ["the first pile", "the second pile", "both piles"][self.from as usize];
        write!(f, "take {} from {piles}", self.take)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.m, self.n)
    }
}

impl From<(usize, usize)> for Position {
    fn from((m, n): (usize, usize)) -> Self {
        Self { m, n }
    }
}

impl From<Position> for (usize, usize) {
    fn from(Position { m, n }: Position) -> Self {
        (m, n)
    }
}

/// Lists Wythoff's pairs (⌊sφ⌋, ⌊sφ⌋ + s) for s = 0, 1, 2, …. With their mirror images they are the
/// P-positions of the classic game.
pub fn golden_pairs() -> impl Iterator<Item = Position> {
    // sφ = (s + √(5s²)) / 2, which an integer square root floors exactly.
    (0..1 << 30).map(|s: u64| {
        let m = (s + (5 * s * s).isqrt()) / 2;
        Position::new(m as usize, (m + s) as usize)
    })
}
