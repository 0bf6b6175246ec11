//! What a scenario keeps of two sets on one pile.

use serde::{Deserialize, Serialize};

use super::layout::MAX_LINE_LENGTH;
use super::{Equivalence, Study};
use crate::engine::wythoff::pile;
use crate::engine::wythoff::research::addable::{Addable, neighbour};
use crate::engine::wythoff::research::equivalence::{self, MAX_PILE, USUAL_PILE};
use crate::engine::wythoff::research::prover::ProofBudget;
use crate::engine::wythoff::sets::MoveSet;
use crate::explorer::{Invalid, Stored};
use crate::jobs::Job;

/// How many values are shown and exported, unless the first difference comes later.
const FIRST_PILES: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub left: MoveSet,
    pub right: MoveSet,
    /// The largest pile to compare where there is no proof.
    pub up_to: usize,
    pub budget: ProofBudget,
}

impl Default for Setup {
    fn default() -> Self {
        let (left, right) = (MoveSet::finite(1..=3), MoveSet::finite([1, 2, 3, 5]));
        Self { left, right, up_to: USUAL_PILE, budget: ProofBudget::default() }
    }
}

impl Setup {
    /// This set beside the same with one move more or less.
    pub fn around(left: MoveSet) -> Self {
        Self { right: neighbour(&left), left, ..Self::default() }
    }

    fn job(&self) -> Job<Study> {
        let Self { left, right, up_to, budget } = self.clone();
        Job::new("Comparing", move |work, show| {
            let study = |length, verdict| {
                let sequences =
                    [pile::sequence(&left, length, work)?, pile::sequence(&right, length, work)?];
                Ok(Study { sets: [left.clone(), right.clone()], sequences, verdict })
            };
            show(study(FIRST_PILES, None)?);
            let verdict = equivalence::Equivalence::of(&left, &right, up_to, budget, work)?;
            study(
                verdict.first_difference().map_or(0, |n| n + MAX_LINE_LENGTH).max(FIRST_PILES),
                Some(verdict),
            )
        })
    }
}

impl Stored for Equivalence {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        if !(1..=MAX_PILE).contains(&setup.up_to) {
            let cause = format!(
                "piles are compared up to a size from 1 to {MAX_PILE}, not {}",
                setup.up_to
            );
            return Err(Invalid::at("up_to", cause));
        }
        let (set, budget) = (setup.left.clone(), setup.budget);
        let addable =
            Job::new("Finding moves to add", move |work, _| Addable::to(&set, budget, work));
        Ok(Self { job: setup.job(), addable, setup, handover: None })
    }

    fn reopen(&self, setup: Setup) -> Result<Self, Invalid> {
        if setup == self.setup {
            return Ok(self.clone());
        }
        let same_set = (&setup.left, setup.budget) == (&self.setup.left, self.setup.budget);
        let opened = Self::open(setup)?;
        let addable = if same_set { self.addable.clone() } else { opened.addable };
        Ok(Self { job: opened.job.after(&self.job), addable, ..opened })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
