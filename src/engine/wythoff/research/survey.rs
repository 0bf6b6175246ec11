//! Reports how a grid's first rows repeat: by proof where there is one, and otherwise by observation.

use std::sync::Arc;

use itertools::Itertools;

use super::additive::AdditiveProver;
use super::budget::{ProofBudget, Shortfall};
use super::pattern::Pattern;
use super::prover::{Certificate, Prover};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::table::{Entries, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// This is `None` when no pattern was seen.
    pub pattern: Option<Pattern>,
    /// This is `None` when the pattern is only observed.
    pub certificate: Option<Arc<Certificate>>,
    /// This is the largest value in the columns seen, or in the whole row if all rows are proved.
    pub largest: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Every row has a certificate. If the paper's bound applies, S2 has `moves` members.
    Proved { moves: Option<usize> },
    /// The first `columns` columns were looked at. The top rows may have certificates as well.
    Observed { columns: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// These are rows 0, 1, 2, …. After a shortfall there are fewer than were asked for.
    pub rows: Vec<Row>,
    pub evidence: Evidence,
    /// This is why the next row and all after it are not known.
    pub shortfall: Option<Shortfall>,
}

impl Survey {
    /// Surveys `size.rows` rows, proving what `budget` allows, and hands `partial` the rows so far
    /// now and then. If some rows may have no proof, it also looks at `size.columns` columns.
    pub fn of(
        entries: Entries,
        rules: &Rules,
        size: Size,
        budget: ProofBudget,
        work: &Work,
        mut partial: impl FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let Some(mut prover) = Prover::of(entries, rules, budget) else {
            let mut survey = Self::observed(&Table::of(entries, rules, size, work)?, work)?;
            if let Some(prover) = AdditiveProver::new(rules, budget) {
                survey.prove_additive(prover, work, partial)?;
            }
            return Ok(survey);
        };
        let s2 = rules.s2.as_finite().filter(|_| rules.is_plain() && entries.are_values());
        let evidence = Evidence::Proved { moves: s2.map(<[usize]>::len) };
        let mut survey = Self { rows: Vec::new(), evidence, shortfall: None };
        for m in 0..size.rows {
            work.advance(m, size.rows)?;
            let row = match prover.row(m, work)? {
                Ok(row) => row,
                Err(shortfall) => return Ok(Self { shortfall: Some(shortfall), ..survey }),
            };
            let pattern = Pattern::of(row);
            let largest = row.head().iter().copied().max().unwrap_or(0);
            let certificate = prover.certificate(m).map(Arc::new);
            survey.rows.push(Row { pattern: Some(pattern), certificate, largest });
            if m < 32 || m % 32 == 0 {
                partial(&survey);
            }
        }
        Ok(survey)
    }

    /// Puts proofs in place of observations, from row 0 down to the first row that has none.
    fn prove_additive(
        &mut self,
        mut prover: AdditiveProver,
        work: &Work,
        mut partial: impl FnMut(&Self),
    ) -> Result<(), Cancelled> {
        for m in 0..self.rows.len() {
            work.advance(m, self.rows.len())?;
            if m % 8 == 0 {
                partial(self);
            }
            let Ok((row, certificate)) = prover.next_row(work)? else { break };
            self.rows[m].pattern = Some(row.pattern);
            self.rows[m].certificate = Some(Arc::new(certificate));
        }
        Ok(())
    }

    fn observed(table: &Table, work: &Work) -> Result<Self, Cancelled> {
        let row = |m| {
            work.check()?;
            let values: Vec<u16> = table.row(m).collect();
            let largest = values.iter().copied().max().unwrap_or(0);
            Ok(Row { pattern: Pattern::observe(&values), certificate: None, largest })
        };
        let rows = (0..table.size().rows).map(row).collect::<Result<_, Cancelled>>()?;
        let evidence = Evidence::Observed { columns: table.size().columns };
        Ok(Self { rows, evidence, shortfall: None })
    }

    /// Returns the paper's bound 2m + |S2| on the values of row `m`, where it applies.
    pub fn bound(&self, m: usize) -> Option<usize> {
        match self.evidence {
            Evidence::Proved { moves } => Some(2 * m + moves?),
            Evidence::Observed { .. } => None,
        }
    }

    /// Finds the first row whose pattern is not that of row 0.
    pub fn first_change(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.pattern != self.rows[0].pattern)
    }

    /// Says how the rows begin and which first breaks that pattern. Formulas are in dollar signs.
    pub fn summary(&self) -> String {
        let change = self
            .first_change()
            .map(|m| format!("Row {m} is the first to differ: {}.", self.rows[m].description()));
        let caveat = self.caveat(self.rows.len().saturating_sub(1));
        let sentences = [self.opening(), change, caveat, self.unknown_rows()];
        sentences.into_iter().flatten().join(" ")
    }

    /// Says how row `m` repeats, and how it stands to the rows at the top.
    pub fn about_row(&self, m: usize) -> String {
        let Some(row) = self.rows.get(m) else {
            return match self.shortfall {
                Some(shortfall) => {
                    format!("Row {m} is not known: {shortfall} at row {}.", self.rows.len())
                }
                None => format!("Row {m} is not known yet."),
            };
        };
        let own = format!("Row {m} has {}", row.description());
        let sentence = match self.first_change() {
            None if self.rows.len() == 1 => format!("{own}."),
            None => format!("{own}, like all of rows 0 to {}.", self.rows.len() - 1),
            Some(change) if m < change => format!("{own}. Row {change} is the first to differ."),
            Some(change) if m == change => {
                format!("{own}, and is the first to differ. {}", self.opening().unwrap_or_default())
            }
            Some(change) => format!("{own}. Row {change} was the first to break row 0's pattern."),
        };
        let last_named = self.first_change().map_or(self.rows.len() - 1, |change| change.max(m));
        [Some(sentence), self.caveat(last_named)].into_iter().flatten().join(" ")
    }

    fn opening(&self) -> Option<String> {
        let pattern = self.rows.first()?.description();
        Some(match self.first_change().unwrap_or(self.rows.len()) {
            1 => format!("Row 0 has {pattern}."),
            2 => format!("Rows 0 and 1 have {pattern}."),
            alike => format!("Rows 0 to {} have {pattern}.", alike - 1),
        })
    }

    /// Says what is only observed, if any of the rows up to `last` is.
    fn caveat(&self, last: usize) -> Option<String> {
        let Evidence::Observed { columns } = self.evidence else { return None };
        let observed = format!("up to $n = {}$, not proved.", columns - 1);
        Some(match self.rows[..=last].iter().position(|row| row.certificate.is_none())? {
            0 => format!("Observed {observed}"),
            m => format!("From row {m} on, patterns are observed {observed}"),
        })
    }

    fn unknown_rows(&self) -> Option<String> {
        Some(format!("From row {} on it is not known: {}.", self.rows.len(), self.shortfall?))
    }
}

impl Row {
    pub fn description(&self) -> String {
        let Some(Pattern { preperiod, period, saltus }) = self.pattern else {
            return "no period in sight".to_owned();
        };
        let saltus = if saltus == 0 { String::new() } else { format!(" with saltus {saltus}") };
        let start =
            if preperiod == 0 { "the start".to_owned() } else { format!("column {preperiod}") };
        format!("period {period}{saltus} from {start}")
    }
}
