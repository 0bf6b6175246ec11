//! Visits all the heads in dictionary order, and decides the block of each.
//!
//! A position is winning if some bite leads from it to a losing one. The stretch of path that the
//! bite changes lies in one of three places, and each has its own way of marking the winners:
//!
//! - A bite in the head leaves the tail alone, so the earlier head's whole block is ORed in. Short
//!   blocks seldom hold a losing tail, so each one that does marks the later heads instead.
//! - A bite in the tail leaves the head alone, so each losing tail ORs in a ready-made block of the
//!   tails that have a move to it.
//! - A bite across the join changes both, so a losing path leaves marks in `pending` for all the
//!   later heads that share its rows above the stretch.

use std::ops::Range;

use super::tails::{BLOCK_STARTS, TAIL_STEPS, Tails, words};
use super::{Rectangle, Staircases};
use crate::engine::work::{Cancelled, Work};

const HEADS_BETWEEN_CHECKS: usize = 1024;
/// Blocks of up to this many words mark the heads that lead to them.
const SHORT_BLOCK: usize = 4;

pub fn losing_positions(
    rectangle: Rectangle,
    tails: &Tails,
    staircases: &Staircases,
    work: &Work,
) -> Result<Vec<Vec<u64>>, Cancelled> {
    let blocks = |width| vec![0; rectangle.heads(width) * words(width)];
    let mut sweep = Sweep {
        rectangle,
        tails,
        staircases,
        work,
        head: Vec::new(),
        ranks_above: vec![0; rectangle.rows + 1],
        pending: vec![[0; BLOCK_STARTS[TAIL_STEPS + 1]]; rectangle.rows + 1],
        losing: (0..=TAIL_STEPS).map(blocks).collect(),
        ranks: [0; TAIL_STEPS + 1],
        heads_done: 0,
        heads: (0..=TAIL_STEPS).map(|width| rectangle.heads(width)).sum(),
    };
    sweep.extend_head(rectangle.columns)?;
    Ok(sweep.losing)
}

struct Sweep<'a> {
    rectangle: Rectangle,
    tails: &'a Tails,
    staircases: &'a Staircases,
    work: &'a Work,
    /// These are the lengths of the rows that end within the head.
    head: Vec<usize>,
    /// Entry r is what the rows before row r add to the head's rank.
    ranks_above: Vec<usize>,
    /// Entry r marks the tails that win under any head that starts with the present first r rows.
    pending: Vec<[u64; BLOCK_STARTS[TAIL_STEPS + 1]]>,
    /// Until its head is decided, a short block gathers the tails that win.
    losing: Vec<Vec<u64>>,
    /// Entry w is the rank of the next head whose tails have width w.
    ranks: [usize; TAIL_STEPS + 1],
    heads_done: usize,
    heads: usize,
}

