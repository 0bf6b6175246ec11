//! Tables of Grundy values, and the choice among the three fast ways to fill one.
//!
//! Read `reference` first: it is the definition, in twenty lines. The fast ways agree with it.
//!
//! - `masks` suits a few short moves, and stores its small values as `packed` bytes.
//! - `lines` suits sets that repeat, once `split` has found how they do.
//! - `layers` takes any sets, and works on a `block` of bits at a time.
//!
//! `pipeline` spreads the last two over threads, and `scan` sums up a finished table.

mod block;
mod layers;
mod lines;
mod masks;
mod packed;
mod pipeline;
#[cfg(feature = "internal")]
mod reference;
mod scan;
mod split;

use std::sync::Arc;

use super::rules::{Position, Rules, Source};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use packed::Packed;
#[cfg(feature = "internal")]
pub use reference::textbook;
pub use scan::Summary;

/// A table has at most this many rows, and this many columns. Check with [`Size::within`].
pub const MAX_SIDE: usize = 8192;

/// Smaller tables are finished before a second thread has started.
const MIN_CELLS_FOR_THREADS: usize = 1 << 18;

/// A table holds g(m,n) for each row m and column n. Clones share the values.
#[derive(Clone, Debug)]
pub struct Table {
    size: Size,
    values: Arc<Values>,
}

/// Values are stored row after row. Each is at most the number of options, so two bytes hold it.
#[derive(Debug)]
enum Values {
    Narrow(Packed),
    Wide(Vec<u16>),
}

/// Each method is explained in the file of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Masks,
    Lines,
    Layers,
}

/// These are the members of S1, S2 and S3 that are small enough to matter in a table of this size.
struct TableMoves {
    size: Size,
    sets: [Vec<usize>; 3],
}

impl TableMoves {
    fn new(rules: &Rules, size: Size) -> Self {
        assert!(size.within(MAX_SIDE).is_ok(), "no table is {size}");
        let corner = Position::new(size.rows - 1, size.columns - 1);
        let sets = Source::ALL.map(|source| rules.set(source).up_to(corner.available(source)));
        Self { size, sets }
    }

    /// Counts the most options that a cell can have, which bounds its value.
    fn count(&self) -> usize {
        self.sets.iter().map(Vec::len).sum()
    }

    fn fastest(&self) -> Method {
        if masks::suits(self) {
            Method::Masks
        } else if lines::suits(self) {
            Method::Lines
        } else {
            Method::Layers
        }
    }
}

impl Table {
    pub fn compute(rules: &Rules, size: Size, work: &Work) -> Result<Self, Cancelled> {
        let takes = TableMoves::new(rules, size);
        let threads = match size.cells() {
            ..MIN_CELLS_FOR_THREADS => 1,
            _ => rayon::current_num_threads(),
        };
        Self::fill(&takes, takes.fastest(), threads, work)
    }

    /// Lets tests check one method whatever its speed. Returns `None` if it cannot take the rules.
    #[cfg(feature = "internal")]
    pub fn compute_by(method: Method, threads: usize, rules: &Rules, size: Size) -> Option<Self> {
        let takes = TableMoves::new(rules, size);
        (method != Method::Masks || masks::suits(&takes))
            .then(|| Work::to_the_end(|work| Self::fill(&takes, method, threads, work)))
    }

    /// Computes a table, first handing ever larger corners of it to `corner`.
    pub fn grow(
        rules: &Rules,
        size: Size,
        work: &Work,
        mut corner: impl FnMut(Self),
    ) -> Result<Self, Cancelled> {
        // The corners cost a few percent: layers take eight times as long when the side doubles.
        let sides: &[usize] = match TableMoves::new(rules, size).fastest() {
            Method::Layers => &[128, 256, 512, 1024, 2048, 4096],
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
        };
        Ok(Self { size: takes.size, values: Arc::new(values) })
    }

    /// Says how much memory the values take.
    pub fn bytes(&self) -> usize {
        match &*self.values {
            Values::Narrow(values) => values.bytes.len(),
            Values::Wide(values) => size_of_val(&**values),
        }
    }

    /// Estimates the memory that computing a table takes at its peak.
    pub fn working_bytes(size: Size) -> usize {
        3 * size.cells()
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
        }
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && (0..self.size.rows).all(|m| self.row(m).eq(other.row(m)))
    }
}

impl Eq for Table {}
