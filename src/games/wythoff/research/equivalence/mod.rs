//! One pile: which sets give the same Grundy sequence.

mod figure;
mod layout;
mod panel;
mod setup;

use crate::engine::wythoff::research::equivalence;
use crate::engine::wythoff::sets::MoveSet;
use crate::games::wythoff::research::AsTyped;
pub use setup::Setup;

#[derive(Clone)]
pub struct Equivalence {
    setup: Setup,
    query: AsTyped<Setup>,
    addable: setup::AddableMoves,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct Sequences {
    sets: [MoveSet; 2],
    /// They start at pile 0, and run a little past the first difference if there is one.
    sequences: [Vec<u32>; 2],
    /// This is `None` until it is decided.
    relation: Option<equivalence::Equivalence>,
}
