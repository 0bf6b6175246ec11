//! Who hears of a search's progress.

use crate::engine::work::{Cancelled, Work};

pub trait Watcher {
    fn check(&self) -> Result<(), Cancelled>;

    /// Reports progress, then checks for cancellation.
    fn advance(&self, _done: usize, _total: usize) -> Result<(), Cancelled> {
        self.check()
    }
}

impl Watcher for Work {
    fn check(&self) -> Result<(), Cancelled> {
        Work::check(self)
    }

    fn advance(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        Work::advance(self, done, total)
    }
}

/// For one search among many: it can be cancelled, but leaves the progress bar to its caller.
pub struct Quiet<'a>(pub &'a dyn Watcher);

impl Watcher for Quiet<'_> {
    fn check(&self) -> Result<(), Cancelled> {
        self.0.check()
    }
}
