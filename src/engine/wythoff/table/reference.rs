//! The definition as code, which the fast methods are tested and timed against.

use std::sync::Arc;

use super::{Rules, Table, TableMoves, Values};
use crate::engine::mex::Mex;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

/// Takes one mex for each cell, over every legal move.
pub fn textbook(rules: &Rules, size: Size, work: &Work) -> Result<Table, Cancelled> {
    let Size { rows, columns } = size;
    let takes = TableMoves::new(rules, size);
    let [s1, s2, s3] = &takes.sets;
    let mut mex = Mex::new(takes.largest_value());
    let mut values = vec![0u16; size.cells()];
    for m in 0..rows {
        work.advance(m, rows)?;
        for n in 0..columns {
            let cell = m * columns + n;
            for take in s1.iter().take_while(|&&take| take <= m) {
                mex.see(values[cell - take * columns].into());
            }
            for take in s2.iter().take_while(|&&take| take <= n) {
                mex.see(values[cell - take].into());
            }
            for take in s3.iter().take_while(|&&take| take <= m.min(n)) {
                mex.see(values[cell - take * (columns + 1)].into());
            }
            for made in takes.further.iter().filter(|made| made.m <= m && made.n <= n) {
                mex.see(values[cell - made.m * columns - made.n].into());
            }
            values[cell] = if n < takes.misere_ends[m] { 1 } else { mex.take() as u16 };
        }
    }
    Ok(Table { size, values: Arc::new(Values::Wide(values)) })
}
