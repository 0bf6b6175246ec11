//! Works out a value for every position from the values of its options.

use std::ops::Range;

use super::ranking::{Ranking, Visitor};
use super::watcher::Watcher;
use crate::engine::work::Cancelled;
use crate::engine::zeckendorf::rules::Position;

pub trait Value: Clone {
    /// Takes one option into account.
    fn absorb(&mut self, option: &Self);

    /// This is called once every option is in, except at the end of the game.
    fn settle(&mut self) {}
}

#[derive(Clone, Debug)]
pub struct Table<V> {
    ranking: Ranking,
    values: Vec<V>,
}

impl<V: Value> Table<V> {
    /// Starts the last position of the game at `end`, and all others at `blank`.
    pub fn fill(ranking: Ranking, end: V, blank: V, work: &dyn Watcher) -> Result<Self, Cancelled> {
        let mut values = vec![blank; ranking.positions()];
        values[0] = end;
        ranking.sweep(&mut values, work)?;
        Ok(Self { ranking, values })
    }

    /// Works the table out again, each value starting from what `restart` makes of the old one.
    pub fn refill(
        &mut self,
        restart: impl Fn(&mut V),
        work: &dyn Watcher,
    ) -> Result<(), Cancelled> {
        self.values.iter_mut().for_each(restart);
        self.ranking.sweep(&mut self.values, work)
    }

    pub fn at(&self, position: &Position) -> &V {
        &self.values[self.ranking.rank(position)]
    }

    pub fn at_start(&self) -> &V {
        &self.values[self.values.len() - 1]
    }
}

impl<V: Value> Visitor for Vec<V> {
    fn link(&mut self, from: usize, to: usize, length: usize) {
        let (closed, open) = self.split_at_mut(from);
        for (value, option) in open[..length].iter_mut().zip(&closed[to..to + length]) {
            value.absorb(option);
        }
    }

    fn close(&mut self, row: Range<usize>) {
        for rank in row.start.max(1)..row.end {
            let (closed, open) = self.split_at_mut(rank);
            if rank > row.start {
                open[0].absorb(&closed[rank - 1]);
            }
            open[0].settle();
        }
    }
}
