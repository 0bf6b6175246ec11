//! The period of each row: proved when S2 is finite, observed when it is not. A step is a row.

mod figure;
mod panel;
mod setup;

use std::sync::Arc;

use crate::engine::size::Size;
use crate::engine::wythoff::research::survey::Survey;
use crate::games::wythoff::board::SolvedGrid;
use crate::games::wythoff::research::AsTyped;
pub use setup::Setup;

#[derive(Clone)]
pub struct Periods {
    setup: Setup,
    query: AsTyped<Setup>,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct SurveyedGrid {
    solved: Arc<SolvedGrid>,
    survey: Survey,
    size: Size,
    /// This row is the first to break the pattern, if that happens below all the rows surveyed.
    later_change: Option<usize>,
}
