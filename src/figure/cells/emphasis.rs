//! Keeps rare cells in sight on a board whose cells are blended.
//!
//! One cell in hundreds would vanish into its dot, so its colour is strengthened. By how much
//! depends only on a wide neighbourhood, and so a region that is even stays even.

use std::ops::{Range, RangeInclusive};

use super::filter::{Filter, Lanes};
use crate::engine::size::Size;
use crate::figure::{Colour, cell_extent};

/// Neighbourhoods are summed up every this many dots, and reach twice as far.
const NEIGHBOURHOOD: f64 = 6.0;
/// Cells that make up this share of a region are common, and get exactly their share of its tone.
const COMMON: f32 = 0.2;
/// A line or a point that stands alone is drawn with about this share of its colour.
const ALONE: f32 = 0.8;
/// Cells begin to stand alone when they are this many times denser than their neighbourhood, and
/// do so fully at twice that. The edge of an even region is just twice as dense.
const CONTRAST: f32 = 2.0;
const ROWS_AT_ONCE: usize = 64;

pub struct Emphasis {
    /// These indices mark the cells that matter.
    pub cells: RangeInclusive<u8>,
    pub colour: Colour,
}

impl Emphasis {
    /// Adds `colour` to the dots. `shares` says how much of each the cells that matter make up.
    pub(super) fn apply(colour: [u8; 4], size: Size, shares: &[f32], dots: &mut [[u8; 4]]) {
        let steps = |dots: usize| (dots as f64 / NEIGHBOURHOOD).ceil() as usize;
        let coarse = Size::new(steps(size.rows), steps(size.columns));
        let moments = Filter::new(size, cell_extent(size), coarse, 2.0).rows(
            0..coarse.rows,
            rows_of(shares, size),
            |share| [share, share * share, 0.0, 0.0],
        );
        let spread = Filter::new(coarse, cell_extent(coarse), size, 1.5 * NEIGHBOURHOOD);
        let band = ROWS_AT_ONCE * size.columns;
        let bands = dots.chunks_mut(band).zip(shares.chunks(band));
        for (top, (dots, shares)) in (0..).step_by(ROWS_AT_ONCE).zip(bands) {
            let rows = top..size.rows.min(top + ROWS_AT_ONCE);
            let around = spread.rows(rows, rows_of(&moments, coarse), |moments| moments);
            for (dot, &share, around) in itertools::izip!(dots, shares, around) {
                if share > 0.0 && share < 1.0 {
                    let added = ((share * gain(around)).min(1.0) - share) / (1.0 - share);
                    for (channel, target) in dot.iter_mut().zip(colour) {
                        let own = f32::from(*channel);
                        *channel = (own + added * (f32::from(target) - own) + 0.5) as u8;
                    }
                }
            }
        }
    }
}

fn rows_of<T: Copy>(grid: &[T], size: Size) -> impl Fn(usize, Range<usize>, &mut [T]) {
    move |row, columns, out| out.copy_from_slice(&grid[row * size.columns..][columns])
}

/// Says how many times stronger to draw the cells of a neighbourhood.
fn gain([mean, mean_square, ..]: Lanes) -> f32 {
    // This is the share in the dots that hold any of the cells.
    let level = mean_square / mean;
    let alone = (level / mean / CONTRAST - 1.0).clamp(0.0, 1.0);
    // The square root keeps a denser region darker than a thinner one.
    let wanted = (COMMON * level).sqrt().max(ALONE * alone);
    if level > 0.0 { (wanted / level).max(1.0) } else { 1.0 }
}
