//! Finds who wins the two-player game from every position.
//!
//! A position is winning exactly when it has a move to a losing one. Each is one bit, and moves
//! come in runs between consecutive ranks, so 64 positions are settled by one NOT and one OR.

use std::ops::Range;

use super::SearchError;
use super::ranking::{Ranking, Visitor};
use super::watcher::Watcher;
use crate::engine::zeckendorf::rules::{Game, Position};

pub const MAX_N: u32 = 500;

#[derive(Clone, Debug)]
pub struct Winners {
    ranking: Ranking,
    wins: Bits,
}

impl Winners {
    pub fn solve(game: Game, work: &dyn Watcher) -> Result<Self, SearchError> {
        let ranking = Ranking::new(game.within(MAX_N, "finding the winner")?);
        let mut wins = Bits(vec![0; ranking.positions() / 64 + 2]);
        ranking.sweep(&mut wins, work)?;
        Ok(Self { ranking, wins })
    }

    /// Says whether the player about to move can force a win. The position must be of this game.
    pub fn mover_wins(&self, position: &Position) -> bool {
        self.wins.read(self.ranking.rank(position)) & 1 == 1
    }

    /// Returns 1 or 2. With no move to make, as for n = 1, Player 1 loses.
    pub fn winner(&self) -> usize {
        2 - (self.wins.read(self.positions() - 1) & 1) as usize
    }

    pub fn positions(&self) -> usize {
        self.ranking.positions()
    }
}

/// There is one bit for each rank, and a spare word so that any 64 bits can be read from two words.
#[derive(Clone, Debug)]
struct Bits(Vec<u64>);

impl Bits {
    fn read(&self, at: usize) -> u64 {
        let pair = &self.0[at / 64..at / 64 + 2];
        ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (at % 64)) as u64
    }

    /// Sets those of the next `length` bits, or 64 at most, that are set in `bits`.
    fn set(&mut self, at: usize, bits: u64, length: usize) {
        let bits = u128::from(bits & u64::MAX >> 64usize.saturating_sub(length)) << (at % 64);
        let pair = &mut self.0[at / 64..at / 64 + 2];
        pair[0] |= bits as u64;
        pair[1] |= (bits >> 64) as u64;
    }
}

impl Visitor for Bits {
    #[inline]
    fn link(&mut self, from: usize, to: usize, length: usize) {
        let mut done = 0;
        while done < length {
            self.set(from + done, !self.read(to + done), length - done);
            done += 64;
        }
    }

    /// Along a run of positions with no win yet, the first loses, the next wins by moving to it,
    /// and so on. Adding 1 at the start of a run clears it, which sorts runs by where they start.
    #[inline]
    fn close(&mut self, row: Range<usize>) {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        let (mut at, mut previous_loses) = (row.start, 0);
        while at < row.end {
            let open = !self.read(at) & !previous_loses;
            let even_runs = open & !open.wrapping_add(open & !(open << 1) & EVEN);
            let loses = even_runs & EVEN | open & !even_runs & !EVEN;
            self.set(at, !loses, row.end - at);
            (at, previous_loses) = (at + 64, loses >> 63);
        }
    }
}
