//! The rules. There are two piles, of m and n tokens. A move takes s ∈ S1 from the first, s ∈ S2
//! from the second, or s ∈ S3 from both, and whoever cannot move loses.
//!
//! A position's Grundy value g(m,n) is the least number that is not the value of one of its
//! options. It is 0 exactly at the P-positions, where the player to move loses. With ℕ for all
//! three sets this is Wythoff's game, whose P-positions are (⌊sφ⌋, ⌊sφ⌋ + s) and their mirror
//! images.
//!
//! The neighbouring games add further moves, or play *misère*, where whoever cannot move wins. Such
//! a position then has the value 1, so that 0 still marks the P-positions.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::rays::{MAX_RAYS, Move, Ray, Rays};
use super::sets::{MoveSet, SetError, three_sets};
use crate::engine::size::Size;
use crate::engine::text::stored_as_text;

const ALSO: &str = "also";
/// The last spelling has a combining accent.
const MISERE: [&str; 3] = ["misère", "misere", "mise\u{300}re"];

/// Rules are read from three sets, as in `({1,2},{1,2,5},N)`, or one set for all three. Further
/// moves and the convention may follow, as in `N also (1,2), (2,1) misère`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rules {
    /// These may be taken from the first pile, m, which is a move up a column.
    pub s1: MoveSet,
    /// These may be taken from the second pile, n, which is a move left along a row.
    pub s2: MoveSet,
    /// These may be taken from both piles at once, which is a move up a diagonal.
    pub s3: MoveSet,
    /// These further moves may take any numbers from the two piles.
    pub also: Rays,
    /// Whoever cannot move wins.
    pub misere: bool,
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

/// A route is the part of the rules that allows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Set(Source),
    Also,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The number is not in the set for that kind of move.
    #[error("cannot {made}: {1} is not in {set}", made = .0.step() * *.1, set = .0.set_name())]
    NotInSet(Source, usize),
    /// The target is not up the column, left along the row or up the diagonal.
    #[error("no move leads from {0} to {1}: take from one pile, or equally from both")]
    OutOfLine(Position, Position),
    #[error("no move leads from {0} to {1}")]
    NoSuchMove(Position, Position),
}

impl Route {
    /// Gives the route's place in [`Rules::routes`].
    pub fn index(self) -> usize {
        match self {
            Self::Set(source) => source as usize,
            Self::Also => Source::ALL.len(),
        }
    }
}

impl From<Source> for Route {
    fn from(source: Source) -> Self {
        Self::Set(source)
    }
}

impl Source {
    /// The order is that of S1, S2 and S3.
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Both];

    pub fn set_name(self) -> &'static str {
        ["S1", "S2", "S3"][self as usize]
    }

    /// Returns the move that takes one token.
    pub fn step(self) -> Move {
        [Move::new(1, 0), Move::new(0, 1), Move::new(1, 1)][self as usize]
    }

    /// Finds the kind of a move, and the number that it takes, if it is of one of the three kinds.
    pub fn of(made: Move) -> Option<(Self, usize)> {
        let take = made.m.max(made.n);
        let source = Self::ALL.into_iter().find(|source| source.step() * take == made);
        source.filter(|_| take > 0).map(|source| (source, take))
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

    /// Returns the move that would take every token.
    pub fn all_tokens(self) -> Move {
        Move::new(self.m, self.n)
    }

    /// Finds the move to `target`, whatever the rules allow.
    pub fn move_to(self, target: Self) -> Option<Move> {
        self.all_tokens().less(target.all_tokens()).filter(|&made| made != Move::NONE)
    }

    /// Returns what is left after a move, if there are enough tokens.
    pub fn after(self, made: Move) -> Option<Self> {
        self.all_tokens().less(made).map(|left| Self::new(left.m, left.n))
    }
}

impl Rules {
    pub fn new(s1: MoveSet, s2: MoveSet, s3: MoveSet) -> Self {
        Self { s1, s2, s3, also: Rays::default(), misere: false }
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
        Self { s1, s2, s3, ..self.clone() }
    }

    /// Says whether this is a game of the paper's: three sets, and normal play.
    pub fn is_plain(&self) -> bool {
        self.also.is_empty() && !self.misere
    }

