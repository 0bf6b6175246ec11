//! What a scenario keeps of a sweep: the question, not the findings or a file to write.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::fields::Field;
use super::report::write_heading;
use super::results::{Arrangement, MAX_KEPT, SweepResults};
use super::{Column, Filter, ResultSource, Sweep};
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::sweep::family::{Family, Shard};
use crate::engine::wythoff::research::sweep::run::{Plan, SweepError, USUAL_ROWS};
use crate::engine::wythoff::rules::Rules;
use crate::explorer::{Invalid, Stored};
use crate::files::{self, FileError};
use crate::games::wythoff::research::AsTyped;
use crate::games::wythoff::research::links::Tab;
use crate::store::Task;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub family: Family,
    pub rows: usize,
    pub budget: ProofBudget,
    /// Outcomes are also studied for a parametric family, and for the filter on them.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub outcomes: bool,
    pub show: Filter,
    pub sort: Column,
    pub descending: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            family: Family::default(),
            rows: USUAL_ROWS,
            budget: ProofBudget::SMALL,
            outcomes: false,
            show: Filter::All,
            sort: Column::S1,
            descending: false,
        }
    }
}

impl Setup {
    /// Holds S1 and S3, and lets S2 range a little past its largest move. The smallest such family
    /// fits on a printed page.
    pub fn around(rules: Rules) -> Self {
        let largest = rules.s2.as_finite().and_then(<[usize]>::last).copied().unwrap_or(0);
        let (s1, s3, Rules { also, misere, .. }) =
            (Some(rules.s1.clone()), Some(rules.s3.clone()), rules);
        let up_to = (largest + 1).clamp(5, 10);
        let family = Family { up_to, s1, s3, also, misere, nonempty: true, ..Family::default() };
        Self { family, sort: Column::S2, ..Self::default() }
    }

    pub(super) fn plan(&self) -> Plan {
        let Self { rows, budget, .. } = *self;
        let outcomes =
            self.outcomes || self.family.parametric.is_some() || self.show == Filter::OutcomesPure;
        Plan { family: self.family.clone(), rows, budget, outcomes, shard: Shard::default() }
    }

    pub(super) fn order(&self) -> Arrangement {
        Arrangement { filter: self.show, column: self.sort, descending: self.descending }
    }
}

impl Sweep {
    /// Starts again from the first triple, writing to this file. If the file cannot be written, the
    /// findings on show stay.
    pub(super) fn stream_to(&mut self, path: PathBuf) -> Result<(), FileError> {
        let plan = self.setup.plan();
        let file = files::begin(&path, |mut file| write_heading(&mut file, &Field::usual(&plan)))?;
        let task = Task::on_board("Sweeping", move |work, show| {
            SweepResults::sweep(plan, Some(file), work, show)
        });
        self.source = ResultSource::Streamed(path, task);
        Ok(())
    }
}

impl Stored for Sweep {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        let family = Family { up_to: 3, nonempty: true, ..Family::default() };
        Setup { family, sort: Column::Preperiod, descending: true, ..Setup::default() }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let plan = setup.plan();
        let field = |error: &SweepError| {
            if matches!(error, SweepError::Rows(_)) { "rows" } else { "family" }
        };
        plan.check().map_err(|error| Invalid::at(field(&error), error))?;
        let source = if plan.family.count() <= MAX_KEPT as u64 {
            // The order of the rows is not part of the question.
            let Plan { family, rows, budget, outcomes, .. } = plan;
            ResultSource::Held(AsTyped::new(Setup {
                family,
                rows,
                budget,
                outcomes,
                ..Setup::default()
            }))
        } else {
            ResultSource::TooLarge
        };
        Ok(Self { setup, source, opens: Tab::Grid, handover: None, ended_stream: false })
    }

    fn carry_over(&mut self, before: &Self) {
        self.opens = before.opens;
        if self.setup.plan() == before.setup.plan() {
            self.source = before.source.clone();
        } else {
            self.ended_stream = before.streaming_to().is_some();
        }
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
