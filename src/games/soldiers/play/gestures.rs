//! What clicks and drags on the board mean.

use super::{Play, solid};
use crate::engine::soldiers::lattice::Cell;
use crate::engine::soldiers::rules::{Jump, Jumped, Removal};
use crate::explorer::{Edit, Gesture, Spot};
use crate::figure::{Frame, Point, View};
use crate::games::soldiers::board;

/// Below this many points to a cell, a drag is surely meant to pan.
const MIN_GRABBED: f64 = 6.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Jump,
    Place,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dragged {
    /// The selected soldier is now at this point of the page.
    Soldier(Point),
    Target,
    Brush(Brush, Cell),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Add,
    Remove,
}

impl Play {
    /// In the solid, a click means a landing of the selected soldier or else the soldier in front.
    fn cell_in_solid(&self, spot: Spot, step: usize) -> Option<Cell> {
        let position = &self.timeline.at(step).position;
        let jumps = self.selection(step).map(|from| position.legal_jumps_from(self.rules, from));
        solid::pick(jumps.into_iter().flatten().map(|jump| jump.to), spot.board)
            .or_else(|| solid::pick(position.extras(), spot.board))
    }

    fn cell_under(&self, spot: Spot) -> Cell {
        board::cell_at(self.rules.lattice, self.slices.start() + spot.pane as i32, spot.board)
    }

    /// Returns what a drag from here would carry. A soldier that cannot jump lets the board pan.
    pub(super) fn grab(&self, spot: Spot, frame: &Frame) -> Option<Dragged> {
        let (cell, position) = (self.cell_under(spot), &self.timeline.at(frame.step()).position);
        if !spot.in_pane || self.is_solid() || frame.lens().scale < MIN_GRABBED {
            None
        } else if self.pointer.tool == Tool::Place && cell.is_home() {
            Some(Dragged::Brush(self.brush_for(cell), cell))
        } else if position.legal_jumps_from(self.rules, cell).next().is_some() {
            Some(Dragged::Soldier(spot.page))
        } else {
            (cell == self.target).then_some(Dragged::Target)
        }
    }

    fn brush_for(&self, cell: Cell) -> Brush {
        if self.timeline.start().position.holds(cell) { Brush::Remove } else { Brush::Add }
    }

    pub(super) fn answer(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        let extent = self.extent();
        match gesture {
            Gesture::Hover(spot) => {
                let spot = spot.filter(|spot| spot.in_pane);
                self.pointer.hover = match self.is_solid() {
                    true => spot.and_then(|spot| self.cell_in_solid(spot, edit.step())),
                    false => spot.map(|spot| self.cell_under(spot)),
                };
            }
            Gesture::Click(spot) if spot.in_pane && self.is_solid() => {
                match self.cell_in_solid(spot, edit.step()) {
                    Some(cell) => self.click(cell, edit),
                    None => self.selected = None,
                }
            }
            Gesture::Click(spot) if spot.in_pane => self.click(self.cell_under(spot), edit),
            Gesture::Click(_) | Gesture::SecondaryClick(_) => self.selected = None,
            Gesture::DragStart(spot) => {
                let is_free = |held: &Dragged| *held != Dragged::Target || !edit.is_locked();
                self.pointer.dragged = self.grab(spot, frame).filter(is_free);
                if let Some(Dragged::Soldier(_)) = self.pointer.dragged {
                    self.selected = Some((edit.step(), self.cell_under(spot)));
                }
                self.drag(spot, edit);
            }
            Gesture::Drag(spot) => self.drag(spot, edit),
            Gesture::DragEnd(spot) => match self.pointer.dragged.take() {
                Some(Dragged::Soldier(_)) if spot.in_pane => self.land(self.cell_under(spot), edit),
                Some(Dragged::Soldier(_)) => self.selected = None,
                _ => {}
            },
        }
        // A fitted board would otherwise shift under the pointer.
        if self.extent() != extent {
            edit.look_at(View::of(frame.lens().visible()));
        }
    }

    fn click(&mut self, cell: Cell, edit: &mut Edit) {
        let step = edit.step();
        if self.pointer.tool == Tool::Place {
            if cell.is_home() {
                self.paint(self.brush_for(cell), vec![cell], edit);
            } else {
                edit.notify("Soldiers start below the line.");
            }
        } else if self.timeline.at(step).position.holds(cell) {
            self.selected = Some((step, cell)).filter(|&picked| Some(picked) != self.selected);
        } else {
            self.land(cell, edit);
        }
    }

    fn drag(&mut self, spot: Spot, edit: &mut Edit) {
        let cell = self.cell_under(spot);
        let within = |dragged: Cell| spot.in_pane && dragged.slice() == cell.slice();
        match self.pointer.dragged {
            Some(Dragged::Soldier(_)) => self.pointer.dragged = Some(Dragged::Soldier(spot.page)),
            // Both stay in their slice, since leaving it could change which slices are drawn.
            Some(Dragged::Target)
                if within(self.target) && !cell.is_home() && cell != self.target =>
            {
                self.move_target(cell, edit);
            }
            Some(Dragged::Brush(brush, last)) if within(last) => {
                self.pointer.dragged = Some(Dragged::Brush(brush, cell));
                let lattice = self.rules.lattice;
                let [from, to] = [last, cell].map(|end| board::centre(lattice, end));
                let steps = lattice.distance(last, cell).max(1);
                let stroke =
                    (0..=steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps)));
                let cells = stroke.map(|point| board::cell_at(lattice, cell.slice(), point));
                self.paint(brush, cells.collect(), edit);
            }
            _ => {}
        }
    }

    fn paint(&mut self, brush: Brush, mut cells: Vec<Cell>, edit: &mut Edit) {
        cells.retain(|&cell| cell.is_home() && self.brush_for(cell) == brush);
        cells.dedup();
        let Some(mut army) = self.army().filter(|_| !cells.is_empty()) else { return };
        match brush {
            Brush::Add => army.extend(cells),
            Brush::Remove => army.retain(|cell| !cells.contains(cell)),
        }
        edit.rest();
        self.restart(self.rules, Some(army), edit);
    }

    /// Returns what the next jump does with the soldiers it passes over.
    pub(super) fn jumped(&self) -> Jumped {
        if self.rules.removal == Removal::Optional { self.pointer.jumped } else { Jumped::Removed }
    }

    fn land(&mut self, to: Cell, edit: &mut Edit) {
        let step = edit.step();
        let Some(from) = self.selection(step).filter(|&from| from != to) else { return };
        self.selected = None;
        let jump = Jump { from, to, jumped: self.jumped() };
        if edit.report(self.play(step, &[jump])) {
            edit.show_step(step + 1);
        }
    }
}
