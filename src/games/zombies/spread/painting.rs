//! Adding, removing and moving the first zombies.

use std::sync::Arc;

use super::{Setup, Spread};
use crate::engine::zombies::board::Board;
use crate::engine::zombies::rules::Cell;
use crate::explorer::{Edit, Invalid, Stored};
use crate::figure::counted;

const GIVEN: &str = "That zombie is part of the puzzle, and stays where it is.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Infect,
    Cure,
    /// Moves one zombie, in a challenge where there may be none to spare.
    Carry,
    /// Brings one from the reserve, and carries it once it is on the board.
    Fetch,
    Forbid,
    Allow,
}

#[derive(Clone, Copy)]
pub struct BrushStroke {
    pub brush: Brush,
    pub last: Cell,
}

/// Returns the cells from one to another, so that a quick drag leaves no gaps.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
    let between =
        move |a: usize, b: usize, step| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| (between(from.0, to.0, step), between(from.1, to.1, step)))
}

/// The lists keep only the cells that differ from the start.
fn mark(setup: &mut Setup, unpainted: &Board, cell: Cell, brush: Brush) {
    if brush == Brush::Allow {
        Arc::make_mut(&mut setup.forbidden).remove(&cell);
        return;
    }
    if setup.forbidden.contains(&cell) {
        return;
    }
    let (wanted, other) = match brush {
        Brush::Forbid => (&mut setup.forbidden, &mut setup.infected),
        Brush::Cure => (&mut setup.healthy, &mut setup.infected),
        _ => (&mut setup.infected, &mut setup.healthy),
    };
    Arc::make_mut(other).remove(&cell);
    if brush == Brush::Forbid || unpainted.is_infected(cell) == (brush == Brush::Cure) {
        Arc::make_mut(wanted).insert(cell);
    }
}

impl Spread {
    fn is_first_zombie(&self, cell: Cell) -> bool {
        let at_start =
            || (*self.setup.unpainted()).as_ref().is_ok_and(|board| board.is_infected(cell));
        self.setup.infected.contains(&cell) || (!self.setup.healthy.contains(&cell) && at_start())
    }

    pub(super) fn brush_for(&self, cell: Cell) -> Brush {
        match self.is_forbidding {
            true if self.setup.forbidden.contains(&cell) => Brush::Allow,
            true => Brush::Forbid,
            false if self.is_first_zombie(cell) => Brush::Cure,
            false => Brush::Infect,
        }
    }

    /// Takes a stroke on to a cell, and returns it as it then stands.
    pub(super) fn paint(
        &mut self,
        stroke: BrushStroke,
        to: Cell,
        edit: &Edit,
    ) -> Result<BrushStroke, Invalid> {
        let (mut setup, BrushStroke { brush, last }) =
            (Setup { stop_after: None, ..self.setup() }, stroke);
        let start = setup.unpainted();
        let unpainted = (*start).as_ref().map_err(Invalid::clone)?;
        let is_forbidden = setup.forbidden.contains(&to);
        match brush {
            Brush::Carry if last == to && edit.is_locked() && unpainted.is_infected(to) => {
                return Err(Invalid::new(GIVEN));
            }
            Brush::Carry | Brush::Fetch if is_forbidden || self.is_first_zombie(to) => {
                return Ok(stroke);
            }
            Brush::Infect if is_forbidden && last == to => {
                return Err(Invalid::new("No zombie may start on a crossed cell."));
            }
            Brush::Fetch => mark(&mut setup, unpainted, to, brush),
            Brush::Carry => {
                mark(&mut setup, unpainted, last, Brush::Cure);
                mark(&mut setup, unpainted, to, brush);
            }
            _ => line(last, to).for_each(|cell| mark(&mut setup, unpainted, cell, brush)),
        }
        if edit.is_locked() && !setup.healthy.is_empty() {
            return Err(Invalid::new(GIVEN));
        }
        if let Some(allowed) = setup.challenge
            && brush == Brush::Infect
            && setup.painted(unpainted.clone()).infected() > allowed
        {
            return Err(Invalid::new(format!(
                "The challenge allows {}. Drag one to move it, or click one to take it back.",
                counted(allowed, "zombie")
            )));
        }
        self.change(|old| *old = setup)?;
        let brush = if brush == Brush::Fetch { Brush::Carry } else { brush };
        Ok(BrushStroke { brush, last: to })
    }
}
