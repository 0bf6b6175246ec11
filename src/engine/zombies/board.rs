//! A board records which cells are infected, at one bit each.

use std::ops::Range;

use super::rules::{Cell, Topology};
use super::tile::{self, SIDE, TOP_ROW};
use crate::engine::random::Random;
use crate::engine::size::{Size, SizeError};
use crate::engine::work::{Cancelled, Work};

pub const MAX_SIDE: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// The tiles are in row order, with a spare empty row and column for "off the board".
    pub(super) tiles: Vec<u64>,
    pub(super) stride: usize,
}

/// Draws a *lot*, a number from [0, 1), for each cell in row order. A random board infects the
/// cells whose lot is below its density, so raising the density only adds zombies.
pub fn draw_lots(
    size: Size,
    mut random: Random,
    work: &Work,
    mut visit: impl FnMut(Cell, f64),
) -> Result<(), Cancelled> {
    const SCALE: f64 = 1.0 / (1u64 << 32) as f64;
    for row in 0..size.rows {
        work.check()?;
        for column in (0..size.columns).step_by(2) {
            let word = random.word();
            visit((row, column), f64::from(word as u32) * SCALE);
            if column + 1 < size.columns {
                visit((row, column + 1), f64::from((word >> 32) as u32) * SCALE);
            }
        }
    }
    Ok(())
}

impl Board {
    pub fn healthy(size: Size) -> Result<Self, SizeError> {
        let size = size.within(MAX_SIDE)?;
        let stride = size.columns.div_ceil(SIDE) + 1;
        Ok(Self { size, tiles: vec![0; stride * (size.rows.div_ceil(SIDE) + 1)], stride })
    }

    /// Cells off the board are left out.
    pub fn with(size: Size, zombies: impl IntoIterator<Item = Cell>) -> Result<Self, SizeError> {
        let mut board = Self::healthy(size)?;
        zombies.into_iter().for_each(|cell| board.infect(cell));
        Ok(board)
    }

    pub fn full(size: Size) -> Result<Self, SizeError> {
        let mut board = Self::healthy(size)?;
        (0..size.rows).for_each(|row| board.infect_run(row, 0..size.columns));
        Ok(board)
    }

    /// Infects the diagonal, then every other cell along the last row or column, and the far
    /// corner. That is ⌈(m + n)/2⌉ zombies, the fewest that take an m×n board.
    pub fn diagonal(size: Size) -> Result<Self, SizeError> {
        let Size { rows, columns } = size.within(MAX_SIDE)?;
        let (short, long) = (rows.min(columns), rows.max(columns));
        let along = (0..short).chain((short + 1..long).step_by(2)).chain([long - 1]);
        Self::with(size, along.map(|place| (place.min(rows - 1), place.min(columns - 1))))
    }

    pub fn random(size: Size, density: f64, random: Random) -> Result<Self, SizeError> {
        let mut board = Self::healthy(size)?;
        Work::to_the_end(|work| board.scatter(density, random, work));
        Ok(board)
    }

    /// Infects each cell with the given chance.
    pub fn scatter(&mut self, density: f64, random: Random, work: &Work) -> Result<(), Cancelled> {
        draw_lots(self.size, random, work, |cell, lot| {
            let index = self.tile_of(cell);
            self.tiles[index] |= u64::from(lot < density) << tile::place(cell);
        })
    }

    /// Adds those of another board's zombies that fit, with the top-left corners together.
    pub fn overlay(&mut self, other: &Self) {
        let rows = self.size.rows.min(other.size.rows);
        let columns = self.size.columns.min(other.size.columns);
        for (corner, cells) in tile::covering(rows, columns) {
            let index = self.tile_of(corner);
            self.tiles[index] |= other.tiles[other.tile_of(corner)] & cells;
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn contains(&self, (row, column): Cell) -> bool {
        row < self.size.rows && column < self.size.columns
    }

    #[inline]
    pub(super) fn tile_of(&self, (row, column): Cell) -> usize {
        row / SIDE * self.stride + column / SIDE
    }

    #[inline]
    pub fn is_infected(&self, cell: Cell) -> bool {
        self.contains(cell) && self.tiles[self.tile_of(cell)] >> tile::place(cell) & 1 == 1
    }

    /// Does nothing off the board.
    pub fn infect(&mut self, cell: Cell) {
        if self.contains(cell) {
            let index = self.tile_of(cell);
            self.tiles[index] |= 1 << tile::place(cell);
        }
    }

    pub fn cure(&mut self, cell: Cell) {
        if self.contains(cell) {
            let index = self.tile_of(cell);
            self.tiles[index] &= !(1 << tile::place(cell));
        }
    }

    /// Infects the part of a run of cells that is on the board.
    pub fn infect_run(&mut self, row: usize, columns: Range<usize>) {
        let (mut column, end) = (columns.start, columns.end.min(self.size.columns));
        while row < self.size.rows && column < end {
            let length = (end - column).min(SIDE - column % SIDE);
            let index = self.tile_of((row, column));
            self.tiles[index] |= TOP_ROW >> (SIDE - length) << tile::place((row, column));
            column += length;
        }
    }

    pub fn infected(&self) -> usize {
        self.tiles.iter().map(|tile| tile.count_ones() as usize).sum()
    }

    pub fn is_full(&self) -> bool {
        self.infected() == self.size.cells()
    }

    /// Lists the infected columns of one row, from the left.
    pub fn zombies_in_row(&self, row: usize) -> impl Iterator<Item = usize> {
        let tiles = &self.tiles[self.tile_of((row, 0))..][..self.stride];
        tiles.iter().enumerate().flat_map(move |(index, tile)| {
            tile::places(tile >> tile::place((row, 0)) & TOP_ROW).map(move |at| index * SIDE + at)
        })
    }

    /// Lists the infected cells in row order.
    pub fn zombies(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.rows).flat_map(|row| self.zombies_in_row(row).map(move |at| (row, at)))
    }

    pub fn infected_neighbours(&self, cell: Cell, topology: Topology) -> usize {
        topology.neighbours(self.size, cell).filter(|&other| self.is_infected(other)).count()
    }

    /// Counts the groups of zombies joined side to side.
    pub fn clusters(&self, topology: Topology) -> usize {
        let (mut unseen, mut frontier, mut clusters) = (self.clone(), Vec::new(), 0);
        for first in self.zombies() {
            clusters += usize::from(unseen.is_infected(first));
            frontier.push(first);
            while let Some(cell) = frontier.pop() {
                if unseen.is_infected(cell) {
                    unseen.cure(cell);
                    frontier.extend(topology.neighbours(self.size, cell));
                }
            }
        }
        clusters
    }
}
