//! Runs a sweep on all cores, handing over findings in order as they come.

use std::io;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::family::{Family, FamilyError, Shard, members};
use super::finding::Finding;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::prover::prove_pile;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::MAX_SIDE;

pub const USUAL_ROWS: usize = 32;
/// Batches grow or shrink towards this, which is all that a cancelled sweep loses.
const BATCH_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub family: Family,
    /// This many rows of each grid are proved.
    pub rows: usize,
    /// Each triple has this budget to itself.
    pub budget: ProofBudget,
    /// Outcomes are studied as well as values, with a budget of their own.
    pub outcomes: bool,
    pub shard: Shard,
}

#[derive(Debug, thiserror::Error)]
pub enum SweepError {
    #[error(transparent)]
    Family(#[from] FamilyError),
    #[error("a sweep looks at 1 to {MAX_SIDE} rows, not {0}")]
    Rows(usize),
    #[error("the sweep could not start its threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("the results could not be written: {0}")]
    Writing(#[from] io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// A tally counts the findings so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub triples: u64,
    pub purely_periodic: u64,
    pub corollary_misleads: u64,
    pub grid_differs: u64,
    pub outcomes_purely_periodic: u64,
    /// These triples had fewer rows proved than were asked for.
    pub unfinished: u64,
    pub not_known: NotKnown,
}

/// For these triples a question got no answer, so they may belong in its count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct NotKnown {
    pub purely_periodic: u64,
    pub corollary_misleads: u64,
    pub grid_differs: u64,
    /// This counts every triple if outcomes were not studied.
    pub outcomes_purely_periodic: u64,
}

impl Tally {
    pub fn add(&mut self, finding: &Finding) {
        self.triples += 1;
        self.purely_periodic += u64::from(finding.values.purely_periodic() == Some(true));
        self.corollary_misleads += u64::from(finding.corollary_misleads == Some(true));
        self.grid_differs += u64::from(finding.grid_differs == Some(true));
        self.outcomes_purely_periodic +=
            u64::from(finding.outcomes_purely_periodic() == Some(true));
        self.not_known.outcomes_purely_periodic +=
            u64::from(finding.outcomes_purely_periodic().is_none());
        self.unfinished += u64::from(finding.grid_fingerprint.is_none());
        self.not_known.purely_periodic += u64::from(finding.values.purely_periodic().is_none());
        self.not_known.corollary_misleads += u64::from(finding.corollary_misleads.is_none());
        self.not_known.grid_differs += u64::from(finding.grid_differs.is_none());
    }
}

impl Plan {
    pub fn check(&self) -> Result<(), SweepError> {
        self.family.check()?;
        if (1..=MAX_SIDE).contains(&self.rows) { Ok(()) } else { Err(SweepError::Rows(self.rows)) }
    }

    /// Hands `take` each batch of findings, in the family's order whatever the number of threads.
    /// The threads are the sweep's own, so other work never queues behind it.
    pub fn run(
        &self,
        threads: Option<NonZeroUsize>,
        work: &Work,
        mut take: impl FnMut(Vec<Finding>) -> io::Result<()>,
    ) -> Result<Tally, SweepError> {
        self.check()?;
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build()?;
        let subsets = if self.family.parametric.is_some() { 0 } else { self.family.range().end };
        let sets: Vec<MoveSet> = (0..subsets).map(members).collect();
        let twins = pool.install(|| first_equivalents(&sets, work))?;
        let find = |place: u64| {
            let index = self.shard.index(place);
            let [rules, twin] = [&sets, &twins].map(|sets| self.family.member(index, sets));
            Ok::<_, SweepError>(Finding::of(self, index, [rules?, twin?], work)?)
        };
        let total = self.shard.share(self.family.count());
        let smallest_batch = 2 * pool.current_num_threads() as u64;
        let (mut tally, mut batch) = (Tally::default(), smallest_batch);
        while tally.triples < total {
            work.advance((tally.triples * 10_000 / total) as usize, 10_000)?;
            let (begun, places) = (Instant::now(), tally.triples..total.min(tally.triples + batch));
            let findings: Vec<_> = pool.install(|| places.into_par_iter().map(find).collect());
            // Taken in order, so that the first member at fault is the one named.
            let findings = findings.into_iter().collect::<Result<Vec<Finding>, _>>()?;
            batch = if begun.elapsed() < BATCH_TIME { 2 * batch } else { batch / 2 };
            batch = batch.clamp(smallest_batch, 512 * smallest_batch);
            findings.iter().for_each(|finding| tally.add(finding));
            take(findings)?;
        }
        Ok(tally)
    }
}

/// Maps each set to the first set with the same one-pile sequence.
fn first_equivalents(sets: &[MoveSet], work: &Work) -> Result<Vec<MoveSet>, Cancelled> {
    let prove = |set| prove_pile(set, ProofBudget::default(), work);
    let sequences: Vec<_> = sets.par_iter().map(prove).collect::<Result<_, _>>()?;
    let mut firsts = FxHashMap::default();
    let first = |(set, sequence)| match sequence {
        Some(Ok(sequence)) => *firsts.entry(sequence).or_insert(set),
        _ => set,
    };
    Ok(sets.iter().zip(sequences).map(first).cloned().collect())
}
