//! Fills a table by remembering the values on each line, which suits sets that repeat.
//!
//! With ℕ, a cell's options along a line are all the cells before it, so one bitset of values for
//! each row, column and diagonal is enough: OR three and find the first clear bit. A set of period
//! p needs p bitsets for each line, one for each residue of the cell that asks. Moves outside the
//! repeating tail, or off the lines, are looked up one by one.
//!
//! A second, short bitset marks the full words of each,
//! and skipping those leaves about two words to look at for each cell.
//!
//! Cells go by in 64×64 tiles, whose bitsets stay in cache, and each band of rows follows the one
//! above it on another thread.

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard};

use multiversion::multiversion;

use super::block::first_clear;
use super::split::Split;
use super::{MAX_SIDE, TableMoves, pipeline};
use crate::engine::mex::Mex;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

const TILE: usize = 64;
/// This many rows advance together, each a step behind the one above, so that their work overlaps.
const ROWS_AT_ONCE: usize = 4;
/// This many groups of 64 words have a bit for any value.
const GROUPS: usize = (2 * MAX_SIDE).div_ceil(64 * 64);
const MAX_PERIOD: usize = 64;
/// More moves off the lines than this are likely to be a ray, which chains follow faster.
const MAX_FURTHER_MOVES: usize = 64;
const MAX_BITSET_BYTES: usize = 256 << 20;

/// The inner loop is compiled once for each kind of sets, with only the steps that kind needs.
type SetKind = u8;
const EVERYTHING: SetKind = 0;
const PROGRESSIONS: SetKind = 1;
const ANY: SetKind = 2;

struct Plan<'a> {
    takes: &'a TableMoves<'a>,
    size: Size,
    splits: [Split; 3],
    /// Each bitset is this many words long.
    words: usize,
}

impl<'a> Plan<'a> {
    fn new(takes: &'a TableMoves) -> Self {
        let Size { rows, columns } = takes.size;
        let words = GROUPS + takes.largest_value() / 64 + 1;
        let affordable = MAX_BITSET_BYTES / ((rows + 2 * columns) * words * size_of::<u64>());
        let longest = [rows - 1, columns - 1, rows.min(columns) - 1];
        let splits = std::array::from_fn(|kind| {
            let longest_period = affordable.clamp(1, MAX_PERIOD);
            Split::cheapest(&takes.sets[kind], longest[kind], longest_period, words)
        });
        Self { takes, size: takes.size, splits, words }
    }
}

/// Says whether looking up the listed moves beats going by layers, which slow down as values grow.
pub fn suits(takes: &TableMoves) -> bool {
    let cost: usize = Plan::new(takes).splits.iter().map(Split::cost).sum();
    takes.further.len() <= MAX_FURTHER_MOVES && cost <= 12 + takes.count() / 28
}

/// This holds the bitsets of [`TILE`] neighbouring lines, residue after residue. Each is [`GROUPS`]
/// words with a bit for each full word, then the words themselves. Neighbours have similar values,
/// so the same word of each line lies side by side.
type Lines = Vec<[u64; TILE]>;

/// This is one line's bitsets, as one cell sees them.
struct Line<'a> {
    words: &'a mut [[u64; TILE]],
    line: usize,
    /// The bitset for the cell's own residue starts at this word.
    own: usize,
}

impl Line<'_> {
    #[inline(always)]
    fn full(&self, group: usize) -> u64 {
        self.words[self.own + group][self.line % TILE]
    }

    #[inline(always)]
    fn seen(&self, word: usize) -> u64 {
        self.words[self.own + GROUPS + word][self.line % TILE]
    }

    /// Adds `value` to the bitset that starts `ahead` words after the cell's own, wrapping round.
    #[inline(always)]
    fn insert(&mut self, value: usize, ahead: usize) {
        let start = self.own + ahead;
        let (start, word) = (start.min(start.wrapping_sub(self.words.len())), value / 64);
        let seen = &mut self.words[start + GROUPS + word][self.line % TILE];
        *seen |= 1 << (value % 64);
        if *seen == u64::MAX {
            self.words[start + word / 64][self.line % TILE] |= 1 << (word % 64);
        }
    }
}

pub fn fill(takes: &TableMoves, threads: usize, work: &Work) -> Result<Vec<u16>, Cancelled> {
    let plan = Plan::new(takes);
    let (bands, across) = (plan.size.rows.div_ceil(TILE), plan.size.columns.div_ceil(TILE));
    let is_simple = takes.further.is_empty() && !takes.rules.misere;
    let all = |test| is_simple && plan.splits.iter().all(test);
    let tile = match (all(Split::is_everything as fn(&Split) -> bool), all(Split::is_progression)) {
        (true, _) => tile::<EVERYTHING>,
        (_, true) => tile::<PROGRESSIONS>,
        _ => tile::<ANY>,
    };
    let values: Vec<AtomicU16> = (0..plan.size.cells()).map(|_| AtomicU16::new(0)).collect();
    let groups = |count| (0..count).map(|_| Mutex::default()).collect::<Vec<Mutex<Lines>>>();
    let (columns, diagonals) = (groups(across), groups(bands + across));
    pipeline::run(bands, threads, work, |turns| {
        let mut listed = Mex::new(takes.largest_value());
        for turn in turns {
            let band = turn.stage;
            work.advance(band, bands)?;
            let mut rows = Lines::default();
            for step in 0..across {
                turn.begin(step)?;
                let upper = bands + step - band;
                let [mut columns, mut lower, mut upper] =
                    [&columns[step], &diagonals[upper - 1], &diagonals[upper]].map(lock);
                let mut lines = [&mut *columns, &mut rows, &mut *lower, &mut *upper];
                for (lines, kind) in lines.iter_mut().zip([0, 1, 2, 2]) {
                    lines.resize(plan.splits[kind].period * plan.words, [0; TILE]);
                }
                tile(&plan, &values, (band * TILE, step * TILE), lines, &mut listed);
                if step + 1 == across {
                    // These diagonals have left the table.
                    *upper = Lines::default();
                }
            }
        }
        Ok(())
    })?;
    Ok(values.into_iter().map(AtomicU16::into_inner).collect())
}

