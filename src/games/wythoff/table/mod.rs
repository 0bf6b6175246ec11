//! Tables of Grundy values.

use std::sync::Arc;

use super::rules::Rules;
use crate::math::mex::Mex;
use crate::math::size::Size;
use crate::math::work::{Cancelled, Work};

/// The most rows, and the most columns, of a table. Check with [`Size::within`].
pub const LONGEST_SIDE: usize = 8192;

/// g(m,n) for m below the number of rows and n below the number of columns. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    size: Size,
    values: Arc<Vec<u16>>,
}

impl Table {
    /// Computes a table whose sides are from 1 to [`LONGEST_SIDE`].
    pub fn compute(rules: &Rules, size: Size, work: &Work) -> Result<Self, Cancelled> {
        let Size { rows, columns } = size;
        let [s1, s2, s3] = rules.sets().map(|set| set.up_to(rows.max(columns)));
        let mut mex = Mex::new(s1.len() + s2.len() + s3.len());
        let mut values: Vec<u16> = Vec::with_capacity(size.cells());
        for m in 0..rows {
            work.advance(m, rows)?;
            for n in 0..columns {
                for (takes, most, stride) in
                    [(&s1, m, columns), (&s2, n, 1), (&s3, m.min(n), columns + 1)]
                {
                    for take in takes.iter().take_while(|&&take| take <= most) {
                        mex.see(values[values.len() - take * stride].into());
                    }
                }
                values.push(mex.take() as u16);
            }
        }
        Ok(Self { size, values: Arc::new(values) })
    }

    /// Rows by columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// g(m,n), or `None` outside the table.
    pub fn get(&self, m: usize, n: usize) -> Option<u16> {
        (m < self.size.rows && n < self.size.columns)
            .then(|| self.values[m * self.size.columns + n])
    }

    /// The values of row `m`, from column 0.
    pub fn row(&self, m: usize) -> impl Iterator<Item = u16> {
        self.values.chunks(self.size.columns).nth(m).into_iter().flatten().copied()
    }
}
