//! The rules of Conway's soldiers.
//!
//! An army stands at height 0 and below. A soldier jumps over a neighbour into the empty cell
//! beyond, and the neighbour is removed. How high can anyone get? Each generalisation changes one
//! thing: the lattice, how many soldiers are jumped, or whether they have to go.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::lattice::{Cell, FURTHEST, Lattice};

/// This says how many soldiers in a line a jump passes over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Over {
    #[default]
    One,
    Two,
    OneOrTwo,
}

impl Over {
    /// Lists the numbers of steps that a jump may cover, shortest first.
    pub fn lengths(self) -> &'static [i32] {
        match self {
            Self::One => &[2],
            Self::Two => &[3],
            Self::OneOrTwo => &[2, 3],
        }
    }
}

/// This says whether jumped soldiers have to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Removal {
    #[default]
    Always,
    Optional,
}

/// This says what one jump does with the soldiers that it passes over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Jumped {
    #[default]
    Removed,
    Kept,
}

impl Jumped {
    pub fn is_removed(&self) -> bool {
        *self == Self::Removed
    }
}

/// The default is Conway's game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub lattice: Lattice,
    pub over: Over,
    pub removal: Removal,
}

impl Rules {
    /// Returns Conway's rules on another lattice.
    pub fn on(lattice: Lattice) -> Self {
        Self { lattice, ..Self::default() }
    }

    /// Lists the jumps from a cell that some position would allow. Each removes what it jumps.
    pub fn jumps_from(self, from: Cell) -> impl Iterator<Item = Jump> {
        self.lattice.steps().flat_map(move |step| {
            self.over.lengths().iter().map(move |&length| Jump::new(from, from + step * length))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    pub from: Cell,
    pub to: Cell,
    pub jumped: Jumped,
}

impl Jump {
    pub fn new(from: Cell, to: Cell) -> Self {
        Self { from, to, jumped: Jumped::Removed }
    }

    /// Lists the cells between the two ends.
    pub fn over(self) -> impl Iterator<Item = Cell> {
        let gap = self.to - self.from;
        let step = gap.direction();
        (1..gap.extent() as i32).map(move |steps| self.from + step * steps)
    }

    /// Lists the cells that the jump empties.
    pub fn vacated(self) -> impl Iterator<Item = Cell> {
        let removed = self.over().filter(move |_| self.jumped.is_removed());
        std::iter::once(self.from).chain(removed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalJump {
    #[error("it leaves the board, whose coordinates run from −{FURTHEST} to {FURTHEST}")]
    OffBoard,
    #[error("these rules have no jump of that length and direction")]
    Shape,
    #[error("no soldier stands where it starts")]
    NoJumper,
    #[error("it passes over an empty cell")]
    NothingToJump,
    #[error("it lands on another soldier")]
    Occupied,
    #[error("these rules always remove the jumped soldier")]
    MustRemove,
}

/// A position says who stands where. An infinite army is kept as its changes from the half-space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    infinite: bool,
    exceptions: FxHashSet<Cell>,
}

impl Position {
    /// The full army has a soldier on every cell at height 0 and below.
    pub fn full_army() -> Self {
        Self { infinite: true, exceptions: FxHashSet::default() }
    }

    pub fn placed(soldiers: impl IntoIterator<Item = Cell>) -> Self {
        Self { infinite: false, exceptions: soldiers.into_iter().collect() }
    }

    pub fn is_infinite(&self) -> bool {
        self.infinite
    }

    /// Counts the soldiers, unless there are infinitely many.
    pub fn count(&self) -> Option<usize> {
        (!self.infinite).then_some(self.exceptions.len())
    }

    pub fn holds(&self, cell: Cell) -> bool {
        (self.infinite && cell.is_home()) != self.exceptions.contains(&cell)
    }

    /// Lists the soldiers apart from those of an infinite army's half-space, in no fixed order.
    pub fn extras(&self) -> impl Iterator<Item = Cell> {
        self.exceptions.iter().copied().filter(|cell| !(self.infinite && cell.is_home()))
    }

    /// Lists the empty cells of an infinite army's half-space, in no fixed order.
    pub fn gaps(&self) -> impl Iterator<Item = Cell> {
        self.exceptions.iter().copied().filter(|cell| self.infinite && cell.is_home())
    }

    /// Lists the soldiers that these jumps start from or pass over, top row first.
    pub fn used_by(&self, jumps: impl IntoIterator<Item = Jump>) -> Vec<Cell> {
        let used = jumps.into_iter().flat_map(|jump| jump.over().chain([jump.from]));
        let soldiers = used.filter(|&cell| self.holds(cell));
        soldiers.sorted_by_key(|cell| (-cell.height, cell.across)).dedup().collect()
    }

    pub fn check(&self, rules: Rules, jump: Jump) -> Result<(), IllegalJump> {
        if !jump.from.is_on_board() || !jump.to.is_on_board() {
            Err(IllegalJump::OffBoard)
        } else if !rules.jumps_from(jump.from).any(|shape| shape.to == jump.to) {
            Err(IllegalJump::Shape)
        } else if jump.jumped == Jumped::Kept && rules.removal == Removal::Always {
            Err(IllegalJump::MustRemove)
        } else {
            self.check_cells(jump)
        }
    }

    /// This is the part of [`Self::check`] that depends on the position. The shape must be legal.
    pub fn check_cells(&self, jump: Jump) -> Result<(), IllegalJump> {
        if !self.holds(jump.from) {
            Err(IllegalJump::NoJumper)
        } else if !jump.over().all(|cell| self.holds(cell)) {
            Err(IllegalJump::NothingToJump)
        } else if self.holds(jump.to) {
            Err(IllegalJump::Occupied)
        } else {
            Ok(())
        }
    }

    pub fn legal_jumps_from(&self, rules: Rules, from: Cell) -> impl Iterator<Item = Jump> {
        let legal = |jump: &Jump| jump.to.is_on_board() && self.check_cells(*jump).is_ok();
        rules.jumps_from(from).filter(legal)
    }

    pub fn can_jump(&self, rules: Rules) -> bool {
        self.infinite
            || self.extras().any(|from| self.legal_jumps_from(rules, from).next().is_some())
    }

    pub fn play(&mut self, rules: Rules, jump: Jump) -> Result<(), IllegalJump> {
        self.check(rules, jump)?;
        self.flip(jump);
        Ok(())
    }

    /// Makes a jump known to be legal, or takes back the last one made.
    pub fn flip(&mut self, jump: Jump) {
        for cell in jump.vacated().chain([jump.to]) {
            if !self.exceptions.remove(&cell) {
                self.exceptions.insert(cell);
            }
        }
    }
}
