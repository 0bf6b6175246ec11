//! Resamples a grid, so that each dot is a weighted mean of the cells around it.
//!
//! The weights follow a raised cosine. One that reaches two dots each way wholly removes a pattern
//! that repeats every two dots, and leaves under 3% of any finer one. Those are the patterns that
//! would beat against the dots. A plain mean over the dot's own cells leaves up to 64% of them.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use crate::engine::size::Size;
use crate::figure::Rect;

/// Four quantities are averaged at once, which costs no more than one.
pub type Lanes = [f32; 4];

/// Summing this many rows side by side keeps the processor from waiting on each addition.
const ROWS_AT_ONCE: usize = 4;

/// These are the weights that one dot gives to consecutive cells. They add up to 1.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

impl Taps {
    /// `middle` and `reach` are measured in cells, of which the line has `count`.
    fn new(middle: f64, reach: f64, count: usize) -> Self {
        let first = ((middle - reach).floor() as usize).min(count - 1);
        let end = ((middle + reach).ceil() as usize).clamp(first + 1, count);
        let area_up_to = |edge: usize| {
            let x = ((edge as f64 - middle) / reach).clamp(-1.0, 1.0);
            x / 2.0 + (PI * x).sin() / TAU
        };
        let areas: Vec<f64> = (first..=end).map(area_up_to).collect();
        let total = areas[end - first] - areas[0];
        let weight = |pair: &[f64]| if total > 0.0 { (pair[1] - pair[0]) / total } else { 1.0 };
        Self { first, weights: areas.windows(2).map(|pair| weight(pair) as f32).collect() }
    }

    fn end(&self) -> usize {
        self.first + self.weights.len()
    }
}

fn cells_under(dots: &[Taps]) -> Range<usize> {
    dots[0].first..dots[dots.len() - 1].end()
}

pub struct Filter {
    across: Vec<Taps>,
    down: Vec<Taps>,
}

impl Filter {
    /// Covers `area` of a grid with `dots`, each of which takes in `reach` dots on every side.
    pub fn new(grid: Size, area: Rect, dots: Size, reach: f64) -> Self {
        let line = |start: f64, length: f64, dots: usize, cells: usize| {
            let step = length / dots as f64;
            let taps = |dot| Taps::new(start + (dot as f64 + 0.5) * step, reach * step, cells);
            (0..dots).map(taps).collect()
        };
        Self {
            across: line(area.x0, area.width(), dots.columns, grid.columns),
            down: line(area.y0, area.height(), dots.rows, grid.rows),
        }
    }

    /// Returns these rows of dots. `fill` writes some columns of one row of the grid.
    pub fn rows<T: Copy + Default>(
        &self,
        rows: Range<usize>,
        fill: impl Fn(usize, Range<usize>, &mut [T]),
        lanes: impl Fn(T) -> Lanes,
    ) -> Vec<Lanes> {
        let (down, width) = (&self.down[rows], self.across.len());
        let (rows, columns) = (cells_under(down), cells_under(&self.across));
        let mut dots = vec![[0.0; 4]; down.len() * width];
        let mut cells = [(); ROWS_AT_ONCE].map(|()| vec![T::default(); columns.len()]);
        let mut narrowed = [(); ROWS_AT_ONCE].map(|()| vec![[0.0; 4]; width]);
        for top in rows.clone().step_by(ROWS_AT_ONCE) {
            for (row, cells) in (top..rows.end).zip(&mut cells) {
                fill(row, columns.clone(), cells);
            }
            self.narrow(&cells, &lanes, &mut narrowed);
            for (taps, dots) in down.iter().zip(dots.chunks_mut(width)) {
                for row in top.max(taps.first)..taps.end().min(top + ROWS_AT_ONCE) {
                    let weight = taps.weights[row - taps.first];
                    let terms = narrowed[row - top].as_flattened();
                    for (sum, term) in dots.as_flattened_mut().iter_mut().zip(terms) {
                        *sum += weight * term;
                    }
                }
            }
        }
        dots
    }

    /// Filters rows of cells across, down to one value for each column of dots.
    fn narrow<T: Copy>(
        &self,
        cells: &[Vec<T>; ROWS_AT_ONCE],
        lanes: impl Fn(T) -> Lanes,
        narrowed: &mut [Vec<Lanes>; ROWS_AT_ONCE],
    ) {
        let left = self.across[0].first;
        for (dot, Taps { first, weights }) in self.across.iter().enumerate() {
            let rows = cells.each_ref().map(|row| &row[first - left..][..weights.len()]);
            let mut sums = [[0.0; 4]; ROWS_AT_ONCE];
            for (tap, weight) in weights.iter().enumerate() {
                for (sum, row) in sums.iter_mut().zip(rows) {
                    let terms = lanes(row[tap]);
                    *sum = std::array::from_fn(|lane| sum[lane] + weight * terms[lane]);
                }
            }
            narrowed.iter_mut().zip(sums).for_each(|(row, sum)| row[dot] = sum);
        }
    }
}
