//! Two sets are equivalent, S ~ S′, when one pile has the same Grundy sequence under both.
//!
//! One pile with different values refutes that. To prove it, each set must be finite or eventually
//! periodic: each sequence is then proved to repeat, perhaps with a gain, and the two are compared.

use serde::Serialize;

use super::additive::AdditiveProver;
use super::budget::ProofBudget;
use super::pattern::{EndlessRow, Pattern};
use super::prover::prove_pile;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::pile;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::{MoveSet, Shape};

/// Where there is no proof, piles are compared up to this size by default.
pub const USUAL_PILE: usize = 10_000;
pub const MAX_PILE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Equivalence {
    /// The sets have the same members.
    SameSet,
    /// Both sequences are proved to repeat, and they repeat alike, gaining `saltus` each time.
    Proved { preperiod: usize, period: usize, saltus: usize },
    /// No pile of up to `n` tokens differs, and nothing is proved.
    EqualUpTo { n: usize },
    /// The sequences first differ at a pile of `n` tokens, with the values `left` and `right`.
    Different { n: usize, left: u32, right: u32 },
}

impl Equivalence {
    /// Compares piles up to `largest_pile`, then proves the rest if it can.
    pub fn of(
        left: &MoveSet,
        right: &MoveSet,
        largest_pile: usize,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        if left == right {
            return Ok(Self::SameSet);
        }
        // Most pairs differ early, and long sequences of infinite sets are slow.
        for length in [largest_pile.min(256) + 1, largest_pile + 1] {
            let values = |set| pile::sequence(set, length, work);
            let mut pairs = std::iter::zip(values(left)?, values(right)?).enumerate();
            if let Some((n, (left, right))) = pairs.find(|(_, (left, right))| left != right) {
                return Ok(Self::Different { n, left, right });
            }
        }
        if right.shape() != Shape::Irregular
            && let Some(left) = endless_sequence(left, budget, work)?
            && let Some(right) = endless_sequence(right, budget, work)?
        {
            let Pattern { preperiod, period, saltus } = left.pattern;
            return Ok(match left.first_difference(&right) {
                Some((n, (left, right))) => Self::Different { n, left, right },
                None => Self::Proved { preperiod, period, saltus },
            });
        }
        Ok(Self::EqualUpTo { n: largest_pile })
    }

    /// Says whether the sets are equivalent, where that is certain.
    pub fn holds(self) -> Option<bool> {
        match self {
            Self::SameSet | Self::Proved { .. } => Some(true),
            Self::EqualUpTo { .. } => None,
            Self::Different { .. } => Some(false),
        }
    }

    /// Returns the smallest pile with different values, if one was found.
    pub fn first_difference(self) -> Option<usize> {
        match self {
            Self::Different { n, .. } => Some(n),
            _ => None,
        }
    }

    /// Formulas in the sentence stand between dollar signs.
    pub fn sentence(self) -> String {
        match self {
            Self::SameSet => "The same set.".to_owned(),
            Self::Proved { preperiod: n, period, saltus } => {
                let gain =
                    if saltus == 0 { String::new() } else { format!(" with saltus {saltus}") };
                format!(
                    "Equivalent, proved: both have the same period {period}{gain} from $n = {n}$."
                )
            }
            Self::EqualUpTo { n } => format!("Equal up to $n = {n}$; not proved beyond."),
            Self::Different { n, left, right } => {
                format!("Not equivalent: at $n = {n}$ the values are {left} and {right}.")
            }
        }
    }
}

/// Returns the whole sequence of one pile, if it can be proved.
fn endless_sequence(
    set: &MoveSet,
    budget: ProofBudget,
    work: &Work,
) -> Result<Option<EndlessRow>, Cancelled> {
    if let Some(sequence) = prove_pile(set, budget, work)? {
        return Ok(sequence.ok().as_ref().map(EndlessRow::from));
    }
    let Some(mut prover) = AdditiveProver::new(&Rules::one_pile(set.clone()), budget) else {
        return Ok(None);
    };
    Ok(prover.next_row(work)?.ok().map(|(row, _)| row.clone()))
}
