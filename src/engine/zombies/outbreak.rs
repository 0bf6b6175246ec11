//! The spread, a generation at a time, with the infected count and the perimeter.
//!
//! Only a tile that has just changed, or that borders a change, can change next, so a generation
//! costs as much as its front is long and nothing for the rest of the board.
//!
//! The perimeter needs no pass of its own. A new zombie covers one edge for each neighbour infected
//! before the step, and exposes one for each neighbour still healthy after it. The first count
//! falls out of finding the cell, and the second out of looking at its tile for the next step.

use std::mem::{replace, swap};

use multiversion::multiversion;

use super::board::Board;
use super::rules::{Rules, Topology};
use super::tile::{self, InfectedNeighbours, LEFT_COLUMN, SIDE, TOP_ROW};
use crate::engine::work::{Cancelled, Work};

/// A census measures one state of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub infected: u32,
    pub perimeter: u32,
}

/// A lane is a row or a column of tiles. The last may be narrower than eight cells.
#[derive(Clone, Copy)]
struct Lane {
    before: u16,
    after: u16,
    /// These shifts move the last line of cells, of this lane and the one before, to the first.
    last: u8,
    last_before: u8,
    /// These cells of the lane's tiles are on the board.
    inside: u64,
}

/// Lists the lanes along one axis, then a spare one for "off the board".
fn lanes(cells: usize, topology: Topology, shift: usize, mask: fn(usize) -> u64) -> Vec<Lane> {
    let count = cells.div_ceil(SIDE);
    let width = |lane: usize| cells.saturating_sub(lane * SIDE).clamp(1, SIDE);
    let (before_first, after_last) = match topology {
        Topology::Plane => (count, count),
        Topology::Torus => (count - 1, 0),
    };
    let lane = |lane: usize| {
        let before = lane.checked_sub(1).unwrap_or(before_first);
        Lane {
            before: before as u16,
            after: if lane + 1 < count { lane + 1 } else { after_last } as u16,
            last: ((width(lane) - 1) * shift) as u8,
            last_before: ((width(before) - 1) * shift) as u8,
            inside: if lane < count { mask(width(lane)) } else { 0 },
        }
    };
    (0..=count).map(lane).collect()
}

/// The front is made of the tiles that are changing.
#[derive(Clone, Copy, Default)]
struct FrontTile {
    row: u16,
    column: u16,
    /// These are the cells that the tile has just gained, until [`look_ahead`] replaces them with
    /// those that it gains next.
    cells: u64,
    /// A bit is set for each tile above, below, left and right in which those cells have a healthy
    /// neighbour.
    wakes: u8,
}

impl FrontTile {
    #[inline(always)]
    fn index(self, stride: usize) -> usize {
        usize::from(self.row) * stride + usize::from(self.column)
    }
}

/// Fills `to` with the wanted items, with no branch for the processor to guess wrong.
#[inline(always)]
fn select(from: &[FrontTile], to: &mut Vec<FrontTile>, wanted: impl Fn(&FrontTile) -> bool) {
    to.resize(from.len(), FrontTile::default());
    let mut kept = 0;
    for item in from {
        to[kept] = *item;
        kept += usize::from(wanted(item));
    }
    to.truncate(kept);
}

pub struct Outbreak {
    board: Board,
    rules: Rules,
    census: Census,
    generation: u32,
    rows: Vec<Lane>,
    columns: Vec<Lane>,
    /// The next step changes these tiles.
    front: Vec<FrontTile>,
    /// This adds up the infected neighbours of the cells that fall next.
    front_contacts: u32,
    scratch: Vec<FrontTile>,
    /// Each tile last joined the front in this generation, which keeps it from being listed twice.
    listed_in: Vec<u32>,
}

impl Outbreak {
    pub fn new(board: Board, rules: Rules) -> Self {
        let size = board.size();
        let rows = lanes(size.rows, rules.topology, SIDE, |rows| tile::corner(rows, SIDE));
        let columns = lanes(size.columns, rules.topology, 1, |wide| tile::corner(SIDE, wide));
        let front = itertools::iproduct!(0..rows.len() as u16 - 1, 0..columns.len() as u16 - 1)
            .map(|(row, column)| FrontTile { row, column, ..FrontTile::default() })
            .map(|tile| FrontTile { cells: board.tiles[tile.index(board.stride)], ..tile })
            .collect();
        let mut outbreak = Self {
            listed_in: vec![0; board.tiles.len()],
            board,
            rules,
            census: Census::default(),
            generation: 0,
            rows,
            columns,
            front,
            front_contacts: 0,
            scratch: Vec::new(),
        };
        look_ahead(&mut outbreak);
        outbreak
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn into_board(self) -> Board {
        self.board
    }

    pub fn census(&self) -> Census {
        self.census
    }

    /// Counts the steps that have changed the board.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn has_stopped(&self) -> bool {
        self.front.is_empty()
    }

