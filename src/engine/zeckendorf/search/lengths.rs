//! How long games last: the shortest, the longest and the mean, and how many games there are.
//!
//! Each is a `Value` that a position takes from its options: one more than their least, greatest
//! or mean length, or the sum of their counts.

use num_bigint::BigUint;

use super::SearchError;
use super::ranking::Ranking;
use super::table::{Table, Value};
use super::watcher::Watcher;
use crate::engine::zeckendorf::rules::{Game, Position};

pub const MAX_N: u32 = 250;
pub const MAX_N_COUNTED: u32 = 120;
const TASK: &str = "searching the lengths of games";

/// A span gives the fewest and the most moves that can remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub shortest: u16,
    pub longest: u16,
}

impl Value for Span {
    fn absorb(&mut self, option: &Self) {
        self.shortest = self.shortest.min(option.shortest + 1);
        self.longest = self.longest.max(option.longest + 1);
    }
}

#[derive(Clone, Debug)]
pub struct Spans(Table<Span>);

impl Spans {
    pub fn solve(game: Game, work: &dyn Watcher) -> Result<Self, SearchError> {
        let ranking = Ranking::new(game.within(MAX_N, TASK)?);
        let (end, blank) = (Span { shortest: 0, longest: 0 }, Span { shortest: !0, longest: 0 });
        Ok(Self(Table::fill(ranking, end, blank, work)?))
    }

    pub fn at(&self, position: &Position) -> Span {
        *self.0.at(position)
    }

    pub fn whole_game(&self) -> Span {
        *self.0.at_start()
    }
}

/// The fields are packed, since padding would nearly double the table.
#[derive(Clone, Copy, Default)]
#[repr(C, packed)]
struct Mean {
    moves: f64,
    options: u8,
}

impl Value for Mean {
    fn absorb(&mut self, option: &Self) {
        *self = Self { moves: self.moves + option.moves, options: self.options + 1 };
    }

    fn settle(&mut self) {
        self.moves = 1.0 + self.moves / f64::from(self.options);
    }
}

/// Finds the mean length, without sampling, when every move is drawn uniformly from the legal ones.
pub fn mean_length(game: Game, work: &dyn Watcher) -> Result<f64, SearchError> {
    let ranking = Ranking::new(game.within(MAX_N, TASK)?);
    Ok(Table::fill(ranking, Mean::default(), Mean::default(), work)?.at_start().moves)
}

impl Value for BigUint {
    fn absorb(&mut self, option: &Self) {
        *self += option;
    }
}

/// Counts the different sequences of moves from start to end.
pub fn count_games(game: Game, work: &dyn Watcher) -> Result<BigUint, SearchError> {
    let ranking = Ranking::new(game.within(MAX_N_COUNTED, "counting games")?);
    Ok(Table::fill(ranking, BigUint::from(1u32), BigUint::ZERO, work)?.at_start().clone())
}

/// Returns Miller's bound n·log_φ(n√5 + ½) on the length of the classic game.
pub fn upper_bound(n: u32) -> f64 {
    let (n, root) = (f64::from(n), 5f64.sqrt());
    n * (n * root + 0.5).log((1.0 + root) / 2.0)
}
