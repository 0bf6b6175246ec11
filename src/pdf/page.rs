//! One page of a PDF, or one half of a page that has its notes beside it.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::page::Page;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use image::RgbaImage;
use kurbo::{Rect, Vec2};

use super::{Link, MIN_SHAPE_WITH_NOTES, PdfFile, guarded};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Whole,
    Left,
    Right,
}

impl Part {
    /// Returns the part of `page` that is the slide.
    pub fn of(page: &Page) -> Self {
        let (width, height) = page.render_dimensions();
        if width >= MIN_SHAPE_WITH_NOTES * height { Self::Left } else { Self::Whole }
    }

    /// Counts how many such parts fit across the page.
    fn across(self) -> u16 {
        if self == Self::Whole { 1 } else { 2 }
    }

    pub fn size(self, page: &Page) -> Vec2 {
        let (width, height) = page.render_dimensions();
        Vec2::new(f64::from(width) / f64::from(self.across()), height.into())
    }
}

#[derive(Clone, PartialEq)]
pub struct PdfPage {
    pub file: PdfFile,
    /// Pages count from 0.
    pub index: usize,
    pub(super) part: Part,
}

impl PdfPage {
    /// A page is never drawn with more pixels than this on a side.
    pub const MAX_SIDE: u32 = 10_000;

    pub(super) fn raw(&self) -> &Page<'_> {
        &self.file.parsed().pages()[self.index]
    }

    /// Returns the width divided by the height.
    pub fn shape(&self) -> f64 {
        let size = self.part.size(self.raw());
        size.x / size.y
    }

    /// Returns the other half of a page that has the speaker's notes on its right.
    pub fn notes(&self) -> Option<Self> {
        (self.part == Part::Left).then(|| Self { part: Part::Right, ..self.clone() })
    }

    pub fn links(&self) -> &[Link] {
        self.file.0.links.get(self.index).map_or(&[], Vec::as_slice)
    }

    /// Returns where the whole page lies when this part of it fills `rect`.
    pub fn whole(&self, rect: Rect) -> Rect {
        match self.part {
            Part::Whole => rect,
            Part::Left => Rect { x1: rect.x1 + rect.width(), ..rect },
            Part::Right => Rect { x0: rect.x0 - rect.width(), ..rect },
        }
    }

    /// Says whether the page's contents can be unpacked at all.
    pub fn is_readable(&self) -> bool {
        let page = self.raw();
        guarded(|| page.page_stream().is_some() || !page.raw().contains_key("Contents"))
            .unwrap_or(false)
    }

    /// Says that the page cannot be drawn, in words that suit a warning and the slide itself.
    pub fn apology(&self) -> String {
        format!("Page {} of the PDF cannot be drawn.", self.index + 1)
    }

    /// Draws the page on white, stretched to this many pixels, unless it is damaged.
    pub fn pixels(&self, size: [u32; 2]) -> Option<RgbaImage> {
        let [width, height] = size.map(|side| side.clamp(1, Self::MAX_SIDE) as u16);
        let (page, points) = (self.raw(), self.part.size(self.raw()));
        // The reader always starts at the page's left edge.
        let drawn_width = if self.part == Part::Right { 2 * width } else { width };
        let settings = RenderSettings {
            x_scale: f32::from(width) / points.x as f32,
            y_scale: f32::from(height) / points.y as f32,
            width: Some(drawn_width),
            height: Some(height),
            bg_color: WHITE,
        };
        let (cache, fonts) = (RenderCache::new(), InterpreterSettings::default());
        let draw = || hayro::render(page, &cache, &fonts, &settings);
        let bytes = self.is_readable().then(|| guarded(draw))??.data_as_u8_slice().to_vec();
        let drawn = RgbaImage::from_raw(drawn_width.into(), height.into(), bytes)?;
        Some(match self.part {
            Part::Right => {
                image::imageops::crop_imm(&drawn, width.into(), 0, width.into(), height.into())
                    .to_image()
            }
            _ => drawn,
        })
    }
}
