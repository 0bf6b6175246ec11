//! Finds the losing positions in order of rank, one row at a time.
//!
//! The positions whose first row has one length form a *slice*, which is a rectangle of the lower
//! rows. A bite in those rows stays within the slice, and is left to the same search one row down.
//! A bite in the first row leads to an earlier slice, so each row keeps a bitset of the lower rows
//! from which such a bite wins.
//!
//! That bitset changes little from one slice to the next. It gains the losing positions of the slice
//! just done. It also gains the lower rows that were too long before, and each of those wins exactly
//! when it would with its longest rows a square shorter, so their bits are copies.

use multiversion::multiversion;

use super::bits::{copy_forward, run, word_at, words_for};
use super::leaves::{Leaf, Mask, WORDS};
use super::ranks::Ranks;
use super::staircases::Staircases;
use crate::engine::work::{Cancelled, Work};

/// For a rectangle of up to this many positions, the wins by bites above it are gathered at once.
const MAX_GATHERED: usize = 1 << 17;

/// This is the search's state for the rectangles of one height.
struct Level {
    /// These mark the lower rows from which a bite in this level's first row wins.
    wins: Vec<u64>,
    /// The present slice starts at this rank.
    slice: usize,
    /// These mark the positions of the present rectangle that a bite above it wins.
    gathered: Vec<u64>,
}

struct Search<'a> {
    staircases: &'a Staircases,
    /// Entry r − 1 of this and of `levels` is for rectangles of r rows.
    leaves: &'a [Leaf],
    levels: Vec<Level>,
    losing: Ranks,
    total: usize,
    work: &'a Work,
}

pub fn losing_ranks(
    rows: usize,
    columns: usize,
    staircases: &Staircases,
    work: &Work,
) -> Result<Ranks, Cancelled> {
    let leaves: Vec<_> = (1..=rows).map(|rows| Leaf::new(staircases, rows, columns)).collect();
    let level = |rows: usize| Level {
        wins: vec![0; words_for(staircases.inside(rows - 1, columns)) + WORDS],
        slice: 0,
        gathered: vec![0; words_for(staircases.inside(rows, columns).min(MAX_GATHERED)) + WORDS],
    };
    let (levels, total) = ((1..=rows).map(level).collect(), staircases.inside(rows, columns));
    let mut search =
        Search { staircases, leaves: &leaves, levels, losing: Ranks::default(), total, work };
    search.large(rows, columns, 0)?;
    Ok(search.losing)
}

impl Search<'_> {
    /// Decides the rectangle whose ranks begin at `start`, reading the levels above as it goes.
    fn large(&mut self, rows: usize, columns: usize, start: usize) -> Result<(), Cancelled> {
        self.work.advance(start, self.total)?;
        let fits = |&columns: &usize| self.staircases.inside(rows, columns) <= MAX_GATHERED;
        let narrow = (0..=columns).take_while(fits).last().unwrap_or(0);
        let count = self.staircases.inside(rows, narrow).div_ceil(64);
        let (own, above) = self.levels[rows - 1..].split_first_mut().expect("each row has a level");
        own.gathered[..count].fill(0);
        // The very first position is the empty bar, where the opponent has eaten the poison.
        own.gathered[0] = u64::from(start == 0);
        for level in above {
            let wins = run(&level.wins, start - level.slice, count);
            own.gathered.iter_mut().zip(wins).for_each(|(word, wins)| *word |= wins);
        }
        small(self, rows, narrow, start);
        for length in narrow + 1..=columns {
            let slice = self.next_slice(rows, length, start);
            self.large(rows - 1, length, slice)?;
        }
        Ok(())
    }

    /// Makes a level's wins ready for a first row of this `length`, and returns the slice's rank.
    #[inline(always)]
    fn next_slice(&mut self, rows: usize, length: usize, start: usize) -> usize {
        let level = &mut self.levels[rows - 1];
        let end = self.staircases.inside(rows - 1, length - 1);
        let mut to = end;
        for short_rows in (0..rows - 1).rev() {
            let count = self.staircases.inside(short_rows, length - 1);
            copy_forward(&mut level.wins, end, count, to);
            to += count;
        }
        level.slice = start + self.staircases.inside(rows, length - 1);
        level.slice
    }

    /// Decides a rectangle no wider than its leaf, given the positions that bites above it win.
    /// Returns the wins for a longer first row.
    #[inline(always)]
    fn leaf(&mut self, rows: usize, columns: usize, start: usize, mut decided: Mask) -> Mask {
        let (leaf, count) = (&self.leaves[rows - 1], self.staircases.inside(rows, columns));
        let mut lifted = [0; WORDS];
        for word in 0..WORDS {
            while decided[word] != u64::MAX {
                let place = 64 * word + decided[word].trailing_ones() as usize;
                if place >= count {
                    return lifted;
                }
                decided = std::array::from_fn(|at| decided[at] | leaf.sources[place][at]);
                lifted = std::array::from_fn(|at| lifted[at] | leaf.lifted[place][at]);
                self.record(rows, start + place);
            }
        }
        lifted
    }

    /// From later slices of each level above, a bite leads to this losing position.
    #[inline(always)]
    fn record(&mut self, rows: usize, rank: usize) {
        self.losing.push(rank);
        for Level { wins, slice, .. } in &mut self.levels[rows..] {
            wins[(rank - *slice) / 64] |= 1 << ((rank - *slice) % 64);
        }
    }
}

/// Decides a rectangle for which the wins by bites above it have been gathered.
#[multiversion(targets = "simd")]
fn small(search: &mut Search, rows: usize, columns: usize, start: usize) {
    let gathered = &search.levels[rows - 1].gathered;
    if rows == 1 {
        // One row can be cut to any length, so only the first that is not won loses.
        let word = gathered[..=columns / 64].iter().position(|&word| word != u64::MAX);
        let place = word.map(|word| 64 * word + gathered[word].trailing_ones() as usize);
        if let Some(place) = place.filter(|&place| place <= columns) {
            search.record(rows, start + place);
        }
        return;
    }
    let (narrow, lower) = (search.leaves[rows - 1].columns.min(columns), rows - 1);
    let decided = std::array::from_fn(|word| gathered[word]);
    let lifted = search.leaf(rows, narrow, start, decided);
    search.levels[rows - 1].wins[..WORDS].copy_from_slice(&lifted);
    for length in narrow + 1..columns + 1 {
        let slice = search.next_slice(rows, length, start);
        let [below, Level { wins, gathered, .. }] = &mut search.levels[lower - 1..rows] else {
            unreachable!("the range has two levels")
        };
        if length <= search.leaves[lower - 1].columns {
            let decided =
                std::array::from_fn(|at| wins[at] | word_at(gathered, slice - start + 64 * at));
            search.leaf(lower, length, slice, decided);
        } else {
            let count = search.staircases.inside(lower, length).div_ceil(64);
            let words = run(gathered, slice - start, count).zip(&*wins).zip(&mut below.gathered);
            words.for_each(|((above, own), word)| *word = above | own);
            small(search, lower, length, slice);
        }
    }
}
