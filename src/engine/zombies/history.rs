//! A whole outbreak, kept as the step at which each cell *fell*, that is, was infected.
//!
//! Nobody recovers, so the board at any step is the cells that had fallen by then. Looking up a
//! cell at any step costs one comparison, and no board is stored for any step.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use super::board::Board;
use super::outbreak::{Census, Outbreak};
use super::rules::{Cell, Rules};
use super::tile::{self, SIDE};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

/// This holds the step at which each cell fell, tile by tile. First zombies and survivors have 0.
#[derive(Debug, Default)]
struct InfectionSteps {
    low: Vec<u16>,
    /// The upper 16 bits are left out until a run passes 65,535 steps, which few do.
    high: Vec<u16>,
}

impl InfectionSteps {
    fn for_board(board: &Board) -> Self {
        Self { low: vec![0; board.tiles.len() * SIDE * SIDE], high: Vec::new() }
    }

    fn record(&mut self, tile: usize, cells: u64, step: u32) {
        let (low, high) = (step as u16, (step >> 16) as u16);
        if high > 0 && self.high.is_empty() {
            self.high = vec![0; self.low.len()];
        }
        for slot in tile::places(cells).map(|place| tile * SIDE * SIDE + place) {
            self.low[slot] = low;
            if high > 0 {
                self.high[slot] = high;
            }
        }
    }

    #[inline]
    fn get(&self, tile: usize, place: usize) -> Option<usize> {
        let half =
            |half: &[u16]| half.get(tile * SIDE * SIDE + place).map_or(0, |&bits| bits as usize);
        Some(half(&self.high) << 16 | half(&self.low)).filter(|&step| step > 0)
    }
}

#[derive(Debug)]
pub struct History {
    id: u64,
    start: Board,
    rules: Rules,
    infection_steps: InfectionSteps,
    censuses: Vec<Census>,
    /// When steps are single cells, this lists the cell that each infects.
    order: Vec<Cell>,
}

