//! The same questions asked of a whole family of rules.

mod columns;
mod figure;
mod layout;
mod panel;
pub mod report;
mod results;
mod setup;
mod sheet;

use std::path::PathBuf;
use std::sync::Arc;

use super::links::Tab;
use crate::jobs::Job;
pub use columns::{Column, Filter};
use layout::Layout;
use results::{Lister, Listing, SweepResults};
pub use setup::Setup;

#[derive(Clone)]
pub struct Sweep {
    setup: Setup,
    /// `None` for a family too large to hold, until it is given a file to stream to.
    job: Option<Job<SweepResults>>,
    stream: Option<PathBuf>,
    lister: Lister,
    /// Where a click on a row leads.
    opens: Tab,
    handover: Option<crate::games::wythoff::Setup>,
}

impl Sweep {
    fn results(&self) -> Option<Arc<SweepResults>> {
        self.job.as_ref()?.shown()
    }

    /// The columns for the findings on show, which may be those of the family before.
    fn layout(&self, listing: Option<&Listing>) -> Layout {
        Layout::new(listing.map_or(&self.setup.family, |listing| &listing.results.plan.family))
    }

    fn listing(&self) -> Option<Job<Listing>> {
        Some(self.lister.job(self.results()?, self.setup.order()))
    }
}
