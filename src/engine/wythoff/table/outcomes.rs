//! Finds who wins each cell, without the Grundy values, at one bit for each.
//!
//! Every move lowers m + n. So on the anti-diagonal m + n = t, the cells that have a move to a
//! P-position are an OR of earlier anti-diagonals, one for each move and shifted by the rows that
//! it goes up. What a progression of moves reaches is what it reached one step before, and one
//! anti-diagonal more, so it keeps a running OR.
//!
//! Slabs of anti-diagonals are turned into rows while the next are computed.

use multiversion::multiversion;
use rayon::prelude::*;

use super::MAX_OUTCOMES_SIDE;
use super::block::{BITS, WORDS, transpose};
use super::moves::{misere_ends, pieces};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rays::{Move, Progression};
use crate::engine::wythoff::rules::Rules;

const MAX_RUNNING_BYTES: usize = 32 << 20;

/// A set bit is a P-position. Cell (m, n) is bit n + m % 64 of its row, so that each word of 64
/// rows lies on the same 64 anti-diagonals.
#[derive(Debug)]
pub struct Outcomes {
    words: Vec<u64>,
    width: usize,
}

impl Outcomes {
    fn words_of(&self, m: usize) -> &[u64] {
        &self.words[m * self.width..][..self.width]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    pub fn get(&self, m: usize, n: usize) -> u16 {
        let bit = n + m % 64;
        (!self.words_of(m)[bit / 64] >> (bit % 64) & 1) as u16
    }

    /// Unpacks row `m` into `buffer`. Spare values follow it.
    pub fn row<'a>(&self, m: usize, buffer: &'a mut Vec<u16>) -> &'a [u16] {
        buffer.resize(64 * self.width, 0);
        unpack(self.words_of(m), buffer);
        &buffer[m % 64..]
    }

    pub fn zeros_in_row(&self, m: usize) -> impl Iterator<Item = usize> {
        let words = self.words_of(m).iter().enumerate().filter(|(_, word)| **word != 0);
        words.flat_map(move |(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let bits = rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros);
            bits.map(move |bit| 64 * index + bit as usize - m % 64)
        })
    }

    pub fn count_in_row(&self, m: usize) -> usize {
        count_ones(self.words_of(m))
    }
}

#[multiversion(targets = "simd")]
fn count_ones(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

#[multiversion(targets = "simd")]
fn unpack(words: &[u64], values: &mut [u16]) {
    for (word, values) in words.iter().zip(values.as_chunks_mut::<64>().0) {
        for (quarter, values) in values.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let bits = (word >> (16 * quarter)) as u16;
            *values = std::array::from_fn(|bit| u16::from(bits & 1 << bit == 0));
        }
    }
}

/// A ring keeps the latest anti-diagonals, with bit m for row m. Each has a word of zeros before it,
/// and stays empty beyond column 0, which is where a move that takes too many tokens would lead.
struct Ring {
    words: Vec<u64>,
    depth: usize,
    stride: usize,
}

impl Ring {
    fn new(longest: usize, width: usize) -> Self {
        Self { words: vec![0; (longest + 1) * (width + 1)], depth: longest + 1, stride: width + 1 }
    }

    fn store(&mut self, t: usize, first: usize, words: &[u64]) {
        self.words[t % self.depth * self.stride + 1 + first..][..words.len()]
            .copy_from_slice(words);
    }

    /// Marks the cells of anti-diagonal `t`, from word `first` on, that `made` leads from to a bit.
    #[inline(always)]
    fn mark_sources(&self, made: Move, t: usize, first: usize, marks: &mut [u64]) {
        let (whole, shift) = (made.m / 64, made.m % 64);
        let Some(earlier) = t.checked_sub(made.tokens()) else { return };
        let Some(marks) = marks.get_mut(whole.saturating_sub(first)..) else { return };
        let start = earlier % self.depth * self.stride + first.saturating_sub(whole);
        let [lower, upper] = [start, start + 1].map(|at| &self.words[at..][..marks.len()]);
        for ((mark, lower), upper) in marks.iter_mut().zip(lower).zip(upper) {
            *mark |= upper << shift | lower >> 1 >> (63 - shift);
        }
    }
}

struct Diagonals {
    size: Size,
    singles: Vec<Move>,
    /// Each progression has a ring of the cells from which it reaches a P-position.
    progressions: Vec<(Progression, Ring)>,
    zeros: Ring,
    misere_ends: Vec<usize>,
    /// No later anti-diagonal has a cell that is an end in misère play.
    last_with_ends: usize,
    reached: Vec<u64>,
}

