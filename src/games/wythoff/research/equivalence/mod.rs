//! One pile: which sets give the same Grundy sequence.

mod figure;
mod layout;
mod panel;
mod setup;

use crate::engine::wythoff::research::addable::Addable;
use crate::engine::wythoff::research::equivalence;
use crate::engine::wythoff::research::prover::Shortfall;
use crate::engine::wythoff::sets::MoveSet;
use crate::jobs::Job;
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
    verdict: Option<equivalence::Equivalence>,
}
