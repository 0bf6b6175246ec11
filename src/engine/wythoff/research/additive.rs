//! Proves additive periods, g(n + p) = g(n) + saltus, when the moves within a row are endless but
//! eventually periodic. The idea is Landman's, for the classic game.
//!
//! All that a row remembers at a column is its *state*: a window of its last few values, and for
//! each residue of columns the set of values that the endless moves reach. Below some *floor* those
//! sets hold every value, so only the little that lies above it matters.
//!
//! Suppose that the state one shift later is the same state raised by some amount, and that over
//! that shift every earlier row in use has repeated and risen by that amount too. Then the next cell
//! has the options of the cell one shift before it, raised, together with all smaller values. So its
//! value is raised likewise, and the two states after it are again alike. That pair of states is the
//! certificate.

use num_integer::Integer;

use super::budget::{Allowance, ProofBudget, Shortfall};
use super::pattern::{EndlessRow, Pattern, steps};
use super::prover::{Certificate, Reached, Repeat};
use super::row_moves::RowMoves;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::repeating::matching_tails;
use crate::engine::wythoff::rules::Rules;

/// These bound a proof's memory: the first counts the cells of one row, and the second of all rows.
const MAX_ROW_LENGTH: usize = 1 << 21;
const MAX_CELLS: usize = 1 << 25;
/// This many columns' options in earlier rows are fetched together.
const BLOCK: usize = 128;

/// Proves rows in order, as far as its budget allows.
pub struct AdditiveProver {
    moves: RowMoves,
    rows: Vec<EndlessRow>,
    allowance: Allowance,
}

/// This holds, for each residue of columns, the values that the endless moves reach from it.
#[derive(Clone)]
struct Reach<'a> {
    moves: &'a RowMoves,
    residues: Vec<ValueSet>,
    /// The columns before this one have been taken in.
    columns: usize,
}

#[derive(Clone, Default)]
struct ValueSet {
    members: Vec<bool>,
    mex: usize,
}

impl ValueSet {
    fn contains(&self, value: usize) -> bool {
        self.members.get(value) == Some(&true)
    }

    fn insert(&mut self, value: usize) {
        self.members.resize(self.members.len().max(value + 1), false);
        self.members[value] = true;
        while self.contains(self.mex) {
            self.mex += 1;
        }
    }
}

impl<'a> Reach<'a> {
    fn new(moves: &'a RowMoves) -> Self {
        Self { moves, residues: vec![ValueSet::default(); moves.period], columns: 0 }
    }

    /// What the endless moves reach from one column, they also reach from a period further on.
    fn advance_to(&mut self, columns: usize, values: &[u32]) {
        for n in self.columns..columns {
            let reached = &mut self.residues[n % self.moves.period];
            let takes = self.moves.endless.iter().take_while(|&&take| take <= n);
            takes.for_each(|take| reached.insert(values[n - take] as usize));
        }
        self.columns = columns;
    }

    /// Returns the floor, and the members of each set from there up.
    fn state(&self) -> (u32, Vec<Vec<u32>>) {
        let floor = self.residues.iter().map(|set| set.mex).min().unwrap_or(0);
        let above = |set: &ValueSet| {
            let members = (floor..set.members.len()).filter(|&value| set.members[value]);
            members.map(|value| value as u32).collect()
        };
        (floor as u32, self.residues.iter().map(above).collect())
    }
}

impl AdditiveProver {
    /// Returns `None` unless the moves within a row are endless and eventually periodic.
    pub fn new(rules: &Rules, budget: ProofBudget) -> Option<Self> {
        let moves = RowMoves::of(rules).filter(|moves| !moves.endless.is_empty())?;
        let allowance = Allowance::new(budget, MAX_CELLS, MAX_ROW_LENGTH);
        Some(Self { moves, rows: Vec::new(), allowance })
    }

    /// Proves the next row. After a shortfall no later row can be proved.
    pub fn next_row(
        &mut self,
        work: &Work,
    ) -> Result<Result<(&EndlessRow, Certificate), Shortfall>, Cancelled> {
        let (m, width) = (self.rows.len(), self.moves.window());
        let Some(upward) = self.moves.upward_from(m) else { return Ok(Err(Shortfall::Memory)) };
        let earlier_rows: Vec<_> = upward.iter().map(|up| (&self.rows[m - up.m], up.n)).collect();
        let own = Repeat { column: 0, shift: self.moves.period };
        let common = earlier_rows.iter().try_fold(own, |repeat, (row, lag)| {
            repeat.with(Repeat { column: row.pattern.preperiod + lag, shift: row.pattern.period })
        });
        let Some(repeat) = common else { return Ok(Err(Shortfall::Memory)) };
        let moves = upward.len() + self.moves.within_row();
        let (longest, shortfall) = self.allowance.longest(moves);
        let mut length = repeat.column + 2 * repeat.shift + width + 1;
        if length > longest {
            return Ok(Err(shortfall));
        }
        let mut growing = GrowingRow {
            values: Vec::new(),
            earlier_rows,
            reach: Reach::new(&self.moves),
            misere_end: self.moves.misere_end(upward),
            seen: Vec::new(),
        };
        let (row, certificate) = loop {
            growing.extend(length, work)?;
            if let Some(proved) = growing.prove(repeat) {
                break proved;
            } else if length == longest {
                return Ok(Err(shortfall));
            }
            length = longest.min(length + length / 2 + 16);
        };
        self.allowance.spend(moves, length, row.held());
        self.rows.push(row);
        Ok(Ok((&self.rows[m], certificate)))
    }
}

