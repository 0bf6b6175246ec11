//! Notices when a grid's rows begin to go round for ever.
//!
//! A row depends only on the band of max(S1 ∪ S3) rows before it. So once such a band comes back,
//! all that followed it comes back too.

use rustc_hash::FxHashMap;

use crate::engine::wythoff::repeating::Repeating;

/// The band of rows that starts at `first_row` starts again at `again_row`.
pub struct Return {
    pub first_row: usize,
    pub again_row: usize,
}

#[derive(Default)]
pub struct Recurrence {
    band: usize,
    first_seen: FxHashMap<Repeating<u16>, usize>,
    /// For each row, this is the first row equal to it.
    twins: Vec<usize>,
    /// For each gap, this counts how many of the latest rows equal the row that far back.
    runs: Vec<usize>,
}

impl Recurrence {
    pub fn new(band: usize) -> Self {
        Self { band, ..Self::default() }
    }

    /// Takes the next row, and says whether it completes a band that was seen before.
    pub fn add(&mut self, row: &Repeating<u16>) -> Option<Return> {
        let m = self.twins.len();
        let twin = *self.first_seen.entry(row.clone()).or_insert(m);
        for (gap, (run, &earlier)) in (1..).zip(self.runs.iter_mut().zip(self.twins.iter().rev())) {
            *run = if earlier == twin { *run + 1 } else { 0 };
            if *run >= self.band {
                let again_row = m + 1 - self.band.max(1);
                return Some(Return { first_row: again_row - gap, again_row });
            }
        }
        self.twins.push(twin);
        self.runs.push(0);
        None
    }
}
