//! Carrying a triple from one tab to another.

use super::{compare, corollary, equivalence, periods, sweep};
use crate::engine::wythoff::rules::Rules;
use crate::games::wythoff::{Setup, grid};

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
