//! The periods' controls and gestures.

use egui::Ui;

use super::Periods;
use crate::engine::wythoff::table::MAX_SIDE;
use crate::explorer::{Edit, Gesture, Panel, Stored};
use crate::figure::Frame;
use crate::games::wythoff::research::links::{Tab, links};
use crate::games::wythoff::{board, panel};
use crate::store::Query;
use crate::ui::form;

impl Panel for Periods {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        setup.rules = panel::rules_field(ui, "All three", &setup.rules).unwrap_or(setup.rules);
        panel::entries_choice(ui, &mut setup.entries);
        if form::number(ui, "Rows", &mut setup.rows, 1..=MAX_SIDE) {
            edit.fit();
        }
        if let Some(m) = self.query.latest().and_then(|found| found.later_change)
            && form::primary(ui, &format!("Show row {m}")).clicked()
        {
            setup.rows = m + 3;
            edit.rest();
            edit.fit();
        }
        self.handover = links(ui, "these rules", &setup.rules, Tab::Periods);
        let edited = form::fold(ui, "Rules", |ui| panel::rules_editor(ui, "", &setup.rules));
        setup.rules = edited.flatten().unwrap_or(setup.rules);
        form::fold(ui, "More", |ui| {
            let mut columns =
                setup.columns.or(self.query.shown().map(|found| found.size.columns)).unwrap_or(1);
            if form::number(ui, "Columns", &mut columns, 1..=MAX_SIDE) {
                setup.columns = Some(columns);
                edit.fit();
            }
            let mut fitted = setup.columns.is_none();
            if form::toggle(ui, "Fit the columns to the repeats", &mut fitted) {
                setup.columns = (!fitted).then_some(columns);
            }
            panel::budget_field(ui, &mut setup.budget, "for all the rows");
        });
        if setup.rules != self.setup.rules || setup.entries != self.setup.entries {
            edit.rest();
        }
        self.adopt(setup, edit);
    }

    fn gesture(&mut self, gesture: Gesture, _frame: &Frame, edit: &mut Edit) {
        if let Gesture::Click(spot) = gesture
            && let Some(found) = self.query.shown().filter(|_| spot.in_pane)
            && let Some(cell) = board::cell_at(spot.board, found.size)
        {
            edit.show_step(cell.m);
        }
    }
}
