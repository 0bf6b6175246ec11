//! Equivalence's controls and gestures.

use egui::Ui;

use super::Equivalence;
use super::layout::Layout;
use crate::engine::wythoff::research::addable::one_move_away;
use crate::engine::wythoff::research::equivalence::MAX_PILE;
use crate::engine::wythoff::rules::Rules;
use crate::explorer::{Edit, Gesture, Panel, Stored};
use crate::figure::Frame;
use crate::games::wythoff::research::compare;
use crate::games::wythoff::{Setup, panel};
use crate::ui::{form, text};

impl Panel for Equivalence {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        setup.left = panel::set_editor(ui, "$S$", "S", &setup.left).unwrap_or(setup.left);
        setup.right = panel::set_editor(ui, "$S'$", "S′", &setup.right).unwrap_or(setup.right);
        if form::button(ui, "Compare their grids").clicked() {
            let [left, right] = [&setup.left, &setup.right].map(|set| Rules::uniform(set.clone()));
            self.handover =
                Some(Setup::Compare(compare::Setup { left, right, ..Default::default() }));
        }
        form::fold(ui, "Solver", |ui| {
            form::number(ui, "Up to", &mut setup.up_to, 1..=MAX_PILE);
            text::note(ui, "The largest pile to compare where there is no proof.");
            panel::budget_field(ui, &mut setup.budget, "for each proof");
        });
        self.adopt(setup, edit);
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        if let Gesture::Click(spot) = gesture
            && let Some(take) = Layout::new(frame.page).take_at(spot.page)
        {
            edit.report(self.change(|setup| setup.right = one_move_away(&setup.right, take)));
        }
    }
}
