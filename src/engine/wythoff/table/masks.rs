//! Fills a table one anti-diagonal at a time, which suits a few short moves.
//!
//! No cell of an anti-diagonal m + n = t is an option of another, so all its cells are computed at
//! once. Each value v is kept as the mask 1 << v: OR a cell's options together, and the lowest
//! clear bit is its own mask. Only the latest anti-diagonals are kept as masks, in a ring.
//!
//! Turning anti-diagonals back into rows costs more than computing them, so other threads do that.

use std::ops::Range;
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::thread;

use multiversion::multiversion;
use num_traits::{PrimInt, WrappingAdd, WrappingSub};

use super::TableMoves;
use super::packed::{Layout, Packed};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};

/// This many rows are computed together in registers.
const LANES: usize = 64;
/// This many bytes of each row, a few cache lines, are written together.
const SLAB: usize = 256;
const MAX_REMEMBERED_MASKS: usize = 1 << 21;

trait Mask: PrimInt + WrappingAdd + WrappingSub {}
impl<T: PrimInt + WrappingAdd + WrappingSub> Mask for T {}

pub fn suits(takes: &TableMoves) -> bool {
    takes.count() < 64 && depth(takes) * stride(takes) <= MAX_REMEMBERED_MASKS
}

/// Says for each move how many anti-diagonals back and how many rows up its option lies.
fn lags(takes: &TableMoves) -> impl Iterator<Item = (usize, usize)> {
    takes.all().map(|made| (made.tokens(), made.m))
}

fn depth(takes: &TableMoves) -> usize {
    lags(takes).map(|(back, _)| back).max().unwrap_or(0) + 1
}

/// Counts the empty lanes above row 0, which stand for moves that take too many tokens.
fn margin(takes: &TableMoves) -> usize {
    lags(takes).map(|(_, up)| up).max().unwrap_or(0).next_multiple_of(LANES)
}

fn stride(takes: &TableMoves) -> usize {
    margin(takes) + takes.size.rows.next_multiple_of(LANES)
}

/// A slab holds the packed values on the anti-diagonals from `first`, in tiles of [`LANES`] rows.
struct Slab {
    first: usize,
    first_tile: usize,
    tiles: Vec<[[u8; LANES]; SLAB]>,
}

/// A band is a tile's index and its rows of the table.
type Band<'a> = (usize, &'a mut [u8]);

pub fn fill(takes: &TableMoves, threads: usize, work: &Work) -> Result<Packed, Cancelled> {
    let layout = Layout::new(takes.size, takes.count().max(1));
    let compute = match takes.count() {
        ..16 => slabs::<u16>,
        16..32 => slabs::<u32>,
        _ => slabs::<u64>,
    };
    let mut bytes = vec![0; takes.size.rows * layout.width];
    // Bands are dealt round, so that every thread has a share of every anti-diagonal.
    let mut shares: Vec<Vec<Band>> = (0..threads).map(|_| Vec::new()).collect();
    for (index, band) in bytes.chunks_mut(LANES * layout.width).enumerate() {
        shares[index % threads].push((index, band));
    }
    if let [bands] = &mut shares[..] {
        compute(takes, layout, work, &mut |slab| copy_to_rows(&slab, layout, bands))?;
        return Ok(Packed { bytes, layout });
    }
    thread::scope(|scope| {
        let mut writers = Vec::new();
        for mut bands in shares.into_iter().filter(|bands| !bands.is_empty()) {
            let (writer, slabs) = sync_channel::<Arc<Slab>>(4);
            writers.push(writer);
            scope.spawn(move || {
                slabs.iter().for_each(|slab| copy_to_rows(&slab, layout, &mut bands))
            });
        }
        compute(takes, layout, work, &mut |slab| {
            let slab = Arc::new(slab);
            for writer in &writers {
                writer.send(slab.clone()).expect("writers run until their channel closes");
            }
        })
    })?;
    Ok(Packed { bytes, layout })
}

/// Finds the tiles of rows that these anti-diagonals cross.
fn tiles_on(diagonals: Range<usize>, size: Size) -> Range<usize> {
    let top = (diagonals.start + 1).saturating_sub(size.columns);
    top / LANES..diagonals.end.min(size.rows).div_ceil(LANES)
}

