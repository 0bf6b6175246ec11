//! The controls that the research tabs share.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use super::links::Tab;
use crate::engine::wythoff::research::prover::ProofBudget;
use crate::engine::wythoff::rules::Rules;
use crate::games::wythoff::Setup;
use crate::ui::field::{self, Apply};
use crate::ui::{form, text};

/// Shows buttons that open the rules in each other tab. `which` is as in "these rules".
pub fn links(ui: &mut Ui, which: &str, rules: &Rules, here: Tab) -> Option<Setup> {
    text::note(ui, format!("Open {which} in"));
    form::buttons(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let mut chosen = None;
        for tab in Tab::iter().filter(|&tab| tab != here) {
            if form::button(ui, &tab.to_string())
                .accessible_name(format!("Open in {tab}"))
                .clicked()
            {
                chosen = Some(tab.opened_on(rules));
            }
        }
        chosen
    })
}

/// `scope` says what one budget pays for, as in "for each triple".
pub fn budget_field(ui: &mut Ui, budget: ProofBudget, scope: &str) -> Option<ProofBudget> {
    let typed = field::row(ui, "Budget", &budget.to_string(), Apply::OnEnter, str::parse);
    text::note(ui, format!("Millions of moves examined, {scope}."));
    typed
}
