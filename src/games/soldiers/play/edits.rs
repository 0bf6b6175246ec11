//! The changes that controls, gestures and the solver make to a game.

use std::sync::Arc;

use itertools::Itertools;

use super::Play;
use super::setup::{Move, Place, Setup};
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::rules::{Jump, Position, Rules};
use crate::explorer::{Edit, Invalid, Stored};
use crate::figure::counted;

impl Play {
    /// Makes jumps from `step` on, in place of any that followed it.
    pub(super) fn play(&mut self, step: usize, jumps: &[Jump]) -> Result<(), Invalid> {
        let mut timeline = self.timeline.clone();
        for (index, &jump) in jumps.iter().enumerate() {
            timeline.play(step + index, Move::of(self.rules.lattice, jump))?;
        }
        let setup = Setup { jumps: timeline.moves().clone(), ..self.setup.clone() };
        let advice = self.advice.as_ref().and_then(|advice| advice.after(step, jumps));
        *self =
            Self { pointer: self.pointer.clone(), advice, ..Self::with_timeline(setup, timeline)? };
        Ok(())
    }

    pub(super) fn move_target(&mut self, target: Cell, edit: &mut Edit) {
        let place = Place::of(self.rules.lattice, target);
        edit.report(self.change(|setup| setup.target = place));
    }

    /// Returns the placed soldiers, top row first, or `None` for the full army.
    pub(super) fn army(&self) -> Option<Vec<Cell>> {
        let start = &self.timeline.start().position;
        let soldiers = start.extras().sorted_by_key(|cell| (-cell.height, cell.across));
        (!start.is_infinite()).then(|| soldiers.collect())
    }

    /// Changes the rules or the army, keeping the jumps for as long as they stay legal.
    pub(super) fn restart(&mut self, rules: Rules, mut army: Option<Vec<Cell>>, edit: &mut Edit) {
        let fits = |cell: &Cell| rules.lattice == Lattice::CUBIC || cell.slice() == 0;
        army.iter_mut().for_each(|army| army.retain(fits));
        let mut position = army.clone().map_or_else(Position::full_army, Position::placed);
        let legal = |jump: &Jump| fits(&jump.from) && position.play(rules, *jump).is_ok();
        let jumps: Vec<Jump> = self.survey.jumps.iter().copied().take_while(legal).collect();
        let dropped = self.survey.jumps.len() - jumps.len();
        if edit.report(self.replace(rules, army.as_deref(), &jumps)) && dropped > 0 {
            let dropped = counted(dropped, "jump");
            edit.notify(format!("Dropped {dropped} that can no longer be made."));
            edit.show_step(edit.step().min(jumps.len()));
        }
    }

    pub(super) fn replace(
        &mut self,
        rules: Rules,
        army: Option<&[Cell]>,
        jumps: &[Jump],
    ) -> Result<(), Invalid> {
        let lattice = rules.lattice;
        let places = |army: &[Cell]| army.iter().map(|&cell| Place::of(lattice, cell)).collect();
        let replacement = Setup {
            weights: self.setup.weights,
            drawing: self.setup.drawing,
            slices: self.setup.slices.filter(|_| lattice == Lattice::CUBIC),
            army: army.map(places).map(Arc::new),
            jumps: Arc::new(jumps.iter().map(|&jump| Move::of(lattice, jump)).collect()),
            ..Setup::new(rules, self.target)
        };
        self.change(|setup| *setup = replacement)
    }
}
