//! Compares the grids of two sets of rules, cell by cell.

use serde::Serialize;

use super::equivalence::{Equivalence, USUAL_PILE};
use super::prover::ProofBudget;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::Table;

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
