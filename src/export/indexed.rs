//! Dense boards and the frames of a GIF are images of at most 256 colours.

use std::cmp::Reverse;
use std::io;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::drawing::Rgba;
use crate::engine::size::Size;
use crate::figure::{Dots, Rect};

pub struct Indexed {
    pub size: Size,
    pub indices: Vec<u8>,
    pub colours: Vec<Rgba>,
}

impl Indexed {
    pub fn of(dots: &Dots) -> Self {
        Self::reduced(dots.size, &dots.colours)
    }

    /// A figure is a few flat colours and their blends at edges. The commonest colours stay exact,
    /// and each of the others gives way to the commonest of its neighbours.
    pub fn reduced(size: Size, pixels: &[Rgba]) -> Self {
        const EXACT_COLOURS: usize = 96;
        const PHOTOGRAPH_COLOURS: usize = 20_000;
        let stretches = || pixels.chunk_by(|a, b| a == b);
        let mut counts: FxHashMap<Rgba, usize> = FxHashMap::default();
        for stretch in stretches() {
            *counts.entry(stretch[0]).or_default() += stretch.len();
        }
        if counts.len() > PHOTOGRAPH_COLOURS {
            return Self::of_photograph(size, pixels);
        }
        let ranked = counts.into_iter().sorted_by_key(|&(colour, count)| (Reverse(count), colour));
        let ranked: Vec<Rgba> = ranked.map(|(colour, _)| colour).collect();
        // Colours are neighbours if they share a bucket, and buckets widen until 256 colours suffice.
        let merge = |bucket_width: u8| {
            let (mut colours, mut leaders) = (Vec::new(), FxHashMap::default());
            let mut index_of = FxHashMap::default();
            for (rank, &colour) in ranked.iter().enumerate() {
                let bucket = colour.map(|channel| channel / bucket_width);
                let leader = *leaders.entry(bucket).or_insert(colours.len());
                let index = if rank < EXACT_COLOURS { colours.len() } else { leader };
                if index == colours.len() {
                    colours.push(colour);
                }
                index_of.insert(colour, u8::try_from(index).ok()?);
            }
            Some((colours, index_of))
        };
        let (colours, index_of) = [1, 2, 4, 6, 8, 12, 16, 24, 32, 52, 128]
            .into_iter()
            .find_map(merge)
            .expect("the widest buckets number only 16");
        let mut indices = Vec::with_capacity(pixels.len());
        for stretch in stretches() {
            indices.resize(indices.len() + stretch.len(), index_of[&stretch[0]]);
        }
        Self { size, indices, colours }
    }

    /// No colour stays exact, but smooth shading survives.
    fn of_photograph(size: Size, pixels: &[Rgba]) -> Self {
        let mut bytes = pixels.as_flattened().to_vec();
        let frame =
            gif::Frame::from_rgba_speed(size.columns as u16, size.rows as u16, &mut bytes, 10);
        let palette = frame.palette.unwrap_or_default();
        let opaque =
            palette.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
        let mut colours: Vec<Rgba> = opaque.collect();
        if let Some(index) = frame.transparent {
            colours[usize::from(index)] = [0; 4];
        }
        Self { size, indices: frame.buffer.into_owned(), colours }
    }

    pub fn colour(&self, index: u8) -> Rgba {
        self.colours[usize::from(index)]
    }

    /// Returns the rectangles that paint the image over `rect`, by colour, if `limit` is enough.
    pub fn runs(&self, rect: Rect, limit: usize) -> Option<Vec<(Rgba, Vec<Rect>)>> {
        let x = |column| rect.x0 + rect.width() * column as f64 / self.size.columns as f64;
        let y = |row| rect.y0 + rect.height() * row as f64 / self.size.rows as f64;
        let mut counts = [0usize; 256];
        self.indices.iter().for_each(|&index| counts[usize::from(index)] += 1);
        // The commonest colour goes under all the rest in one piece.
        let background = (0..=u8::MAX).max_by_key(|&index| counts[usize::from(index)]);

        let (mut tiles, mut count) = (vec![Vec::new(); 256], 0);
        for (row, line) in self.indices.chunks(self.size.columns).enumerate() {
            let mut column = 0;
            for run in line.chunk_by(|a, b| a == b) {
                let start = column;
                column += run.len();
                if Some(run[0]) != background {
                    let tile = Rect::new(x(start), y(row), x(column), y(row + 1));
                    tiles[usize::from(run[0])].push(tile);
                    count += 1;
                }
            }
            if count > limit {
                return None;
            }
        }
        let background = background.map(|index| (self.colour(index), vec![rect]));
        let rest = self.colours.iter().copied().zip(tiles).filter(|(_, tiles)| !tiles.is_empty());
        Some(background.into_iter().chain(rest).collect())
    }

    /// Returns red, green and blue for each index.
    pub fn palette(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    /// The file is opaque, as a board is.
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, self.size.columns as u32, self.size.rows as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        // Filters predict a value from its neighbours, which means nothing for indices.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.indices)?;
        writer.finish()?;
        Ok(file)
    }
}
