//! Proves Theorem 2.1 row by row: when S2 is finite, every row repeats from some column on.
//!
//! A cell of row m sees the last max(S2) cells of its own row, and cells of earlier rows. From some
//! column on, all that it sees of earlier rows repeats. If past that column a window of max(S2)
//! cells comes back after a whole number of those repeats, each later cell has the same options as
//! the cell one shift before it, and so the same value. That pair of windows is the certificate.
//!
//! Further moves change nothing in this, so long as a cell has finitely many options in each row.
//! Nor does misère play, since past the windows every cell has every move.
//!
//! Outcomes are proved in the same way, and there S2 may also be eventually periodic. Its endless
//! moves reach a P-position exactly when they reach the first one in some residue class of columns.
//! So the windows must also lie past the first P-position of each class that has one before them.

use num_integer::Integer;
use serde::Serialize;

use super::budget::{Allowance, ProofBudget, Shortfall};
use super::row_moves::RowMoves;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::repeating::{Repeating, matching_tails};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::{Entries, MAX_SIDE};

/// These bound a proof's memory: the first counts the cells of one row, and the second of all rows.
const MAX_ROW_LENGTH: usize = 1 << 24;
const MAX_CELLS: usize = 1 << 27;
/// Outcomes are read from earlier rows this many times as fast as values.
const OUTCOMES_AT_ONCE: usize = 16;

/// The same `window` of max(S2) values stands at `column` and at `column + shift`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Certificate {
    /// From this column on, all that the row sees of earlier rows is repeating.
    pub column: usize,
    /// The shift is a multiple of the period of every row that this row uses.
    pub shift: usize,
    pub window: Vec<u32>,
    /// This is given when endless moves within the row bear on its values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reached: Option<Reached>,
}

/// This is what endless moves have reached by the end of the first window. By the end of the second
/// it is all higher by `rise`, as is the window itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reached {
    /// Every smaller value is reached from every column.
    pub floor: u32,
    /// These values, from the floor up, are reached from the columns of each residue.
    pub above: Vec<Vec<u32>>,
    pub rise: u32,
}

/// What a row sees of earlier rows repeats from `column` on, every `shift` columns.
#[derive(Clone, Copy)]
pub(super) struct Repeat {
    pub column: usize,
    pub shift: usize,
}

impl Repeat {
    /// Takes in a row that repeats, unless the common period is then longer than any row may be.
    pub fn with(self, other: Self) -> Option<Self> {
        let shift = common_period(self.shift, other.shift).filter(|&it| it <= MAX_ROW_LENGTH)?;
        Some(Self { column: self.column.max(other.column), shift })
    }
}

/// A move reaches this earlier row, `lag` columns to the left.
struct EarlierRow<'a> {
    row: &'a Repeating<u16>,
    lag: usize,
}

/// Proves rows in order, as far as it is asked and its budget allows.
pub struct Prover {
    entries: Entries,
    moves: RowMoves,
    rows: Vec<Repeating<u16>>,
    repeats: Vec<Repeat>,
    allowance: Allowance,
    shortfall: Option<Shortfall>,
}

impl Prover {
    /// Proves rows of Grundy values. Returns `None` when the theorem does not apply, as when S2 is
    /// infinite.
    pub fn new(rules: &Rules, budget: ProofBudget) -> Option<Self> {
        Self::of(Entries::Values, rules, budget)
    }

