//! Is the whole grid purely periodic, so that g(m, n + p) = g(m, n) everywhere?
//!
//! The paper says that it is as soon as this holds for m, n ≤ s(0) + p, where s(0) is the largest
//! move. That is false, because a later row can still start with a preperiod. What is true is that
//! once the rows go round for ever, if none so far had a preperiod then none has.

use serde::Serialize;

use super::budget::{ProofBudget, Shortfall};
use super::prover::{Prover, common_period};
use super::recurrence::{Recurrence, Return};
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rays::Move;
use crate::engine::wythoff::repeating::Repeating;
use crate::engine::wythoff::rules::Rules;

/// A break is a cell with g(m, n) = `value` but g(m, n + `shift`) = `shifted`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Break {
    pub m: usize,
    pub n: usize,
    pub shift: usize,
    pub value: u16,
    pub shifted: u16,
}

/// The paper's test looks for a period p that holds on the square m, n ≤ s(0) + p.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum PaperTest {
    /// This `period` is the least that passes.
    Passes { period: usize },
    /// No period passes.
    Fails,
    /// The proof fell short of deciding.
    NotKnown { reason: Shortfall },
}

/// The sound test proves rows until a band of them comes back, or one has a preperiod.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum SoundTest {
    /// The `band` rows from `first_row` come back at `again_row`. `period` is the grid's least.
    PurelyPeriodic { period: usize, band: usize, first_row: usize, again_row: usize },
    /// The cell is the first that its row's own period does not repeat, in the first such row.
    NotPurelyPeriodic { cell: Break },
    /// The first `rows` rows are purely periodic.
    NotKnown { rows: usize, reason: Shortfall },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Periodicity {
    /// The paper calls this s(0).
    pub largest_move: usize,
    pub paper: PaperTest,
    pub sound: SoundTest,
    /// This is the first cell, in row order, that refutes the period which the paper's test passed.
    pub counterexample: Option<Break>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InfiniteSet {
    #[error("Corollary 2.2 is about finite sets, and S{0} is not finite")]
    Numbered(usize),
    #[error("Corollary 2.2 is about finite sets, and the further moves are not finite")]
    Further,
}

/// Returns the most tokens that any move takes from each pile.
pub fn largest_moves(rules: &Rules) -> Result<Move, InfiniteSet> {
    rules.rays().zip(1..).try_fold(Move::NONE, |largest, (ray, number)| {
        let infinite =
            if number <= 3 { InfiniteSet::Numbered(number) } else { InfiniteSet::Further };
        Ok(largest.covering(ray.longest().ok_or(infinite)?))
    })
}

impl Periodicity {
    /// Runs both tests on at most `rows` rows.
    pub fn of(
        rules: &Rules,
        rows: usize,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Result<Self, InfiniteSet>, Cancelled> {
        match (largest_moves(rules), Prover::new(rules, budget)) {
            (Err(infinite), _) => Ok(Err(infinite)),
            (_, None) => Ok(Err(InfiniteSet::Numbered(2))),
            (Ok(largest), Some(mut prover)) => Self::with(&mut prover, largest, rows, work).map(Ok),
        }
    }

    /// Runs both tests, reusing the rows that `prover` has, for rules with these [`largest_moves`].
    pub fn with(
        prover: &mut Prover,
        largest: Move,
        rows: usize,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        let largest_move = largest.m.max(largest.n);
        let sound = sound_test(prover, largest.m, rows, work)?;
        let paper = paper_test(prover, largest_move, sound, rows, work)?;
        let counterexample = paper.period().and_then(|period| {
            prover.rows().iter().enumerate().find_map(|(m, row)| Break::first(m, row, period))
        });
        Ok(Self { largest_move, paper, sound, counterexample })
    }

    /// Says whether the paper's test passes with a period that is false, if that is known.
    pub fn misleads(&self) -> Option<bool> {
        match (self.paper, self.sound) {
            _ if self.counterexample.is_some() => Some(true),
            (PaperTest::Fails, _) | (_, SoundTest::PurelyPeriodic { .. }) => Some(false),
            _ => None,
        }
    }

    /// This sentence and the next two put their formulas between dollar signs.
    pub fn paper_sentence(&self) -> String {
        match self.paper {
            PaperTest::Passes { period } => format!(
                "It passes with $p = {period}$: $g(m, n + {period}) = g(m, n)$ for all $m$ and $n$ up to {}.",
                self.largest_move + period
            ),
            PaperTest::Fails => "No period $p$ passes it.".to_owned(),
            PaperTest::NotKnown { reason } => format!("Not known: {reason}."),
        }
    }

    pub fn sound_sentence(&self) -> String {
        match self.sound {
            SoundTest::PurelyPeriodic { period, band, first_row, again_row } => {
                let reason = match band {
                    0 => "all rows are alike".to_owned(),
                    1 => format!("row {first_row} comes back as row {again_row}"),
                    _ => {
                        format!("the {band} rows from row {first_row} come back at row {again_row}")
                    }
                };
                format!("Proved: every row has period {period} from the start, since {reason}.")
            }
            SoundTest::NotPurelyPeriodic { cell } => {
                let settles = format!("Row {} settles into period {}", cell.m, cell.shift);
                format!("The grid is not purely periodic. {settles}, but {}.", cell.clause())
            }
            SoundTest::NotKnown { rows, reason } => {
                format!("Not known: {reason}. The first {rows} rows are purely periodic.")
            }
        }
    }

    pub fn conclusion(&self) -> String {
        match (self.counterexample, self.paper, self.misleads()) {
            (Some(cell), ..) => format!("The printed corollary is wrong here: {}.", cell.clause()),
            (_, PaperTest::Fails, _) => "The printed corollary claims nothing here.".to_owned(),
            (.., Some(_)) => "The printed corollary claims nothing false here.".to_owned(),
            (.., None) => "Whether the printed corollary holds here is not known.".to_owned(),
        }
    }
}

impl PaperTest {
    pub fn period(self) -> Option<usize> {
        match self {
            Self::Passes { period } => Some(period),
            Self::Fails | Self::NotKnown { .. } => None,
        }
    }
}

impl Break {
    fn first(m: usize, row: &Repeating<u16>, shift: usize) -> Option<Self> {
        let n = row.first_break(shift)?;
        Some(Self { m, n, shift, value: row.get(n), shifted: row.get(n + shift) })
    }

    fn clause(self) -> String {
        let Self { m, n, shift, value, shifted } = self;
        format!("$g({m}, {n}) = {value}$ and $g({m}, {}) = {shifted}$", n + shift)
    }
}

/// A row depends on the `band` rows before it.
pub(super) fn sound_test(
    prover: &mut Prover,
    band: usize,
    rows: usize,
    work: &Work,
) -> Result<SoundTest, Cancelled> {
    let (mut recurrence, mut period) = (Recurrence::new(band), 1);
    for m in 0..rows {
        let row = match prover.row(m, work)? {
            Ok(row) => row,
            Err(reason) => return Ok(SoundTest::NotKnown { rows: m, reason }),
        };
        if let Some(cell) = Break::first(m, row, row.period()) {
            return Ok(SoundTest::NotPurelyPeriodic { cell });
        }
        let common = common_period(period, row.period());
        let Some(common) = common.filter(|&common| common < usize::MAX / 2) else {
            return Ok(SoundTest::NotKnown { rows: m, reason: Shortfall::Memory });
        };
        period = common;
        if let Some(Return { first_row, again_row }) = recurrence.add(row) {
            return Ok(SoundTest::PurelyPeriodic { period, band, first_row, again_row });
        }
    }
    Ok(SoundTest::NotKnown { rows, reason: Shortfall::Rows })
}

fn paper_test(
    prover: &mut Prover,
    largest_move: usize,
    sound: SoundTest,
    rows: usize,
    work: &Work,
) -> Result<PaperTest, Cancelled> {
    // The square takes in two windows of row 0, so a period that passes is a true period of row 0.
    let step = match prover.row(0, work)? {
        Ok(row) if row.preperiod() > 0 => return Ok(PaperTest::Fails),
        Ok(row) => row.period(),
        Err(reason) => return Ok(PaperTest::NotKnown { reason }),
    };
    // Once the square holds a whole repeat of every deciding row, the two tests agree.
    let (deciding_rows, distinct_rows, otherwise) = match sound {
        SoundTest::PurelyPeriodic { period, band, again_row, .. } => {
            (again_row + band, again_row + band, PaperTest::Passes { period })
        }
        SoundTest::NotPurelyPeriodic { cell } => (cell.m + 1, usize::MAX, PaperTest::Fails),
        SoundTest::NotKnown { rows, reason } => (rows, usize::MAX, PaperTest::NotKnown { reason }),
    };
    let heads = prover.rows().iter().take(deciding_rows).map(|row| row.head().len());
    let longest = heads.fold(deciding_rows, usize::max);
    'periods: for period in (step..=longest).step_by(step) {
        work.check()?;
        let side = largest_move + period;
        for m in 0..distinct_rows.min(side + 1) {
            let row = if m < rows { prover.row(m, work)? } else { Err(Shortfall::Rows) };
            match row {
                Ok(row) if row.first_break(period).is_some_and(|n| n <= side) => continue 'periods,
                Ok(_) => {}
                Err(reason) => return Ok(PaperTest::NotKnown { reason }),
            }
        }
        return Ok(PaperTest::Passes { period });
    }
    Ok(otherwise)
}
