//! The Zeckendorf game.
//!
//! Bins are labelled 1, 2, 3, 5, 8, …, and n pieces start in the first. A move trades pieces for
//! others of the same total: two neighbours combine (3 + 5 → 8), or two of a kind split
//! (5 + 5 → 8 + 2). Every move lowers the sum of the square roots of the pieces' indices, so play
//! ends, and it can end only at the Zeckendorf decomposition of n. Whoever moves last wins.
//!
//! The k-nacci game combines k + 1 neighbours instead of two. The reversed game undoes the moves,
//! from the decomposition back to n ones.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// No larger n can be played. The solvers have lower limits of their own.
pub const MAX_PIECES: u32 = 5_000;
/// For any larger k, the terms up to [`MAX_PIECES`] are just the powers of 2.
pub const MAX_K: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    #[error("n must be from 1 to {MAX_PIECES}, not {0}")]
    Pieces(u32),
    #[error("n must be at least 1")]
    NoPieces,
    #[error("k must be from 1 to {MAX_K}, not {0}")]
    Order(usize),
    #[error("n = {n} is past the limit of {limit} for {task}")]
    PastLimit { n: u32, limit: u32, task: &'static str },
    #[error("there must be from 2 to {limit} players, not {players}")]
    Players { players: usize, limit: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    #[default]
    Forward,
    Reversed,
}

/// A move is named by the highest bin, counted from 1, that its forward form takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    /// A run of neighbours ending at this bin becomes one piece. `Combine(1)` is 1 + 1 → 2.
    Combine(usize),
    /// Two pieces of this bin become one in the next bin, and a smaller piece for any value left.
    Split(usize),
}

/// A trade spells out a move. Each list has a bin, counted from 0, for each piece, in rising order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trade {
    pub name: Move,
    pub takes: Vec<usize>,
    pub gives: Vec<usize>,
}

impl Trade {
    pub fn root_index_change(&self) -> f64 {
        let sum = |bins: &[usize]| bins.iter().map(|&bin| ((bin + 1) as f64).sqrt()).sum::<f64>();
        sum(&self.gives) - sum(&self.takes)
    }
}

/// A position counts the pieces in each bin, smallest bin first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position(pub Vec<u32>);

impl Position {
    pub fn pieces(&self) -> u32 {
        self.0.iter().sum()
    }

    pub fn index_sum(&self) -> u32 {
        self.0.iter().zip(1..).map(|(count, index)| count * index).sum()
    }

    /// This is the strict monovariant, which every move lowers.
    pub fn root_index_sum(&self) -> f64 {
        self.0.iter().zip(1..).map(|(&count, index)| count as f64 * f64::sqrt(index as f64)).sum()
    }

    pub fn allows(&self, trade: &Trade) -> bool {
        trade.takes.chunk_by(usize::eq).all(|same| self.0[same[0]] as usize >= same.len())
    }

    /// Makes a move that this position allows.
    pub fn make(&mut self, trade: &Trade) {
        trade.takes.iter().for_each(|&bin| self.0[bin] -= 1);
        trade.gives.iter().for_each(|&bin| self.0[bin] += 1);
    }

    pub fn after(&self, trade: &Trade) -> Option<Self> {
        self.allows(trade).then(|| {
            let mut next = self.clone();
            next.make(trade);
            next
        })
    }
}

/// Rules list the bins and moves that pieces of a given total can use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    terms: Vec<u64>,
    trades: Vec<Trade>,
}

impl Rules {
    /// `total` must be below 2⁶³, and `k` at least 1.
    pub fn new(total: u64, k: usize, direction: Direction) -> Self {
        // Even n = 1 gets two bins, which spares the solvers a special case.
        let mut terms: Vec<u64> = vec![1, 2];
        loop {
            let next = terms.iter().rev().take(k + 1).sum::<u64>() + u64::from(terms.len() <= k);
            if next > total {
                break;
            }
            terms.push(next);
        }
        let mut trades = Vec::new();
        for top in 0..terms.len() - 1 {
            let run = (top.saturating_sub(k)..=top).collect_vec();
            let takes = if top < k { [vec![0], run].concat() } else { run };
            trades.push(Trade { name: Move::Combine(top + 1), takes, gives: vec![top + 1] });
            if top > 0 {
                let change = (top >= k).then(|| top.saturating_sub(k + 1));
                let gives = change.into_iter().chain([top + 1]).collect();
                trades.push(Trade { name: Move::Split(top + 1), takes: vec![top, top], gives });
            }
        }
        if direction == Direction::Reversed {
            trades.iter_mut().for_each(|trade| std::mem::swap(&mut trade.takes, &mut trade.gives));
        }
        Self { terms, trades }
    }

