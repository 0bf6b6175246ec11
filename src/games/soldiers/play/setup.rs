//! What a file keeps of a game of soldiers, and how it is checked.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::engine::soldiers::lattice::{Cell, FURTHEST, Lattice, LatticeError, Variant};
use crate::engine::soldiers::rules::{Jump, Jumped, Over, Position, Removal, Rules};
use crate::explorer::{self, Invalid};
use crate::figure::grouped;

pub const MAX_PLACED: usize = 10_000;
pub const MAX_SLICES: i32 = 21;

/// A file writes a cell as `(x, height)`, or as `(x, slice, height)` in three dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a cell such as (0, -1)")]
pub struct Place(i32, i32, #[serde(default, skip_serializing_if = "Option::is_none")] Option<i32>);

impl Place {
    pub fn of(lattice: Lattice, cell: Cell) -> Self {
        if lattice == Lattice::CUBIC {
            Self(cell.x(), cell.slice(), Some(cell.height))
        } else {
            Self(cell.x(), cell.height, None)
        }
    }

    fn cell(self, lattice: Lattice) -> Result<Cell, LatticeError> {
        match self {
            Self(x, slice, Some(height)) => lattice.cell(&[x, slice, height]),
            Self(x, height, None) => lattice.cell(&[x, height]),
        }
    }
}

/// A file writes a jump as `(from, to)` or `(from, to, Kept)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a jump such as ((0, -1), (0, 1))")]
pub struct Move(Place, Place, #[serde(default, skip_serializing_if = "Jumped::is_removed")] Jumped);

impl Move {
    pub fn of(lattice: Lattice, jump: Jump) -> Self {
        Self(Place::of(lattice, jump.from), Place::of(lattice, jump.to), jump.jumped)
    }

    pub fn jump(self, lattice: Lattice) -> Result<Jump, LatticeError> {
        Ok(Jump { from: self.0.cell(lattice)?, to: self.1.cell(lattice)?, jumped: self.2 })
    }
}

/// This says how the weights are labelled, while they are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weights {
    /// There are no labels, and the board opens with its weights switched off.
    #[default]
    Hidden,
    /// There are no labels.
    Areas,
    Powers,
    Decimals,
    /// Whole numbers stand in for the weights, where they can. Elsewhere this means powers.
    Fibonacci,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drawing {
    #[default]
    Slices,
    Solid,
}

impl Drawing {
    fn is_slices(&self) -> bool {
        *self == Self::Slices
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    #[serde(default)]
    pub variant: Variant,
    #[serde(default = "flat")]
    pub dimensions: usize,
    #[serde(default)]
    pub over: Over,
    #[serde(default)]
    pub removal: Removal,
    pub target: Place,
    #[serde(default)]
    pub weights: Weights,
    #[serde(default, skip_serializing_if = "Drawing::is_slices")]
    pub drawing: Drawing,
    /// These are the first and last slice to draw. Without them, those in use are drawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slices: Option<(i32, i32)>,
    /// Without a list, the army is the full infinite one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub army: Option<Arc<Vec<Place>>>,
    #[serde(default)]
    pub jumps: Arc<Vec<Move>>,
}

fn flat() -> usize {
    2
}

impl Setup {
    pub fn new(rules: Rules, target: Cell) -> Self {
        Self {
            variant: rules.lattice.variant(),
            dimensions: rules.lattice.dimensions(),
            over: rules.over,
            removal: rules.removal,
            target: Place::of(rules.lattice, target),
            weights: Weights::default(),
            drawing: Drawing::default(),
            slices: None,
            army: None,
            jumps: Arc::default(),
        }
    }

    pub(super) fn rules(&self) -> Result<Rules, Invalid> {
        if !matches!(self.dimensions, 2 | 3) {
            let cause = format!("a board has 2 or 3 dimensions, not {}", self.dimensions);
            return Err(Invalid::at("dimensions", cause));
        }
        let lattice = Lattice::new(self.variant, self.dimensions);
        let lattice = lattice.map_err(|error| Invalid::at("dimensions", error))?;
        Ok(Rules { lattice, over: self.over, removal: self.removal })
    }

    pub(super) fn target(&self, lattice: Lattice) -> Result<Cell, Invalid> {
        let target = self.target.cell(lattice).map_err(|error| Invalid::at("target", error))?;
        if target.is_home() {
            let cause = "the target must be above the line, on row 1 or higher";
            return Err(Invalid::at("target", cause));
        }
        Ok(target)
    }

    pub(super) fn start(&self, lattice: Lattice) -> Result<Position, Invalid> {
        let Some(army) = &self.army else { return Ok(Position::full_army()) };
        if army.len() > MAX_PLACED {
            let cause = format!("the army is past the limit of {} soldiers", grouped(MAX_PLACED));
            return Err(Invalid::at("army", cause));
        }
        let mut soldiers = FxHashSet::default();
        for (index, place) in army.iter().enumerate() {
            let refuse = |cause: String| Invalid::item("army", index, cause);
            let cell = place.cell(lattice).map_err(|error| refuse(error.to_string()))?;
            if !cell.is_home() {
                let cell = lattice.name(cell);
                return Err(refuse(format!("soldiers start on row 0 or below, not on {cell}")));
            }
            if !soldiers.insert(cell) {
                return Err(refuse(format!("two soldiers stand on {}", lattice.name(cell))));
            }
        }
        Ok(Position::placed(soldiers))
    }

    pub(super) fn chosen_slices(&self) -> Result<Option<RangeInclusive<i32>>, Invalid> {
        let Some((first, last)) = self.slices else { return Ok(None) };
        let on_board = Cell::new(first, last).is_on_board();
        if on_board && (0..MAX_SLICES).contains(&(last - first)) {
            return Ok(Some(first..=last));
        }
        let cause = format!(
            "give the first and last of at most {MAX_SLICES} slices, from −{FURTHEST} to {FURTHEST}"
        );
        Err(Invalid::at("slices", cause))
    }
}

/// The timeline needs a position that knows its own rules.
#[derive(Clone)]
pub struct State {
    pub rules: Rules,
    pub position: Position,
}

impl explorer::Position for State {
    type Move = Move;
    type Illegal = String;

    fn play(&mut self, chosen: &Move) -> Result<(), String> {
        let lattice = self.rules.lattice;
        let jump = chosen.jump(lattice).map_err(|error| error.to_string())?;
        self.position.play(self.rules, jump).map_err(|cause| {
            let [from, to] = [jump.from, jump.to].map(|cell| lattice.name(cell));
            format!("there is no jump from {from} to {to}, because {cause}")
        })
    }
}
