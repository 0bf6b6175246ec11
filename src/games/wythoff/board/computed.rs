//! A table with what its picture needs to know about it, and the job that makes one.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::games::wythoff::rules::Rules;
use crate::games::wythoff::table::{Summary, Table};
use crate::jobs::Job;
use crate::math::size::Size;

/// Smaller tables arrive so soon that showing their corners first would only flicker.
const FEWEST_CELLS_TO_GROW: usize = 1 << 21;
/// P-positions are rare when there is at most one in this many cells.
const RARE: usize = 20;

pub struct Computed {
    pub rules: Rules,
    pub table: Table,
    pub summary: Summary,
    /// The largest |g(m,n) − n|.
    pub(super) widest_offset: u16,
    /// The P-positions in row order, if they are rare.
    pub(super) rare_zeros: Vec<(u16, u16)>,
    /// Differs between tables, for telling their textures apart.
    pub key: u64,
}

impl Computed {
    /// Reads the whole table, so call it from a job.
    pub fn new(rules: Rules, table: Table) -> Self {
        let summary = table.summary();
        let are_rare = summary.zeros <= table.size().cells() / RARE;
        let mut hasher = DefaultHasher::new();
        (rules.to_string(), table.size()).hash(&mut hasher);
        Self {
            widest_offset: table.widest_offset(),
            rare_zeros: if are_rare { table.zeros() } else { Vec::new() },
            key: hasher.finish(),
            rules,
            table,
            summary,
        }
    }

    /// Large tables fill in from the corner. The size must be within the limit for tables.
    pub fn job(rules: &Rules, size: Size) -> Job<Self> {
        let rules = rules.clone();
        Job::new("Computing the grid", move |work, show| {
            let table = if size.cells() < FEWEST_CELLS_TO_GROW {
                Table::compute(&rules, size, work)?
            } else {
                Table::grow(&rules, size, work, |corner| show(Self::new(rules.clone(), corner)))?
            };
            Ok(Self::new(rules.clone(), table))
        })
    }
}
