//! The tab for several piles, each with its own set of moves.

mod figure;
mod panel;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::pile::{self, Pile, PilesError, Sum, Take};
use crate::engine::wythoff::sets::MoveSet;
use crate::explorer::{Invalid, Position, Stored, Timeline};
use crate::store::{Memo, Query, Sink};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub piles: Arc<Vec<Pile>>,
    /// Each is a pile, counted from 1, and the number taken from it.
    #[serde(default)]
    pub moves: Arc<Vec<(usize, usize)>>,
}

#[derive(Clone)]
pub struct State {
    pub piles: Arc<Vec<Pile>>,
    pub tokens: Vec<usize>,
}

impl Position for State {
    type Move = (usize, usize);
    type Illegal = String;

    fn play(&mut self, &(pile, take): &(usize, usize)) -> Result<(), String> {
        let index = pile.wrapping_sub(1);
        let tokens =
            self.tokens.get_mut(index).ok_or_else(|| format!("there is no pile {pile}"))?;
        if take > *tokens {
            return Err(format!("pile {pile} holds only {tokens}, so {take} cannot be taken"));
        }
        if !self.piles[index].set.contains(take) {
            return Err(format!("the set of pile {pile} does not hold {take}"));
        }
        *tokens -= take;
        Ok(())
    }
}

#[derive(Clone)]
pub struct Piles {
    timeline: Timeline<State>,
    analysis: Memo<Vec<usize>, Arc<Analysis>>,
    /// The editor shows this pile, counted from 0.
    chosen: usize,
    /// A click would make this move.
    aim: Option<Take>,
}

/// Asks for the Grundy value of every size that the piles can come to.
#[derive(Clone, PartialEq)]
struct Values(Arc<Vec<Pile>>);

impl Query for Values {
    type Answer = Sum;
    const LABEL: Option<&str> = Some("Computing the values");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        Sum::compute(&self.0, work)
    }

    fn bytes(&self, sum: &Self::Answer) -> usize {
        sum.bytes()
    }
}

struct Analysis {
    values: Vec<u32>,
    nim_sum: u32,
    /// The moves are sorted by pile and then by size.
    winning: Vec<Take>,
}

impl Analysis {
    /// Returns the winning moves in one pile, counted from 0.
    fn winning_in(&self, index: usize) -> &[Take] {
        let before = |pile: usize| self.winning.partition_point(|take| take.pile < pile);
        &self.winning[before(index + 1)..before(index + 2)]
    }
}

impl Piles {
    fn piles(&self) -> &Arc<Vec<Pile>> {
        &self.timeline.start().piles
    }

    fn values(&self) -> Values {
        Values(self.piles().clone())
    }

    fn analysis(&self, step: usize) -> Option<Arc<Analysis>> {
        let sum = self.values().finished()?;
        Some(self.analysis.get(self.timeline.at(step).tokens.clone(), |tokens| {
            let (values, nim_sum) = (sum.values(tokens), sum.nim_sum(tokens));
            Arc::new(Analysis { values, nim_sum, winning: sum.winning_moves(tokens).collect() })
        }))
    }
}

impl Stored for Piles {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        let piles = [
            (11, MoveSet::finite([1, 2, 3])),
            (13, MoveSet::finite([2, 5, 7])),
            (6, MoveSet::all()),
        ];
        let piles = piles.map(|(tokens, set)| Pile { tokens, set });
        Setup { piles: Arc::new(piles.into()), moves: Arc::default() }
    }

    fn open(Setup { piles, moves }: Setup) -> Result<Self, Invalid> {
        pile::check(&piles).map_err(|error| match error {
            PilesError::Tokens { pile, .. } => Invalid::item("piles", pile - 1, error),
            _ => Invalid::at("piles", error),
        })?;
        let tokens = piles.iter().map(|pile| pile.tokens).collect();
        let timeline = Timeline::replay(State { piles, tokens }, moves, "moves")?;
        Ok(Self { timeline, analysis: Memo::default(), chosen: 0, aim: None })
    }

    fn carry_over(&mut self, before: &Self) {
        self.chosen = before.chosen.min(self.piles().len() - 1);
    }

    fn setup(&self) -> Setup {
        Setup { piles: self.piles().clone(), moves: self.timeline.moves().clone() }
    }
}
