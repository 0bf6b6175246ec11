//! Where soldiers stand: cells, their neighbours, and distance in steps.

use std::ops::{Add, Mul, Sub};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// No coordinate is further from 0 than this.
pub const FURTHEST: i32 = 10_000;
pub const MAX_DIMENSIONS: usize = 1_000;
/// A cell has room for this many coordinates. The weight argument also works in more dimensions.
pub const CELL_AXES: usize = 4;

/// This is a cell, or the step between two. Axes that the lattice lacks stay at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub across: [i32; 3],
    pub height: i32,
}

impl Cell {
    pub const fn new(x: i32, height: i32) -> Self {
        Self::in_slice(x, 0, height)
    }

    /// Makes a cell of the three-dimensional board.
    pub const fn in_slice(x: i32, slice: i32, height: i32) -> Self {
        Self { across: [x, slice, 0], height }
    }

    pub const fn x(self) -> i32 {
        self.across[0]
    }

    pub const fn slice(self) -> i32 {
        self.across[1]
    }

    /// A cell is home if it is on the army's side of the line.
    pub const fn is_home(self) -> bool {
        self.height <= 0
    }

    pub fn is_on_board(self) -> bool {
        self.extent() <= FURTHEST.unsigned_abs()
    }

    /// Returns the largest absolute value of a coordinate.
    pub fn extent(self) -> u32 {
        let [x, y, z] = self.across.map(i32::unsigned_abs);
        x.max(y).max(z).max(self.height.unsigned_abs())
    }

    /// Returns the single step of which this straight jump is a multiple.
    pub fn direction(self) -> Self {
        Self { across: self.across.map(i32::signum), height: self.height.signum() }
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.across, other.across);
        Self { across: [a + x, b + y, c + z], height: self.height + other.height }
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let ([a, b, c], [x, y, z]) = (self.across, other.across);
        Self { across: [a - x, b - y, c - z], height: self.height - other.height }
    }
}

impl Mul<i32> for Cell {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        let [x, y, z] = self.across;
        Self { across: [x * times, y * times, z * times], height: self.height * times }
    }
}

/// The variant says which cells are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variant {
    /// Neighbours lie along the axes.
    #[default]
    Orthogonal,
    /// Neighbours lie along the axes and the diagonals.
    Diagonal,
    /// Neighbours lie along the axes and (1, −1), as if each row stood half a cell to the right of
    /// the one below.
    Hexagonal,
}

impl Variant {
    /// Counts the slanted lines through a cell along which soldiers may also jump.
    pub(super) fn slants(self) -> usize {
        match self {
            Self::Orthogonal => 0,
            Self::Hexagonal => 1,
            Self::Diagonal => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lattice {
    variant: Variant,
    dimensions: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LatticeError {
    #[error("the number of dimensions must be from 1 to {MAX_DIMENSIONS}, not {0}")]
    Dimensions(usize),
    #[error("diagonal and hexagonal boards have 2 dimensions, not {0}")]
    OnlyFlat(usize),
    #[error("a cell of this board has {expected} coordinates, but {written} has {found}")]
    Coordinates { written: String, expected: usize, found: usize },
    #[error("{0} is off the board, whose coordinates run from −{FURTHEST} to {FURTHEST}")]
    OffBoard(String),
}

impl Default for Lattice {
    fn default() -> Self {
        Self::SQUARE
    }
}

impl Lattice {
    pub const SQUARE: Self = Self { variant: Variant::Orthogonal, dimensions: 2 };
    pub const DIAGONAL: Self = Self { variant: Variant::Diagonal, dimensions: 2 };
    pub const HEXAGONAL: Self = Self { variant: Variant::Hexagonal, dimensions: 2 };
    pub const CUBIC: Self = Self { variant: Variant::Orthogonal, dimensions: 3 };

    pub fn new(variant: Variant, dimensions: usize) -> Result<Self, LatticeError> {
        if !(1..=MAX_DIMENSIONS).contains(&dimensions) {
            Err(LatticeError::Dimensions(dimensions))
        } else if variant != Variant::Orthogonal && dimensions != 2 {
            Err(LatticeError::OnlyFlat(dimensions))
        } else {
            Ok(Self { variant, dimensions })
        }
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn dimensions(self) -> usize {
        self.dimensions
    }

    /// Lists the steps from a cell to its neighbours, upward first.
    pub fn steps(self) -> impl Iterator<Item = Cell> + Clone {
        const AXES: [Cell; CELL_AXES] = [
            Cell::new(0, 1),
            Cell::new(1, 0),
            Cell::in_slice(0, 1, 0),
            Cell { across: [0, 0, 1], height: 0 },
        ];
        const SLANTS: [Cell; 2] = [Cell::new(-1, 1), Cell::new(1, 1)];
        let slants = self.variant.slants();
        let lines = AXES.into_iter().take(self.dimensions).chain(SLANTS.into_iter().take(slants));
        lines.flat_map(|step| [step, step * -1])
    }

    /// Counts the fewest steps between two cells.
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let gap = to - from;
        match self.variant {
            Variant::Orthogonal => {
                let [x, y, z] = gap.across;
                (x.abs() + y.abs() + z.abs() + gap.height.abs()).unsigned_abs()
            }
            Variant::Diagonal => gap.extent(),
            Variant::Hexagonal => gap.extent().max((gap.x() + gap.height).unsigned_abs()),
        }
    }

    /// Returns one coordinate for each dimension, with the height last.
    pub fn coordinates(self, cell: Cell) -> Vec<i32> {
        let across = cell.across.into_iter().chain(std::iter::repeat(0));
        across.take(self.dimensions - 1).chain([cell.height]).collect()
    }

    /// Makes a cell from its coordinates, with the height last.
    pub fn cell(self, coordinates: &[i32]) -> Result<Cell, LatticeError> {
        let (expected, found) = (self.dimensions.min(CELL_AXES), coordinates.len());
        let Some((&height, across)) = coordinates.split_last().filter(|_| found == expected) else {
            return Err(LatticeError::Coordinates { written: tuple(coordinates), expected, found });
        };
        let mut cell = Cell::new(0, height);
        cell.across[..across.len()].copy_from_slice(across);
        if cell.is_on_board() { Ok(cell) } else { Err(LatticeError::OffBoard(tuple(coordinates))) }
    }

    /// Writes a cell as people read it, such as (0, −1).
    pub fn name(self, cell: Cell) -> String {
        tuple(&self.coordinates(cell))
    }
}

fn tuple(coordinates: &[i32]) -> String {
    format!("({})", coordinates.iter().join(", ").replace('-', "−"))
}
