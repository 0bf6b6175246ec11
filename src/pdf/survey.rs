//! Goes through a page without drawing it, to learn its letters and where it has ink.

use hayro::hayro_interpret::font::Glyph;
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, GlyphDrawMode, Image, InterpreterCache,
    InterpreterSettings, Paint, PathDrawMode, SoftMask, interpret_page,
};
use kurbo::{Affine, BezPath, Point, Rect, Shape};

use super::links::to_shares;
use super::{PdfFile, guarded};

/// The page is gone through as if it were this large, since the reader rounds some things.
const SIDE: f64 = 1000.0;

/// Places are in shares of the slide's width and height. Beamer hides what is still to come by
/// moving it far off the page, so some are well outside.
#[derive(Default)]
pub struct Survey {
    pub letters: Vec<(char, Point)>,
    marks: Vec<Rect>,
}

impl PdfFile {
    /// A page that cannot be read has an empty survey.
    pub fn surveys(&self, pages: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Survey> {
        let fonts = InterpreterCache::new();
        pages.into_iter().map(move |index| {
            let (page, mut survey) = (&self.parsed().pages()[index], Survey::default());
            let (transform, bounds) =
                (to_shares(page).then_scale(SIDE), Rect::new(0.0, 0.0, SIDE, SIDE));
            let settings = InterpreterSettings::default();
            let mut context = Context::new(transform, bounds, &fonts, page.xref(), settings);
            guarded(|| interpret_page(page, &mut context, &mut survey));
            survey
        })
    }
}

impl Survey {
    /// Says whether anything is drawn within `area`, as opposed to across it.
    pub fn has_ink_in(&self, area: Rect) -> bool {
        let area = area.inflate(0.005, 0.005);
        self.marks.iter().any(|&mark| area.contains_rect(mark))
    }

    fn mark(&mut self, transform: Affine, bounds: Rect) -> Rect {
        *self.marks.push_mut(transform.then_scale(1.0 / SIDE).transform_rect_bbox(bounds))
    }
}

impl<'a> Device<'a> for Survey {
    fn draw_path(&mut self, path: &BezPath, transform: Affine, _: &Paint<'a>, _: &PathDrawMode) {
        self.mark(transform, path.bounding_box());
    }

    fn draw_glyph(
        &mut self,
        glyph: &Glyph<'a>,
        transform: Affine,
        glyph_transform: Affine,
        _: &Paint<'a>,
        _: &GlyphDrawMode,
    ) {
        let at = self.mark(transform * glyph_transform, Rect::ZERO).origin();
        match glyph.as_unicode() {
            Some(BfString::Char(letter)) => self.letters.push((letter, at)),
            Some(BfString::String(letters)) => {
                self.letters.extend(letters.chars().map(|it| (it, at)))
            }
            None => {}
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        self.mark(transform, Rect::new(0.0, 0.0, image.width().into(), image.height().into()));
    }

    fn set_soft_mask(&mut self, _: Option<SoftMask<'a>>) {}
    fn set_blend_mode(&mut self, _: BlendMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip_path(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'a>>, _: BlendMode) {}
    fn pop_transparency_group(&mut self) {}
}
