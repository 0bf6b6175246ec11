//! Fills a table for moves in any directions, by remembering the values on each chain of cells.
//!
//! A progression of moves with step d reaches from a cell all that it reaches from the cell d
//! before it, and one cell more. So the cells that are d apart form a *chain*, which shares one
//! growing bitset of values. As in `lines`, a second bitset marks the full words, so that finding
//! the mex looks at few of them. Moves that are in no progression are looked up one by one.

use super::moves::{TableMoves, pieces};
use crate::engine::mex::Mex;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rays::{Move, Progression};

const MAX_BITSET_BYTES: usize = 256 << 20;

/// This holds the bitsets of all the chains that one progression has under way.
struct Chains {
    progression: Progression,
    count: usize,
    /// Neighbouring chains have similar values, so the same word of each lies side by side.
    seen: Vec<u64>,
    full: Vec<u64>,
    /// This is the chain of the present cell. It is one of those in `of_row`.
    own: usize,
    of_row: std::ops::Range<usize>,
}

fn chain_count(Progression { step, .. }: Progression, columns: usize) -> usize {
    if step.m == 0 { step.n } else { step.m * columns }
}

impl Chains {
    fn new(progression: Progression, columns: usize, words: usize) -> Self {
        let count = chain_count(progression, columns);
        let (seen, full) = (vec![0; count * words], vec![0; count * words.div_ceil(64)]);
        Self { progression, count, seen, full, own: 0, of_row: 0..0 }
    }

    /// A chain that starts at the left of a row takes the place of one that left at the right.
    fn start_row(&mut self, m: usize, columns: usize) {
        let step = self.progression.step;
        (self.of_row, self.own) = match m.checked_div(step.m) {
            None => (0..step.n, 0),
            Some(steps) => {
                let first = m % step.m * columns;
                (first..first + columns, first + (columns - steps * step.n % columns) % columns)
            }
        };
    }

    #[inline]
    fn enter(&mut self, at: Move, value_at: impl Fn(Move) -> usize) {
        let Progression { first, step } = self.progression;
        if at.n < step.n {
            for words in [&mut self.seen, &mut self.full] {
                words[self.own..].iter_mut().step_by(self.count).for_each(|word| *word = 0);
            }
        }
        let Some(value) = at.less(first).map(value_at) else { return };
        let (word, seen) = (value / 64, &mut self.seen[value / 64 * self.count + self.own]);
        *seen |= 1 << (value % 64);
        if *seen == u64::MAX {
            self.full[word / 64 * self.count + self.own] |= 1 << (word % 64);
        }
    }

    #[inline]
    fn leave(&mut self) {
        self.own = if self.own + 1 == self.of_row.end { self.of_row.start } else { self.own + 1 };
    }
}

pub fn fill(takes: &TableMoves, work: &Work) -> Result<Vec<u16>, Cancelled> {
    let (rows, columns) = (takes.size.rows, takes.size.columns);
    let words = takes.largest_value() / 64 + 1;
    let bytes = |progression| chain_count(progression, columns) * words * size_of::<u64>();
    let (singles, progressions) = pieces(takes.rules, takes.size, MAX_BITSET_BYTES, bytes);
    let mut chains: Vec<_> =
        progressions.into_iter().map(|it| Chains::new(it, columns, words)).collect();
    let mut listed = Mex::new(takes.largest_value());
    let mut values = vec![0u16; takes.size.cells()];
    for m in 0..rows {
        work.advance(m, rows)?;
        chains.iter_mut().for_each(|chains| chains.start_row(m, columns));
        let singles = &singles[..singles.partition_point(|single| single.m <= m)];
        for n in 0..columns {
            let at = Move::new(m, n);
            let value_at = |cell: Move| usize::from(values[cell.m * columns + cell.n]);
            chains.iter_mut().for_each(|chains| chains.enter(at, value_at));
            listed.forget();
            singles
                .iter()
                .filter_map(|&made| at.less(made))
                .for_each(|to| listed.see(value_at(to)));
            let value = if n < takes.misere_ends[m] { 1 } else { mex(&chains, &listed) };
            values[m * columns + n] = value as u16;
            chains.iter_mut().for_each(Chains::leave);
        }
    }
    Ok(values)
}

#[inline]
fn mex(chains: &[Chains], listed: &Mex) -> usize {
    let union = |of: fn(&Chains) -> &[u64], word: usize| {
        chains.iter().fold(0, |all, chains| all | of(chains)[word * chains.count + chains.own])
    };
    super::block::first_clear(
        |group| union(|chains| &chains.full, group),
        |word| union(|chains| &chains.seen, word),
        |value| !listed.has_seen(value),
    )
}