    pub fn of(entries: Entries, rules: &Rules, budget: ProofBudget) -> Option<Self> {
        let is_covered = |moves: &RowMoves| moves.endless.is_empty() || !entries.are_values();
        Some(Self {
            entries,
            moves: RowMoves::of(rules).filter(is_covered)?,
            rows: Vec::new(),
            repeats: Vec::new(),
            allowance: Allowance::new(budget, MAX_CELLS, MAX_ROW_LENGTH),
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
        let window = row.terms_from(column).take(self.moves.window()).map(u32::from).collect();
        Some(Certificate { column, shift: repeat.shift.lcm(&row.period()), window, reached: None })
    }

    fn prove_next(&mut self, work: &Work) -> Result<Result<(), Shortfall>, Cancelled> {
        let (m, width) = (self.rows.len(), self.moves.window());
        if m == MAX_SIDE {
            return Ok(Err(Shortfall::Rows));
        }
        let Some(upward) = self.moves.upward_from(m) else { return Ok(Err(Shortfall::Memory)) };
        let earlier_rows: Vec<EarlierRow> =
            upward.iter().map(|up| EarlierRow { row: &self.rows[m - up.m], lag: up.n }).collect();
        let own = Repeat { column: 0, shift: self.moves.period };
        let common = earlier_rows.iter().try_fold(own, |repeat, EarlierRow { row, lag }| {
            repeat.with(Repeat { column: row.preperiod() + lag, shift: row.period() })
        });
        let Some(mut repeat) = common else { return Ok(Err(Shortfall::Memory)) };

        let moves = match self.entries {
            Entries::Values => upward.len() + self.moves.within_row(),
            Entries::Outcomes => (upward.len() + self.moves.within_row()) / OUTCOMES_AT_ONCE,
        };
        let (longest, shortfall) = self.allowance.longest(moves);
        let mut length = repeat.column + repeat.shift + width;
        if length > longest {
            return Ok(Err(shortfall));
        }
        let mut row = GrowingRow {
            values: Vec::new(),
            earlier_rows,
            moves: &self.moves,
            misere_end: self.moves.misere_end(upward),
            first_zeros: Vec::new(),
        };
        let shift = loop {
            match self.entries {
                Entries::Values => row.extend_values(length, work)?,
                Entries::Outcomes => row.extend_outcomes(length, work)?,
            }
            repeat.column = repeat.column.max(row.first_zeros.last().map_or(0, |n| n + 1));
            let tail = &row.values[repeat.column..];
            let matches = matching_tails(tail);
            let mut shifts =
                (repeat.shift..=tail.len().saturating_sub(width)).step_by(repeat.shift);
            if let Some(shift) = shifts.find(|&shift| matches[shift] as usize >= width) {
                break shift;
            }
            if length == longest {
                return Ok(Err(shortfall));
            }
            length = longest.min(length + tail.len() / 2 + 16);
        };

        let row = Repeating::new(&row.values, shift);
        self.allowance.spend(moves, length, row.head().len() + width);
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

/// Returns the least common multiple, unless it overflows.
pub(super) fn common_period(first: usize, second: usize) -> Option<usize> {
    if first == second { Some(first) } else { first.checked_mul(second / first.gcd(&second)) }
}

struct GrowingRow<'a> {
    values: Vec<u16>,
    earlier_rows: Vec<EarlierRow<'a>>,
    moves: &'a RowMoves,
    misere_end: usize,
    /// If there are endless moves, this is the first P-position of each residue, in rising order.
    first_zeros: Vec<usize>,
}

impl GrowingRow<'_> {
    /// Computes the row up to `length` cells, a block of columns at a time. Each column has a bitset
    /// of the values that it sees, so that every earlier row is read in one straight run.
    fn extend_values(&mut self, length: usize, work: &Work) -> Result<(), Cancelled> {
        const BLOCK_WORDS: usize = 4096;
        let Self { values, earlier_rows, moves, misere_end, .. } = self;
        // A mex is at most the number of moves, and earlier rows have no more moves than this one.
        let words = (earlier_rows.len() + moves.listed.len()) / 64 + 1;
        let mark =
            |seen: &mut [u64], value: u16| seen[usize::from(value / 64)] |= 1 << (value % 64);
        let mut block: Vec<u64> = Vec::new();
        values.reserve_exact(length - values.len());
        while values.len() < length {
            work.check()?;
            let (start, end) = (values.len(), length.min(values.len() + BLOCK_WORDS / words));
            block.clear();
            block.resize((end - start) * words, 0);
            for &EarlierRow { row, lag } in earlier_rows.iter().filter(|earlier| earlier.lag < end)
            {
                let first = start.max(lag);
                let mut columns = block[(first - start) * words..].chunks_exact_mut(words);
                for slice in row.slices(first - lag..end - lag) {
                    slice.iter().zip(&mut columns).for_each(|(&value, seen)| mark(seen, value));
                }
            }
            for (n, seen) in (start..end).zip(block.chunks_exact_mut(words)) {
                for take in moves.listed.iter().take_while(|&&take| take <= n) {
                    mark(seen, values[n - take]);
                }
                seen[0] |= u64::from(n < *misere_end);
                let full = seen.iter().take_while(|&&word| word == u64::MAX).count();
                values.push((64 * full) as u16 + seen[full].trailing_ones() as u16);
            }
        }
        Ok(())
    }

    /// A cell is a P-position unless some move leads to one.
    fn extend_outcomes(&mut self, length: usize, work: &Work) -> Result<(), Cancelled> {
        const BLOCK: usize = 4096;
        let Self { values, earlier_rows, moves, misere_end, first_zeros } = self;
        while values.len() < length {
            work.check()?;
            let (start, end) = (values.len(), length.min(values.len() + BLOCK));
            values.extend((start..end).map(|n| u16::from(n < *misere_end)));
            for &EarlierRow { row, lag } in earlier_rows.iter().filter(|earlier| earlier.lag < end)
            {
                let mut first = start.max(lag);
                for slice in row.slices(first - lag..end - lag) {
                    values[first..].iter_mut().zip(slice).for_each(|(own, to)| *own |= to ^ 1);
                    first += slice.len();
                }
            }
            for n in start..end {
                let is_endless = |take: usize| {
                    let repeats = |first: &usize| (take - first).is_multiple_of(moves.period);
                    moves.endless.iter().take_while(|&&first| first <= take).any(repeats)
                };
                let mut listed = moves.listed.iter().take_while(|&&take| take <= n);
                let wins = values[n] == 1
                    || first_zeros.iter().any(|zero| is_endless(n - zero))
                    || listed.any(|take| values[n - take] == 0);
                values[n] = wins.into();
                let is_new = || first_zeros.iter().all(|zero| (n - zero) % moves.period != 0);
                if !wins && !moves.endless.is_empty() && is_new() {
                    first_zeros.push(n);
                }
            }
        }
        Ok(())
    }
}
