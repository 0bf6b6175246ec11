//! Solves the rectangle game by search, without assuming that the piece count decides it.
//!
//! A move touches one piece, so a position is a sum of games and its Grundy value is the XOR of
//! its pieces' values. Each size of piece is worked out once, from every way of breaking it.

use super::rules::{Bar, Break, Piece};
use crate::engine::size::{Size, SizeError};
use crate::engine::work::{Cancelled, Work};

/// The longest side that the solver takes.
pub const MAX_SIDE: usize = 1000;

/// What the search found for one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The Grundy value: 0 when the player to move loses.
    pub grundy: u32,
    /// The fewest moves that a game can last.
    pub shortest: u32,
    /// The most moves that a game can last.
    pub longest: u32,
}

impl Analysis {
    /// Who wins with perfect play: 1 for the player who starts, otherwise 2.
    pub fn winner(self) -> usize {
        if self.grundy == 0 { 2 } else { 1 }
    }
}

/// A size that is within the solver's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvable(Size);

impl Solvable {
    /// Checks the limit.
    pub fn new(size: Size) -> Result<Self, SizeError> {
        size.within(MAX_SIDE).map(Self)
    }

    /// Analyses every piece up to this size.
    pub fn solve(self, work: &Work) -> Result<Solution, Cancelled> {
        let Size { rows, columns } = self.0;
        // The same entries by row and by column, so that both kinds of break read along memory.
        let mut by_column = vec![Vec::with_capacity(rows); columns];
        let mut by_row = Vec::with_capacity(rows);
        // A value is at most the number of moves, which bounds the XOR of two values too.
        let mut reachable = vec![false; (rows + columns).next_power_of_two()];
        for done in 0..rows {
            work.advance(done, rows)?;
            let mut narrower = Vec::with_capacity(columns);
            for shorter in &mut by_column {
                let analysis = analyse([&narrower, shorter], &mut reachable);
                narrower.push(analysis);
                shorter.push(analysis);
            }
            by_row.push(narrower);
        }
        Ok(Solution { by_row })
    }
}

/// A piece, from its possible parts in each direction in order of size: the first pairs with the
/// last, and so on inwards.
fn analyse(directions: [&[Analysis]; 2], reachable: &mut [bool]) -> Analysis {
    reachable.fill(false);
    let (mut shortest, mut longest) = (u32::MAX, 0);
    for parts in directions {
        for (one, other) in parts.iter().zip(parts.iter().rev()).take(parts.len().div_ceil(2)) {
            reachable[(one.grundy ^ other.grundy) as usize] = true;
            shortest = shortest.min(1 + one.shortest + other.shortest);
            longest = longest.max(1 + one.longest + other.longest);
        }
    }
    let grundy = reachable.iter().take_while(|&&reached| reached).count() as u32;
    Analysis { grundy, shortest: shortest.min(longest), longest }
}

/// The analysis of every piece up to some size.
pub struct Solution {
    by_row: Vec<Vec<Analysis>>,
}

impl Solution {
    /// `None` for a piece that is larger than what was solved.
    pub fn piece(&self, size: Size) -> Option<Analysis> {
        self.by_row.get(size.rows.checked_sub(1)?)?.get(size.columns.checked_sub(1)?).copied()
    }

    /// The Grundy value of a position. `None` if a piece is larger than what was solved.
    pub fn grundy(&self, bar: &Bar) -> Option<u32> {
        self.sum(bar.pieces())
    }

    /// Every break that leaves the opponent lost. `None` if a piece is larger than what was solved.
    pub fn winning_breaks(&self, bar: &Bar) -> Option<Vec<Break>> {
        let total = self.grundy(bar)?;
        let winning = bar.pieces().iter().flat_map(|&whole| {
            whole.breaks().filter(move |&line| {
                let [one, other] = whole.parts(line);
                self.sum(&[whole, one, other]) == Some(total)
            })
        });
        Some(winning.collect())
    }

    fn sum(&self, pieces: &[Piece]) -> Option<u32> {
        pieces.iter().try_fold(0, |sum, piece| Some(sum ^ self.piece(piece.size)?.grundy))
    }
}
