//! The tab for several piles, each with its own set of moves.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use crate::engine::wythoff::pile::{Pile, Sum, Take};
use crate::explorer::Timeline;
use crate::jobs::{Job, Memo};
pub use setup::Setup;
use setup::Turn;

#[derive(Clone)]
pub struct Piles {
    timeline: Timeline<Turn>,
    job: Job<Sum>,
    analysis: Memo<Vec<usize>, Arc<Analysis>>,
    /// The pile in the editor, counted from 0.
    chosen: usize,
    /// What a click would take.
    aim: Option<Take>,
}

/// One position's values and winning moves.
struct Analysis {
    values: Vec<u32>,
    nim_sum: u32,
    /// In order of pile, then of size.
    winning: Vec<Take>,
}

impl Analysis {
    /// The winning moves in one pile, counted from 0.
    fn winning_in(&self, index: usize) -> &[Take] {
        let before = |pile: usize| self.winning.partition_point(|take| take.pile < pile);
        &self.winning[before(index + 1)..before(index + 2)]
    }
}

impl Piles {
    /// The piles as they start.
    fn piles(&self) -> &Arc<Vec<Pile>> {
        &self.timeline.start().piles
    }

    fn analysis(&self, step: usize) -> Option<Arc<Analysis>> {
        let sum = self.job.finished()?;
        Some(self.analysis.get(self.timeline.at(step).tokens.clone(), |tokens| {
            let (values, nim_sum) = (sum.values(tokens), sum.nim_sum(tokens));
            Arc::new(Analysis { values, nim_sum, winning: sum.winning_moves(tokens).collect() })
        }))
    }
}
