//! A comparison's controls and gestures.

use egui::Ui;

use super::Compare;
use crate::explorer::{Edit, Gesture, Panel, Stored};
use crate::figure::{Frame, View};
use crate::games::wythoff::research::links::{Tab, links};
use crate::games::wythoff::{board, panel};
use crate::store::Query;
use crate::ui::{form, text};

/// A close-up of a difference has this many columns and rows, few enough to read the numbers.
const CLOSE_UP: (f64, f64) = (11.0, 7.0);

impl Panel for Compare {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        let found = self.query.shown();
        setup.left = panel::rules_field(ui, "First", &setup.left).unwrap_or(setup.left);
        setup.right = panel::rules_editor(ui, "′", &setup.right).unwrap_or(setup.right);
        if let Some(size) = panel::size_field(ui, setup.size) {
            setup.size = size;
            edit.fit();
        }
        form::toggle(ui, "Map the differences", &mut setup.map);
        form::buttons(ui, |ui| {
            let first = found.as_ref().and_then(|found| found.comparison.first_difference);
            let zoom = form::button_if(ui, first.is_some(), "Zoom to the first difference");
            if let Some(cell) = first.filter(|_| zoom) {
                let centre = (cell.n as f64 + 0.5, cell.m as f64 + 0.5);
                edit.look_at(View { centre, span: CLOSE_UP });
            }
            if form::button(ui, "Swap").clicked() {
                std::mem::swap(&mut setup.left, &mut setup.right);
            }
        });
        self.handover = links(ui, "the first rules", &setup.left, Tab::Compare);
        form::fold(ui, "More", |ui| {
            if let Some(rules) = panel::rules_field(ui, "Second", &setup.right) {
                setup.right = rules;
            }
            setup.colouring = panel::colouring_menu(ui, setup.colouring).unwrap_or(setup.colouring);
            let piles = found.and_then(|found| found.piles);
            for (number, pile) in (1..).zip(piles.into_iter().flatten()) {
                text::body(ui, format!("$S_{number}$ on one pile. {}", pile.sentence()));
            }
        });
        self.adopt(setup, edit);
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, _edit: &mut Edit) {
        if let Gesture::Hover(spot) = gesture {
            let spot = spot.filter(|spot| spot.in_pane);
            self.hovered = spot.and_then(|spot| board::cell_at(spot.board, self.setup.size));
        }
    }
}