    /// Returns what a piece in each bin is worth.
    pub fn terms(&self) -> &[u64] {
        &self.terms
    }

    /// With only two bins every k gives the same game.
    pub fn is_fibonacci(&self) -> bool {
        self.terms.get(2).is_none_or(|&third| third == 3)
    }

    pub fn total(&self, position: &Position) -> u64 {
        position.0.iter().zip(&self.terms).map(|(&count, term)| u64::from(count) * term).sum()
    }

    /// The moves come from the lowest bins up.
    pub fn trades(&self) -> &[Trade] {
        &self.trades
    }

    pub fn trade(&self, name: Move) -> Option<&Trade> {
        self.trades.iter().find(|trade| trade.name == name)
    }

    pub fn legal<'a>(&'a self, position: &Position) -> impl Iterator<Item = &'a Trade> {
        self.trades.iter().filter(|trade| position.allows(trade))
    }

    /// Lists each legal move with the position that it leads to.
    pub fn options<'a>(&'a self, from: &Position) -> impl Iterator<Item = (&'a Trade, Position)> {
        self.trades.iter().filter_map(|trade| Some((trade, from.after(trade)?)))
    }

    /// Finds the greedy decomposition, where forward play ends.
    pub fn decomposition(&self, mut total: u64) -> Position {
        let mut counts = vec![0; self.terms.len()];
        for (count, term) in counts.iter_mut().zip(&self.terms).rev() {
            *count = (total / term) as u32;
            total %= term;
        }
        Position(counts)
    }

    /// Writes a move in the pieces' values, such as `5 + 5 → 2 + 8`.
    pub fn describe(&self, trade: &Trade) -> String {
        let side = |bins: &[usize]| bins.iter().map(|&bin| self.terms[bin]).join(" + ");
        format!("{} → {}", side(&trade.takes), side(&trade.gives))
    }

    /// Lists what each piece is worth, largest first.
    pub fn summands(&self, position: &Position) -> Vec<u64> {
        let bins = position.0.iter().zip(&self.terms).rev();
        bins.flat_map(|(&count, &term)| std::iter::repeat_n(term, count as usize)).collect()
    }

    /// Writes a position as a sum, largest first, such as `5 + 2×2 + 1`.
    pub fn sum(&self, position: &Position) -> String {
        let held = position.0.iter().zip(&self.terms).rev().filter(|(count, _)| **count > 0);
        held.map(|(count, term)| match count {
            1 => term.to_string(),
            _ => format!("{count}×{term}"),
        })
        .join(" + ")
    }
}

/// A game is a choice of n, k and direction that is within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    n: u32,
    k: usize,
    direction: Direction,
}

impl Game {
    pub fn new(n: u32, k: usize, direction: Direction) -> Result<Self, GameError> {
        if !(1..=MAX_PIECES).contains(&n) {
            Err(GameError::Pieces(n))
        } else if !(1..=MAX_K).contains(&k) {
            Err(GameError::Order(k))
        } else {
            Ok(Self { n, k, direction })
        }
    }

    /// The classic game is played forwards on the Fibonacci numbers.
    pub fn classic(n: u32) -> Result<Self, GameError> {
        Self::new(n, 1, Direction::Forward)
    }

    pub fn n(self) -> u32 {
        self.n
    }

    pub fn k(self) -> usize {
        self.k
    }

    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Lists the same variant for 1, 2, …, n pieces.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        (1..=self.n).map(move |n| Self { n, ..self })
    }

    pub fn within(self, limit: u32, task: &'static str) -> Result<Self, GameError> {
        if self.n > limit { Err(GameError::PastLimit { n: self.n, limit, task }) } else { Ok(self) }
    }

    pub fn rules(self) -> Rules {
        Rules::new(self.n.into(), self.k, self.direction)
    }

    pub fn start(self) -> Position {
        let rules = self.rules();
        match self.direction {
            Direction::Reversed => rules.decomposition(self.n.into()),
            Direction::Forward => {
                let mut counts = vec![0; rules.terms.len()];
                counts[0] = self.n;
                Position(counts)
            }
        }
    }

    /// Returns Z(n), the number of summands in the decomposition.
    pub fn summands(self) -> u32 {
        self.rules().decomposition(self.n.into()).pieces()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "n = {}", self.n)?;
        if self.k > 1 {
            write!(f, ", k = {}", self.k)?;
        }
        if self.direction == Direction::Reversed {
            write!(f, ", reversed")?;
        }
        Ok(())
    }
}
