//! Corollary 2.2 as printed, at step 0, and then a sound test, at step 1.

mod figure;
mod panel;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::AsTyped;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::corollary::{InfiniteSet, Periodicity, SoundTest};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::{MAX_SIDE, Table};
use crate::explorer::{Invalid, Stored};
use crate::games::wythoff::board::SolvedGrid;
use crate::store::{Query, Sink};

const MIN_TABLE: Size = Size::new(10, 16);
const MAX_SIDE_SHOWN: usize = 2048;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub rules: Rules,
    pub budget: ProofBudget,
}

/// These rules pass the paper's test, and yet are not purely periodic.
pub fn counterexample() -> Rules {
    Rules::new(MoveSet::finite([1, 2, 4]), MoveSet::finite([1, 4]), MoveSet::finite([1]))
}

impl Default for Setup {
    fn default() -> Self {
        Self { rules: counterexample(), budget: ProofBudget::default() }
    }
}

/// Returns the side of the square that the paper's test passed on, and its period.
fn passed(periodicity: &Periodicity) -> Option<(usize, usize)> {
    periodicity.paper.period().map(|period| (periodicity.largest_move + period + 1, period))
}

/// Leaves room for the paper's square with its shifted copy, and for what decided the sound test.
fn size_to_show(periodicity: &Periodicity) -> Size {
    let (side, period) = passed(periodicity).unwrap_or((0, 0));
    let (m, n) = match periodicity.sound {
        SoundTest::PurelyPeriodic { period, band, again_row, .. } => (again_row + band, 2 * period),
        SoundTest::NotPurelyPeriodic { cell } => (cell.m + 1, cell.n + cell.shift + 1),
        SoundTest::NotKnown { .. } => (0, 0),
    };
    let rows = MIN_TABLE.rows.max(side).max(m);
    let columns = MIN_TABLE.columns.max(side + period).max(n);
    let shown = |side: usize| side.min(MAX_SIDE_SHOWN);
    Size::new(shown(rows), shown(columns.max(rows * 3 / 2)))
}

#[derive(Clone)]
pub struct Corollary {
    setup: Setup,
    query: AsTyped<Setup>,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct TestedGrid {
    solved: Arc<SolvedGrid>,
    periodicity: Result<Periodicity, InfiniteSet>,
}

impl Query for AsTyped<Setup> {
    type Answer = TestedGrid;
    const LABEL: Option<&str> = Some("Testing");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Setup { rules, budget } = &self.setup;
        let periodicity = Periodicity::of(rules, MAX_SIDE, *budget, work)?;
        let table =
            Table::compute(rules, periodicity.as_ref().map_or(MIN_TABLE, size_to_show), work)?;
        Ok(TestedGrid { solved: Arc::new(SolvedGrid::new(rules.clone(), table)), periodicity })
    }

    fn bytes(&self, found: &Self::Answer) -> usize {
        found.solved.bytes()
    }
}

impl Stored for Corollary {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        Ok(Self { query: AsTyped::new(setup.clone()), setup, handover: None })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
