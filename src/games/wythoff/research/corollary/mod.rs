//! Corollary 2.2 as printed, at step 0, and then a sound test, at step 1.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use crate::engine::wythoff::research::corollary::{InfiniteSet, Periodicity};
use crate::games::wythoff::board::SolvedGrid;
use crate::games::wythoff::research::AsTyped;
pub use setup::{Setup, counterexample};

#[derive(Clone)]
pub struct Corollary {
    setup: Setup,
    query: AsTyped<Setup>,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct TestedGrid {
    solved: Arc<SolvedGrid>,
    periodicity: Result<Periodicity, InfiniteSet>,
}
