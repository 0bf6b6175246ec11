//! A sweep as a job: what it has found so far, and that in the order asked for.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::columns::{Column, Filter};
use super::report::{write_heading, write_lines};
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::research::sweep::finding::Finding;
use crate::engine::wythoff::research::sweep::run::{Plan, SweepError, Tally};
use crate::jobs::Job;

/// The most findings that the window holds: all triples of subsets of {1..6}.
pub const MAX_KEPT: usize = 1 << 18;
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct SweepResults {
    pub plan: Plan,
    pub findings: Vec<Arc<Finding>>,
    /// Over all that was found, kept or not.
    pub tally: Tally,
    /// Why it stopped early, other than by being cancelled.
    pub problem: Option<String>,
}

impl SweepResults {
    /// Also writes every finding to `stream`, as it comes.
    pub fn job(plan: Plan, stream: Option<PathBuf>) -> Job<Self> {
        Job::new("Sweeping", move |work, show| {
            let mut results = Self {
                plan: plan.clone(),
                findings: Vec::new(),
                tally: Tally::default(),
                problem: None,
            };
            match results.gather(stream.as_deref(), work, show) {
                Ok(()) => Ok(results),
                Err(SweepError::Cancelled(_)) => {
                    show(results);
                    Err(Cancelled)
                }
                Err(error) => Ok(Self { problem: Some(error.to_string()), ..results }),
            }
        })
    }

    fn gather(
        &mut self,
        stream: Option<&Path>,
        work: &Work,
        show: impl Fn(Self),
    ) -> Result<(), SweepError> {
        let mut file = stream.map(File::create).transpose()?;
        file.iter_mut().try_for_each(write_heading)?;
        let mut shown = Instant::now();
        self.plan.clone().run(None, work, |batch| {
            file.iter_mut().try_for_each(|file| write_lines(file, &batch))?;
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrangement {
    pub filter: Filter,
    pub column: Column,
    pub descending: bool,
}

/// The findings that pass a filter, sorted.
pub struct Listing {
    pub results: Arc<SweepResults>,
    pub order: Arrangement,
    places: Vec<usize>,
}

impl Listing {
    fn new(results: Arc<SweepResults>, order: Arrangement) -> Self {
        let findings = &results.findings;
        let mut places: Vec<usize> =
            (0..findings.len()).filter(|&place| order.filter.keeps(&findings[place])).collect();
        places.sort_by_cached_key(|&place| {
            let key = order.column.key(&findings[place]);
            (
                key.is_none(),
                key.map(|key| key.map(|part| if order.descending { !part } else { part })),
            )
        });
        Self { results, order, places }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn finding(&self, row: usize) -> &Finding {
        &self.results.findings[self.places[row]]
    }
}

#[derive(Clone)]
struct Sorting {
    results: Arc<SweepResults>,
    order: Arrangement,
    job: Job<Listing>,
}

/// Sorts off the UI thread, keeping the last listing up until the next is ready.
#[derive(Default)]
pub struct Lister(Mutex<Option<Sorting>>);

impl Clone for Lister {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()))
    }
}

impl Lister {
    pub fn job(&self, results: Arc<SweepResults>, order: Arrangement) -> Job<Listing> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let source = results.clone();
        let fresh = Job::new("Sorting", move |_, _| Ok(Listing::new(source.clone(), order)));
        let job = match &*last {
            Some(last) if last.order == order && Arc::ptr_eq(&last.results, &results) => {
                return last.job.clone();
            }
            Some(last) => fresh.after(&last.job),
            None => fresh,
        };
        *last = Some(Sorting { results, order, job: job.clone() });
        job
    }
}
