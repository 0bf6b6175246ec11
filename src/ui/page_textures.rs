//! Textures for the pages of a PDF, drawn off the UI thread with one dot for each pixel.

use std::sync::Arc;

use egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use rustc_hash::FxHashMap;

use super::textures::PATIENCE;
use crate::engine::work::{Cancelled, Work};
use crate::figure::Rect;
use crate::pdf::PdfPage;
use crate::store::{Query, Sink, Status};

/// The store keeps a page's pixels, so it can be drawn ahead and is still there on the way back.
#[derive(Clone, PartialEq)]
struct PagePixels {
    page: PdfPage,
    size: [u32; 2],
}

impl PagePixels {
    fn new(ctx: &Context, page: &PdfPage, pixels: Rect) -> Self {
        let longest = ctx.input(|input| input.max_texture_side) as f64;
        let size = pixels.size() * (longest / pixels.size().max_side()).min(1.0);
        Self { page: page.clone(), size: [size.width, size.height].map(|side| side as u32) }
    }
}

impl Query for PagePixels {
    /// A damaged page has no pixels.
    type Answer = Option<Arc<ColorImage>>;

    fn run(&self, _: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        Ok(self.page.pixels(self.size).map(|pixels| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            ColorImage::from_rgba_premultiplied(size, &pixels).into()
        }))
    }

    fn bytes(&self, image: &Self::Answer) -> usize {
        image.as_ref().map_or(0, |image| image.as_raw().len()) + self.page.file.bytes_for_one_page()
    }

    fn working_bytes(&self) -> usize {
        12 * self.size[0] as usize * self.size[1] as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageState {
    /// The texture is right, or has stood in for only a moment.
    Shown,
    Overdue,
    Damaged,
}

pub struct PageTexture {
    pub texture: Option<TextureId>,
    pub state: PageState,
}

/// Each place on the screen keeps its last page until the next is ready, so that nothing flashes.
#[derive(Default)]
struct Place {
    shown: Option<(PagePixels, TextureHandle)>,
    behind_since: Option<f64>,
    last_used: u64,
}

pub fn prepare(ctx: &Context, page: &PdfPage, pixels: Rect) {
    PagePixels::new(ctx, page, pixels).status();
}

pub fn of_page(ctx: &Context, id: Id, page: &PdfPage, pixels: Rect) -> PageTexture {
    let wanted = PagePixels::new(ctx, page, pixels);
    let (frame, now) =
        (ctx.cumulative_frame_nr_for(egui::ViewportId::ROOT), ctx.input(|it| it.time));
    super::with_window_state(ctx, |places: &mut FxHashMap<Id, Place>| {
        places.retain(|_, place| place.last_used + 1 >= frame);
        let place = places.entry(id).or_default();
        place.last_used = frame;
        let mut state = PageState::Shown;
        if place.shown.as_ref().is_none_or(|(shown, _)| *shown != wanted) {
            match wanted.finished().as_deref() {
                Some(Some(image)) => {
                    let texture = ctx.load_texture("page", image.clone(), TextureOptions::LINEAR);
                    place.shown = Some((wanted, texture));
                }
                None if wanted.status() == Status::Running => {}
                _ => state = PageState::Damaged,
            }
        }
        // The same page at another size misleads nobody.
        let is_current = place.shown.as_ref().is_some_and(|(shown, _)| shown.page == *page);
        let is_behind = !is_current && state != PageState::Damaged;
        place.behind_since = is_behind.then(|| place.behind_since.unwrap_or(now));
        if place.behind_since.is_some_and(|since| now - since > PATIENCE) {
            state = PageState::Overdue;
        }
        PageTexture { texture: place.shown.as_ref().map(|(_, texture)| texture.id()), state }
    })
}
