//! Tables of Grundy values, and the choice among the three fast ways to fill one.

mod block;
mod layers;
mod lines;
mod masks;
mod packed;
mod pipeline;
mod reference;
mod scan;
mod split;

use std::sync::Arc;

use super::rules::{Position, Rules, Source};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use packed::Packed;
pub use reference::textbook;
pub use scan::Summary;

/// The most rows, and the most columns, of a table. Check with [`Size::within`].
pub const MAX_SIDE: usize = 8192;

/// Smaller tables are finished before a second thread has started.
const MIN_CELLS_FOR_THREADS: usize = 1 << 18;

/// g(m,n) for m below the number of rows and n below the number of columns. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Table {
    size: Size,
    values: Arc<Values>,
}

/// Row after row. A value is at most the number of options, so two bytes always hold it.
#[derive(Debug)]
enum Values {
    Narrow(Packed),
    Wide(Vec<u16>),
}

/// A way to fill a table. All give the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// One-hot masks along anti-diagonals, for a few short moves.
    Masks,
    /// A bitset of values per row, column and diagonal, for sets that repeat.
    Lines,
    /// One value at a time, for any sets.
    Layers,
}

/// The moves that fit inside a table, by [`Source`].
struct Takes {
    size: Size,
    sets: [Vec<usize>; 3],
}

impl Takes {
    fn new(rules: &Rules, size: Size) -> Self {
        assert!(size.within(MAX_SIDE).is_ok(), "no table is {size}");
        let corner = Position::new(size.rows - 1, size.columns - 1);
        let sets = Source::ALL.map(|source| rules.set(source).up_to(corner.available(source)));
        Self { size, sets }
    }

    /// The most options that a cell has, which no value passes.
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
    /// Computes a table.
    ///
    /// # Panics
    /// Unless each side is from 1 to [`MAX_SIDE`].
    pub fn compute(rules: &Rules, size: Size, work: &Work) -> Result<Self, Cancelled> {
        let takes = Takes::new(rules, size);
        let threads = match size.cells() {
            ..MIN_CELLS_FOR_THREADS => 1,
            _ => rayon::current_num_threads(),
        };
        Self::fill(&takes, takes.fastest(), threads, work)
    }

    /// Computes by one method whatever its speed, or gives `None` if it cannot take these rules.
    #[doc(hidden)]
    pub fn compute_by(method: Method, threads: usize, rules: &Rules, size: Size) -> Option<Self> {
        let takes = Takes::new(rules, size);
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
        let sides: &[usize] = match Takes::new(rules, size).fastest() {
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

    fn fill(takes: &Takes, method: Method, threads: usize, work: &Work) -> Result<Self, Cancelled> {
        let values = match method {
            Method::Masks => Values::Narrow(masks::fill(takes, threads, work)?),
            Method::Lines => Values::Wide(lines::fill(takes, threads, work)?),
            Method::Layers => Values::Wide(layers::fill(takes, threads, work)?),
        };
        Ok(Self { size: takes.size, values: Arc::new(values) })
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// g(m,n), or `None` outside the table.
    #[inline]
    pub fn get(&self, m: usize, n: usize) -> Option<u16> {
        (m < self.size.rows && n < self.size.columns).then(|| match &*self.values {
            Values::Narrow(values) => values.get(m, n),
            Values::Wide(values) => values[m * self.size.columns + n],
        })
    }

    /// The values of row `m`, from column 0.
    pub fn row(&self, m: usize) -> impl Iterator<Item = u16> {
        let row = (m < self.size.rows).then(|| self.row_in(m, &mut Vec::new()).to_vec());
        row.unwrap_or_default().into_iter()
    }

    /// Row `m`, which is unpacked into `room` if it must be.
    fn row_in<'a>(&'a self, m: usize, room: &'a mut Vec<u16>) -> &'a [u16] {
        let columns = self.size.columns;
        match &*self.values {
            Values::Narrow(values) => &values.row(m, room)[..columns],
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
