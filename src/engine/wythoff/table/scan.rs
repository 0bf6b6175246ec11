//! Sums up a finished table, in loops that the compiler can vectorise.

use multiversion::multiversion;

use super::{Table, Values};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub sum: u64,
    pub max: u16,
    /// This counts the P-positions.
    pub zeros: usize,
}

impl Table {
    pub fn summary(&self) -> Summary {
        if let Values::Outcomes(outcomes) = &*self.values {
            let zeros = (0..self.size.rows).map(|m| outcomes.count_in_row(m)).sum();
            let wins = self.size.cells() - zeros;
            return Summary { sum: wins as u64, max: (wins > 0).into(), zeros };
        }
        let mut total = Summary::default();
        self.scan(|row| add_row(&mut total, row));
        total
    }

    /// Counts the P-positions in row `m`.
    pub fn count_zeros(&self, m: usize) -> usize {
        match &*self.values {
            Values::Outcomes(outcomes) => outcomes.count_in_row(m),
            _ => self.zeros_in_row(m).count(),
        }
    }

    /// Finds the largest |g(m,n) − n|.
    pub(crate) fn widest_offset(&self) -> u16 {
        let mut widest = 0;
        self.scan(|row| widest = widest.max(widest_offset(row)));
        widest
    }

    fn scan(&self, mut visit: impl FnMut(&[u16])) {
        let mut buffer = Vec::new();
        (0..self.size.rows).for_each(|m| visit(self.unpack_row(m, &mut buffer)));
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
