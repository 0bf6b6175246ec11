//! The candidate's controls. Gestures go to the game's own board.

use egui::Ui;
use itertools::Itertools;

use super::report::{above_band, count};
use super::tab::{Invent, Inventable};
use crate::engine::invent::candidate::{Candidate, Variable};
use crate::engine::invent::formula::FUNCTIONS;
use crate::engine::invent::hunt::Found;
use crate::engine::invent::notation::variable_tex;
use crate::explorer::puzzle::Puzzling;
use crate::explorer::{Edit, Gesture, Panel, Spot};
use crate::figure::{Frame, grouped};
use crate::store::Query;
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

impl<T: Inventable> Invent<T> {
    fn show_example(&mut self, found: &Found<T::Example>, edit: &mut Edit) {
        if edit.report(self.board.change(|setup| T::put_on_board(setup, &found.example))) {
            // A board whose steps are still being computed ends up on the last of them too.
            edit.show_step(usize::MAX);
            edit.fit();
        }
    }

    fn suggestions(&mut self, ui: &mut Ui, edit: &mut Edit) {
        form::buttons(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            for &suggestion in T::SUGGESTIONS {
                if form::chip(ui, suggestion, suggestion == self.candidate.text).clicked() {
                    edit.report(self.propose(suggestion));
                }
            }
        });
    }

    fn examples(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let findings = self.hunt().finished();
        let [rises, falls, keeps, unclear, undefined] = match findings.as_deref() {
            Some(all) => [&all.rises, &all.falls, &all.keeps, &all.unclear, &all.undefined],
            None => [&None; 5],
        };
        let usual = [("Up", rises), ("Down", falls), ("Level", keeps)];
        let odd = [("Unclear", unclear), ("No value", undefined)];
        text::note(ui, "Show the smallest move that goes");
        form::buttons(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            for (name, found) in usual.into_iter().chain(odd.into_iter().filter(|k| k.1.is_some()))
            {
                let button = ui.add_enabled_ui(found.is_some(), |ui| form::button(ui, name)).inner;
                let button =
                    button.on_hover_text(format!("Moves found: {}", grouped(count(found))));
                if let Some(found) = found.as_ref().filter(|_| button.clicked()) {
                    self.show_example(found, edit);
                }
            }
        });
    }
}

fn glossary(ui: &mut Ui, heading: &str, variables: &[Variable]) {
    if !variables.is_empty() {
        text::note(ui, heading);
    }
    for Variable { name, meaning } in variables {
        text::body(ui, format!("${}$: {meaning}", variable_tex(name)));
    }
}

impl<T: Inventable> Panel for Invent<T> {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let check = |typed: &str| Candidate::parse(typed, T::VOCABULARY).map(|_| typed.to_owned());
        let current = &self.candidate.text;
        if let Some(typed) = field::row(ui, "Candidate", current, Apply::OnEnter, check) {
            edit.report(self.propose(&typed));
        }
        self.suggestions(ui, edit);
        self.examples(ui, edit);
        form::fold(ui, "What you can type", |ui| {
            let summed = format!("A weight, which is summed over the {}", T::VOCABULARY.pieces);
            glossary(ui, &summed, T::VOCABULARY.per_piece);
            glossary(ui, "Measures of the whole position", T::VOCABULARY.measures);
            let functions = FUNCTIONS.iter().map(|(name, _)| name).join(", ");
            text::note(ui, format!("Also + − * / ^, phi, pi, e, mod, min, max, {functions}."));
        });
        form::fold(ui, "The board", |ui| self.board.controls(ui, edit));
    }

    fn display_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        self.board.display_controls(ui, edit);
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        self.board.gesture(gesture, &above_band(frame), edit);
    }

    fn grabs(&self, spot: Spot, frame: &Frame) -> bool {
        self.board.grabs(spot, &above_band(frame))
    }

    fn copy(&self, edit: &mut Edit) {
        self.board.copy(edit);
    }

    fn paste(&mut self, text: &str, edit: &mut Edit) {
        self.board.paste(text, edit);
    }

    fn play_again(&mut self, edit: &mut Edit) {
        self.board.play_again(edit);
    }

    fn computer_to_move(&self) -> bool {
        self.board.computer_to_move()
    }

    fn computer_move(&mut self, edit: &mut Edit) {
        self.board.computer_move(edit);
    }

    fn puzzling(&self) -> Option<&dyn Puzzling> {
        Some(self)
    }

    fn puzzling_mut(&mut self) -> Option<&mut dyn Puzzling> {
        Some(self)
    }

    fn poll(&mut self, edit: &mut Edit) {
        self.board.poll(edit);
        if self.awaiting_verdict
            && let Some(findings) = self.hunt().finished()
        {
            self.awaiting_verdict = false;
            // In a puzzle, a move that changes nothing counts against a formula too.
            let level = findings.keeps.as_ref().filter(|_| edit.is_locked());
            if let Some(found) = findings.counterexample().or(level) {
                self.show_example(found, edit);
                self.counterexample = Some(self.board.setup());
            }
        }
    }
}
