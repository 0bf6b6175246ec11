//! Corollary 2.2 as printed, at step 0, and then a sound test, at step 1.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use crate::engine::wythoff::research::corollary::{InfiniteSet, Periodicity};
use crate::games::wythoff::board::Computed;
use crate::jobs::Job;
pub use setup::{Setup, counterexample};

#[derive(Clone)]
pub struct Corollary {
    setup: Setup,
    job: Job<Study>,
    handover: Option<crate::games::wythoff::Setup>,
}

/// A verdict with a table large enough to show it.
struct Study {
    computed: Arc<Computed>,
    verdict: Result<Periodicity, InfiniteSet>,
}
