//! The tab for several piles, each with its own set of moves.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::pile::{Pile, Sum, Take};
use crate::explorer::Timeline;
use crate::store::{Memo, Query, Sink};

use setup::State;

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
