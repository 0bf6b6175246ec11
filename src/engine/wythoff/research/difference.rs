//! Compares the grids of two sets of rules, cell by cell, and by proof as whole endless grids.

use serde::Serialize;

use super::budget::ProofBudget;
use super::equivalence::{Equivalence, USUAL_PILE};
use super::prover::Prover;
use super::recurrence::{Recurrence, Return};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::{MAX_SIDE, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    pub m: usize,
    pub n: usize,
    pub left: u16,
    pub right: u16,
}

#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    #[serde(skip)]
    pub tables: [Table; 2],
    /// Cells are compared in row order.
    pub first_difference: Option<Difference>,
    pub differing_cells: usize,
    /// These cells are a P-position in one grid only, so their winner changes.
    pub differing_outcomes: usize,
}

impl Comparison {
    pub fn of(left: &Rules, right: &Rules, size: Size, work: &Work) -> Result<Self, Cancelled> {
        let tables = [Table::compute(left, size, work)?, Table::compute(right, size, work)?];
        let (mut first_difference, mut differing_cells, mut differing_outcomes) = (None, 0, 0);
        for m in 0..size.rows {
            work.check()?;
            for (n, (left, right)) in tables[0].row(m).zip(tables[1].row(m)).enumerate() {
                differing_cells += usize::from(left != right);
                differing_outcomes += usize::from((left == 0) != (right == 0));
                if first_difference.is_none() && left != right {
                    first_difference = Some(Difference { m, n, left, right });
                }
            }
        }
        Ok(Self { tables, first_difference, differing_cells, differing_outcomes })
    }

    pub fn size(&self) -> Size {
        self.tables[0].size()
    }

    /// Formulas in the sentence stand between dollar signs.
    pub fn sentence(&self) -> String {
        let size = self.size();
        let Some(Difference { m, n, left, right }) = self.first_difference else {
            return format!("The grids agree on all of {size}.");
        };
        let outcomes = match self.differing_outcomes {
            0 => "none".to_owned(),
            count => count.to_string(),
        };
        format!(
            "Within {size} the grids first differ at $({m}, {n})$: {left} against {right}. They differ in {} of {} cells, and the winner changes in {outcomes}.",
            self.differing_cells,
            size.cells()
        )
    }
}

/// This is what proofs say of two whole grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub enum Likeness {
    /// The rules have the same moves and the same convention.
    SameRules,
    /// The rows agree until the `band` rows from `first_row` come back at `again_row`. All later rows
    /// follow from those in both grids.
    Equal { band: usize, first_row: usize, again_row: usize },
    /// This cell is the first in row order, however far along its row it lies.
    Different {
        #[serde(flatten)]
        cell: Difference,
    },
    /// The first `rows` rows are proved to agree in every column.
    NotKnown { rows: usize },
}

impl Likeness {
    pub fn of(left: &Rules, right: &Rules, work: &Work) -> Result<Self, Cancelled> {
        match Prover::new(left, ProofBudget::MEDIUM) {
            Some(mut own) => {
                Self::with(&mut own, [left, right], MAX_SIDE, ProofBudget::MEDIUM, work)
            }
            None if left == right => Ok(Self::SameRules),
            None => Ok(Self::NotKnown { rows: 0 }),
        }
    }

    /// Compares at most `rows` endless rows, reusing those that `own` has proved of the left grid.
    pub fn with(
        own: &mut Prover,
        [left, right]: [&Rules; 2],
        rows: usize,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        if left == right {
            return Ok(Self::SameRules);
        }
        let Some(mut other) = Prover::new(right, budget) else {
            return Ok(Self::NotKnown { rows: 0 });
        };
        let band = left.band().zip(right.band()).map(|(left, right)| left.max(right));
        let mut recurrence = band.map(|band| (band, Recurrence::new(band)));
        for m in 0..rows {
            let (Ok(row), Ok(other)) = (own.row(m, work)?, other.row(m, work)?) else {
                return Ok(Self::NotKnown { rows: m });
            };
            if let Some(n) = row.first_difference(other) {
                let cell = Difference { m, n, left: row.get(n), right: other.get(n) };
                return Ok(Self::Different { cell });
            }
            if let Some((band, recurrence)) = &mut recurrence
                && let Some(Return { first_row, again_row }) = recurrence.add(row)
            {
                return Ok(Self::Equal { band: *band, first_row, again_row });
            }
        }
        Ok(Self::NotKnown { rows })
    }

    /// Says whether the grids differ anywhere, where that is proved.
    pub fn differs(self) -> Option<bool> {
        match self {
            Self::SameRules | Self::Equal { .. } => Some(false),
            Self::Different { .. } => Some(true),
            Self::NotKnown { .. } => None,
        }
    }

    pub fn first_difference(self) -> Option<Difference> {
        if let Self::Different { cell } = self { Some(cell) } else { None }
    }

    /// Says what this adds to the comparison of a corner. Formulas stand between dollar signs.
    pub fn sentence(self, corner: &Comparison) -> Option<String> {
        Some(match self {
            Self::SameRules => "The rules are the same.".to_owned(),
            Self::Equal { .. } => "They are equal everywhere, proved.".to_owned(),
            Self::Different { cell } if Some(cell) != corner.first_difference => {
                let Difference { m, n, left, right } = cell;
                format!("The whole grids first differ at $({m}, {n})$: {left} against {right}.")
            }
            _ if corner.first_difference.is_some() => return None,
            Self::NotKnown { rows: rows @ 1.. } => {
                format!("Rows 0 to {} agree for ever, proved; the rest is not known.", rows - 1)
            }
            _ => "That is observed; nothing is proved beyond it.".to_owned(),
        })
    }
}

/// Decides whether S1 ~ S1′, S2 ~ S2′ and S3 ~ S3′, each as a game of one pile.
pub fn pile_by_pile(
    left: &Rules,
    right: &Rules,
    work: &Work,
) -> Result<[Equivalence; 3], Cancelled> {
    let (left, right) = (left.sets(), right.sets());
    let decide =
        |at: usize| Equivalence::of(left[at], right[at], USUAL_PILE, ProofBudget::SMALL, work);
    Ok([decide(0)?, decide(1)?, decide(2)?])
}
