//! Turns a window of cells into coloured dots.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

use image::RgbaImage;

use super::filter::{Filter, Lanes};
use super::{CellWindow, Cells, Emphasis};
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::figure::{Palette, Picture};

type Rgba = [u8; 4];

/// A thread takes this many rows of dots at a time.
const BAND: usize = 64;
/// Less effort than this is over before another thread could join in.
const MIN_EFFORT_FOR_THREADS: usize = 1 << 21;
/// A single cell shows by itself from this many dots on a side.
const MIN_PLAIN_CELL: f64 = 3.0;

/// An opaque image, row by row.
pub struct Dots {
    pub size: Size,
    pub colours: Vec<Rgba>,
}

impl Dots {
    pub fn picture(&self) -> Picture {
        let [width, height] = [self.size.columns, self.size.rows].map(|side| side as u32);
        let pixels = RgbaImage::from_raw(width, height, self.colours.as_flattened().to_vec());
        Picture::of_pixels(&pixels.expect("there are four bytes for each dot"))
            .expect("a thumbnail is within a picture's limits")
    }

    /// Makes each dot a square of `times` dots on a side.
    pub fn enlarged(&self, times: usize) -> Self {
        let size = Size::new(self.size.rows * times, self.size.columns * times);
        let rows = self.colours.chunks(self.size.columns);
        let rows = rows.flat_map(|row| std::iter::repeat_n(row, times));
        let colours = rows.flatten().flat_map(|&colour| std::iter::repeat_n(colour, times));
        Self { size, colours: colours.collect() }
    }
}

impl Cells {
    pub fn rasterise(
        &self,
        window: &CellWindow,
        palette: Palette,
        work: &Work,
    ) -> Result<Dots, Cancelled> {
        let mut colours = [[0; 4]; 256];
        for (slot, colour) in colours.iter_mut().zip(self.source.colours()) {
            *slot = palette.rgba(colour);
        }
        let (mut dots, is_in_patch) = if window.is_exact() {
            self.copied(window, &colours)
        } else {
            self.blended(window, &colours, palette, work)?
        };
        if let Some(rim) = self.source.rim() {
            rim.draw(&is_in_patch, self.size, window, palette, &mut dots);
        }
        Ok(Dots { size: window.dots, colours: dots })
    }

    /// Returns the dots, and which of them the first emphasis fills.
    fn copied(&self, window: &CellWindow, colours: &[Rgba; 256]) -> (Vec<Rgba>, Vec<bool>) {
        let (top, left) = (window.area.y0 as usize, window.area.x0 as usize);
        let mut indices = vec![0; window.dots.cells()];
        for (row, indices) in (top..).zip(indices.chunks_mut(window.dots.columns)) {
            self.source.fill(row, left..left + indices.len(), indices);
        }
        let patch = self.source.emphases().into_iter().next();
        let is_in_patch = |index| patch.as_ref().is_some_and(|patch| patch.cells.contains(index));
        (
            indices.iter().map(|&index| colours[usize::from(index)]).collect(),
            indices.iter().map(is_in_patch).collect(),
        )
    }

    /// Returns the same as [`Cells::copied`].
    fn blended(
        &self,
        window: &CellWindow,
        colours: &[Rgba; 256],
        palette: Palette,
        work: &Work,
    ) -> Result<(Vec<Rgba>, Vec<bool>), Cancelled> {
        let emphases = self.source.emphases();
        // The fourth lane measures how much of a dot one emphasis fills.
        let filtered = |emphasis: Option<&Emphasis>| {
            let lanes = std::array::from_fn(|index| {
                let [red, green, blue, _] = colours[index].map(f32::from);
                let matters = emphasis.is_some_and(|it| it.cells.contains(&(index as u8)));
                [red, green, blue, f32::from(matters)]
            });
            self.filtered(window, lanes, work)
        };
        let (mut dots, mut shares) = filtered(emphases.first())?;
        let is_in_patch = shares.iter().map(|&share| share > 0.95).collect();
        if window.cells_per_dot() * MIN_PLAIN_CELL > 1.0 {
            for (place, emphasis) in emphases.iter().enumerate() {
                if place > 0 {
                    shares = filtered(Some(emphasis))?.1;
                }
                Emphasis::apply(palette.rgba(emphasis.colour), window.dots, &shares, &mut dots);
            }
        }
        Ok((dots, is_in_patch))
    }

    /// Returns the first three lanes of each dot as its colour, and the fourth apart.
    fn filtered(
        &self,
        window: &CellWindow,
        lanes: [Lanes; 256],
        work: &Work,
    ) -> Result<(Vec<Rgba>, Vec<f32>), Cancelled> {
        // Cells of a few dots need only their edges softened.
        let reach = (3.0 * window.cells_per_dot()).clamp(1.0, 2.0);
        let filter = Filter::new(self.size, window.area, window.dots, reach);
        let (size, source, shared_work) = (window.dots, self.source.clone(), work.clone());
        let band = move |rows| {
            shared_work.check()?;
            let fill = |row, columns, indices: &mut [u8]| source.fill(row, columns, indices);
            Ok(filter.rows(rows, fill, |index| lanes[usize::from(index)]))
        };
        let threads = (window.effort() / MIN_EFFORT_FOR_THREADS).min(rayon::current_num_threads());
        let (mut colours, mut shares) = (vec![[0; 4]; size.cells()], vec![0.0; size.cells()]);
        for (top, dots) in in_bands(size.rows, threads, band) {
            let start = top * size.columns;
            let slots = colours[start..].iter_mut().zip(&mut shares[start..]);
            for ((colour, share), [red, green, blue, part]) in slots.zip(dots?) {
                *colour = [red, green, blue, 255.0].map(|channel| (channel + 0.5) as u8);
                *share = part;
            }
        }
        Ok((colours, shares))
    }
}

/// Yields the first row of each band with what `job` makes of it, in any order. Idle threads of
/// rayon's help, but busy ones are not waited for: a table may be occupying them for minutes.
fn in_bands<R: Send + 'static>(
    rows: usize,
    threads: usize,
    job: impl Fn(Range<usize>) -> R + Send + Sync + 'static,
) -> impl Iterator<Item = (usize, R)> {
    let taken = AtomicUsize::new(0);
    let next = Arc::new(move || {
        let top = taken.fetch_add(BAND, Ordering::Relaxed);
        (top < rows).then(|| (top, job(top..rows.min(top + BAND))))
    });
    let (sender, finished) = mpsc::channel();
    for _ in 1..threads {
        let (next, sender) = (Arc::downgrade(&next), sender.clone());
        rayon::spawn(
            move || {
                while next.upgrade().and_then(|next| sender.send(next()?).ok()).is_some() {}
            },
        );
    }
    let bands = move || finished.try_recv().ok().or_else(&*next).or_else(|| finished.recv().ok());
    std::iter::from_fn(bands).take(rows.div_ceil(BAND))
}
