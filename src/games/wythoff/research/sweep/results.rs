//! What a sweep has found so far, and that in the order asked for.

use std::fs::File;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Setup;
use super::columns::{Column, Filter};
use super::fields::Field;
use super::report::write_lines;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::run::{Plan, SweepError, Tally};
use crate::games::wythoff::research::AsTyped;
use crate::store::{Query, Same, Sink};

/// The window holds this many findings, enough for all triples of subsets of {1..6}.
pub const MAX_KEPT: usize = 1 << 18;
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct SweepResults {
    pub plan: Plan,
    pub findings: Vec<Arc<Finding>>,
    /// The tally counts all that was found, whether or not it was kept.
    pub tally: Tally,
    /// This says why the sweep stopped early, unless it was cancelled.
    pub problem: Option<String>,
}

impl SweepResults {
    /// Also writes every finding to `stream`, as it comes.
    pub fn sweep(
        plan: Plan,
        stream: Option<File>,
        work: &Work,
        show: Sink<Self>,
    ) -> Result<Self, Cancelled> {
        let mut results =
            Self { plan, findings: Vec::new(), tally: Tally::default(), problem: None };
        match results.gather(stream, work, show) {
            Ok(()) => Ok(results),
            Err(SweepError::Cancelled(_)) => {
                show(results);
                Err(Cancelled)
            }
            Err(error) => Ok(Self { problem: Some(error.to_string()), ..results }),
        }
    }

    fn gather(
        &mut self,
        mut stream: Option<File>,
        work: &Work,
        show: impl Fn(Self),
    ) -> Result<(), SweepError> {
        let (mut shown, fields) = (Instant::now(), Field::usual(&self.plan));
        self.plan.clone().run(None, work, |batch| {
            stream.iter_mut().try_for_each(|file| write_lines(file, &fields, &batch))?;
            batch.iter().for_each(|finding| self.tally.add(finding));
            self.findings
                .extend(batch.into_iter().take(MAX_KEPT - self.findings.len()).map(Arc::new));
            if shown.elapsed() > REFRESH {
                show(self.clone());
                shown = Instant::now();
            }
            Ok(())
        })?;
        Ok(())
    }
}

impl Query for AsTyped<Setup> {
    type Answer = SweepResults;
    const LABEL: Option<&str> = Some("Sweeping");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        SweepResults::sweep(self.setup.plan(), None, work, show)
    }

    fn bytes(&self, results: &Self::Answer) -> usize {
        results.findings.len() * (size_of::<Finding>() + 32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrangement {
    pub filter: Filter,
    pub column: Column,
    pub descending: bool,
}

pub struct Listing {
    pub results: Arc<SweepResults>,
    pub order: Arrangement,
    places: Vec<usize>,
}

impl Listing {
    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn finding(&self, row: usize) -> &Finding {
        &self.results.findings[self.places[row]]
    }
}

#[derive(Clone, PartialEq)]
pub struct Sorting {
    pub results: Same<SweepResults>,
    pub order: Arrangement,
}

impl Query for Sorting {
    type Answer = Listing;

    /// A listing would keep results alive after the store had let them go.
    const WORTH_KEEPING: bool = false;
    const LABEL: Option<&str> = Some("Sorting");

    fn run(&self, _: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let (results, order) = (self.results.0.clone(), self.order);
        let findings = &results.findings;
        let mut places: Vec<usize> =
            (0..findings.len()).filter(|&place| order.filter.keeps(&findings[place])).collect();
        places.sort_by_cached_key(|&place| {
            let key = order.column.key(&findings[place]);
            let directed = |part: usize| if order.descending { !part } else { part };
            (key.is_none(), key.map(|key| key.map(directed)))
        });
        Ok(Listing { results, order, places })
    }
}
