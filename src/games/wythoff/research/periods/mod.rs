//! The period of each row: proved where a certificate is found, or else observed. A step is a row.

mod figure;
mod panel;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{AsTyped, corollary};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::survey::{Evidence, Row, Survey};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::{Entries, MAX_SIDE, Table};
use crate::explorer::{Invalid, Stored};
use crate::games::wythoff::board::SolvedGrid;
use crate::store::{Query, Sink};

/// A pattern that holds in every row on show is followed this far, lest it be taken for a law.
const LOOK_AHEAD: Size = Size::square(512);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub rules: Rules,
    #[serde(skip_serializing_if = "Entries::are_values")]
    pub entries: Entries,
    pub rows: usize,
    /// Without a number, enough columns show for the repeats, within reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<usize>,
    pub budget: ProofBudget,
}

impl Default for Setup {
    fn default() -> Self {
        let rules = corollary::counterexample();
        Self {
            rules,
            entries: Entries::Values,
            rows: 16,
            columns: None,
            budget: ProofBudget::default(),
        }
    }
}

#[derive(Clone)]
pub struct Periods {
    setup: Setup,
    query: AsTyped<Setup>,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct SurveyedGrid {
    solved: Arc<SolvedGrid>,
    survey: Survey,
    size: Size,
    /// This row is the first to break the pattern, if that happens below all the rows surveyed.
    later_change: Option<usize>,
}

impl Query for AsTyped<Setup> {
    type Answer = SurveyedGrid;
    const LABEL: Option<&str> = Some("Finding periods");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Setup { rules, entries, rows, columns, budget } = self.setup.clone();
        let narrowest = columns.unwrap_or((rows * 3 / 2).clamp(12, MAX_SIDE));
        let widest = columns.unwrap_or((rows * 3).clamp(48, MAX_SIDE));
        let table = Table::of(entries, &rules, Size::new(rows, widest), work)?;
        let solved = Arc::new(SolvedGrid::new(rules.clone(), table));
        let found = |survey: Survey| {
            let wanted = survey.rows.iter().map(columns_to_show).max().unwrap_or(0);
            let size = Size::new(rows, wanted.clamp(narrowest, widest));
            SurveyedGrid { solved: solved.clone(), survey, size, later_change: None }
        };
        let partial = |survey: &Survey| show(found(survey.clone()));
        let survey = Survey::of(entries, &rules, Size::new(rows, MAX_SIDE), budget, work, partial)?;
        let looks_regular = survey.first_change().is_none() && survey.shortfall.is_none();
        let mut later_change = None;
        if looks_regular && matches!(survey.evidence, Evidence::Proved { .. }) {
            later_change =
                Survey::of(entries, &rules, LOOK_AHEAD, ProofBudget::SMALL, work, |_| {})?
                    .first_change();
        }
        Ok(SurveyedGrid { later_change, ..found(survey) })
    }

    fn bytes(&self, found: &Self::Answer) -> usize {
        found.solved.bytes()
    }
}

/// Leaves room for two repeats, and for both windows of the certificate.
fn columns_to_show(row: &Row) -> usize {
    let repeats = row.pattern.map_or(0, |pattern| pattern.preperiod + 2 * pattern.period);
    let proof =
        row.certificate.as_ref().map_or(0, |proof| proof.column + proof.shift + proof.window.len());
    repeats.max(proof)
}

impl Stored for Periods {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup { rules: Rules::uniform(MoveSet::finite(1..=3)), rows: 10, ..Setup::default() }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        for (field, count) in [("rows", setup.rows), ("columns", setup.columns.unwrap_or(1))] {
            if !(1..=MAX_SIDE).contains(&count) {
                let cause = format!("there can be 1 to {MAX_SIDE} {field}, not {count}");
                return Err(Invalid::at(field, cause));
            }
        }
        Ok(Self { query: AsTyped::new(setup.clone()), setup, handover: None })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
