//! One pile: which sets give the same Grundy sequence.

pub mod addable;
pub mod decide;
mod figure;
mod layout;
mod panel;
mod setup;

use super::prover::Shortfall;
use crate::games::wythoff::sets::MoveSet;
use crate::jobs::Job;
use addable::Addable;
pub use setup::Setup;

#[derive(Clone)]
pub struct Equivalence {
    setup: Setup,
    job: Job<Study>,
    /// For the first set; `None` if it is infinite.
    addable: Job<Option<Result<Addable, Shortfall>>>,
    handover: Option<crate::games::wythoff::Setup>,
}

struct Study {
    sets: [MoveSet; 2],
    /// From pile 0, and a little past the first difference if there is one.
    sequences: [Vec<u32>; 2],
    /// `None` until it is decided.
    verdict: Option<decide::Equivalence>,
}
