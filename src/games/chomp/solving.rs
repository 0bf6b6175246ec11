//! The search that every tab of Chomp shares.

use std::sync::Arc;

use itertools::Itertools;

use crate::engine::chomp::rules::{Bar, Bite};
use crate::engine::chomp::solver::{Solution, Solvable};
use crate::engine::work::{Cancelled, Work};
use crate::figure::{Datum, Table};
use crate::store::{Query, Sink};

impl Query for Solvable {
    type Answer = Solution;
    const LABEL: Option<&str> = Some("Solving the bar");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        self.solve(work)
    }

    fn bytes(&self, solution: &Self::Answer) -> usize {
        solution.bytes()
    }

    fn working_bytes(&self) -> usize {
        Solvable::bytes(*self)
    }
}

pub fn losing_table(solution: Arc<Solution>) -> Table {
    Table::new("P-positions", ["Rows", "Squares"], solution.count_losing(), move |index| {
        let bar = solution.nth_losing(index);
        vec![Datum::formula(format!("({})", bar.rows().iter().format(", "))), bar.area().into()]
    })
}

/// Asks for the winning bites of one position inside a solvable bar.
#[derive(Clone, PartialEq)]
pub struct WinningBites {
    pub bar: Bar,
    pub within: Solvable,
}

impl Query for WinningBites {
    type Answer = Vec<Bite>;
    const LABEL: Option<&str> = Some("Looking for a reply");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        Ok(self.within.waited_for(work)?.winning_bites(&self.bar).unwrap_or_default())
    }

    fn working_bytes(&self) -> usize {
        self.within.working_bytes()
    }
}
