//! What a sweep finds out about one member of its family.

use std::fmt;

use super::run::Plan;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::repeating::Repeating;
use crate::engine::wythoff::research::corollary::{
    Periodicity, SoundTest, largest_moves, sound_test,
};
use crate::engine::wythoff::research::difference::Likeness;
use crate::engine::wythoff::research::prover::Prover;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::{Entries, MAX_SIDE};

/// Questions about the whole grid may look this far down, however few rows the sweep asks for.
pub const FURTHEST_ROWS: usize = 512;
/// They may also look at this many times the rows that a move can go up.
const FURTHEST_BANDS: usize = 16;

/// `None` means that a thing does not exist, or is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// This is the member's number in its family.
    pub index: u64,
    pub parameter: Option<usize>,
    pub rules: Rules,
    pub values: Repetition,
    /// Outcomes are studied only if the plan asks for them.
    pub outcomes: Option<Box<Repetition>>,
    /// This covers the rows proved.
    pub largest_value: Option<u16>,
    /// This is the least period that passes the paper's test.
    pub corollary_period: Option<usize>,
    pub corollary_misleads: Option<bool>,
    /// This is the family's first triple that is equivalent to this one pile by pile. The members of
    /// a parametric family are not compared, so each stands for itself.
    pub equivalent_to: Rules,
    /// This is about the whole of the two triples' grids, and is false only by proof.
    pub grid_differs: Option<bool>,
    pub first_difference: Option<(usize, usize)>,
    /// The fingerprint covers the rows asked for, and is given only when all are proved.
    pub grid_fingerprint: Option<Fingerprint>,
}

/// This says how a grid of values, or of outcomes, repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repetition {
    /// This is fewer than asked for if the budget ran out. The next two fields cover these rows.
    pub rows_proved: usize,
    pub longest_period: Option<usize>,
    pub longest_preperiod: Option<usize>,
    pub first_row_with_preperiod: Option<usize>,
    /// If the whole grid is proved purely periodic, this is the least period of all its rows.
    pub grid_period: Option<usize>,
}

impl Repetition {
    fn of(prover: &Prover, rows: usize, sound: Option<SoundTest>) -> Self {
        let proved = &prover.rows()[..rows.min(prover.rows().len())];
        Self {
            rows_proved: proved.len(),
            longest_period: proved.iter().map(Repeating::period).max(),
            longest_preperiod: proved.iter().map(Repeating::preperiod).max(),
            first_row_with_preperiod: prover.rows().iter().position(|row| row.preperiod() > 0),
            grid_period: match sound {
                Some(SoundTest::PurelyPeriodic { period, .. }) => Some(period),
                _ => None,
            },
        }
    }

    /// This is about the whole grid, not only the rows asked for.
    pub fn purely_periodic(&self) -> Option<bool> {
        self.grid_period.map(|_| true).or(self.first_row_with_preperiod.map(|_| false))
    }
}

/// A fingerprint is a hash of endless rows that is the same on every system. It is 64-bit FNV-1a,
/// taken a number at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    fn of(rows: &[Repeating<u16>]) -> Self {
        let numbers = rows.iter().flat_map(|row| {
            let values = row.head().iter().map(|&value| u64::from(value));
            [row.preperiod() as u64, row.period() as u64].into_iter().chain(values)
        });
        Self(numbers.fold(0xcbf2_9ce4_8422_2325, |hash, number| {
            (hash ^ number).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

/// The letter keeps spreadsheets from reading it as a number.
impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "g{:016x}", self.0)
    }
}

impl Finding {
    pub fn outcomes_purely_periodic(&self) -> Option<bool> {
        self.outcomes.as_ref()?.purely_periodic()
    }

    /// Studies `rules`, and compares their grid with that of `twin`.
    pub(super) fn of(
        plan: &Plan,
        index: u64,
        [rules, twin]: [Rules; 2],
        work: &Work,
    ) -> Result<Self, Cancelled> {
        let Plan { rows, budget, .. } = *plan;
        let prove = |entries| {
            let mut prover = Prover::of(entries, &rules, budget).expect("the member was checked");
            prover.row(rows - 1, work).map(drop).map(|()| prover)
        };
        let band = rules.band();
        let deep = FURTHEST_BANDS.saturating_mul(band.unwrap_or(0)).min(MAX_SIDE);
        let furthest = rows.max(FURTHEST_ROWS).max(deep);
        let outcomes = || {
            let mut prover = prove(Entries::Outcomes)?;
            let sound = band.map(|band| sound_test(&mut prover, band, furthest, work));
            Ok(Box::new(Repetition::of(&prover, rows, sound.transpose()?)))
        };
        let outcomes = plan.outcomes.then(outcomes).transpose()?;
        let mut own = prove(Entries::Values)?;
        let verdict = largest_moves(&rules)
            .ok()
            .map(|largest| Periodicity::with(&mut own, largest, furthest, work))
            .transpose()?;
        let values = Repetition::of(&own, rows, verdict.map(|verdict| verdict.sound));
        let likeness = Likeness::with(&mut own, [&rules, &twin], furthest, budget, work)?;
        let proved = &own.rows()[..values.rows_proved];
        Ok(Self {
            index,
            parameter: plan.family.parameter_at(index),
            rules,
            values,
            outcomes,
            largest_value: proved.iter().flat_map(Repeating::head).copied().max(),
            corollary_period: verdict.and_then(|verdict| verdict.paper.period()),
            corollary_misleads: verdict.and_then(|verdict| verdict.misleads()),
            equivalent_to: twin,
            grid_differs: likeness.differs().filter(|_| plan.family.parametric.is_none()),
            first_difference: likeness.first_difference().map(|cell| (cell.m, cell.n)),
            grid_fingerprint: (proved.len() == rows).then(|| Fingerprint::of(proved)),
        })
    }
}
