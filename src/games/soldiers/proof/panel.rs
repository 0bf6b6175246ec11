//! The proof's controls.

use egui::Ui;
use itertools::Itertools;

use super::{MAX_LEVEL, Order, Proof};
use crate::explorer::{Edit, Panel};
use crate::ui::form;

impl Panel for Proof {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        form::number(ui, "Target level", &mut self.level, 1..=MAX_LEVEL);
        form::buttons(ui, |ui| {
            let names = self.parts().iter().map(|&part| Self::name(part));
            let current = names.clone().nth(edit.step());
            for (step, name) in names.enumerate().unique_by(|&(_, name)| name) {
                if form::chip(ui, name, Some(name) == current).clicked() {
                    edit.show_step(step);
                }
            }
        });
        let orders = [(Order::JumpFirst, "The jump"), (Order::SumFirst, "The sum")];
        if form::choice(ui, "Start from", &mut self.order, &orders) {
            edit.rest();
        }
    }
}
