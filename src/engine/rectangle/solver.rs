//! Solves the rectangle game by search, without assuming that the piece count decides it.
//!
//! A move touches one piece, so a position is a sum of games and its Grundy value is the XOR of
//! its pieces' values. Each size of piece is worked out once, from every way of breaking it.

use super::rules::{Bar, Break, Piece};
use crate::engine::size::{Size, SizeError};
use crate::engine::work::{Cancelled, Work};

pub const MAX_SIDE: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The Grundy value is 0 exactly when the player to move loses.
    pub grundy: u32,
    /// No game on this piece has fewer moves.
    pub shortest: u32,
    /// No game on this piece has more moves.
    pub longest: u32,
}

impl Analysis {
    /// Returns 1 if the player who starts wins with perfect play, and otherwise 2.
    pub fn winner(self) -> usize {
        if self.grundy == 0 { 2 } else { 1 }
    }
}

/// A size of this type is within the solver's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solvable(Size);

impl Solvable {
    pub fn new(size: Size) -> Result<Self, SizeError> {
        size.within(MAX_SIDE).map(Self)
    }

    /// Analyses every piece up to this size.
    pub fn solve(self, work: &Work) -> Result<Solution, Cancelled> {
        let Size { rows, columns } = self.0;
        // Entries are kept by row and by column, so that both kinds of break read along memory.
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

/// Analyses a piece from the parts that it can break into. Each direction lists its parts in order
/// of size, so the first pairs with the last, and so on inwards.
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

/// A solution holds the analysis of every piece up to some size. Its methods return `None` when
/// they meet a larger piece.
pub struct Solution {
    by_row: Vec<Vec<Analysis>>,
}

impl Solution {
    pub fn piece(&self, size: Size) -> Option<Analysis> {
        self.by_row.get(size.rows.checked_sub(1)?)?.get(size.columns.checked_sub(1)?).copied()
    }

    pub fn grundy(&self, bar: &Bar) -> Option<u32> {
        self.sum(bar.pieces())
    }

    /// Lists the breaks that leave the opponent lost.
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
