//! A row as a sequence for the On-Line Encyclopedia of Integer Sequences (OEIS). Its b-file format
//! is a comment line, then one line "n a(n)" for each term from n = 0.

use std::fmt::Write;

use super::prover::{ProofBudget, Prover, Shortfall};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::pile;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::{MAX_SIDE, Table};

/// The OEIS customarily lists n from 0 to 10,000.
const USUAL_TERMS: usize = 10_001;

/// This is row `m` of a grid. Row 0 is the game of one pile with the set S2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub rules: Rules,
    pub m: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BFileError {
    #[error("row {0} is past the last row, {last}", last = MAX_SIDE - 1)]
    Row(usize),
    #[error("this sequence can have from 1 to {most} terms, not {asked}")]
    Terms { asked: usize, most: usize },
    #[error("more than {MAX_SIDE} terms need the row's period, and {0}")]
    Unproved(Shortfall),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Sequence {
    pub fn of_pile(set: MoveSet) -> Self {
        Self { rules: Rules::one_pile(set), m: 0 }
    }

    pub fn max_terms(&self) -> usize {
        match (self.rules.s2.as_finite(), self.m) {
            (Some(_), _) => 1_000_000,
            (None, 0) => 100_001,
            (None, _) => MAX_SIDE,
        }
    }

    /// Returns the first `count` terms. Without a count it returns the customary number, or as many
    /// as can be had.
    pub fn terms(
        &self,
        count: Option<usize>,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Vec<u32>, BFileError> {
        let Self { rules, m } = self;
        let most = self.max_terms();
        let asked = count.unwrap_or(USUAL_TERMS.min(most));
        if *m >= MAX_SIDE {
            return Err(BFileError::Row(*m));
        } else if !(1..=most).contains(&asked) {
            return Err(BFileError::Terms { asked, most });
        }
        if *m == 0 && (asked <= USUAL_TERMS || rules.s2.as_finite().is_none()) {
            return Ok(pile::sequence(&rules.s2, asked, work)?);
        }
        if asked > MAX_SIDE
            && let Some(mut prover) = Prover::new(rules, budget)
        {
            match prover.row(*m, work)? {
                Ok(row) => return Ok(row.terms_from(0).take(asked).map(u32::from).collect()),
                Err(shortfall) if count.is_some() => return Err(BFileError::Unproved(shortfall)),
                Err(_) => {}
            }
        }
        let table = Table::compute(rules, Size::new(m + 1, asked.min(MAX_SIDE)), work)?;
        Ok(table.row(*m).map(u32::from).collect())
    }

    /// Writes these terms as a b-file, in ASCII as the OEIS asks.
    pub fn text(&self, terms: &[u32]) -> String {
        let Self { rules, m } = self;
        let name = match m {
            0 => format!("Grundy values of one pile with moves {}", rules.s2),
            _ => format!("Grundy values g({m},n) of restricted Wythoff's Nim with moves {rules}"),
        };
        let mut text = format!("# {}\n", name.replace('∪', "|"));
        for (n, term) in terms.iter().enumerate() {
            writeln!(text, "{n} {term}").expect("a string takes any text");
        }
        text
    }
}
