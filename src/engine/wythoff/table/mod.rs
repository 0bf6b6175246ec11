//! Tables of Grundy values or of outcomes, and the choice among the fast ways to fill one.
//!
//! Read `reference` first: it is the definition, in twenty lines. The fast ways agree with it.
//!
//! - `masks` suits a few short moves, and stores its small values as `packed` bytes.
//! - `lines` suits sets that repeat, once `split` has found how they do.
//! - `layers` takes any sets, and works on a `block` of bits at a time.
//! - `chains` takes any moves at all, and suits rays in further directions.
//! - `outcomes` finds only who wins, at a bit for each cell.
//!
//! `pipeline` spreads lines and layers over threads, and `scan` sums up a finished table.

mod block;
mod chains;
mod layers;
mod lines;
mod masks;
mod moves;
mod outcomes;
mod packed;
mod pipeline;
#[cfg(feature = "internal")]
mod reference;
mod scan;
mod split;

use std::sync::Arc;

use itertools::{Either, Itertools};
use serde::{Deserialize, Serialize};

use super::rules::{Position, Rules};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use moves::TableMoves;
use outcomes::Outcomes;
use packed::Packed;
#[cfg(feature = "internal")]
pub use reference::textbook;
pub use scan::Summary;

/// A table has at most this many rows, and this many columns. Check with [`Size::within`].
pub const MAX_SIDE: usize = 8192;
/// A table of outcomes may be this large.
pub const MAX_OUTCOMES_SIDE: usize = 32_768;

/// Smaller tables are finished before a second thread has started.
const MIN_CELLS_FOR_THREADS: usize = 1 << 18;

/// This says what a grid's cells hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Entries {
    #[default]
    Values,
    /// A cell holds 0 at a P-position, and 1 where the player to move wins.
    Outcomes,
}

impl Entries {
    pub fn max_side(self) -> usize {
        match self {
            Self::Values => MAX_SIDE,
            Self::Outcomes => MAX_OUTCOMES_SIDE,
        }
    }

    pub fn are_values(&self) -> bool {
        *self == Self::Values
    }
}

/// A table holds g(m,n) for each row m and column n. Clones share the values.
#[derive(Clone, Debug)]
pub struct Table {
    size: Size,
    values: Arc<Values>,
}

/// Values are stored row after row. Each is at most m + n + 1, so two bytes hold it.
#[derive(Debug)]
enum Values {
    Narrow(Packed),
    Wide(Vec<u16>),
    Outcomes(Outcomes),
}

/// Each method is explained in the file of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Masks,
    Lines,
    Layers,
    Chains,
}

impl Method {
    fn fastest(takes: &TableMoves) -> Self {
        if masks::suits(takes) {
            Self::Masks
        } else if lines::suits(takes) {
            Self::Lines
        } else if layers::suits(takes) {
            Self::Layers
        } else {
            Self::Chains
        }
    }
}

impl Table {
    /// The size must be within [`Entries::max_side`].
    pub fn of(entries: Entries, rules: &Rules, size: Size, work: &Work) -> Result<Self, Cancelled> {
        match entries {
            Entries::Values => Self::compute(rules, size, work),
            Entries::Outcomes => {
                let outcomes = outcomes::fill(rules, size, work)?;
                Ok(Self { size, values: Arc::new(Values::Outcomes(outcomes)) })
            }
        }
    }

    pub fn compute(rules: &Rules, size: Size, work: &Work) -> Result<Self, Cancelled> {
        let takes = TableMoves::new(rules, size);
        let threads = match size.cells() {
            ..MIN_CELLS_FOR_THREADS => 1,
            _ => rayon::current_num_threads(),
        };
        Self::fill(&takes, Method::fastest(&takes), threads, work)
    }

    /// Lets tests check one method whatever its speed. Returns `None` if it cannot take the rules.
    #[cfg(feature = "internal")]
    pub fn compute_by(method: Method, threads: usize, rules: &Rules, size: Size) -> Option<Self> {
        let takes = TableMoves::new(rules, size);
        let is_able = match method {
            Method::Masks => masks::suits(&takes),
            Method::Layers => layers::suits(&takes),
            Method::Lines | Method::Chains => true,
        };
        is_able.then(|| Work::to_the_end(|work| Self::fill(&takes, method, threads, work)))
    }

