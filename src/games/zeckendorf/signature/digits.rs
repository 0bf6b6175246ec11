//! The two strings of digits, one under the other, wrapped into bands when they are long.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::Comparison;
use crate::engine::size::Size;
use crate::engine::zeckendorf::numeration::fewest::Fewest;
use crate::figure::{Anchor, CellSource, Cells, Colour, Figure, Lens, Rect, Stroke, Text};

/// A band has rows for the terms, the legal digits and the fewest digits, and then a gap.
const BAND: usize = 4;
const LEGAL: Colour = Colour::ACCENT;
const FEWEST: Colour = Colour::HIGHLIGHT;

/// Places count from 0 at the largest term.
#[derive(Clone)]
pub struct Bands {
    comparison: Arc<Comparison>,
    length: usize,
    columns: usize,
}

impl Bands {
    pub fn new(comparison: Arc<Comparison>) -> Self {
        let length = comparison.legal.digits.0.len();
        let columns = ((length as f64 * 6.0).sqrt().ceil() as usize).max(14).min(length.max(1));
        Self { comparison, length, columns }
    }

    fn size(&self) -> Size {
        Size::new(self.length.div_ceil(self.columns).max(1) * BAND, self.columns)
    }

    pub fn extent(&self) -> Rect {
        Rect::new(-2.1, 0.2, self.columns as f64 + 0.1, self.size().rows as f64 - 0.9)
    }

    /// Returns the digit in a row of a band, where 1 is the legal row and 2 the fewest.
    fn digit(&self, row: usize, place: usize) -> Option<u32> {
        let digits = match row {
            1 => &self.comparison.legal.digits,
            2 => self.comparison.fewest.as_ref()?.digits(),
            _ => return None,
        };
        digits.0.get(self.length.checked_sub(place + 1)?).copied()
    }

    pub fn draw(&self, figure: &mut Figure, lens: &Lens) {
        if lens.scale < 9.0 {
            let (size, rect) = (self.size(), lens.outline(self.size()));
            let Comparison { legal, fewest, .. } = &*self.comparison;
            let key = (&legal.digits.0, fewest.as_ref().map(|fewest| &fewest.digits().0));
            return figure.cells(Cells::new(rect, size, key, self.clone()));
        }
        let (rows, columns) = lens.visible_cells(self.size());
        let bands = rows.start / BAND..rows.end.div_ceil(BAND);
        let short = self.comparison.signature.terms().map_while(|term| term.to_u32());
        let short = short.take_while(|&term| term < 100_000).collect_vec();
        for band in bands.clone() {
            self.draw_names(figure, lens, band);
            let places = columns.clone().map(|column| band * self.columns + column);
            for place in places.filter(|&place| place < self.length) {
                self.draw_place(figure, lens, place, &short);
            }
        }
        self.draw_blocks(figure, lens, bands);
    }

    fn draw_names(&self, figure: &mut Figure, lens: &Lens, band: usize) {
        let second = match self.comparison.fewest {
            Some(Fewest::BestFound(_)) => "Best found",
            _ => "Fewest",
        };
        for (row, name, colour) in [(1.5, "Legal", LEGAL), (2.5, second, FEWEST)] {
            let text = Text::new(name, lens.at((-0.25, (band * BAND) as f64 + row))).bold();
            figure.text(text.size(0.34 * lens.scale).colour(colour).anchor(Anchor::RIGHT));
        }
    }

    fn draw_place(&self, figure: &mut Figure, lens: &Lens, place: usize, short: &[u32]) {
        let (band, column) = (place / self.columns, place % self.columns);
        let index = self.length - 1 - place;
        if lens.scale >= 18.0 {
            let name = short.get(index).map_or(format!("$H_{{{index}}}$"), u32::to_string);
            let term = Text::new(name, lens.at((column as f64 + 0.5, (band * BAND) as f64 + 0.68)));
            figure.text(term.size(0.32 * lens.scale).colour(Colour::MUTED).fit(0.92 * lens.scale));
        }
        for (row, colour) in [(1, LEGAL), (2, FEWEST)] {
            let Some(digit) = self.digit(row, place) else { continue };
            let rect = lens.cell(band * BAND + row, column).inset(-0.11 * lens.scale);
            let fill = if digit == 0 { Colour::SURFACE } else { colour };
            figure.rounded(rect, 0.1 * lens.scale, fill);
            let text = Text::new(digit.to_string(), rect.center()).size(0.48 * lens.scale);
            let ink = if digit == 0 { Colour::MUTED } else { fill.label() };
            figure.text(text.colour(ink).fit(0.9 * rect.width()));
        }
    }

    /// A block that runs past the end of a band is outlined in each band that it touches.
    fn draw_blocks(&self, figure: &mut Figure, lens: &Lens, bands: Range<usize>) {
        let (mut start, stroke) =
            (0, Stroke::new((lens.scale / 30.0).clamp(0.7, 2.0), Colour::TEXT));
        for length in &self.comparison.legal.blocks {
            let (end, first) = (start + length, start / self.columns);
            for band in (first..end.div_ceil(self.columns)).filter(|band| bands.contains(band)) {
                let x = |place: usize| place as f64 - (band * self.columns) as f64;
                let y = (band * BAND + 1) as f64;
                let right = x(end).min(self.columns as f64);
                let outline = Rect::new(x(start).max(0.0), y, right, y + 1.0).inset(-0.04);
                figure.rounded(lens.rect(outline), 0.15 * lens.scale, stroke);
            }
            start = end;
        }
    }
}

impl CellSource for Bands {
    fn colours(&self) -> Vec<Colour> {
        vec![Colour::PAPER, LEGAL, FEWEST, Colour::SURFACE]
    }

    fn fill(&self, row: usize, columns: Range<usize>, indices: &mut [u8]) {
        for (index, column) in indices.iter_mut().zip(columns) {
            *index = match self.digit(row % BAND, row / BAND * self.columns + column) {
                None => 0,
                Some(0) => 3,
                Some(_) => (row % BAND) as u8,
            };
        }
    }
}
