//! A table with what its picture needs to know about it, and the query that makes one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::Zeros;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rules::{Position, Rules};
use crate::engine::wythoff::table::{Entries, Summary, Table};
use crate::store::{Memo, Query, Sink};

/// Smaller tables arrive so soon that showing their corners first would only flicker.
const MIN_CELLS_TO_GROW: usize = 1 << 21;

pub struct SolvedGrid {
    pub rules: Rules,
    pub table: Table,
    pub summary: Summary,
    /// Only a table of outcomes has this.
    pub zeros: Option<Zeros>,
    pub(super) widest_offset: u16,
    /// The key differs between tables, which tells their textures apart.
    pub key: u64,
    reach: Memo<Position, Arc<[Reach]>>,
}

pub(super) struct Reach {
    /// The values are sorted, with no repeats.
    pub values: Vec<u16>,
    pub zeros: Vec<Position>,
}

impl SolvedGrid {
    /// Reads the whole table, so call it from a query.
    pub fn new(rules: Rules, table: Table) -> Self {
        let (summary, has_values) = (table.summary(), table.entries().are_values());
        let mut hasher = DefaultHasher::new();
        (rules.to_string(), table.size(), table.entries()).hash(&mut hasher);
        Self {
            widest_offset: if has_values { table.widest_offset() } else { 0 },
            zeros: (!has_values).then(|| Zeros::new(table.clone())),
            key: hasher.finish(),
            reach: Memo::default(),
            rules,
            table,
            summary,
        }
    }

    /// The result follows [`Rules::routes`]. It is kept, since a far cell has thousands of options
    /// scattered through memory, and every frame asks about the same cell several times.
    pub(super) fn reach(&self, from: Position) -> Arc<[Reach]> {
        let by = |route| {
            let (mut seen, mut zeros) =
                (vec![false; usize::from(self.summary.max) + 1], Vec::new());
            for to in self.rules.options(from, route) {
                let Some(value) = self.table.get(to.m, to.n) else { continue };
                seen[usize::from(value)] = true;
                zeros.extend((value == 0).then_some(to));
            }
            let values = (0..=self.summary.max).filter(|&value| seen[usize::from(value)]);
            Reach { values: values.collect(), zeros }
        };
        self.reach.get(from, |_| self.rules.routes().map(by).collect())
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes()
    }
}

/// Asks for a grid whose size is within the limit for tables. Large ones fill in from the corner.
#[derive(Clone, PartialEq)]
pub struct GrundyGrid {
    pub entries: Entries,
    pub rules: Rules,
    pub size: Size,
}

impl Query for GrundyGrid {
    type Answer = SolvedGrid;
    const LABEL: Option<&str> = Some("Computing the grid");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let solved = |table| SolvedGrid::new(self.rules.clone(), table);
        if self.size.cells() < MIN_CELLS_TO_GROW || !self.entries.are_values() {
            Table::of(self.entries, &self.rules, self.size, work)
        } else {
            Table::grow(&self.rules, self.size, work, |corner| show(solved(corner)))
        }
        .map(solved)
    }

    fn bytes(&self, solved: &Self::Answer) -> usize {
        solved.bytes()
    }

    fn working_bytes(&self) -> usize {
        Table::working_bytes(self.entries, self.size)
    }
}
