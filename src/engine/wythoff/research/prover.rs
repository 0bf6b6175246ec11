//! Proves Theorem 2.1 row by row: when S2 is finite, every row repeats from some column on.
//!
//! A cell of row m sees the last max(S2) cells of its own row, and cells of earlier rows. From some
//! column on, all that it sees of earlier rows repeats. If past that column a window of max(S2)
//! cells comes back after a whole number of those repeats, each later cell has the same options as
//! the cell one shift before it, and so the same value. That pair of windows is the certificate.

use std::fmt;
use std::str::FromStr;

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::repeating::{Repeating, matching_tails};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::MAX_SIDE;

/// These bound a proof's memory: the first counts the cells of one row, and the second of all rows.
const MAX_ROW_LENGTH: usize = 1 << 24;
const MAX_CELLS: usize = 1 << 27;
/// A cell's mex, and its share of the search for a repeat, cost about as much as this many moves.
const CELL_COST: u64 = 8;

/// A proof's effort is counted in millions of moves examined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct ProofBudget(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a budget is a whole number of millions of moves, from 1 to {}", ProofBudget::MAX_MILLIONS)]
pub struct ProofBudgetError;

impl ProofBudget {
    pub const MAX_MILLIONS: u64 = 1_000_000;
    /// This is enough for one triple of a sweep.
    pub const SMALL: Self = Self(20);

    /// This is little enough that nobody notices the wait.
    pub(super) const INSTANT: Self = Self(1);

    pub(super) fn moves(self) -> u64 {
        self.0 * 1_000_000
    }
}

impl Default for ProofBudget {
    fn default() -> Self {
        Self(4000)
    }
}

impl TryFrom<u64> for ProofBudget {
    type Error = ProofBudgetError;

    fn try_from(millions: u64) -> Result<Self, ProofBudgetError> {
        let allowed = (1..=Self::MAX_MILLIONS).contains(&millions);
        allowed.then_some(Self(millions)).ok_or(ProofBudgetError)
    }
}

impl From<ProofBudget> for u64 {
    fn from(budget: ProofBudget) -> Self {
        budget.0
    }
}

impl FromStr for ProofBudget {
    type Err = ProofBudgetError;

    fn from_str(text: &str) -> Result<Self, ProofBudgetError> {
        text.trim().parse::<u64>().map_err(|_| ProofBudgetError)?.try_into()
    }
}

impl fmt::Display for ProofBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A shortfall is the reason why a row has no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Shortfall {
    /// A larger budget may do it.
    #[error("the budget ran out")]
    ProofBudget,
    /// The row is too long, or its values too large, to hold.
    #[error("the proof outgrew the memory allowed")]
    Memory,
    /// The row is past the last that was allowed.
    #[error("the limit on rows was reached")]
    Rows,
}

/// The same `window` of max(S2) values stands at `column` and at `column + shift`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Certificate {
    /// From this column on, all that the row sees of earlier rows is repeating.
    pub column: usize,
    /// The shift is a multiple of the period of every row that this row uses.
    pub shift: usize,
    pub window: Vec<u16>,
}

/// What a row sees of earlier rows repeats from `column` on, every `shift` columns.
#[derive(Clone, Copy)]
struct Repeat {
    column: usize,
    shift: usize,
}

/// A move reaches this earlier row, `lag` columns to the left.
struct EarlierRow<'a> {
    row: &'a Repeating<u16>,
    lag: usize,
}

/// Proves rows in order, as far as it is asked and its budget allows.
pub struct Prover {
    takes: [Vec<usize>; 3],
    rows: Vec<Repeating<u16>>,
    repeats: Vec<Repeat>,
    moves_left: u64,
    cells_left: usize,
    shortfall: Option<Shortfall>,
}

impl Prover {
    /// Returns `None` when S2 is infinite, since the theorem then does not apply.
    pub fn new(rules: &Rules, budget: ProofBudget) -> Option<Self> {
        let s2 = rules.s2.as_finite()?.to_vec();
        Some(Self {
            takes: [rules.s1.up_to(MAX_SIDE), s2, rules.s3.up_to(MAX_SIDE)],
            rows: Vec::new(),
            repeats: Vec::new(),
            moves_left: budget.moves(),
            cells_left: MAX_CELLS,
            shortfall: None,
        })
    }

    /// Returns the rows proved so far.
    pub fn rows(&self) -> &[Repeating<u16>] {
        &self.rows
    }

    /// Returns row `m`, proving it and all before it if need be.
    pub fn row(
        &mut self,
        m: usize,
        work: &Work,
    ) -> Result<Result<&Repeating<u16>, Shortfall>, Cancelled> {
        while self.rows.len() <= m {
            if let Some(shortfall) = self.shortfall {
                return Ok(Err(shortfall));
            }
            self.shortfall = self.prove_next(work)?.err();
        }
        Ok(Ok(&self.rows[m]))
    }

    /// Returns the earliest and shortest certificate of a row already proved.
    pub fn certificate(&self, m: usize) -> Option<Certificate> {
        let (row, repeat) = (self.rows.get(m)?, self.repeats[m]);
        let column = repeat.column.max(row.preperiod());
        let window = row.terms_from(column).take(self.window_length()).collect();
        Some(Certificate { column, shift: repeat.shift.lcm(&row.period()), window })
    }