    pub fn routes(&self) -> impl Iterator<Item = Route> + use<> {
        let also = (!self.also.is_empty()).then_some(Route::Also);
        Source::ALL.into_iter().map(Route::Set).chain(also)
    }

    fn rays_of(&self, route: Route) -> Vec<Ray> {
        match route {
            Route::Set(source) => vec![Ray::along(source.step(), self.set(source).clone())],
            Route::Also => self.also.iter().cloned().collect(),
        }
    }

    /// Lists all the moves as rays, starting with the three sets.
    pub fn rays(&self) -> impl Iterator<Item = Ray> {
        self.routes().flat_map(|route| self.rays_of(route))
    }

    /// Counts the earlier rows that a row may depend on, unless there is no end to them.
    pub fn band(&self) -> Option<usize> {
        let height = |ray: Ray| match ray.step.m {
            0 if ray.longest().is_none() => Some(ray.offset.m),
            _ => ray.longest().map(|longest| longest.m),
        };
        self.rays().try_fold(0, |band, ray| Some(band.max(height(ray)?)))
    }

    /// Lists the positions that one route reaches, ray by ray and nearest first.
    pub fn options(&self, from: Position, route: Route) -> impl Iterator<Item = Position> + use<> {
        let rays = self.rays_of(route).into_iter();
        let moves = rays.flat_map(move |ray| ray.within(from.all_tokens()));
        moves.filter_map(move |made| from.after(made))
    }

    /// Lists the legal moves, each once, with the position that it leads to.
    pub fn moves(&self, at: Position) -> impl Iterator<Item = (Move, Position)> {
        // Only a further move can repeat another.
        let mut seen = FxHashSet::default();
        let options = self.routes().flat_map(move |route| self.options(at, route));
        let options = options.filter(move |&option| self.also.is_empty() || seen.insert(option));
        options.filter_map(move |option| Some((at.move_to(option)?, option)))
    }

    /// Checks that one move leads from `at` to `to`.
    pub fn check_move(&self, at: Position, to: Position) -> Result<(), IllegalMove> {
        let made = at.move_to(to);
        match made.and_then(Source::of) {
            _ if made.is_some_and(|made| self.also.contains(made)) => Ok(()),
            Some((source, take)) if self.set(source).contains(take) => Ok(()),
            Some((source, take)) => Err(IllegalMove::NotInSet(source, take)),
            None if self.also.is_empty() => Err(IllegalMove::OutOfLine(at, to)),
            None => Err(IllegalMove::NoSuchMove(at, to)),
        }
    }

    /// Writes the rules as TeX, without dollar signs.
    pub fn tex(&self) -> String {
        let [s1, s2, s3] = self.sets().map(MoveSet::tex);
        let also = (!self.also.is_empty()).then(|| self.also.tex(MAX_RAYS));
        let also = also.map(|rays| format!(r"\text{{ also }}{rays}")).unwrap_or_default();
        format!(r"({s1},\ {s2},\ {s3}){also}{}", if self.misere { r"\text{ misère}" } else { "" })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sets = format!("({}, {}, {})", self.s1, self.s2, self.s3);
        let also = (!self.also.is_empty()).then(|| format!("{ALSO} {}", self.also));
        let misere = self.misere.then(|| MISERE[0].to_owned());
        f.pad(&[Some(sets), also, misere].into_iter().flatten().join(" "))
    }
}

impl FromStr for Rules {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        // The words are blanked out, not cut, so that an error keeps its place.
        let blank = |text: &str| " ".repeat(text.chars().count());
        let find = |text: &str, word: &str| {
            let start = text.to_ascii_lowercase().find(word)?;
            Some(start..start + word.len())
        };
        let mut text = text.to_owned();
        let misere = MISERE.iter().find_map(|word| find(&text, word));
        if let Some(word) = misere.clone() {
            text.replace_range(word.clone(), &blank(&text[word]));
        }
        let word = find(&text, ALSO).unwrap_or(text.len()..text.len());
        let [s1, s2, s3] = three_sets(&text[..word.start])?;
        let rays = &text[word.end..];
        let also = rays.parse().map_err(|error: SetError| {
            let before = text[..word.end].chars().count();
            SetError { place: error.place.start + before..error.place.end + before, ..error }
        })?;
        Ok(Self { s1, s2, s3, also, misere: misere.is_some() })
    }
}

stored_as_text!(Rules);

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
