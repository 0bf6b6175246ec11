//! One pile: which sets give the same Grundy sequence.

mod figure;
mod layout;
mod panel;

use serde::{Deserialize, Serialize};

use super::AsTyped;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::pile;
use crate::engine::wythoff::research::addable::{Addable, neighbour};
use crate::engine::wythoff::research::budget::{ProofBudget, Shortfall};
use crate::engine::wythoff::research::equivalence::{
    Equivalence as Relation, MAX_PILE, USUAL_PILE,
};
use crate::engine::wythoff::sets::MoveSet;
use crate::explorer::{Invalid, Stored};
use crate::store::{Query, Sink};
use layout::MAX_LINE_LENGTH;

/// This many values are shown and exported, unless the first difference comes later.
const FIRST_PILES: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub left: MoveSet,
    pub right: MoveSet,
    /// Where there is no proof, piles are compared up to this size.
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
    /// Returns this set beside the same with one move more or less.
    pub fn around(left: MoveSet) -> Self {
        Self { right: neighbour(&left), left, ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Equivalence {
    setup: Setup,
    query: AsTyped<Setup>,
    addable: AddableMoves,
    handover: Option<crate::games::wythoff::Setup>,
}

pub(super) struct Sequences {
    sets: [MoveSet; 2],
    /// They start at pile 0, and run a little past the first difference if there is one.
    sequences: [Vec<u32>; 2],
    /// This is `None` until it is decided.
    relation: Option<Relation>,
}

impl Query for AsTyped<Setup> {
    type Answer = Sequences;
    const LABEL: Option<&str> = Some("Comparing");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Setup { left, right, up_to, budget } = self.setup.clone();
        let found = |length, relation| {
            let sequences =
                [pile::sequence(&left, length, work)?, pile::sequence(&right, length, work)?];
            Ok(Sequences { sets: [left.clone(), right.clone()], sequences, relation })
        };
        show(found(FIRST_PILES, None)?);
        let relation = Relation::of(&left, &right, up_to, budget, work)?;
        let past_difference = relation.first_difference().map_or(0, |n| n + MAX_LINE_LENGTH);
        found(past_difference.max(FIRST_PILES), Some(relation))
    }

    fn bytes(&self, found: &Self::Answer) -> usize {
        2 * size_of_val(&*found.sequences[0])
    }
}

/// Asks which moves can be added to a set without changing its values. An infinite set has no answer.
#[derive(Clone, PartialEq)]
struct AddableMoves {
    set: MoveSet,
    budget: ProofBudget,
}

impl Query for AddableMoves {
    type Answer = Option<Result<Addable, Shortfall>>;
    const LABEL: Option<&str> = Some("Finding moves to add");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        Addable::to(&self.set, self.budget, work)
    }
}

impl Stored for Equivalence {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let up_to = setup.up_to;
        if !(1..=MAX_PILE).contains(&up_to) {
            let cause =
                format!("piles are compared up to a size from 1 to {MAX_PILE}, not {up_to}");
            return Err(Invalid::at("up_to", cause));
        }
        let addable = AddableMoves { set: setup.left.clone(), budget: setup.budget };
        Ok(Self { query: AsTyped::new(setup.clone()), addable, setup, handover: None })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
