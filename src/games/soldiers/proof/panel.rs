//! The proof's controls.

use egui::Ui;

use super::stages::PARTS;
use super::{MAX_LEVEL, Proof};
use crate::explorer::{Edit, Panel};
use crate::ui::form;

impl Panel for Proof {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        form::number(ui, "Target level", &mut self.level, 1..=MAX_LEVEL);
        form::buttons(ui, |ui| {
            for (step, part) in PARTS.into_iter().enumerate() {
                if form::chip(ui, Self::name(part), step == edit.step()).clicked() {
                    edit.show_step(step);
                }
            }
        });
    }
}
