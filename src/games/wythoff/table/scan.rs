//! Passes over a whole table.

use multiversion::multiversion;
use serde::Serialize;

use super::{Table, Values};

/// Totals over a whole table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// All the values added up.
    pub sum: u64,
    /// The largest value.
    pub max: u16,
    /// The number of P-positions.
    pub zeros: usize,
}

impl Table {
    /// The sum, the largest value and the number of zeros.
    pub fn summary(&self) -> Summary {
        match &*self.values {
            Values::Narrow(values) => summary(values),
            Values::Wide(values) => summary(values),
        }
    }

    /// The largest |g(m,n) − n|.
    pub(crate) fn widest_offset(&self) -> u16 {
        match &*self.values {
            Values::Narrow(values) => widest_offset(values, self.size.columns),
            Values::Wide(values) => widest_offset(values, self.size.columns),
        }
    }

    /// The row and column of each P-position, in row order.
    pub(crate) fn zeros(&self) -> Vec<(u16, u16)> {
        match &*self.values {
            Values::Narrow(values) => zeros(values, self.size.columns),
            Values::Wide(values) => zeros(values, self.size.columns),
        }
    }
}

#[multiversion(targets = "simd")]
fn summary<T: Copy + Into<u16>>(values: &[T]) -> Summary {
    let mut total = Summary::default();
    // A chunk's totals fit narrow lanes, which vectorise well.
    for chunk in values.chunks(1 << 15) {
        let (mut sum, mut zeros) = (0u32, 0u16);
        for &value in chunk {
            let value: u16 = value.into();
            sum += u32::from(value);
            zeros += u16::from(value == 0);
            total.max = total.max.max(value);
        }
        total.sum += u64::from(sum);
        total.zeros += usize::from(zeros);
    }
    total
}

#[multiversion(targets = "simd")]
fn widest_offset<T: Copy + Into<u16>>(values: &[T], columns: usize) -> u16 {
    let mut widest = 0;
    for row in values.chunks(columns) {
        for (n, &value) in row.iter().enumerate() {
            widest = widest.max((n as u16).abs_diff(value.into()));
        }
    }
    widest
}

#[multiversion(targets = "simd")]
fn zeros<T: Copy + Into<u16>>(values: &[T], columns: usize) -> Vec<(u16, u16)> {
    const CHUNK: usize = 256;
    let mut zeros = Vec::new();
    for (index, chunk) in values.chunks(CHUNK).enumerate() {
        if chunk.iter().fold(1, |least, &value| value.into().min(least)) == 0 {
            let cells = (index * CHUNK..).zip(chunk).filter(|(_, value)| (**value).into() == 0);
            zeros.extend(cells.map(|(cell, _)| ((cell / columns) as u16, (cell % columns) as u16)));
        }
    }
    zeros
}
