//! Fills a table one value at a time, which works for any sets.
//!
//! The cells of value 0 are found first, then those of value 1 among the rest, and so on; the cells
//! of one value are a *layer*. Going in row order, a cell with no value yet takes this one unless
//! it can move to a cell that already has it. So each cell that takes it rules out the cells that
//! reach it, by ORing the shifted set of moves into a bitset for its row, one for its column and
//! one for its diagonal.
//!
//! Rows go by in bands of 64, and each value follows the one before it on another thread.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use multiversion::multiversion;

use super::block::{BITS, Block, WORDS, transpose};
use super::{TableMoves, pipeline};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

const BAND: usize = 64;
/// Each thread keeps three bits for every cell, so more threads would take too much memory.
const MAX_THREADS: usize = 8;

/// A set of moves is kept as bits at all 64 shifts within a word, so using it needs no shifting.
struct ShiftedMoves {
    /// Each starts with a block of zeros, so that it can be read from before its first word.
    shifts: Vec<Vec<u64>>,
    longest: usize,
}

impl ShiftedMoves {
    fn new(takes: &[usize]) -> Self {
        let longest = takes.last().copied().unwrap_or(0);
        let shifted = |shift: usize| {
            let mut words = vec![0u64; (longest / BITS + 4) * WORDS];
            for bit in takes.iter().map(|take| BITS + take + shift) {
                words[bit / 64] |= 1 << (bit % 64);
            }
            words
        };
        Self { shifts: (0..64).map(shifted).collect(), longest }
    }

    /// Marks the places that have a move to `place`, block by block from the block that holds it.
    #[inline(always)]
    fn reaching(&self, place: usize) -> &[[u64; WORDS]] {
        let words = &self.shifts[place % 64][WORDS - place / 64 % WORDS..];
        &words.as_chunks().0[..=(place % BITS + self.longest) / BITS]
    }
}

/// For each column, or each diagonal, this marks the rows in which the value is ruled out.
struct RuledOut {
    lines: usize,
    /// The first 512 rows of every line come first, then the next 512, and so on.
    blocks: Vec<Block>,
}

impl RuledOut {
    fn new(lines: usize, rows: usize) -> Self {
        let lines = lines | 1;
        Self { lines, blocks: vec![Block::default(); lines * rows.div_ceil(BITS)] }
    }

    #[inline(always)]
    fn word(&self, line: usize, band: usize) -> u64 {
        self.blocks[band / WORDS * self.lines + line].0[band % WORDS]
    }

    #[inline(always)]
    fn add(&mut self, line: usize, m: usize, reaching: &[[u64; WORDS]]) {
        let mut index = m / BITS * self.lines + line;
        for mask in reaching {
            let Some(block) = self.blocks.get_mut(index) else { break };
            *block = block.or(mask);
            index += self.lines;
        }
    }

    /// Fills `by_row` with 64 rows of bits, one bit for each line from `first` on.
    #[inline(always)]
    fn read_band(
        &self,
        band: usize,
        first: usize,
        wanted: impl Fn(usize) -> bool,
        by_row: &mut [u64],
    ) {
        let width = by_row.len() / BAND;
        let lines = &self.blocks[band / WORDS * self.lines..][first..self.lines];
        for (word, lines) in lines.chunks(64).take(width).enumerate() {
            if wanted(word) {
                for (bit, block) in lines.iter().enumerate() {
                    by_row[bit * width + word] = block.0[band % WORDS];
                }
            }
        }
        transpose(by_row, width);
    }
}

struct Band<'a> {
    index: usize,
    values: &'a mut [u16],
    /// These bits mark, row by row, the cells that have no value yet.
    open: Vec<u64>,
    /// This counts the open cells in each 64 columns, so that finished tiles can be skipped.
    open_in_tile: Vec<usize>,
}

impl<'a> Band<'a> {
    fn new(index: usize, values: &'a mut [u16], columns: usize) -> Self {
        let rows = values.len() / columns;
        let widths = (0..columns).step_by(64).map(|left| (columns - left).min(64));
        let row: Vec<u64> = widths.clone().map(|width| u64::MAX >> (64 - width)).collect();
        let open_in_tile = widths.map(|width| width * rows).collect();
        Self { index, values, open: row.repeat(rows), open_in_tile }
    }
}

/// A layer holds what one thread knows about the value that it is placing.
struct Layer {
    size: Size,
    columns: RuledOut,
    /// Cell (m, n) is on line n − m + `rows` + 64.
    diagonals: RuledOut,
    row: Vec<Block>,
    by_columns: Vec<u64>,
    by_diagonals: Vec<u64>,
}

impl Layer {
    fn new(size: Size) -> Self {
        let width = size.columns.div_ceil(64);
        Self {
            size,
            columns: RuledOut::new(size.columns, size.rows),
            diagonals: RuledOut::new(size.rows + size.columns + BAND, size.rows),
            row: vec![Block::default(); size.columns.div_ceil(BITS)],
            by_columns: vec![0; BAND * width],
            by_diagonals: vec![0; BAND * (width + 1)],
        }
    }