    /// Lists what the next step infects, as tile indices and cells.
    pub(super) fn next_infections(&self) -> impl Iterator<Item = (usize, u64)> {
        self.front.iter().map(|tile| (tile.index(self.board.stride), tile.cells))
    }

    /// Infects every cell with enough infected neighbours, all at once.
    pub fn step(&mut self) {
        if self.has_stopped() {
            return;
        }
        self.generation += 1;
        let (stride, generation) = (self.board.stride, self.generation);
        for tile in &self.front {
            self.board.tiles[tile.index(stride)] |= tile.cells;
            self.listed_in[tile.index(stride)] = generation;
        }
        select(&self.front, &mut self.scratch, |tile| tile.wakes != 0);
        for tile in &self.scratch {
            let (row, column) = (self.rows[tile.row as usize], self.columns[tile.column as usize]);
            let rows = [row.before, row.after, tile.row, tile.row];
            let columns = [tile.column, tile.column, column.before, column.after];
            for side in tile::places(tile.wakes.into()) {
                let woken =
                    FrontTile { row: rows[side], column: columns[side], ..FrontTile::default() };
                if replace(&mut self.listed_in[woken.index(stride)], generation) != generation {
                    self.front.push(woken);
                }
            }
        }
        look_ahead(self);
    }

    /// Steps until nothing changes, showing every state to `watch`, the present one first.
    pub fn run(&mut self, work: &Work, mut watch: impl FnMut(&Self)) -> Result<(), Cancelled> {
        loop {
            watch(self);
            if self.has_stopped() {
                return Ok(());
            }
            work.advance(self.census.infected as usize, self.board.size().cells())?;
            self.step();
        }
    }
}

/// Adds the front's new cells to the census, and finds the cells that fall next.
///
/// Tiles go in batches: their surroundings are fetched one by one, then the logic runs on vectors.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vpopcntdq+bmi2",
    "x86_64+avx2+popcnt+bmi2",
    "x86_64+popcnt"
))]
fn look_ahead(outbreak: &mut Outbreak) {
    const BATCH: usize = 32;
    let (tiles, stride) = (&outbreak.board.tiles[..], outbreak.board.stride);
    let (rows, columns) = (&outbreak.rows[..], &outbreak.columns[..]);
    let threshold = outbreak.rules.threshold;
    let (mut gained, mut gained_contacts, mut next_contacts) = (0, 0, 0);
    let [mut infected, mut above, mut below, mut left, mut right] = [[0u64; BATCH]; 5];
    let [mut cells, mut inside, mut wakes] = [[0u64; BATCH]; 3];
    for batch in outbreak.front.chunks_mut(BATCH) {
        for (at, tile) in (0..BATCH).zip(&*batch) {
            let (row, column) = (rows[tile.row as usize], columns[tile.column as usize]);
            let in_row = |row| tiles[FrontTile { row, ..*tile }.index(stride)];
            let in_column = |column| tiles[FrontTile { column, ..*tile }.index(stride)];
            infected[at] = in_row(tile.row);
            above[at] = in_row(row.before) >> row.last_before;
            below[at] = (in_row(row.after) & TOP_ROW) << row.last;
            left[at] = in_column(column.before) >> column.last_before;
            right[at] = (in_column(column.after) & LEFT_COLUMN) << column.last;
            (cells[at], inside[at]) = (tile.cells, row.inside & column.inside);
        }
        cells[batch.len()..].fill(0);
        inside[batch.len()..].fill(0);
        for at in 0..BATCH {
            let mut neighbours = InfectedNeighbours::within(infected[at]);
            neighbours.above |= above[at];
            neighbours.below |= below[at];
            neighbours.left |= left[at] & LEFT_COLUMN;
            neighbours.right |= right[at];
            let next = neighbours.at_least(threshold) & !infected[at] & inside[at];
            let interior = InfectedNeighbours::within(inside[at]);

            gained += cells[at].count_ones();
            gained_contacts += neighbours.contacts(cells[at]);
            next_contacts += neighbours.contacts(next);
            cells[at] = next;
            wakes[at] = u64::from(next & !neighbours.above & !interior.above != 0)
                | u64::from(next & !neighbours.below & !interior.below != 0) << 1
                | u64::from(next & !neighbours.left & !interior.left != 0) << 2
                | u64::from(next & !neighbours.right & !interior.right != 0) << 3;
        }
        for (at, tile) in (0..BATCH).zip(batch) {
            (tile.cells, tile.wakes) = (cells[at], wakes[at] as u8);
        }
    }
    let contacts = gained_contacts + replace(&mut outbreak.front_contacts, next_contacts);
    outbreak.census.infected += gained;
    outbreak.census.perimeter = outbreak.census.perimeter + 4 * gained - contacts;
    select(&outbreak.front, &mut outbreak.scratch, |tile| tile.cells != 0);
    swap(&mut outbreak.front, &mut outbreak.scratch);
}