impl Sweep<'_> {
    /// Visits every head that starts with the present rows, the last of which is `longest` long.
    fn extend_head(&mut self, longest: usize) -> Result<(), Cancelled> {
        let rows = self.head.len();
        let width = (TAIL_STEPS + rows).checked_sub(self.rectangle.rows);
        self.pending[rows][BLOCK_STARTS[width.unwrap_or(0)]..].fill(0);
        if let Some(width) = width {
            if self.heads_done.is_multiple_of(HEADS_BETWEEN_CHECKS) {
                self.work.advance(self.heads_done, self.heads)?;
            }
            // A block of a fixed length stays in registers.
            match width.min(TAIL_STEPS - width) {
                0 | 1 => self.decide_block::<{ words(1) }>(width),
                2 => self.decide_block::<{ words(2) }>(width),
                3 => self.decide_block::<{ words(3) }>(width),
                4 => self.decide_block::<{ words(4) }>(width),
                5 => self.decide_block::<{ words(5) }>(width),
                _ => self.decide_block::<{ words(6) }>(width),
            }
            self.heads_done += 1;
        }
        if rows < self.rectangle.rows {
            for length in width.map_or(0, |width| width + 1)..longest + 1 {
                self.head.push(length);
                self.extend_head(length)?;
                self.head.pop();
            }
        }
        Ok(())
    }

    fn decide_block<const WORDS: usize>(&mut self, width: usize) {
        let rank = self.ranks[width];
        self.ranks[width] += 1;
        let winning = &mut match WORDS <= SHORT_BLOCK {
            true => self.losing[width].as_chunks().0[rank],
            false => self.won_by_bites_in_head::<WORDS>(width),
        };
        // The very first path is the empty bar, where the opponent has eaten the poison.
        winning[0] |= u64::from(self.heads_done == 0);
        for pending in &self.pending[..=self.head.len()] {
            or_into(winning, &pending[BLOCK_STARTS[width]..]);
        }

        let tails = self.tails.of_width(width);
        let rows_above_join = self.head.partition_point(|&length| length > width);
        let head_ends_a_row = rows_above_join < self.head.len();
        let mut losing = [0; WORDS];
        for word in 0..WORDS {
            while winning[word] != u64::MAX {
                let bit = winning[word].trailing_ones() as usize;
                let Some(&tail) = tails.get(word * 64 + bit) else { break };
                losing[word] |= 1 << bit;
                or_into(winning, self.tails.sources(width, word * 64 + bit));
                // A bite that led here changed at most the first `reach` steps of the tail.
                let narrowings = if head_ends_a_row { 0 } else { tail.trailing_ones() };
                let reach = narrowings + ((tail | 1 << TAIL_STEPS) >> narrowings).trailing_zeros();
                for run in self.tails.ending_like(tail.into(), reach as usize) {
                    set_bits(&mut self.pending[rows_above_join], run);
                }
            }
        }
        self.losing[width].as_chunks_mut().0[rank] = losing;
        if WORDS <= SHORT_BLOCK && losing != [0; WORDS] {
            for row in 0..self.head.len() {
                let longest = if row == 0 { self.rectangle.columns } else { self.head[row - 1] };
                self.mark_longer_heads(width, row, longest, rank, &losing);
            }
        }
    }

    /// Undoes a bite: lengthens a row, and any number of the rows below that are level with it.
    fn mark_longer_heads<const WORDS: usize>(
        &mut self,
        width: usize,
        row: usize,
        longest: usize,
        rank: usize,
        losing: &[u64; WORDS],
    ) {
        let (bitten, rows) = (self.head[row], self.head.len() - row);
        let other_rows = rank - self.staircases.shorter(rows, bitten - width);
        let next_is_level = self.head.get(row + 1) == Some(&bitten);
        for length in bitten + 1..longest + 1 {
            let rank = other_rows + self.staircases.shorter(rows, length - width);
            or_into::<WORDS>(&mut self.losing[width].as_chunks_mut().0[rank], losing);
            if next_is_level {
                self.mark_longer_heads(width, row + 1, length, rank, losing);
            }
        }
    }

    fn won_by_bites_in_head<const WORDS: usize>(&mut self, width: usize) -> [u64; WORDS] {
        let Self { head, staircases, ranks_above, .. } = self;
        let (rows, blocks) = (head.len(), self.losing[width].as_chunks::<WORDS>().0);
        for (row, length) in head.iter().enumerate() {
            ranks_above[row + 1] =
                ranks_above[row] + staircases.shorter(rows - row, length - width);
        }
        let (mut winning, mut column) = ([0; WORDS], 0);
        for reached in (1..rows + 1).rev() {
            // A bite in these columns levels the rows from its own up to `reached`.
            let rank_below = ranks_above[rows] - ranks_above[reached];
            while column + width < head[reached - 1] {
                let unlevelled = staircases.inside(rows - reached, column);
                for (row, rank_above) in ranks_above[..reached].iter().enumerate() {
                    let levelled = staircases.inside(rows - row, column) - unlevelled;
                    or_into(&mut winning, &blocks[rank_above + levelled + rank_below]);
                }
                column += 1;
            }
        }
        winning
    }
}

fn or_into<const WORDS: usize>(target: &mut [u64; WORDS], source: &[u64]) {
    target.iter_mut().zip(&source[..WORDS]).for_each(|(target, source)| *target |= source);
}

fn set_bits(words: &mut [u64], mut run: Range<usize>) {
    while !run.is_empty() {
        let count = run.len().min(64 - run.start % 64);
        words[run.start / 64] |= u64::MAX >> (64 - count) << (run.start % 64);
        run.start += count;
    }
}
