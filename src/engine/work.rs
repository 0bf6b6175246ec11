//! The link between a long computation and whoever waits for it.
//!
//! Long work is a plain function that takes a [`Work`], a budget counted in its own units (never in
//! seconds, so answers repeat) and, where it has partial results, a closure to hand them to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// A cancel flag and a progress gauge. Clones share both; the default is never cancelled.
#[derive(Clone, Debug, Default)]
pub struct Work(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress_bits: AtomicU32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Work {
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Long work calls this about once a millisecond, so that Cancel feels immediate.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Reports progress, then checks for cancellation.
    pub fn advance(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.0.progress_bits.store(fraction.to_bits(), Relaxed);
        self.check()
    }

    /// Reports as much progress as `other` has made.
    pub fn follow(&self, other: &Self) {
        self.0.progress_bits.store(other.progress().to_bits(), Relaxed);
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.0.progress_bits.load(Relaxed))
    }

    /// Runs a computation that nobody can cancel.
    pub fn to_the_end<T>(compute: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        compute(&Self::default()).expect("nobody else holds this cancel flag")
    }
}
