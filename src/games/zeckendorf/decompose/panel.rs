//! Choosing the lesson and its input.

use egui::Ui;

use super::sequence::MAX_TERMS;
use super::{Decompose, Show, TradeFirst};
use crate::explorer::{Edit, Panel, Stored};
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

const LESSONS: [(Show, &str); 3] = [
    (Show::Greedy, "The greedy steps"),
    (Show::Sequence, "Building the sequence"),
    (Show::Sum, "Tidying any sum"),
];

impl Panel for Decompose {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        let mut setup = self.setup();
        form::menu(ui, "Show", &mut setup.show, &LESSONS);
        match setup.show {
            Show::Greedy => {
                let typed =
                    field::row(ui, "Number", &setup.number.to_string(), Apply::AsTyped, str::parse);
                setup.number = typed.unwrap_or(setup.number);
                text::note(ui, "Up to 10,000 digits. Powers such as 2^127 − 1 work too.");
            }
            Show::Sequence => {
                form::number(ui, "Terms", &mut setup.terms, 1..=MAX_TERMS);
            }
            Show::Sum => {
                let typed =
                    field::row(ui, "Sum", &setup.sum.to_string(), Apply::AsTyped, str::parse);
                setup.sum = typed.unwrap_or(setup.sum);
                let orders = [(TradeFirst::Smallest, "Smallest"), (TradeFirst::Largest, "Largest")];
                form::choice(ui, "Trade first", &mut setup.order, &orders);
            }
        }
        if self.adopt(setup, edit) {
            edit.rest();
            edit.fit();
        }
    }
}