pub fn fill(rules: &Rules, size: Size, work: &Work) -> Result<Outcomes, Cancelled> {
    assert!(size.within(MAX_OUTCOMES_SIDE).is_ok(), "no table of outcomes is {size}");
    let (height, width) = (size.rows.div_ceil(64), (size.columns + 63).div_ceil(64));
    let bytes = |progression: Progression| (progression.step.tokens() + 1) * (height + 1) * 8;
    let (singles, progressions) = pieces(rules, size, MAX_RUNNING_BYTES, bytes);
    let firsts = progressions.iter().map(|progression| &progression.first);
    let longest = singles.iter().chain(firsts).map(|made| made.tokens()).max().unwrap_or(0);
    let misere_ends = misere_ends(rules, size);
    let ends = misere_ends.iter().enumerate().filter(|(_, end)| **end > 0);
    let running = |it: Progression| (it, Ring::new(it.step.tokens(), height));
    let mut diagonals = Diagonals {
        size,
        singles,
        progressions: progressions.into_iter().map(running).collect(),
        zeros: Ring::new(longest, height),
        last_with_ends: ends.map(|(m, end)| m + end).max().unwrap_or(0),
        misere_ends,
        reached: vec![0; height],
    };
    let mut words = vec![0; size.rows * width];
    let [mut computing, mut computed] = [(); 2].map(|()| vec![0; BITS * height]);
    let slabs = (size.rows + size.columns - 1).div_ceil(BITS);
    for slab in 0..=slabs {
        work.advance(slab, slabs)?;
        let (result, ()) = rayon::join(
            || compute(&mut diagonals, slab * BITS, &mut computing, work),
            || {
                let bands = words.par_chunks_mut(64 * width).enumerate().filter(|_| slab > 0);
                bands.for_each(|(band, rows)| copy_to_rows(&computed, slab - 1, band, rows, width));
            },
        );
        result?;
        std::mem::swap(&mut computing, &mut computed);
    }
    Ok(Outcomes { words, width })
}

/// Fills a slab with the anti-diagonals from `start` on.
#[multiversion(targets = "simd")]
fn compute(
    diagonals: &mut Diagonals,
    start: usize,
    slab: &mut [u64],
    work: &Work,
) -> Result<(), Cancelled> {
    let Diagonals { size, singles, progressions, zeros, misere_ends, last_with_ends, reached } =
        diagonals;
    slab.fill(0);
    let count = size.rows + size.columns - 1;
    for (t, whole) in (start..count).zip(slab.chunks_exact_mut(reached.len())) {
        work.check()?;
        let (top, bottom) = ((t + 1).saturating_sub(size.columns), t.min(size.rows - 1));
        let first = top / 64;
        let winning = &mut whole[first..=bottom / 64];
        for &made in singles.iter() {
            zeros.mark_sources(made, t, first, winning);
        }
        for (progression, running) in progressions.iter_mut() {
            let reached = &mut reached[..winning.len()];
            reached.fill(0);
            zeros.mark_sources(progression.first, t, first, reached);
            running.mark_sources(progression.step, t, first, reached);
            running.store(t, first, reached);
            winning.iter_mut().zip(reached).for_each(|(word, reached)| *word |= *reached);
        }
        if t < *last_with_ends {
            for m in (top..=bottom).filter(|&m| t - m < misere_ends[m]) {
                winning[m / 64 - first] |= 1 << (m % 64);
            }
        }
        winning.iter_mut().for_each(|word| *word = !*word);
        winning[0] &= u64::MAX << (top % 64);
        winning[bottom / 64 - first] &= u64::MAX >> (63 - bottom % 64);
        zeros.store(t, first, winning);
    }
    Ok(())
}

/// Copies a slab's cells into one band of 64 rows.
#[multiversion(targets = "simd")]
fn copy_to_rows(slab: &[u64], number: usize, band: usize, rows: &mut [u64], width: usize) {
    let (skipped, start) =
        (band.saturating_sub(number * WORDS), (number * WORDS).saturating_sub(band));
    if skipped >= WORDS || start >= width {
        return;
    }
    let height = slab.len() / BITS;
    let mut tile = [[0; WORDS]; 64];
    for t in 0..BITS {
        tile[t % 64][t / 64] = slab[t * height + band];
    }
    transpose(tile.as_flattened_mut(), WORDS);
    for (row, words) in rows.chunks_exact_mut(width).zip(&tile) {
        // Leaving empty words alone spares a sparse table most of its pages of memory.
        let pairs = row[start..].iter_mut().zip(&words[skipped..]);
        pairs.filter(|(_, word)| **word != 0).for_each(|(to, word)| *to = *word);
    }
}