    /// Forgets the 512 rows from `top`, once they are passed, ready for the next value.
    fn clear(&mut self, top: usize) {
        for RuledOut { lines, blocks } in [&mut self.columns, &mut self.diagonals] {
            blocks[top / BITS * *lines..][..*lines].fill(Block::default());
        }
    }
}

/// Only moves along columns, rows and diagonals are known here.
pub fn suits(takes: &TableMoves) -> bool {
    takes.further.is_empty()
}

pub fn fill(takes: &TableMoves, threads: usize, work: &Work) -> Result<Vec<u16>, Cancelled> {
    let size = takes.size;
    let moves = takes.sets.each_ref().map(|set| ShiftedMoves::new(set));
    let mut values = vec![0; size.cells()];
    let bands: Vec<Mutex<Band>> = (values.chunks_mut(BAND * size.columns).enumerate())
        .map(|(index, values)| Mutex::new(Band::new(index, values, size.columns)))
        .collect();
    let placed = AtomicUsize::new(0);
    pipeline::run(takes.largest_value() + 1, threads.min(MAX_THREADS), work, |turns| {
        let mut layer = Layer::new(size);
        for turn in turns.take_while(|_| placed.load(Relaxed) < size.cells()) {
            let mut count = 0;
            for (index, band) in bands.iter().enumerate() {
                turn.begin(index)?;
                let mut band = band.lock().expect("no layer panics");
                if band.open_in_tile.iter().any(|&open| open > 0) {
                    count +=
                        place(turn.stage as u16, &moves, &takes.misere_ends, &mut layer, &mut band);
                }
                if count > 0 && (index % WORDS == WORDS - 1 || index + 1 == bands.len()) {
                    layer.clear(index * BAND);
                }
            }
            work.advance(placed.fetch_add(count, Relaxed), size.cells())?;
        }
        Ok(())
    })?;
    drop(bands);
    Ok(values)
}

/// Gives `value` to the cells of a band that take it, and counts them.
#[multiversion(targets = "simd")]
fn place(
    value: u16,
    [s1, s2, s3]: &[ShiftedMoves; 3],
    misere_ends: &[usize],
    layer: &mut Layer,
    band: &mut Band,
) -> usize {
    let Layer { size, columns, diagonals, row, by_columns, by_diagonals } = layer;
    let Band { index, values, open, open_in_tile } = band;
    let (top, width) = (*index * BAND, open_in_tile.len());
    let is_open = |tile: usize| open_in_tile.get(tile).is_some_and(|&open| open > 0);
    columns.read_band(*index, 0, is_open, by_columns);
    let meets_open = |word: usize| is_open(word) || is_open(word.wrapping_sub(1));
    diagonals.read_band(*index, size.rows - top, meets_open, by_diagonals);

    let mut count = 0;
    let rows = open.chunks_exact_mut(width).zip(values.chunks_exact_mut(size.columns));
    for (i, (open, values)) in rows.enumerate() {
        let m = top + i;
        let free = &mut by_columns[i * width..][..width];
        let slanted = &by_diagonals[i * (width + 1)..][..=width];
        for word in 0..width {
            let by_diagonal = slanted[word + 1] << i | slanted[word] >> 1 >> (63 - i);
            free[word] = open[word] & !(free[word] | by_diagonal);
        }
        if value == 0 {
            let end = misere_ends[m];
            free[..end / 64].fill(0);
            free.iter_mut().skip(end / 64).take(1).for_each(|word| *word &= u64::MAX << (end % 64));
        }
        row.fill(Block::default());
        let (down, aslant) = (s1.reaching(m), s3.reaching(m));
        for word in 0..width {
            let mut candidates = free[word] & !row[word / WORDS].0[word % WORDS];
            while candidates != 0 {
                let bit = candidates.trailing_zeros() as usize;
                candidates &= candidates - 1;
                let n = word * 64 + bit;
                let diagonal = n + size.rows + BAND - m;
                // Rows of this band have ruled out more since it was read.
                if (columns.word(n, *index) | diagonals.word(diagonal, *index)) >> i & 1 == 1 {
                    continue;
                }
                values[n] = value;
                open[word] &= !(1 << bit);
                open_in_tile[word] -= 1;
                count += 1;
                candidates &= !s2.shifts[bit][WORDS];
                for (block, mask) in row[word / WORDS..].iter_mut().zip(s2.reaching(n)) {
                    *block = block.or(mask);
                }
                columns.add(n, m, down);
                // The diagonal may leave the table by its right edge.
                let blocks = (m % BITS + size.columns - n).div_ceil(BITS);
                diagonals.add(diagonal, m, &aslant[..blocks.min(aslant.len())]);
            }
        }
    }
    count
}
