//! Two rule sets side by side, the second on a map of where they differ.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use crate::engine::wythoff::research::difference::Comparison;
use crate::engine::wythoff::research::equivalence::Equivalence;
use crate::engine::wythoff::rules::Position;
use crate::games::wythoff::board::SolvedGrid;
use crate::games::wythoff::research::AsTyped;
pub use setup::Setup;

#[derive(Clone)]
pub struct Compare {
    setup: Setup,
    query: AsTyped<Setup>,
    hovered: Option<Position>,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct ComparedGrids {
    sides: [Arc<SolvedGrid>; 2],
    comparison: Comparison,
    /// These come after the grids, since infinite sets take longer.
    piles: Option<[Equivalence; 3]>,
}
