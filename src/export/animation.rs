//! Writes figures as a looping GIF. Each frame stores only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::drawing::{Canvas, Rgba};
use super::indexed::Indexed;
use super::{Notes, raster};
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::figure::Figure;

/// A see-through pixel lets the frame before it show.
const UNCHANGED: Rgba = [0; 4];

pub struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    canvas: Canvas,
    /// This is what a viewer shows after the frames so far.
    shown: Vec<Rgba>,
    /// The frames so far were asked to last this long.
    elapsed: Duration,
    notes: Notes,
}

impl<'a> Animation<'a> {
    /// The format cannot hold a frame for longer.
    pub const LONGEST_FRAME: Duration = Duration::from_secs(655);

    pub fn new(canvas: Canvas, out: &'a mut dyn Write) -> io::Result<Self> {
        let side = |side: u32| u16::try_from(side).map_err(io::Error::other);
        let mut encoder = Encoder::new(out, side(canvas.width)?, side(canvas.height)?, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let shown = vec![UNCHANGED; canvas.width as usize * canvas.height as usize];
        Ok(Self { encoder, canvas, shown, elapsed: Duration::ZERO, notes: Vec::new() })
    }

    pub fn add(&mut self, figure: &Figure, duration: Duration, work: &Work) -> io::Result<()> {
        let (bytes, notes) = raster::pixels(figure, self.canvas, work)?;
        self.notes = notes;
        let width = self.canvas.width as usize;
        let rows = || bytes.as_chunks::<4>().0.chunks(width);
        let differs = |(old, new): (&[Rgba], &[Rgba])| old != new;
        let top = self.shown.chunks(width).zip(rows()).position(differs).unwrap_or(0);
        let bottom = self.shown.chunks(width).zip(rows()).rposition(differs).unwrap_or(0);

        let size = Size::new(bottom + 1 - top, width);
        let mut changes = vec![UNCHANGED; size.cells()];
        let pairs = self.shown.chunks_mut(width).zip(rows()).skip(top);
        for (changed, (old, new)) in changes.chunks_mut(width).zip(pairs) {
            if old != new {
                let differing = new.iter().enumerate().filter(|&(at, pixel)| old[at] != *pixel);
                differing.for_each(|(at, &pixel)| changed[at] = pixel);
                old.copy_from_slice(new);
            }
        }
        let patch = Indexed::reduced(size, &changes);
        let transparent = patch.colours.iter().position(|&colour| colour == UNCHANGED);
        let frame = Frame {
            delay: self.delay(duration),
            dispose: DisposalMethod::Keep,
            transparent: transparent.map(|index| index as u8),
            top: top as u16,
            width: size.columns as u16,
            height: size.rows as u16,
            palette: Some(patch.palette()),
            buffer: patch.indices.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    /// A delay is in whole hundredths of a second. It is the time since the start that is rounded, so
    /// that errors never add up.
    fn delay(&mut self, duration: Duration) -> u16 {
        let hundredths = |time: Duration| (time.as_millis() + 5) / 10;
        let start = hundredths(self.elapsed);
        self.elapsed += duration.min(Self::LONGEST_FRAME);
        // Browsers slow anything under two hundredths of a second down to ten.
        (hundredths(self.elapsed) - start).max(2) as u16
    }

    pub fn finish(self) -> io::Result<Notes> {
        self.encoder.into_inner().map_err(io::Error::other)?;
        Ok(self.notes)
    }
}
