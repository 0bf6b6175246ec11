//! The smallest or the slowest start that takes a small board, under any rules.
//!
//! Zombies are added in reading order. One that the others would infect anyway is never tried,
//! since leaving it out makes a start smaller and no faster. Where the perimeter never rises, the
//! search also turns back when the zombies still to come could not make it up.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::board::Board;
use super::rules::{Cell, Rules, Topology};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

/// This many generations take a second or two.
pub const DEFAULT_BUDGET: usize = 150_000_000;

/// Cells are bits, in reading order.
type Cells = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Smallest,
    Slowest,
}

pub struct Problem<'a> {
    /// These zombies are in every start.
    pub given: &'a Board,
    pub rules: Rules,
    pub forbidden: &'a BTreeSet<Cell>,
    /// A start has at most this many zombies, the given ones included.
    pub allowed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// These are the zombies to add for the best start that was found.
    pub best: Option<Vec<Cell>>,
    /// This is true if there is no better start, or none at all.
    pub is_complete: bool,
}

impl Problem<'_> {
    /// Returns the most that the perimeter can ever be, if that is short of the full board's.
    pub fn short_perimeter(&self) -> Option<usize> {
        let Rules { topology, .. } = self.rules;
        let exposed = |cell| 4 - self.given.infected_neighbours(cell, topology);
        let spare = self.allowed.saturating_sub(self.given.infected());
        let most = self.given.zombies().map(exposed).sum::<usize>() + 4 * spare;
        (self.rules.greatest_change() <= 0 && most < topology.full_perimeter(self.given.size()))
            .then_some(most)
    }

    pub fn solve(&self, wanted: Wanted, budget: usize, work: &Work) -> Result<Outcome, Cancelled> {
        let (size, given) = (self.given.size(), self.given.infected());
        let least = self.rules.zombies_needed(size).unwrap_or(0).max(given);
        if least > self.allowed || self.short_perimeter().is_some() {
            return Ok(Outcome { best: None, is_complete: true });
        }
        if size.cells() > Cells::BITS as usize {
            let best = self.diagonal();
            return Ok(Outcome { is_complete: best.is_some() && wanted == Wanted::Smallest, best });
        }
        let mut search = Search::new(self, wanted, budget, work);
        let start = bits(size, self.given.zombies());
        let counts = if wanted == Wanted::Smallest { least } else { self.allowed }..=self.allowed;
        for count in counts {
            if search.best.is_none() {
                search.extend(start, search.open, count - given)?;
            }
        }
        let cells = |added: Cells| {
            let places = (0..size.cells()).filter(|place| added >> place & 1 == 1);
            places.map(|place| (place / size.columns, place % size.columns)).collect()
        };
        let best = search.best.map(|(zombies, _)| cells(zombies & !start));
        Ok(Outcome { best, is_complete: search.spent <= budget })
    }

    /// A board that is too large to search has one well-known start.
    fn diagonal(&self) -> Option<Vec<Cell>> {
        let cells: Vec<Cell> = Board::diagonal(self.given.size()).ok()?.zombies().collect();
        let is_plain = self.rules == Rules::default() && self.given.infected() == 0;
        (is_plain && !cells.iter().any(|cell| self.forbidden.contains(cell))).then_some(cells)
    }
}

fn bits(size: Size, cells: impl IntoIterator<Item = Cell>) -> Cells {
    cells.into_iter().fold(0, |all, (row, column)| all | 1 << (row * size.columns + column))
}

struct Search<'a> {
    size: Size,
    rules: Rules,
    wanted: Wanted,
    all: Cells,
    open: Cells,
    first_column: Cells,
    /// The best start comes with the generations that it takes.
    best: Option<(Cells, usize)>,
    spent: usize,
    budget: usize,
    work: &'a Work,
}

impl<'a> Search<'a> {
    fn new(problem: &Problem, wanted: Wanted, budget: usize, work: &'a Work) -> Self {
        let size = problem.given.size();
        let all = bits(size, iproduct!(0..size.rows, 0..size.columns));
        Self {
            size,
            rules: problem.rules,
            wanted,
            all,
            open: all & !bits(size, problem.forbidden.iter().copied()),
            first_column: bits(size, (0..size.rows).map(|row| (row, 0))),
            best: None,
            spent: 0,
            budget,
            work,
        }
    }

    /// Marks the cells with a zombie above, below, to the left and to the right.
    fn neighbours(&self, cells: Cells) -> [Cells; 4] {
        let (width, last) = (self.size.columns as u32, self.size.columns as u32 - 1);
        let (left, right) = (self.first_column, self.first_column << last);
        let (down, up) = (cells.unbounded_shl(width), cells.unbounded_shr(width));
        let mut sides = [down, up, (cells & !right) << 1, (cells & !left) >> 1];
        if self.rules.topology == Topology::Torus {
            let round = self.size.cells() as u32 - width;
            let wrapped =
                [cells >> round, cells << round, (cells & right) >> last, (cells & left) << last];
            sides.iter_mut().zip(wrapped).for_each(|(side, more)| *side |= more);
        }
        sides.map(|side| side & self.all)
    }

    /// Returns the cells that some zombies end with, and how many generations that takes.
    fn spread(&mut self, mut cells: Cells) -> (Cells, usize) {
        let mut generations = 0;
        loop {
            self.spent += 1;
            let [above, below, left, right] = self.neighbours(cells);
            let (ends, sides) = ([above | below, above & below], [left | right, left & right]);
            let falling = match self.rules.threshold.get() {
                1 => ends[0] | sides[0],
                2 => ends[1] | sides[1] | (ends[0] & sides[0]),
                3 => (ends[1] & sides[0]) | (sides[1] & ends[0]),
                _ => ends[1] & sides[1],
            };
            if falling & !cells == 0 {
                return (cells, generations);
            }
            (cells, generations) = (cells | falling, generations + 1);
        }
    }

    /// Tries adding up to `spare` zombies, on the cells of `later`.
    fn extend(&mut self, zombies: Cells, later: Cells, spare: usize) -> Result<(), Cancelled> {
        let (reach, generations) = self.spread(zombies);
        if reach == self.all {
            if self.best.is_none_or(|(_, slowest)| generations > slowest) {
                self.best = Some((zombies, generations));
            }
            return Ok(());
        }
        let exposed = self.neighbours(reach).map(|side| (reach & !side).count_ones() as usize);
        let is_short = exposed.iter().sum::<usize>() + 4 * spare
            < self.rules.topology.full_perimeter(self.size);
        if spare == 0 || (is_short && self.rules.greatest_change() <= 0) {
            return Ok(());
        }
        self.work.advance(self.spent, self.budget)?;
        let mut later = later & !reach;
        while later != 0 && self.spent <= self.budget {
            if self.wanted == Wanted::Smallest && self.best.is_some() {
                break;
            }
            let next = later & later.wrapping_neg();
            later ^= next;
            self.extend(zombies | next, later, spare - 1)?;
        }
        Ok(())
    }
}
