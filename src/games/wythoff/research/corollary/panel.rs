//! The corollary's controls.

use egui::Ui;

use super::Corollary;
use crate::explorer::{Edit, Panel, Stored};
use crate::games::wythoff::panel;
use crate::games::wythoff::research::links::{Tab, links};
use crate::store::Query;
use crate::ui::{form, text};

impl Panel for Corollary {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        setup.rules = panel::rules_editor(ui, "", &setup.rules).unwrap_or(setup.rules);
        self.handover = links(ui, "these rules", &setup.rules, Tab::Corollary);
        // At step 0 the same sentence stands under the board.
        if edit.step() > 0
            && let Some(Ok(periodicity)) = self.query.shown().map(|found| found.periodicity)
        {
            text::body(ui, format!("The paper's test. {}", periodicity.paper_sentence()));
        }
        form::fold(ui, "More", |ui| {
            if let Some(rules) = panel::rules_field(ui, "All three", &setup.rules) {
                setup.rules = rules;
            }
            panel::budget_field(ui, &mut setup.budget, "for both tests");
        });
        self.adopt(setup, edit);
    }
}
