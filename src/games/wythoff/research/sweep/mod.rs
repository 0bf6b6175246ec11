//! The same questions asked of a whole family of rules.

mod columns;
pub mod fields;
mod figure;
mod layout;
mod panel;
mod plots;
pub mod report;
mod results;
mod setup;
mod sheet;

use std::path::PathBuf;
use std::sync::Arc;

use super::AsTyped;
use super::links::Tab;
use crate::store::{Query, Same, Task};
pub use columns::{Column, Filter};
use layout::TableLayout;
use results::{Listing, Sorting, SweepResults};
pub use setup::Setup;

#[derive(Clone)]
pub struct Sweep {
    setup: Setup,
    source: ResultSource,
    opens: Tab,
    handover: Option<crate::games::wythoff::Setup>,
    /// An edit, an undo or a load has stopped a stream, and nobody has been told yet.
    ended_stream: bool,
}

#[derive(Clone)]
enum ResultSource {
    Held(AsTyped<Setup>),
    /// The family is too large to hold, so it waits for a file to stream to.
    TooLarge,
    Streamed(PathBuf, Task<SweepResults>),
}

impl Sweep {
    /// Returns the findings on show, which are the last family's until this one has some.
    fn results(&self) -> Option<Arc<SweepResults>> {
        match &self.source {
            ResultSource::Held(query) => query.shown(),
            ResultSource::TooLarge => None,
            ResultSource::Streamed(_, task) => task.latest(),
        }
    }

    /// Returns the columns for the findings on show, which may be those of the family before.
    fn layout(&self, listing: Option<&Listing>) -> TableLayout {
        TableLayout::new(listing.map_or(&self.setup.plan(), |listing| &listing.results.plan))
    }

    fn listing(&self) -> Option<Arc<Listing>> {
        Sorting { results: Same(self.results()?), order: self.setup.order() }.shown()
    }
}
