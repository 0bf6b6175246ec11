//! The controls and gestures of a game of Chomp.

use egui::Ui;

use super::{Play, Setup};
use crate::engine::chomp::rules::{Bite, MAX_SIDE};
use crate::engine::chomp::solver::REACH;
use crate::engine::size::Size;
use crate::explorer::players::Seat;
use crate::explorer::{Edit, Gesture, Panel, Stored};
use crate::figure::Frame;
use crate::games::chomp::bar_figure::square_at;
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

impl Play {
    fn restart(&mut self, size: Size, edit: &mut Edit) {
        let players = self.players.clone();
        if edit.report(self.change(|setup| *setup = Setup { players, ..Setup::new(size) })) {
            edit.rest();
            edit.fit();
        }
    }

    fn make(&mut self, step: usize, bite: Bite, edit: &mut Edit) {
        match self.bite(step, bite) {
            Ok(step) => edit.show_step(step),
            Err(refusal) => edit.notify(refusal),
        }
    }
}

impl Panel for Play {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let read = |typed: &str| typed.parse::<Size>()?.within(MAX_SIDE);
        let typed = field::row(ui, "Size", &self.size().to_string(), Apply::OnEnter, read);
        if let Some(size) = typed.filter(|&size| size != self.size()) {
            self.restart(size, edit);
        }
        if !matches!(self.solvable_from, Some((0, _))) {
            text::note(ui, format!("{REACH} It takes over once what is left is that small."));
        }
        self.players.show(ui, Seat::USUAL);
        let played = self.timeline.steps() > 0;
        if ui.add_enabled_ui(played, |ui| form::button(ui, "Clear moves")).inner.clicked() {
            self.restart(self.size(), edit);
        }
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        let step = frame.step();
        match gesture {
            Gesture::Hover(spot) => self.hover = spot.and_then(square_at),
            Gesture::Click(spot) => {
                match square_at(spot).filter(|&square| self.timeline.at(step).holds(square)) {
                    Some(_) if self.players.is_computer_turn(step) => {
                        edit.notify("It is the computer's turn.");
                    }
                    Some(bite) => self.make(step, bite, edit),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn computer_to_move(&self) -> bool {
        self.players.is_computer_turn(self.timeline.steps()) && !self.timeline.end().is_finished()
    }

    fn computer_move(&mut self, edit: &mut Edit) {
        if let Some(bite) = self.computers_bite() {
            self.make(self.timeline.steps(), bite, edit);
        }
    }
}
