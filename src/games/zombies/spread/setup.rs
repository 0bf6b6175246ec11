//! What a file keeps of a board: a start, the cells painted over it, and the rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::queries::Unpainted;
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::engine::zombies::board::{Board, MAX_SIDE};
use crate::engine::zombies::rules::{Cell, Rules, Threshold, Topology};
use crate::explorer::{Imported, Invalid};
use crate::figure::grouped;
use crate::games::zombies::drawing::{Colouring, Perimeter};
use crate::games::zombies::pattern::{Pattern, runs_of};
use crate::store::Query;

pub const MAX_PAINTED: usize = 100_000;
/// Only boards with up to this many cells can step one cell at a time.
pub const MAX_CELLS_SINGLY: usize = 512 * 512;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Start {
    #[default]
    Empty,
    Diagonal,
    Full,
    Random {
        density: f64,
        #[serde(default)]
        seed: u64,
    },
    /// The text is RLE or plaintext, and is placed at the top left.
    Pattern(Arc<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Generation,
    Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    #[serde(default)]
    pub start: Start,
    /// These cells are painted over the start.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub infected: Arc<BTreeSet<Cell>>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub healthy: Arc<BTreeSet<Cell>>,
    /// No zombie may start on these cells, though they can be infected.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub forbidden: Arc<BTreeSet<Cell>>,
    #[serde(default)]
    pub threshold: Threshold,
    #[serde(default)]
    pub topology: Topology,
    #[serde(default)]
    pub pace: Pace,
    #[serde(default)]
    pub colouring: Colouring,
    /// This says whether the marks show when a file does not list what to hide. A challenge hides
    /// them too, and the argument shows them regardless.
    #[serde(default, skip_serializing_if = "is_shown")]
    pub perimeter: Perimeter,
    /// Ends the timeline at this step, as a counterexample does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop_after: Option<usize>,
    /// At most this many zombies may be placed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<usize>,
    /// This spells out the perimeter argument. Without it a challenge hides the perimeter.
    #[serde(default)]
    pub argument: bool,
}

impl Setup {
    pub fn new(size: Size, start: Start) -> Self {
        Self {
            size,
            start,
            infected: Arc::default(),
            healthy: Arc::default(),
            forbidden: Arc::default(),
            threshold: Threshold::default(),
            topology: Topology::default(),
            pace: Pace::default(),
            colouring: Colouring::default(),
            perimeter: Perimeter::default(),
            stop_after: None,
            challenge: None,
            argument: false,
        }
    }

    pub fn import(text: &str) -> Result<Imported<Self>, Invalid> {
        let Pattern { board, rules, notes } = Pattern::read(text).map_err(Invalid::new)?;
        let start = match board.infected() {
            0 => Start::Empty,
            _ => Start::Pattern(runs_of(&board).into()),
        };
        let Rules { threshold, topology } = rules;
        let setup = Self { threshold, topology, ..Self::new(board.size(), start) };
        Ok(Imported { setup, notes: notes.iter().map(ToString::to_string).collect() })
    }

    pub fn rules(&self) -> Rules {
        Rules { threshold: self.threshold, topology: self.topology }
    }

    /// A pattern is read to check it, and the store keeps the board for what follows.
    pub fn check(&self) -> Result<(), Invalid> {
        let size = self.size.within(MAX_SIDE).map_err(|error| Invalid::at("size", error))?;
        if let Start::Random { density, .. } = self.start
            && !(0.0..=1.0).contains(&density)
        {
            return Err(Invalid::at("density", format!("a density is from 0 to 1, not {density}")));
        }
        for (field, cells) in [
            ("infected", &self.infected),
            ("healthy", &self.healthy),
            ("forbidden", &self.forbidden),
        ] {
            if cells.len() > MAX_PAINTED {
                let limit = grouped(MAX_PAINTED);
                let cause = format!("at most {limit} cells can be painted {field}");
                return Err(Invalid::at(field, cause));
            }
            if let Some(cell) = cells.iter().find(|&&cell| !is_on(size, cell)) {
                let cause = format!(
                    "{cell:?} is off the {size} board, whose rows and columns count from 0"
                );
                return Err(Invalid::at(field, cause));
            }
        }
        if let Some(cell) = self.infected.intersection(&self.healthy).next() {
            return Err(Invalid::at("healthy", format!("{cell:?} is listed as infected too")));
        }
        if let Some(cell) = self.infected.intersection(&self.forbidden).next() {
            return Err(Invalid::at("forbidden", format!("{cell:?} is listed as infected too")));
        }
        if self.pace == Pace::Cell && size.cells() > MAX_CELLS_SINGLY {
            let limit = grouped(MAX_CELLS_SINGLY);
            let cause = format!("only boards of up to {limit} cells step one cell at a time");
            return Err(Invalid::at("pace", cause));
        }
        if let Start::Pattern(_) = self.start {
            self.unpainted().as_ref().as_ref().map_err(Invalid::clone)?;
        }
        match self.challenge {
            Some(zombies) if !(1..=size.cells()).contains(&zombies) => {
                let cause =
                    format!("a challenge allows from 1 to {} zombies", grouped(size.cells()));
                Err(Invalid::at("challenge", cause))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn painted(&self, mut board: Board) -> Board {
        self.infected.iter().for_each(|&cell| board.infect(cell));
        self.healthy.iter().chain(&*self.forbidden).for_each(|&cell| board.cure(cell));
        board
    }

    pub fn first_zombies(&self) -> Result<Board, Invalid> {
        self.check()?;
        Ok(self.painted(Result::clone(&self.unpainted())?))
    }

    /// Returns the start of a setup whose size and density have been checked.
    pub(super) fn unpainted(&self) -> Arc<Result<Board, Invalid>> {
        Work::to_the_end(|work| Unpainted::of(self).waited_for(work))
    }

    /// Replaces the start and all painting.
    pub fn restart(&mut self, start: Start) {
        (self.start, self.infected, self.healthy) = (start, Arc::default(), Arc::default());
        self.stop_after = None;
    }

    /// Keeps what still fits.
    pub fn resize(&mut self, size: Size) {
        self.size = size;
        for cells in [&mut self.infected, &mut self.healthy, &mut self.forbidden] {
            Arc::make_mut(cells).retain(|&cell| is_on(size, cell));
        }
        self.challenge = self.challenge.map(|zombies| zombies.min(size.cells()));
        if size.cells() > MAX_CELLS_SINGLY {
            self.pace = Pace::Generation;
        }
    }
}

fn is_shown(perimeter: &Perimeter) -> bool {
    *perimeter == Perimeter::Shown
}

fn is_on(size: Size, (row, column): Cell) -> bool {
    row < size.rows && column < size.columns
}
