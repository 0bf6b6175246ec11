//! The controls beside the board.

use egui::Ui;

use super::Play;
use super::advice::Question;
use super::gestures::Tool;
use super::setup::{Drawing, MAX_SLICES, Weights};
use super::weighing::MAX_FIBONACCI_DISTANCE;
use crate::engine::soldiers::lattice::{FURTHEST, Lattice};
use crate::engine::soldiers::rules::{Jumped, Over, Removal, Rules};
use crate::engine::soldiers::weight::Base;
use crate::explorer::puzzle::Puzzling;
use crate::explorer::{Edit, Gesture, Panel, Spot, Stored};
use crate::figure::Frame;
use crate::games::soldiers::words;
use crate::ui::{form, text};

impl Panel for Play {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut target = self.target;
        if form::number(ui, "Target level", &mut target.height, 1..=FURTHEST) {
            self.move_target(target, edit);
        }
        let was_solid = self.is_solid();
        self.army_controls(ui, edit);
        if self.may_be_solid() {
            let options = [(Drawing::Slices, "Slices"), (Drawing::Solid, "Solid")];
            form::choice(ui, "Drawn as", &mut self.setup.drawing, &options);
        }
        if self.rules.removal == Removal::Optional {
            let options = [(Jumped::Removed, "Remove"), (Jumped::Kept, "Keep")];
            form::choice(ui, "Jumped", &mut self.pointer.jumped, &options);
        }
        form::buttons(ui, |ui| {
            if form::button(ui, "Hint").clicked() {
                self.ask(Question::Hint, edit.step());
            }
            if form::button(ui, "Find an army").clicked() {
                self.ask(Question::FindArmy, edit.step());
            }
            if form::button_if(ui, self.timeline.steps() > 0, "Clear moves") {
                self.play_again(edit);
            }
        });
        form::fold(ui, "Rules", |ui| self.rule_controls(ui, edit));
        form::fold(ui, "More", |ui| self.further_controls(ui, edit));
        if self.is_solid() != was_solid {
            edit.fit();
        }
    }

    fn display_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        if self.is_solid() {
            return;
        }
        let unlabelled =
            if self.setup.weights == Weights::Hidden { Weights::Hidden } else { Weights::Areas };
        let options = [
            (unlabelled, "None"),
            (Weights::Powers, "Powers"),
            (Weights::Decimals, "Values"),
            (Weights::Fibonacci, "Fibonacci numbers"),
        ];
        form::menu(ui, "Labels", &mut self.setup.weights, &options);
        if self.setup.weights == Weights::Fibonacci && !self.can_use_fibonacci() {
            text::note(
                ui,
                format!(
                    "Fibonacci numbers need a placed army within {MAX_FIBONACCI_DISTANCE} steps of the target, and jumps over one soldier."
                ),
            );
        }
        if self.rules.lattice == Lattice::CUBIC {
            let (mut first, mut last) = self.slices.clone().into_inner();
            let lowest = (last - MAX_SLICES + 1).max(-FURTHEST);
            let mut changed = form::number(ui, "First slice", &mut first, lowest..=last);
            let highest = (first + MAX_SLICES - 1).min(FURTHEST);
            changed |= form::number(ui, "Last slice", &mut last, first..=highest);
            if changed {
                edit.report(self.change(|setup| setup.slices = Some((first, last))));
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        self.answer(gesture, frame, edit);
    }

    fn grabs(&self, spot: Spot, frame: &Frame) -> bool {
        self.grab(spot, frame).is_some()
    }

    fn play_again(&mut self, edit: &mut Edit) {
        if edit.report(self.change(|setup| setup.jumps = Default::default())) {
            edit.rest();
        }
    }

    fn puzzling(&self) -> Option<&dyn Puzzling> {
        Some(self)
    }

    fn puzzling_mut(&mut self) -> Option<&mut dyn Puzzling> {
        Some(self)
    }

    fn poll(&mut self, edit: &mut Edit) {
        self.take_answer(edit);
    }
}

impl Play {
    fn army_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut placed = self.setup.army.is_some();
        if form::choice(ui, "Army", &mut placed, &[(false, "Infinite"), (true, "Placed")]) {
            let used = self.used(self.timeline.steps());
            if used.is_empty() {
                self.pointer.tool = Tool::Place;
            }
            self.restart(self.rules, placed.then_some(used), edit);
        }
        let tools = [(Tool::Jump, "Jump"), (Tool::Place, "Place")];
        if placed && form::choice(ui, "Tool", &mut self.pointer.tool, &tools) {
            self.selected = None;
            if self.pointer.tool == Tool::Place {
                edit.rest();
            }
        }
    }

    fn rule_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut rules = self.rules;
        form::menu(ui, "Lattice", &mut rules.lattice, &words::BOARDS);
        let overs = [(Over::One, "One"), (Over::Two, "Two"), (Over::OneOrTwo, "Either")];
        form::choice(ui, "Jump over", &mut rules.over, &overs);
        let mut optional = rules.removal == Removal::Optional;
        form::toggle(ui, "Jumped soldiers may stay", &mut optional);
        rules.removal = if optional { Removal::Optional } else { Removal::Always };
        if rules != self.rules {
            if rules.lattice != self.rules.lattice {
                edit.fit();
            }
            self.restart(rules, self.army(), edit);
        }
        let base = Base::of(self.rules);
        let bound = words::bound(self.survey.first_level_ruled_out);
        let (equation, x) = (words::base(base), base.value());
        text::note(ui, format!(r"The base has {equation}, so $x \approx {x:.4}$. {bound}"));
        if base == Base::Golden
            && self.rules == (Rules { over: rules.over, ..Rules::on(Lattice::CUBIC) })
        {
            text::note(ui, "In $d$ dimensions the full army weighs exactly 1 at level $3d - 1$.");
        }
    }

    fn further_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let (mut target, range) = (self.target, -FURTHEST..=FURTHEST);
        form::number(ui, "Target column", &mut target.across[0], range.clone());
        if self.rules.lattice == Lattice::CUBIC {
            form::number(ui, "Target slice", &mut target.across[1], range);
        }
        if target != self.target {
            self.move_target(target, edit);
        }
        form::buttons(ui, |ui| {
            if form::button(ui, "Solve from here").clicked() {
                self.ask(Question::Finish, edit.step());
            }
            if self.setup.army.is_some() && form::button(ui, "Clear army").clicked() {
                edit.report(self.replace(self.rules, Some(&[]), &[]));
                self.pointer.tool = Tool::Place;
                edit.rest();
            }
        });
    }
}
