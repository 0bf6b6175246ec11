//! Typing the signature and the number.

use egui::Ui;

use super::AnySignature;
use crate::engine::zeckendorf::numeration::signature::FURTHEST_SEARCH;
use crate::explorer::{Edit, Panel, Stored};
use crate::store::Query;
use crate::ui::field::{self, Apply};
use crate::ui::form;

impl Panel for AnySignature {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        let signature = setup.signature.to_string();
        let typed = field::row(ui, "Signature $c$", &signature, Apply::AsTyped, str::parse);
        setup.signature = typed.unwrap_or(setup.signature);
        let typed = field::row(ui, "Number", &setup.number.to_string(), Apply::AsTyped, str::parse);
        setup.number = typed.unwrap_or(setup.number);

        let first = self.counterexample.finished().and_then(|found| *found);
        let clicked = form::button_if(ui, first.is_some(), "Show the first counterexample");
        if let Some(first) = first.filter(|_| clicked) {
            setup.number = u64::from(first.number).into();
        }
        form::fold(ui, "Solver", |ui| {
            form::number(ui, "Search to", &mut setup.search_to, 1..=FURTHEST_SEARCH)
        });
        if self.adopt(setup, edit) {
            edit.fit();
        }
    }
}
