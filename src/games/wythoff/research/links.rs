//! Carrying a triple from one tab to another.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use super::{compare, corollary, equivalence, periods, sweep};
use crate::engine::wythoff::rules::Rules;
use crate::games::wythoff::{Setup, grid};
use crate::ui::{form, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
pub enum Tab {
    Grid,
    Periods,
    Corollary,
    Equivalence,
    Compare,
    Sweep,
}

impl Tab {
    /// Returns what this tab asks first about these rules.
    pub fn opened_on(self, rules: &Rules) -> Setup {
        let rules = rules.clone();
        match self {
            Self::Grid => Setup::Grid(grid::Setup { rules, ..Default::default() }),
            Self::Periods => Setup::Periods(periods::Setup { rules, ..Default::default() }),
            Self::Corollary => Setup::Corollary(corollary::Setup { rules, ..Default::default() }),
            Self::Equivalence => Setup::Equivalence(equivalence::Setup::around(rules.s2)),
            Self::Compare => Setup::Compare(compare::Setup::around(rules)),
            Self::Sweep => Setup::Sweep(sweep::Setup::around(rules)),
        }
    }
}

/// Shows buttons that open the rules in each other tab. `which` is as in "these rules".
pub fn links(ui: &mut Ui, which: &str, rules: &Rules, here: Tab) -> Option<Setup> {
    text::note(ui, format!("Open {which} in"));
    form::buttons(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let mut chosen = None;
        for tab in Tab::iter().filter(|&tab| tab != here) {
            let button = form::button(ui, &tab.to_string());
            if button.accessible_name(format!("Open in {tab}")).clicked() {
                chosen = Some(tab.opened_on(rules));
            }
        }
        chosen
    })
}
