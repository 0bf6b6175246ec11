//! The game's controls.

use egui::Ui;

use super::Play;
use crate::engine::wythoff::rules::{Position, Source};
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::{Edit, Spot};
use crate::games::wythoff::{self, board, grid, panel};
use crate::ui::{form, text};

impl Play {
    pub(super) fn cell_at(&self, spot: Spot) -> Option<Position> {
        board::cell_at(spot.board, self.size()).filter(|_| spot.in_pane)
    }

    /// These controls make a move with no pointer, or on piles too large to click.
    fn move_by_number(&mut self, ui: &mut Ui, edit: &mut Edit) {
        form::number(ui, "Take", &mut self.own.take, 1..=MAX_SIDE - 1);
        let at = self.at(edit.step());
        form::row(ui, "From", |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (source, name) in Source::ALL.into_iter().zip(["$m$", "$n$", "Both"]) {
                let to = at.after(source.step() * self.own.take);
                let to = to.filter(|&to| self.rules().check_move(at, to).is_ok());
                let clicked = form::button_if(ui, to.is_some(), name);
                if let Some(to) = to.filter(|_| clicked) {
                    self.attempt(to, edit);
                }
            }
        });
        let tip = "Shift-click a token to take from both piles. Right-click a cell to start there.";
        text::note(ui, tip);
        if form::button(ui, "Open in Grid").clicked() {
            let (rules, size) = (self.rules().clone(), self.size());
            let setup = grid::Setup { rules, size, cell: Some(at), ..Default::default() };
            self.own.handover = Some(wythoff::Setup::Grid(setup));
        }
    }

    pub(super) fn show_controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        self.show_players(ui);
        self.own.colouring =
            panel::colouring_menu(ui, self.own.colouring).unwrap_or(self.own.colouring);
        if let Some(start) = panel::position_field(ui, "Start", Some(self.at(0)), MAX_SIDE) {
            self.start_over(edit, |setup| setup.start = start);
        }
        self.show_clear_button(ui, edit);
        form::fold(ui, "Rules", |ui| {
            let edited = panel::rules_editor(ui, "", self.rules());
            if let Some(rules) = edited.filter(|new| new != self.rules()) {
                self.start_over(edit, |setup| setup.rules = rules);
            }
        });
        form::fold(ui, "More", |ui| self.move_by_number(ui, edit));
    }
}
