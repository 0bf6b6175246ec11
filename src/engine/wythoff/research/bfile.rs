//! A row as a sequence for the On-Line Encyclopedia of Integer Sequences (OEIS). Its b-file format
//! is a comment line, then one line "n a(n)" for each term from n = 0.

use std::fmt::Write;

use super::budget::{ProofBudget, Shortfall};
use super::prover::Prover;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::pile;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::{Entries, MAX_SIDE, Table};

/// The OEIS customarily lists n from 0 to 10,000.
const USUAL_TERMS: usize = 10_001;

/// This is row `m` of a grid. Row 0 is the game of one pile with the set S2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sequence {
    pub entries: Entries,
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
        Self { entries: Entries::Values, rules: Rules::one_pile(set), m: 0 }
    }

    pub fn max_terms(&self) -> usize {
        match Prover::of(self.entries, &self.rules, ProofBudget::INSTANT) {
            Some(_) => 1_000_000,
            None if self.is_one_pile() => 100_001,
            None => MAX_SIDE,
        }
    }

    fn is_one_pile(&self) -> bool {
        self.m == 0 && self.rules.is_plain() && self.entries.are_values()
    }

    /// Returns the first `count` terms. Without a count it returns the customary number, or as many
    /// as can be had.
    pub fn terms(
        &self,
        count: Option<usize>,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Vec<u32>, BFileError> {
        let Self { entries, rules, m } = self;
        let most = self.max_terms();
        let asked = count.unwrap_or(USUAL_TERMS.min(most));
        if *m >= MAX_SIDE {
            return Err(BFileError::Row(*m));
        } else if !(1..=most).contains(&asked) {
            return Err(BFileError::Terms { asked, most });
        }
        if self.is_one_pile() && (asked <= USUAL_TERMS || rules.s2.as_finite().is_none()) {
            return Ok(pile::sequence(&rules.s2, asked, work)?);
        }
        if asked > MAX_SIDE
            && let Some(mut prover) = Prover::of(*entries, rules, budget)
        {
            match prover.row(*m, work)? {
                Ok(row) => return Ok(row.terms_from(0).take(asked).map(u32::from).collect()),
                Err(shortfall) if count.is_some() => return Err(BFileError::Unproved(shortfall)),
                Err(_) => {}
            }
        }
        let table = Table::of(*entries, rules, Size::new(m + 1, asked.min(MAX_SIDE)), work)?;
        Ok(table.row(*m).map(u32::from).collect())
    }

    /// Writes these terms as a b-file, in ASCII as the OEIS asks.
    pub fn text(&self, terms: &[u32]) -> String {
        let Self { entries, rules, m } = self;
        let name = match entries {
            Entries::Outcomes => {
                format!("Outcomes of row {m}, 0 at P-positions, with moves {rules}")
            }
            _ if self.is_one_pile() => format!("Grundy values of one pile with moves {}", rules.s2),
            _ => format!("Grundy values g({m},n) of restricted Wythoff's Nim with moves {rules}"),
        };
        let mut text = format!("# {}\n", name.replace('∪', "|").replace('è', "e"));
        for (n, term) in terms.iter().enumerate() {
            writeln!(text, "{n} {term}").expect("a string takes any text");
        }
        text
    }
}
