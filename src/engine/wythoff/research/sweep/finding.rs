//! What a sweep finds out about one triple.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::repeating::Repeating;
use crate::engine::wythoff::research::corollary::{Periodicity, SoundTest, largest_moves};
use crate::engine::wythoff::research::prover::{ProofBudget, Prover};
use crate::engine::wythoff::research::recurrence::Recurrence;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;

/// Questions about the whole grid may look this far down, however few rows the sweep asks for.
pub const FURTHEST_ROWS: usize = 512;

/// Scripts rely on these field names. `None` means that a thing does not exist, or is not known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// This is the triple's number in its family.
    pub index: u64,
    pub s1: MoveSet,
    pub s2: MoveSet,
    pub s3: MoveSet,
    /// This is fewer than asked for if the budget ran out. The next three fields cover these rows.
    pub rows_proved: usize,
    pub longest_period: Option<usize>,
    pub longest_preperiod: Option<usize>,
    pub largest_value: Option<u16>,
    pub first_row_with_preperiod: Option<usize>,
    /// This is about the whole grid, not only the rows asked for.
    pub purely_periodic: Option<bool>,
    /// This is the least period that passes the paper's test.
    pub corollary_period: Option<usize>,
    pub corollary_misleads: Option<bool>,
    /// This is the family's first triple that is equivalent to this one pile by pile.
    pub equivalent_to: Rules,
    /// This is about the whole of the two triples' grids, and is false only by proof.
    pub grid_differs: Option<bool>,
    pub first_difference_m: Option<usize>,
    pub first_difference_n: Option<usize>,
    /// The fingerprint covers the rows asked for, and is given only when all are proved.
    pub grid_fingerprint: Option<Fingerprint>,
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

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Finding {
    /// These are the field names in order, for a heading that must come before any finding.
    pub const HEADINGS: [&str; 17] = [
        "index",
        "s1",
        "s2",
        "s3",
        "rows_proved",
        "longest_period",
        "longest_preperiod",
        "largest_value",
        "first_row_with_preperiod",
        "purely_periodic",
        "corollary_period",
        "corollary_misleads",
        "equivalent_to",
        "grid_differs",
        "first_difference_m",
        "first_difference_n",
        "grid_fingerprint",
    ];

    /// Studies `rows` rows of `rules`, whose S2 is finite, and compares its grid with that of `twin`.
    pub(super) fn of(
        index: u64,
        rules: Rules,
        twin: Rules,
        rows: usize,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        let prover = |rules| Prover::new(rules, budget).expect("a checked family has a finite S2");
        let mut own = prover(&rules);
        let complete = own.row(rows - 1, work)?.is_ok();
        let furthest = rows.max(FURTHEST_ROWS);
        let verdict = largest_moves(&rules)
            .ok()
            .map(|largest| Periodicity::with(&mut own, largest, furthest, work))
            .transpose()?;
        let first_row_with_preperiod = own.rows().iter().position(|row| row.preperiod() > 0);
        let is_pure = verdict
            .is_some_and(|verdict| matches!(verdict.sound, SoundTest::PurelyPeriodic { .. }));
        let likeness = if twin == rules {
            Likeness::Same
        } else {
            likeness([&mut own, &mut prover(&twin)], band([&rules, &twin]), furthest, work)?
        };
        let (grid_differs, difference) = match likeness {
            Likeness::Same => (Some(false), None),
            Likeness::FirstDifference { m, n } => (Some(true), Some((m, n))),
            Likeness::NotKnown => (None, None),
        };
        let proved = &own.rows()[..rows.min(own.rows().len())];
        Ok(Self {
            index,
            rows_proved: proved.len(),
            longest_period: proved.iter().map(Repeating::period).max(),
            longest_preperiod: proved.iter().map(Repeating::preperiod).max(),
            largest_value: proved.iter().flat_map(Repeating::head).copied().max(),
            first_row_with_preperiod,
            purely_periodic: (is_pure || first_row_with_preperiod.is_some()).then_some(is_pure),
            corollary_period: verdict.and_then(|verdict| verdict.paper.period()),
            corollary_misleads: verdict.and_then(|verdict| verdict.misleads()),
            grid_differs,
            first_difference_m: difference.map(|(m, _)| m),
            first_difference_n: difference.map(|(_, n)| n),
            grid_fingerprint: complete.then(|| Fingerprint::of(proved)),
            equivalent_to: twin,
            s1: rules.s1,
            s2: rules.s2,
            s3: rules.s3,
        })
    }

    pub fn rules(&self) -> Rules {
        Rules::new(self.s1.clone(), self.s2.clone(), self.s3.clone())
    }

    pub fn first_difference(&self) -> Option<(usize, usize)> {
        self.first_difference_m.zip(self.first_difference_n)
    }
}

enum Likeness {
    Same,
    FirstDifference { m: usize, n: usize },
    NotKnown,
}

/// Counts the earlier rows that a row of either grid may depend on, unless there is no end to them.
fn band(triples: [&Rules; 2]) -> Option<usize> {
    let mut sets = triples.into_iter().flat_map(|rules| [&rules.s1, &rules.s3]);
    sets.try_fold(0, |band, set| Some(band.max(set.as_finite()?.last().copied().unwrap_or(0))))
}

/// Compares endless rows until two differ, or until they go round for ever in both grids.
fn likeness(
    [one, other]: [&mut Prover; 2],
    band: Option<usize>,
    rows: usize,
    work: &Work,
) -> Result<Likeness, Cancelled> {
    let mut recurrence = band.map(Recurrence::new);
    for m in 0..rows {
        let (Ok(row), Ok(other)) = (one.row(m, work)?, other.row(m, work)?) else { break };
        if let Some(n) = row.first_difference(other) {
            return Ok(Likeness::FirstDifference { m, n });
        }
        if recurrence.as_mut().and_then(|recurrence| recurrence.add(row)).is_some() {
            return Ok(Likeness::Same);
        }
    }
    Ok(Likeness::NotKnown)
}
