//! Sums up a finished table, in loops that the compiler can vectorise.

use multiversion::multiversion;

use super::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub sum: u64,
    pub max: u16,
    /// This counts the P-positions.
    pub zeros: usize,
}

impl Table {
    pub fn summary(&self) -> Summary {
        let mut total = Summary::default();
        self.scan(|_, row| add_row(&mut total, row));
        total
    }

    /// Finds the largest |g(m,n) − n|.
    pub(crate) fn widest_offset(&self) -> u16 {
        let mut widest = 0;
        self.scan(|_, row| widest = widest.max(widest_offset(row)));
        widest
    }

    /// Lists the row and column of each P-position, in row order.
    pub(crate) fn zeros(&self) -> Vec<(u16, u16)> {
        let mut zeros = Vec::new();
        self.scan(|m, row| find_zeros(m as u16, row, &mut zeros));
        zeros
    }

    fn scan(&self, mut visit: impl FnMut(usize, &[u16])) {
        let mut buffer = Vec::new();
        (0..self.size.rows).for_each(|m| visit(m, self.unpack_row(m, &mut buffer)));
    }
}

#[multiversion(targets = "simd")]
fn add_row(total: &mut Summary, row: &[u16]) {
    // A row's totals fit narrow lanes, which vectorise well.
    let (mut sum, mut zeros, mut max) = (0u32, 0u16, total.max);
    for &value in row {
        sum += u32::from(value);
        zeros += u16::from(value == 0);
        max = max.max(value);
    }
    *total =
        Summary { sum: total.sum + u64::from(sum), max, zeros: total.zeros + usize::from(zeros) };
}

#[multiversion(targets = "simd")]
fn widest_offset(row: &[u16]) -> u16 {
    row.iter().enumerate().fold(0, |widest, (n, &value)| widest.max((n as u16).abs_diff(value)))
}

#[multiversion(targets = "simd")]
fn find_zeros(m: u16, row: &[u16], zeros: &mut Vec<(u16, u16)>) {
    const CHUNK: usize = 256;
    for (index, chunk) in row.chunks(CHUNK).enumerate() {
        if chunk.iter().fold(1, |least, &value| value.min(least)) == 0 {
            let found = (index * CHUNK..).zip(chunk).filter(|(_, value)| **value == 0);
            zeros.extend(found.map(|(n, _)| (m, n as u16)));
        }
    }
}