struct GrowingRow<'a> {
    values: Vec<u32>,
    /// A move reaches each of these rows, so many columns to the left.
    earlier_rows: Vec<(&'a EndlessRow, usize)>,
    reach: Reach<'a>,
    misere_end: usize,
    /// Entry v is one more than the last column that had a listed move or an upward one to v.
    seen: Vec<u32>,
}

impl GrowingRow<'_> {
    fn extend(&mut self, length: usize, work: &Work) -> Result<(), Cancelled> {
        let Self { values, earlier_rows, reach, misere_end, seen } = self;
        let moves = reach.moves;
        // A value is at most the number of options, so larger ones need not be marked.
        seen.resize(length + earlier_rows.len() + 1, 0);
        let mut block = vec![u32::MAX; BLOCK * earlier_rows.len()];
        for start in (values.len()..length).step_by(BLOCK) {
            work.check()?;
            for (options, &(row, lag)) in block.chunks_exact_mut(BLOCK).zip(&*earlier_rows) {
                let options = options.iter_mut().skip(lag.saturating_sub(start));
                let terms = row.terms_from(start.saturating_sub(lag));
                options.zip(terms).for_each(|(option, value)| *option = value);
            }
            for n in start..length.min(start + BLOCK) {
                let round = n as u32 + 1;
                let listed = moves.listed.iter().take_while(|&&take| take <= n);
                let upward = block.chunks_exact(BLOCK).map(|options| options[n - start]);
                for value in upward.chain(listed.map(|take| values[n - take])) {
                    if let Some(seen) = seen.get_mut(value as usize) {
                        *seen = round;
                    }
                }
                reach.advance_to(n + 1, values);
                let reached = &reach.residues[n % moves.period];
                let is_option = |&value: &usize| seen[value] == round || reached.contains(value);
                let mex = reached.mex + (reached.mex..).take_while(is_option).count();
                values.push(if n < *misere_end { 1 } else { mex as u32 });
            }
        }
        Ok(())
    }

    /// Guesses the pattern from the values so far, and looks for a certificate of it.
    fn prove(&self, repeat: Repeat) -> Option<(EndlessRow, Certificate)> {
        let tail = steps(&self.values[repeat.column..]);
        let matches = matching_tails(&tail);
        let shifts = (repeat.shift..tail.len() + 1).step_by(repeat.shift);
        let row = EndlessRow::new(&self.values, shifts.rev().max_by_key(|&shift| matches[shift])?)?;
        let Pattern { preperiod, period, .. } = row.pattern;
        let (first, shift) = (repeat.column.max(preperiod), repeat.shift.lcm(&period));
        let last = self.values.len().checked_sub(shift + self.reach.moves.window())?;
        // The states take a little longer to settle than the values do.
        let columns = (0..usize::BITS).map(|bits| first + (1 << bits) - 1);
        let mut reaches = [(); 2].map(|()| Reach::new(self.reach.moves));
        let mut columns = columns.take_while(|&column| column <= last);
        Some((row, columns.find_map(|column| self.certificate(column, shift, &mut reaches))?))
    }

    /// Compares the states that end the windows at `column` and one shift later. Both lie where all
    /// the earlier rows repeat with that shift.
    fn certificate(
        &self,
        column: usize,
        shift: usize,
        [early, late]: &mut [Reach; 2],
    ) -> Option<Certificate> {
        let width = self.reach.moves.window();
        early.advance_to(column + width, &self.values);
        late.advance_to(column + shift + width, &self.values);
        let [(floor, above), (later_floor, later_above)] = [early.state(), late.state()];
        let rise = later_floor - floor;
        let is_raised =
            |low: &[u32], high: &[u32]| low.iter().map(|it| it + rise).eq(high.to_vec());
        let [window, later] = [column, column + shift].map(|n| &self.values[n..][..width]);
        let keeps_pace = |(row, _): &(&EndlessRow, usize)| {
            shift / row.pattern.period * row.pattern.saltus == rise as usize
        };
        let holds = is_raised(window, later)
            && above.iter().zip(&later_above).all(|(low, high)| is_raised(low, high))
            && self.earlier_rows.iter().all(keeps_pace);
        let reached = Some(Reached { floor, above, rise });
        holds.then(|| Certificate { column, shift, window: window.to_vec(), reached })
    }
}
