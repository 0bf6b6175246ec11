//! The game on one pile, known as a subtraction game, and sums of several such games.
//!
//! A move changes one pile, so by the Sprague–Grundy theorem the whole is worth the nim-sum (the
//! exclusive or) of the piles' values, and a winning move is one that makes that sum 0.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::sets::{Cycle, MoveSet, Shape};
use crate::engine::mex::Mex;
use crate::engine::work::{Cancelled, Work};

pub const MAX_TOKENS: usize = 100_000;
pub const MAX_PILES: usize = 1000;
const MAX_TOKENS_IN_ALL: usize = 1_000_000;

/// Longer periods are treated as no period: each residue keeps a flag for every value.
const MAX_USEFUL_PERIOD: usize = 64;

/// Returns the Grundy values of piles of 0 to `length − 1` tokens.
///
/// Moves before the set starts to repeat are looked up one by one. The values that the repeating
/// moves reach are kept for each residue of the pile, so an infinite set costs only one period.
pub fn sequence(set: &MoveSet, length: usize, work: &Work) -> Result<Vec<u32>, Cancelled> {
    let Cycle { from, period } = match set.shape() {
        Shape::Periodic(cycle) if cycle.period <= MAX_USEFUL_PERIOD => cycle,
        _ => Cycle { from: length + 1, period: 1 },
    };
    let takes = set.up_to(length);
    let (listed, tail) = takes.split_at(takes.partition_point(|&take| take < from));
    let one_period = &tail[..tail.partition_point(|&take| take < from + period)];
    let mut by_listed = Mex::new(takes.len());
    // What the tail reaches from one pile, it also reaches from the pile a period larger.
    let mut by_tail = vec![(0, vec![false; takes.len() + 1]); period];
    let mut values: Vec<u32> = Vec::with_capacity(length);
    for tokens in 0..length {
        if tokens % 256 == 0 {
            work.advance(tokens, length)?;
        }
        let options = |takes| reached(&values, takes);
        by_listed.forget();
        options(listed).for_each(|value| by_listed.see(value));
        let (least, seen) = &mut by_tail[tokens % period];
        options(one_period).for_each(|value| seen[value] = true);
        *least += seen[*least..].iter().take_while(|&&seen| seen).count();
        let passed =
            (*least..).take_while(|&value| seen[value] || by_listed.has_seen(value)).count();
        values.push((*least + passed) as u32);
    }
    Ok(values)
}

/// Lists the values that the next pile of the sequence can move to.
fn reached(values: &[u32], takes: &[usize]) -> impl Iterator<Item = usize> {
    takes.iter().map_while(|&take| Some(values[values.len().checked_sub(take)?] as usize))
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pile {
    pub tokens: usize,
    pub set: MoveSet,
}

/// This is a move in a sum of piles, which are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Take {
    pub pile: usize,
    pub take: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PilesError {
    #[error("there must be from 1 to {MAX_PILES} piles, not {0}")]
    Count(usize),
    #[error("pile {pile} has {tokens} tokens, past the limit of {MAX_TOKENS}")]
    Tokens { pile: usize, tokens: usize },
    #[error("the piles hold more than the limit of {MAX_TOKENS_IN_ALL} tokens in all")]
    Total,
}

pub fn check(piles: &[Pile]) -> Result<(), PilesError> {
    if !(1..=MAX_PILES).contains(&piles.len()) {
        return Err(PilesError::Count(piles.len()));
    }
    match piles.iter().position(|pile| pile.tokens > MAX_TOKENS) {
        Some(index) => Err(PilesError::Tokens { pile: index + 1, tokens: piles[index].tokens }),
        None if piles.iter().map(|pile| pile.tokens).sum::<usize>() > MAX_TOKENS_IN_ALL => {
            Err(PilesError::Total)
        }
        None => Ok(()),
    }
}

/// A sum knows each pile's value at every size up to its first, so it can judge any later position.
#[derive(Clone, Debug)]
pub struct Sum {
    /// Each pile has an index into `games`, so that piles with the same set share their values.
    game_of: Vec<usize>,
    games: Vec<Subtraction>,
}

#[derive(Clone, Debug)]
struct Subtraction {
    takes: Vec<usize>,
    values: Vec<u32>,
}

impl Sum {
    /// Says how much memory the values and moves take.
    pub fn bytes(&self) -> usize {
        self.games.iter().map(|game| size_of_val(&*game.takes) + size_of_val(&*game.values)).sum()
    }

    pub fn compute(piles: &[Pile], work: &Work) -> Result<Self, Cancelled> {
        let mut largest: Vec<(&MoveSet, usize)> = Vec::new();
        let mut known = FxHashMap::default();
        let mut game_of = Vec::new();
        for Pile { tokens, set } in piles {
            let game = *known.entry(set).or_insert_with(|| {
                largest.push((set, 0));
                largest.len() - 1
            });
            largest[game].1 = largest[game].1.max(*tokens);
            game_of.push(game);
        }
        let games = largest.into_iter().map(|(set, tokens)| {
            Ok(Subtraction { takes: set.up_to(tokens), values: sequence(set, tokens + 1, work)? })
        });
        Ok(Self { game_of, games: games.collect::<Result<_, _>>()? })
    }

    /// Returns the piles' values when they hold `tokens`, each no more than it started with.
    pub fn values(&self, tokens: &[usize]) -> Vec<u32> {
        let piles = self.game_of.iter().zip(tokens);
        piles.map(|(&game, &tokens)| self.games[game].values[tokens]).collect()
    }

    pub fn nim_sum(&self, tokens: &[usize]) -> u32 {
        self.values(tokens).into_iter().fold(0, |sum, value| sum ^ value)
    }

    pub fn is_over(&self, tokens: &[usize]) -> bool {
        let least_take =
            |game: usize| self.games[game].takes.first().copied().unwrap_or(usize::MAX);
        self.game_of.iter().zip(tokens).all(|(&game, &tokens)| tokens < least_take(game))
    }

    /// Lists the moves that leave a nim-sum of 0.
    pub fn winning_moves(&self, tokens: &[usize]) -> impl Iterator<Item = Take> {
        let sum = self.nim_sum(tokens);
        let piles = self.game_of.iter().zip(tokens).zip(1..).filter(move |_| sum != 0);
        piles.flat_map(move |((&game, &tokens), pile)| {
            let Subtraction { takes, values } = &self.games[game];
            let legal = takes.iter().take_while(move |&&take| take <= tokens);
            legal
                .filter(move |&&take| values[tokens - take] == values[tokens] ^ sum)
                .map(move |&take| Take { pile, take })
        })
    }
}