impl History {
    fn new(start: Board, rules: Rules, fell: InfectionSteps, censuses: Vec<Census>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, start, rules, infection_steps: fell, censuses, order: Vec::new() }
    }

    /// Says how much memory the history takes.
    pub fn bytes(&self) -> usize {
        let InfectionSteps { low, high } = &self.infection_steps;
        size_of_val(&*self.start.tiles)
            + size_of_val(&**low)
            + size_of_val(&**high)
            + size_of_val(&*self.censuses)
            + size_of_val(&*self.order)
    }

    /// Makes a history of the start alone, which can stand in while the rest is worked out.
    pub fn unspread(start: Board, rules: Rules) -> Self {
        let outbreak = Outbreak::new(start, rules);
        let (censuses, start) = (vec![outbreak.census()], outbreak.into_board());
        Self::new(start, rules, InfectionSteps::default(), censuses)
    }

    /// Each step is a generation.
    pub fn by_generation(start: Board, rules: Rules, work: &Work) -> Result<Self, Cancelled> {
        let (mut infection_steps, mut censuses) = (InfectionSteps::for_board(&start), Vec::new());
        Outbreak::new(start.clone(), rules).run(work, |outbreak| {
            censuses.push(outbreak.census());
            for (tile, cells) in outbreak.next_infections() {
                infection_steps.record(tile, cells, outbreak.generation() + 1);
            }
        })?;
        Ok(Self::new(start, rules, infection_steps, censuses))
    }

    /// Each step is one cell: the generations in turn, each in reading order.
    pub fn by_cell(start: Board, rules: Rules, work: &Work) -> Result<Self, Cancelled> {
        let generations = Self::by_generation(start, rules, work)?;
        let Size { rows, columns } = generations.size();
        let mut order: Vec<Cell> = itertools::iproduct!(0..rows, 0..columns)
            .filter(|&cell| generations.fell_at(cell).is_some_and(|step| step > 0))
            .collect();
        order.sort_by_cached_key(|&cell| generations.fell_at(cell));

        let mut board = generations.start.clone();
        let (mut infection_steps, mut census) =
            (InfectionSteps::for_board(&board), generations.census(0));
        let mut censuses = vec![census];
        for (step, &cell) in (1..).zip(&order) {
            work.check()?;
            let covered = board.infected_neighbours(cell, rules.topology) as u32;
            board.infect(cell);
            let exposed = 4 - board.infected_neighbours(cell, rules.topology) as u32;
            census.infected += 1;
            census.perimeter = census.perimeter + exposed - covered;
            censuses.push(census);
            infection_steps.record(board.tile_of(cell), 1 << tile::place(cell), step);
        }
        Ok(Self { order, ..Self::new(generations.start, rules, infection_steps, censuses) })
    }

    /// Tells histories apart without comparing their boards.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Counts the steps that change the board.
    pub fn steps(&self) -> usize {
        self.censuses.len() - 1
    }

    /// There is one census for each state, the start included.
    pub fn censuses(&self) -> &[Census] {
        &self.censuses
    }

    /// Past the last step nothing changes.
    pub fn census(&self, step: usize) -> Census {
        self.censuses[step.min(self.steps())]
    }

    /// Returns what a step added to the perimeter.
    pub fn change(&self, step: usize) -> i64 {
        let [before, after] =
            [step.saturating_sub(1), step].map(|step| self.census(step).perimeter);
        i64::from(after) - i64::from(before)
    }

    pub fn takes_the_board(&self) -> bool {
        self.census(self.steps()).infected as usize == self.size().cells()
    }

    /// Returns the step that infected a cell: 0 for the first zombies, and `None` for survivors.
    #[inline]
    pub fn fell_at(&self, cell: Cell) -> Option<usize> {
        if !self.start.contains(cell) {
            return None;
        }
        let (tile, place) = (self.start.tile_of(cell), tile::place(cell));
        if self.start.tiles[tile] >> place & 1 == 1 {
            Some(0)
        } else {
            self.infection_steps.get(tile, place)
        }
    }

    /// Labels some columns of a row, a tile at a time. A first zombie gets `first`, and any other
    /// cell the entry of `by_step` for the step at which it fell, which is 0 for a survivor.
    pub fn label_row(
        &self,
        row: usize,
        columns: Range<usize>,
        first: u8,
        by_step: &[u8],
        labels: &mut [u8],
    ) {
        let InfectionSteps { low, high } = &self.infection_steps;
        let (skipped, place) = (columns.start % SIDE, tile::place((row, 0)));
        let mut whole_tiles = vec![[by_step[0]; SIDE]; (skipped + columns.len()).div_ceil(SIDE)];
        for (tile, labels) in (self.start.tile_of((row, columns.start))..).zip(&mut whole_tiles) {
            let slots = tile * SIDE * SIDE + place..tile * SIDE * SIDE + place + SIDE;
            if let Some(low) = low.get(slots.clone()) {
                let high = high.get(slots).unwrap_or(&[0; SIDE]);
                let step = |at: usize| usize::from(high[at]) << 16 | usize::from(low[at]);
                *labels = std::array::from_fn(|at| by_step[step(at)]);
            }
            let firsts = self.start.tiles[tile] >> place & tile::TOP_ROW;
            tile::places(firsts).for_each(|at| labels[at] = first);
        }
        labels.copy_from_slice(&whole_tiles.as_flattened()[skipped..][..columns.len()]);
    }

    #[inline]
    pub fn is_infected(&self, cell: Cell, step: usize) -> bool {
        self.fell_at(cell).is_some_and(|fell| fell <= step)
    }

    /// Returns the cell that a step infected, in a history made [`by_cell`](Self::by_cell).
    pub fn victim(&self, step: usize) -> Option<Cell> {
        self.order.get(step.checked_sub(1)?).copied()
    }

    pub fn is_by_cell(&self) -> bool {
        !self.order.is_empty()
    }

    pub fn board_at(&self, step: usize) -> Board {
        let mut board = self.start.clone();
        for (tile, cells) in board.tiles.iter_mut().enumerate().filter(|_| step > 0) {
            for place in 0..SIDE * SIDE {
                let fallen = self.infection_steps.get(tile, place).is_some_and(|fell| fell <= step);
                *cells |= u64::from(fallen) << place;
            }
        }
        board
    }
}
