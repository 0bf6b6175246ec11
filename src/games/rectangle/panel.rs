//! The controls and gestures of the rectangle game.

use std::sync::Arc;

use egui::Ui;

use super::layout;
use super::play::{Play, Winners};
use crate::engine::rectangle::rules::{Break, MAX_SIDE};
use crate::engine::size::Size;
use crate::explorer::players::Seat;
use crate::explorer::{Edit, Gesture, Panel};
use crate::figure::{Frame, Point};
use crate::ui::field::{self, Apply};
use crate::ui::form;

const WINNERS: [(Winners, &str); 3] =
    [(Winners::Hidden, "Hide"), (Winners::Played, "Played"), (Winners::All, "Reveal")];

impl Play {
    fn start(&mut self, size: Size, edit: &mut Edit) {
        if edit.report(self.restart(size)) {
            edit.rest();
            edit.fit();
        }
    }

    fn make(&mut self, step: usize, line: Break, edit: &mut Edit) {
        match self.snap(step, line) {
            Ok(step) => edit.show_step(step),
            Err(refusal) => edit.notify(refusal),
        }
    }

    fn click(&mut self, point: Point, step: usize, edit: &mut Edit) {
        if let Some(size) = self.table(step).and_then(|table| table.size_at(point)) {
            return self.start(size, edit);
        }
        match layout::break_near(&self.timeline.at(step), point) {
            Some(_) if self.players.is_computer_turn(step) => {
                edit.notify("It is the computer's turn.");
            }
            Some(line) => self.make(step, line, edit),
            None => {}
        }
    }
}

fn button_if(ui: &mut Ui, enabled: bool, label: &str) -> bool {
    ui.add_enabled_ui(enabled, |ui| form::button(ui, label)).inner.clicked()
}

impl Panel for Play {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let read = |typed: &str| typed.parse::<Size>()?.within(MAX_SIDE);
        let typed = field::row(ui, "Size", &self.size().to_string(), Apply::OnEnter, read);
        if let Some(size) = typed.filter(|&size| size != self.size()) {
            self.start(size, edit);
        }
        form::choice(ui, "Winners", &mut self.winners, &WINNERS);
        self.players.show(ui, Seat::USUAL);
        form::buttons(ui, |ui| {
            let step = edit.step();
            let unfinished = !self.timeline.at(step).is_finished();
            if button_if(ui, unfinished, "Finish at random") && edit.report(self.finish(step)) {
                edit.show_step(self.timeline.steps());
            }
            if button_if(ui, self.timeline.steps() > 0, "Clear moves") {
                self.start(self.size(), edit);
            }
        });
        form::fold(ui, "More", |ui| {
            if button_if(ui, !self.played.is_empty(), "Clear the table") {
                self.start(self.size(), edit);
                self.played = Arc::default();
            }
        });
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => self.hover = spot.filter(|s| s.in_pane).map(|spot| spot.board),
            Gesture::Click(spot) if spot.in_pane => self.click(spot.board, frame.step(), edit),
            _ => {}
        }
    }

    fn computer_to_move(&self) -> bool {
        self.players.is_computer_turn(self.timeline.steps()) && !self.timeline.end().is_finished()
    }

    fn computer_move(&mut self, edit: &mut Edit) {
        if let Some(line) = self.computers_break() {
            self.make(self.timeline.steps(), line, edit);
        }
    }
}
