//! Lets a search report its progress, or keep quiet when it is one of many.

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

/// A quiet search can be cancelled, but leaves its caller to report progress.
pub struct Quiet<'a>(pub &'a dyn Watcher);

impl Watcher for Quiet<'_> {
    fn check(&self) -> Result<(), Cancelled> {
        self.0.check()
    }
}
