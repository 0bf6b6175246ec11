//! The same questions asked of a whole family of rules.

mod columns;
pub mod family;
mod figure;
pub mod finding;
mod harvest;
mod layout;
mod panel;
pub mod run;
mod setup;
mod sheet;

use std::path::PathBuf;
use std::sync::Arc;

use super::links::Tab;
use crate::jobs::Job;
pub use columns::{Column, Filter};
use harvest::{Harvest, Lister, Listing};
use layout::Layout;
pub use setup::Setup;

#[derive(Clone)]
pub struct Sweep {
    setup: Setup,
    /// `None` for a family too large to hold, until it is given a file to stream to.
    job: Option<Job<Harvest>>,
    stream: Option<PathBuf>,
    lister: Lister,
    /// Where a click on a row leads.
    opens: Tab,
    handover: Option<crate::games::wythoff::Setup>,
}

impl Sweep {
    fn harvest(&self) -> Option<Arc<Harvest>> {
        self.job.as_ref()?.shown()
    }

    /// The columns for the findings on show, which may be those of the family before.
    fn layout(&self, listing: Option<&Listing>) -> Layout {
        Layout::new(listing.map_or(&self.setup.family, |listing| &listing.harvest.plan.family))
    }

    fn listing(&self) -> Option<Job<Listing>> {
        Some(self.lister.job(self.harvest()?, self.setup.order()))
    }
}
