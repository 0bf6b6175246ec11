//! A table with what its picture needs to know about it, and the query that makes one.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::rules::{Position, Rules, Source};
use crate::engine::wythoff::table::{Summary, Table};
use crate::store::{Memo, Query, Sink};

/// Smaller tables arrive so soon that showing their corners first would only flicker.
const MIN_CELLS_TO_GROW: usize = 1 << 21;

pub struct SolvedGrid {
    pub rules: Rules,
    pub table: Table,
    pub summary: Summary,
    pub(super) widest_offset: u16,
    /// The key differs between tables, which tells their textures apart.
    pub key: u64,
    reach: Memo<Position, Arc<[Reach; 3]>>,
}

pub(super) struct Reach {
    /// The values are sorted, with no repeats.
    pub values: Vec<u16>,
    pub zeros: Vec<Position>,
}

impl SolvedGrid {
    /// Reads the whole table, so call it from a query.
    pub fn new(rules: Rules, table: Table) -> Self {
        let summary = table.summary();
        let mut hasher = DefaultHasher::new();
        (rules.to_string(), table.size()).hash(&mut hasher);
        Self {
            widest_offset: table.widest_offset(),
            key: hasher.finish(),
            reach: Memo::default(),
            rules,
            table,
            summary,
        }
    }

    /// The result follows [`Source::ALL`]. It is kept, since a far cell has thousands of options
    /// scattered through memory, and every frame asks about the same cell several times.
    pub(super) fn reach(&self, from: Position) -> Arc<[Reach; 3]> {
        let by = |source| {
            let (mut seen, mut zeros) =
                (vec![false; usize::from(self.summary.max) + 1], Vec::new());
            for to in self.rules.options(from, source) {
                let Some(value) = self.table.get(to.m, to.n) else { continue };
                seen[usize::from(value)] = true;
                zeros.extend((value == 0).then_some(to));
            }
            let values = (0..=self.summary.max).filter(|&value| seen[usize::from(value)]);
            Reach { values: values.collect(), zeros }
        };
        self.reach.get(from, |_| Arc::new(Source::ALL.map(by)))
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes()
    }
}

/// Asks for a grid whose size is within the limit for tables. Large ones fill in from the corner.
#[derive(Clone, PartialEq)]
pub struct GrundyGrid {
    pub rules: Rules,
    pub size: Size,
}

impl Query for GrundyGrid {
    type Answer = SolvedGrid;
    const LABEL: Option<&str> = Some("Computing the grid");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let solved = |table| SolvedGrid::new(self.rules.clone(), table);
        if self.size.cells() < MIN_CELLS_TO_GROW {
            Table::compute(&self.rules, self.size, work)
        } else {
            Table::grow(&self.rules, self.size, work, |corner| show(solved(corner)))
        }
        .map(solved)
    }

    fn bytes(&self, solved: &Self::Answer) -> usize {
        solved.bytes()
    }

    fn working_bytes(&self) -> usize {
        Table::working_bytes(self.size)
    }
}