fn lock(lines: &Mutex<Lines>) -> MutexGuard<'_, Lines> {
    lines.lock().expect("no band panics")
}

/// Fills one tile, given its columns, its rows, and its diagonals below and from the main one.
#[multiversion(targets = "simd")]
fn tile<const KIND: SetKind>(
    plan: &Plan,
    values: &[AtomicU16],
    (top, left): (usize, usize),
    [columns, rows, lower, upper]: [&mut Lines; 4],
    listed: &mut Mex,
) {
    let Plan { takes, size, splits: [s1, s2, s3], words } = plan;
    let (height, width) = (TILE.min(size.rows - top), TILE.min(size.columns - left));
    let starts = |first: usize, split: &Split| -> [usize; TILE] {
        std::array::from_fn(|index| (first + index) % split.period * words)
    };
    let starts = [starts(top, s1), starts(left, s2), starts(top, s3)];
    let own = |kind: usize, index: usize| if KIND == EVERYTHING { 0 } else { starts[kind][index] };
    // Slices of the same length let the compiler check their bounds only once.
    let [columns, rows, lower, upper] = [columns, rows, lower, upper]
        .map(|lines| if KIND == EVERYTHING { &mut lines[..*words] } else { &mut lines[..] });
    for first in (0..height).step_by(ROWS_AT_ONCE) {
        let rows_at_once = ROWS_AT_ONCE.min(height - first);
        for step in 0..width + rows_at_once - 1 {
            for lag in (step + 1).saturating_sub(width)..rows_at_once.min(step + 1) {
                let (i, j) = ((first + lag) % TILE, (step - lag) % TILE);
                let (m, n) = (top + i, left + j);
                let cell = m * size.columns + n;
                let earlier = |stride, available| EarlierCells { values, cell, stride, available };
                let (above, before, aslant) =
                    (earlier(size.columns, m), earlier(1, n), earlier(size.columns + 1, m.min(n)));
                let diagonals = if j < i { &mut *lower } else { &mut *upper };
                let mut column = Line { words: columns, line: j, own: own(0, i) };
                let mut row = Line { words: rows, line: i, own: own(1, j) };
                let mut diagonal =
                    Line { words: diagonals, line: j.wrapping_sub(i), own: own(2, i) };
                if KIND == ANY {
                    listed.forget();
                    above.see_listed(s1, listed);
                    before.see_listed(s2, listed);
                    aslant.see_listed(s3, listed);
                    for made in takes.further.iter().filter(|made| made.m <= m && made.n <= n) {
                        listed.see(earlier(made.m * size.columns + made.n, 1).value(1));
                    }
                }
                let wanted = |value| KIND != ANY || !listed.has_seen(value);
                let full = |group| column.full(group) | row.full(group) | diagonal.full(group);
                let seen = |word| column.seen(word) | row.seen(word) | diagonal.seen(word);
                let is_end = KIND == ANY && n < takes.misere_ends[m];
                let value = if is_end { 1 } else { first_clear(full, seen, wanted) };
                values[cell].store(value as u16, Relaxed);
                above.pass_on::<KIND>(s1, value, &mut column);
                before.pass_on::<KIND>(s2, value, &mut row);
                aslant.pass_on::<KIND>(s3, value, &mut diagonal);
            }
        }
    }
}

/// These are the cells before one cell on its row, column or diagonal.
struct EarlierCells<'a> {
    values: &'a [AtomicU16],
    cell: usize,
    stride: usize,
    available: usize,
}

impl EarlierCells<'_> {
    #[inline(always)]
    fn value(&self, take: usize) -> usize {
        self.values[self.cell - take * self.stride].load(Relaxed).into()
    }

    #[inline(always)]
    fn see_listed(&self, split: &Split, listed: &mut Mex) {
        for &take in &split.listed {
            if take <= self.available {
                listed.see(self.value(take));
            }
        }
    }

    /// Adds to the line's bitsets the cell that the next one reaches by taking `split.from`.
    #[inline(always)]
    fn pass_on<const KIND: SetKind>(&self, split: &Split, own: usize, line: &mut Line) {
        if KIND == EVERYTHING {
            return line.insert(own, 0);
        }
        let value = match split.from - 1 {
            0 => own,
            take if take <= self.available => self.value(take),
            _ => return,
        };
        for &ahead in if KIND == ANY { &split.ahead[..] } else { &split.ahead[..1] } {
            line.insert(value, ahead);
        }
    }
}