    /// Computes a table, first handing ever larger corners of it to `corner`.
    pub fn grow(
        rules: &Rules,
        size: Size,
        work: &Work,
        mut corner: impl FnMut(Self),
    ) -> Result<Self, Cancelled> {
        // The corners cost a few percent: layers take eight times as long when the side doubles.
        let sides: &[usize] = match Method::fastest(&TableMoves::new(rules, size)) {
            Method::Layers | Method::Chains => &[128, 256, 512, 1024, 2048, 4096],
            Method::Masks | Method::Lines => &[128, 512, 2048],
        };
        for &side in sides {
            let part = Size::new(size.rows.min(side), size.columns.min(side));
            if part.cells() * 3 <= size.cells() {
                corner(Self::compute(rules, part, work)?);
            }
        }
        Self::compute(rules, size, work)
    }

    fn fill(
        takes: &TableMoves,
        method: Method,
        threads: usize,
        work: &Work,
    ) -> Result<Self, Cancelled> {
        let values = match method {
            Method::Masks => Values::Narrow(masks::fill(takes, threads, work)?),
            Method::Lines => Values::Wide(lines::fill(takes, threads, work)?),
            Method::Layers => Values::Wide(layers::fill(takes, threads, work)?),
            Method::Chains => Values::Wide(chains::fill(takes, work)?),
        };
        Ok(Self { size: takes.size, values: Arc::new(values) })
    }

    /// Says how much memory the values take.
    pub fn bytes(&self) -> usize {
        match &*self.values {
            Values::Narrow(values) => values.bytes.len(),
            Values::Wide(values) => size_of_val(&**values),
            Values::Outcomes(outcomes) => outcomes.bytes(),
        }
    }

    /// Estimates the memory that computing a table takes at its peak.
    pub fn working_bytes(entries: Entries, size: Size) -> usize {
        match entries {
            Entries::Values => 3 * size.cells(),
            Entries::Outcomes => size.cells() / 6,
        }
    }

    pub fn entries(&self) -> Entries {
        if matches!(*self.values, Values::Outcomes(_)) {
            Entries::Outcomes
        } else {
            Entries::Values
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns g(m,n), or `None` outside the table.
    #[inline]
    pub fn get(&self, m: usize, n: usize) -> Option<u16> {
        (m < self.size.rows && n < self.size.columns).then(|| match &*self.values {
            Values::Narrow(values) => values.get(m, n),
            Values::Wide(values) => values[m * self.size.columns + n],
            Values::Outcomes(outcomes) => outcomes.get(m, n),
        })
    }

    pub fn row(&self, m: usize) -> impl Iterator<Item = u16> {
        let row = (m < self.size.rows).then(|| self.unpack_row(m, &mut Vec::new()).to_vec());
        row.unwrap_or_default().into_iter()
    }

    /// Returns row `m`, unpacking it into `buffer` if need be.
    pub(crate) fn unpack_row<'a>(&'a self, m: usize, buffer: &'a mut Vec<u16>) -> &'a [u16] {
        let columns = self.size.columns;
        match &*self.values {
            Values::Narrow(values) => &values.row(m, buffer)[..columns],
            Values::Wide(values) => &values[m * columns..][..columns],
            Values::Outcomes(outcomes) => &outcomes.row(m, buffer)[..columns],
        }
    }

    /// Lists the columns of the P-positions in row `m`.
    pub fn zeros_in_row(&self, m: usize) -> impl Iterator<Item = usize> {
        match &*self.values {
            Values::Outcomes(outcomes) => Either::Left(outcomes.zeros_in_row(m)),
            _ => Either::Right(self.row(m).positions(|value| value == 0)),
        }
    }

    /// Lists the P-positions in row order.
    pub fn zeros(&self) -> impl Iterator<Item = Position> {
        (0..self.size.rows).flat_map(|m| self.zeros_in_row(m).map(move |n| Position::new(m, n)))
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && (0..self.size.rows).all(|m| self.row(m).eq(other.row(m)))
    }
}

impl Eq for Table {}
