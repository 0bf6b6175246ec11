//! A sweep as a job: what it has found so far, and that in the order asked for.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::columns::{Column, Filter};
use super::finding::Finding;
use super::run::{Plan, SweepError, Tally, write_heading, write_lines};
use crate::jobs::Job;
use crate::math::work::{Cancelled, Work};

/// The most findings that the window holds: all triples of subsets of {1..6}.
pub const MOST_KEPT: usize = 1 << 18;
const REFRESH: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Harvest {
    pub plan: Plan,
    pub findings: Vec<Arc<Finding>>,
    /// Over all that was found, kept or not.
    pub tally: Tally,
    /// Why it stopped early, other than by being cancelled.
    pub problem: Option<String>,
}

impl Harvest {
    /// Also writes every finding to `stream`, as it comes.
    pub fn job(plan: Plan, stream: Option<PathBuf>) -> Job<Self> {
        Job::new("Sweeping", move |work, show| {
            let mut harvest = Self {
                plan: plan.clone(),
                findings: Vec::new(),
                tally: Tally::default(),
                problem: None,
            };
            match harvest.gather(stream.as_deref(), work, show) {
                Ok(()) => Ok(harvest),
                Err(SweepError::Cancelled(_)) => {
                    show(harvest);
                    Err(Cancelled)
                }
                Err(error) => Ok(Self { problem: Some(error.to_string()), ..harvest }),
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
                .extend(batch.into_iter().take(MOST_KEPT - self.findings.len()).map(Arc::new));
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
pub struct Order {
    pub filter: Filter,
    pub column: Column,
    pub descending: bool,
}

/// The findings that pass a filter, sorted.
pub struct Listing {
    pub harvest: Arc<Harvest>,
    pub order: Order,
    places: Vec<usize>,
}

impl Listing {
    fn new(harvest: Arc<Harvest>, order: Order) -> Self {
        let findings = &harvest.findings;
        let mut places: Vec<usize> =
            (0..findings.len()).filter(|&place| order.filter.keeps(&findings[place])).collect();
        places.sort_by_cached_key(|&place| {
            let key = order.column.key(&findings[place]);
            (
                key.is_none(),
                key.map(|key| key.map(|part| if order.descending { !part } else { part })),
            )
        });
        Self { harvest, order, places }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn finding(&self, row: usize) -> &Finding {
        &self.harvest.findings[self.places[row]]
    }
}

#[derive(Clone)]
struct Sorting {
    harvest: Arc<Harvest>,
    order: Order,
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
    pub fn job(&self, harvest: Arc<Harvest>, order: Order) -> Job<Listing> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let source = harvest.clone();
        let fresh = Job::new("Sorting", move |_, _| Ok(Listing::new(source.clone(), order)));
        let job = match &*last {
            Some(last) if last.order == order && Arc::ptr_eq(&last.harvest, &harvest) => {
                return last.job.clone();
            }
            Some(last) => fresh.after(&last.job),
            None => fresh,
        };
        *last = Some(Sorting { harvest, order, job: job.clone() });
        job
    }
}