fn slabs<T: Mask>(
    takes: &TableMoves,
    layout: Layout,
    work: &Work,
    emit: &mut dyn FnMut(Slab),
) -> Result<(), Cancelled> {
    let (depth, margin, stride) = (depth(takes), margin(takes), stride(takes));
    let diagonals = takes.size.rows + takes.size.columns - 1;
    let mut ring = vec![T::zero(); depth * stride];
    let lags: Vec<_> = lags(takes).collect();
    let mut options = Vec::new();
    let thickness = SLAB << layout.halving;
    for first in (0..diagonals).step_by(thickness) {
        work.advance(first, diagonals)?;
        let last = diagonals.min(first + thickness);
        let tiles = tiles_on(first..last, takes.size);
        let mut slab =
            Slab { first, first_tile: tiles.start, tiles: vec![[[0; LANES]; SLAB]; tiles.len()] };
        for t in first..last {
            let row_zero = |back: usize| (t + depth - back) % depth * stride + margin;
            options.clear();
            options.extend(lags.iter().map(|&(back, up)| row_zero(back) - up));
            let place = ((t - first) >> layout.halving, layout.shift(t));
            diagonal(&mut ring, row_zero(0), &options, takes.rules.misere, place, &mut slab);
            // Lanes below row t lie left of column 0, and must stay empty.
            let end = tiles.end * LANES;
            ring[row_zero(0)..][end.min(t + 1)..end].fill(T::zero());
        }
        emit(slab);
    }
    Ok(())
}

/// Computes one anti-diagonal, and puts it in the slab at a byte and a bit.
#[multiversion(targets = "simd")]
fn diagonal<T: Mask>(
    ring: &mut [T],
    own: usize,
    options: &[usize],
    misere: bool,
    (byte, bit): (usize, usize),
    slab: &mut Slab,
) {
    for (index, tile) in slab.tiles.iter_mut().enumerate() {
        let top = (slab.first_tile + index) * LANES;
        let mut seen = [T::zero(); LANES];
        for option in options {
            let masks = &ring[option + top..][..LANES];
            for lane in 0..LANES {
                seen[lane] = seen[lane] | masks[lane];
            }
        }
        if misere {
            // A cell with no option counts as having seen 0, which makes its value 1.
            seen = seen.map(|seen| seen.max(T::one()));
        }
        let mut values = tile[byte];
        for lane in 0..LANES {
            seen[lane] = !seen[lane] & seen[lane].wrapping_add(&T::one());
            values[lane] |= (seen[lane].wrapping_sub(&T::one()).count_ones() as u8) << bit;
        }
        ring[own + top..][..LANES].copy_from_slice(&seen);
        tile[byte] = values;
    }
}

/// Copies a slab's cells into the bands that it meets.
#[multiversion(targets = "simd")]
fn copy_to_rows(slab: &Slab, layout: Layout, bands: &mut [Band]) {
    for &mut (index, ref mut band) in bands {
        let Some(tile) = slab.tiles.get(index.wrapping_sub(slab.first_tile)) else { continue };
        // Eight steps of one row pack into a word, which is a vector operation across the rows.
        let mut words = [[0u64; LANES]; SLAB / 8];
        for (words, steps) in words.iter_mut().zip(tile.as_chunks::<8>().0) {
            for (lane, word) in words.iter_mut().enumerate() {
                for (step, values) in steps.iter().enumerate() {
                    *word |= u64::from(values[lane]) << (8 * step);
                }
            }
        }
        for (lane, row) in band.chunks_exact_mut(layout.width).take(LANES).enumerate() {
            let [m, first] = [index * LANES + lane, slab.first].map(|at| at >> layout.halving);
            let run: [[u8; 8]; SLAB / 8] = std::array::from_fn(|k| words[k][lane].to_le_bytes());
            let (skipped, start) = (m.saturating_sub(first), first.saturating_sub(m));
            if let (Some(to), Some(from)) =
                (row.get_mut(start..), run.as_flattened().get(skipped..))
            {
                let length = to.len().min(from.len());
                to[..length].copy_from_slice(&from[..length]);
            }
        }
    }
}