    fn window_length(&self) -> usize {
        self.takes[1].last().copied().unwrap_or(0)
    }

    fn prove_next(&mut self, work: &Work) -> Result<Result<(), Shortfall>, Cancelled> {
        let (m, width) = (self.rows.len(), self.window_length());
        if m == MAX_SIDE {
            return Ok(Err(Shortfall::Rows));
        }
        let [s1, s2, s3] = &self.takes;
        let straight = s1.iter().take_while(|&&take| take <= m).map(|&take| (take, 0));
        let diagonal = s3.iter().take_while(|&&take| take <= m).map(|&take| (take, take));
        let earlier_rows: Vec<EarlierRow> = straight
            .chain(diagonal)
            .map(|(take, lag)| EarlierRow { row: &self.rows[m - take], lag })
            .collect();
        let moves = earlier_rows.len() + s2.len();
        let Some(repeat) = common_repeat(&earlier_rows).filter(|_| moves <= u16::MAX.into()) else {
            return Ok(Err(Shortfall::Memory));
        };

        let cell_cost = moves as u64 + CELL_COST;
        let affordable = usize::try_from(self.moves_left / cell_cost).unwrap_or(usize::MAX);
        let room = MAX_ROW_LENGTH.min(self.cells_left);
        let (longest, shortfall) = if affordable < room {
            (affordable, Shortfall::ProofBudget)
        } else {
            (room, Shortfall::Memory)
        };
        let mut values = Vec::new();
        let mut length = repeat.column + repeat.shift + width;
        if length > longest {
            return Ok(Err(shortfall));
        }
        let shift = loop {
            extend_row(&mut values, length, &earlier_rows, s2, work)?;
            let tail = &values[repeat.column..];
            let matches = matching_tails(tail);
            let mut shifts = (repeat.shift..=tail.len() - width).step_by(repeat.shift);
            if let Some(shift) = shifts.find(|&shift| matches[shift] as usize >= width) {
                break shift;
            }
            if length == longest {
                return Ok(Err(shortfall));
            }
            length = longest.min(length + tail.len() / 2 + 16);
        };

        let row = Repeating::new(&values, shift);
        self.moves_left -= length as u64 * cell_cost;
        self.cells_left -= row.head().len() + width;
        self.rows.push(row);
        self.repeats.push(repeat);
        Ok(Ok(()))
    }
}

/// Proves the endless Grundy sequence of one pile, or returns `None` when the set is infinite.
pub fn prove_pile(
    set: &MoveSet,
    budget: ProofBudget,
    work: &Work,
) -> Result<Option<Result<Repeating<u16>, Shortfall>>, Cancelled> {
    let rules = Rules::one_pile(set.clone());
    Prover::new(&rules, budget).map(|mut prover| Ok(prover.row(0, work)?.cloned())).transpose()
}

/// Returns `None` when the common period is longer than any row may be.
fn common_repeat(earlier_rows: &[EarlierRow]) -> Option<Repeat> {
    earlier_rows.iter().try_fold(Repeat { column: 0, shift: 1 }, |repeat, earlier| {
        let shift = common_period(repeat.shift, earlier.row.period())?;
        let column = repeat.column.max(earlier.row.preperiod() + earlier.lag);
        (shift <= MAX_ROW_LENGTH).then_some(Repeat { column, shift })
    })
}

/// Returns the least common multiple, unless it overflows.
pub(super) fn common_period(first: usize, second: usize) -> Option<usize> {
    if first == second { Some(first) } else { first.checked_mul(second / first.gcd(&second)) }
}

/// Computes a row up to `length` cells, a block of columns at a time. Each column has a bitset of
/// the values that it sees, so that every earlier row is read in one straight run.
fn extend_row(
    values: &mut Vec<u16>,
    length: usize,
    earlier_rows: &[EarlierRow],
    s2: &[usize],
    work: &Work,
) -> Result<(), Cancelled> {
    const BLOCK_WORDS: usize = 4096;
    // A mex is at most the number of moves, and earlier rows have no more moves than this one.
    let words = (earlier_rows.len() + s2.len()) / 64 + 1;
    let mark = |seen: &mut [u64], value: u16| seen[usize::from(value / 64)] |= 1 << (value % 64);
    let mut block: Vec<u64> = Vec::new();
    values.reserve_exact(length - values.len());
    while values.len() < length {
        work.check()?;
        let (start, end) = (values.len(), length.min(values.len() + BLOCK_WORDS / words));
        block.clear();
        block.resize((end - start) * words, 0);
        for &EarlierRow { row, lag } in earlier_rows.iter().filter(|earlier| earlier.lag < end) {
            let first = start.max(lag);
            let mut columns = block[(first - start) * words..].chunks_exact_mut(words);
            for slice in row.slices(first - lag..end - lag) {
                slice.iter().zip(&mut columns).for_each(|(&value, seen)| mark(seen, value));
            }
        }
        for (n, seen) in (start..end).zip(block.chunks_exact_mut(words)) {
            for take in s2.iter().take_while(|&&take| take <= n) {
                mark(seen, values[n - take]);
            }
            let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
            values.push((64 * full) as u16 + seen[full].trailing_ones() as u16);
        }
    }
    Ok(())
}
