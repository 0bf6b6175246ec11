//! Textures for cell blocks and pictures, made off the UI thread when they are large.

use std::sync::Arc;

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::engine::work::{Cancelled, Work};
use crate::figure::{CellWindow, Cells, Dots, Palette, Picture, Rect, TranslateScale, cell_extent};
use crate::store::{Query, Sink, Status};

/// A window of cells that takes no more effort than this is drawn within the frame.
const MAX_EFFORT_IN_A_FRAME: usize = 200_000;
/// A picture that takes longer than this many seconds must not pass for the finished one meanwhile.
pub const PATIENCE: f64 = 0.4;
const MAX_BYTES: usize = 96 << 20;
const MAX_TEXTURES: usize = 128;

/// This says what a texture shows. As a query, its answer is the pixels.
#[derive(Clone, PartialEq)]
enum TextureSource {
    Cells { cells: Cells, palette: Palette, window: CellWindow },
    Picture { picture: Picture, longest_side: u32 },
}

impl TextureSource {
    fn draw(&self, work: &Work) -> Option<Arc<ColorImage>> {
        match self {
            Self::Cells { cells, palette, window } => {
                let Dots { size, colours } = cells.rasterise(window, *palette, work).ok()?;
                let pixels = colours.into_iter().map(|[r, g, b, _]| Color32::from_rgb(r, g, b));
                Some(ColorImage::new([size.columns, size.rows], pixels.collect()).into())
            }
            &Self::Picture { ref picture, longest_side } => {
                let pixels = picture.pixels(longest_side).ok()?;
                let size = [pixels.width() as usize, pixels.height() as usize];
                Some(ColorImage::from_rgb(size, &pixels).into())
            }
        }
    }

    fn coverage(&self) -> Option<Coverage> {
        let Self::Cells { cells, palette, window } = self else { return None };
        Some(Coverage { key: cells.key, palette: *palette, window: *window })
    }

    /// A blended window meets the pixels exactly, except for a moment while the board is zoomed.
    fn options(&self) -> TextureOptions {
        match self {
            Self::Cells { window, .. } if window.is_exact() => TextureOptions::NEAREST,
            _ => TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)),
        }
    }
}

impl Query for TextureSource {
    /// The pixels are shared with egui, since copying them would take a good part of a frame.
    type Answer = Option<Arc<ColorImage>>;

    /// The texture keeps the pixels, and the question holds on to a whole board.
    const WORTH_KEEPING: bool = false;

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let image = self.draw(work);
        work.check().map(|()| image)
    }

    fn bytes(&self, image: &Self::Answer) -> usize {
        image.as_ref().map_or(0, |image| image.as_raw().len())
    }

    fn working_bytes(&self) -> usize {
        if let Self::Picture { picture, .. } = self { picture.working_bytes() } else { 0 }
    }
}

/// This records the cells that a texture shows, without holding on to their board.
#[derive(Clone, Copy)]
struct Coverage {
    key: u64,
    palette: Palette,
    window: CellWindow,
}

impl Coverage {
    fn holds(&self, area: Rect) -> bool {
        let slack = self.window.cells_per_dot() * 0.99;
        self.window.area.inflate(slack, slack).contains_rect(area)
    }

    fn is_of(&self, cells: &Cells, palette: Palette) -> bool {
        (self.key, self.palette) == (cells.key, palette)
    }
}

#[derive(Default)]
struct Slot {
    shown: Option<(Option<Coverage>, TextureHandle)>,
    /// The last texture of the whole board fills in around `shown` when the view draws back.
    backdrop: Option<(Coverage, TextureHandle)>,
    /// It is finished before a newer one is begun, so that a board in motion still gets pictures.
    pending: Option<TextureSource>,
    /// Since this time, `shown` has been missing or has shown something else than was asked for.
    behind_since: Option<f64>,
    last_used: u64,
}

/// These are the textures to paint, from back to front.
pub struct Layers<T> {
    pub textures: Vec<T>,
    /// They are missing or show something else, and have done so for long enough to mislead.
    pub are_overdue: bool,
}

fn with_slot<R>(ctx: &Context, id: Id, act: impl FnOnce(&mut Slot) -> R) -> R {
    let frame = ctx.cumulative_frame_nr_for(egui::ViewportId::ROOT);
    super::with_window_state(ctx, |slots: &mut FxHashMap<Id, Slot>| {
        // A request that has gone off screen would keep its whole board in memory.
        for slot in slots.values_mut().filter(|slot| slot.last_used + 1 < frame) {
            (slot.pending, slot.behind_since) = (None, None);
        }
        while !slots.contains_key(&id)
            && (slots.len() >= MAX_TEXTURES
                || slots.values().map(Slot::bytes).sum::<usize>() > MAX_BYTES)
            && let Some((&oldest, _)) = slots.iter().min_by_key(|(_, slot)| slot.last_used)
        {
            slots.remove(&oldest);
        }
        let slot = slots.entry(id).or_default();
        slot.last_used = frame;
        act(slot)
    })
}

impl Slot {
    fn bytes(&self) -> usize {
        let shown = self.shown.iter().map(|(_, texture)| texture);
        let backdrop = self.backdrop.iter().map(|(_, texture)| texture);
        shown.chain(backdrop).dedup().map(TextureHandle::byte_size).sum()
    }

    fn show(&mut self, ctx: &Context, source: &TextureSource, image: Option<Arc<ColorImage>>) {
        let image = image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::GRAY).into());
        let texture = ctx.load_texture("figure", image, source.options());
        if let TextureSource::Cells { cells, .. } = source
            && let Some(whole) = source.coverage().filter(|it| it.holds(cell_extent(cells.size)))
        {
            self.backdrop = Some((whole, texture.clone()));
        }
        self.shown = Some((source.coverage(), texture));
        // A board in motion is always a little behind. It is overdue only if each picture is slow.
        self.behind_since.take_if(|since| ctx.input(|input| input.time) - *since <= PATIENCE);
    }

    /// Call this in every frame that paints the slot.
    fn is_overdue(&mut self, ctx: &Context, is_current: bool) -> bool {
        let now = ctx.input(|input| input.time);
        self.behind_since = (!is_current).then(|| self.behind_since.unwrap_or(now));
        self.behind_since.is_some_and(|since| now - since > PATIENCE)
    }

    /// Shows the pending image if it is ready.
    fn collect(&mut self, ctx: &Context) {
        if let Some(source) = self.pending.take_if(|source| source.status() != Status::Running) {
            self.show(ctx, &source, source.finished().and_then(Arc::unwrap_or_clone));
        }
    }
}

/// Each texture comes with the cells that it shows. While a newer one is being made, the last one
/// stands in.
pub fn of_cells(
    ctx: &Context,
    id: Id,
    cells: &Cells,
    clip: Rect,
    to_pixels: TranslateScale,
    palette: Palette,
) -> Layers<(TextureId, CellWindow)> {
    let longest_side = ctx.input(|input| input.max_texture_side) as f64;
    let window_over = |clip: Rect| {
        let pixels = (to_pixels * clip.intersect(cells.rect)).size().max_side() + 2.0;
        cells.window(clip, TranslateScale::scale((longest_side / pixels).min(1.0)) * to_pixels)
    };
    let Some(wanted) = window_over(clip) else {
        return Layers { textures: Vec::new(), are_overdue: false };
    };
    let is_as_fine = |window: &CellWindow| {
        window.is_exact() == wanted.is_exact()
            && (window.cells_per_dot() / wanted.cells_per_dot() - 1.0).abs() < 1e-5
    };
    let suffices = |shown: &Coverage| {
        shown.is_of(cells, palette) && is_as_fine(&shown.window) && shown.holds(wanted.area)
    };
    let source = |window| TextureSource::Cells { cells: cells.clone(), palette, window };
    with_slot(ctx, id, |slot| {
        slot.collect(ctx);
        if slot.shown.as_ref().is_some_and(|(shown, _)| shown.as_ref().is_some_and(suffices)) {
            slot.pending = None;
        } else if wanted.effort() <= MAX_EFFORT_IN_A_FRAME {
            let source = source(wanted);
            slot.show(ctx, &source, source.draw(&Work::default()));
            slot.pending = None;
        } else if slot.pending.is_none() {
            // A border lets a pan run on before the next texture is needed.
            let bordered = window_over(clip.inflate(clip.width() / 8.0, clip.height() / 8.0));
            slot.pending = Some(source(bordered.filter(is_as_fine).unwrap_or(wanted)));
            slot.collect(ctx);
        }
        slot.backdrop.take_if(|(whole, _)| !whole.is_of(cells, palette));
        let shown =
            slot.shown.as_ref().and_then(|(shown, texture)| Some((texture.id(), (*shown)?)));
        let is_partial = shown.is_some_and(|(_, shown)| !shown.holds(wanted.area));
        let backdrop = slot.backdrop.iter().filter(|_| is_partial);
        let layers = backdrop.map(|(whole, texture)| (texture.id(), *whole)).chain(shown);
        let textures = layers.map(|(texture, coverage)| (texture, coverage.window)).collect();
        let is_current = shown.is_some_and(|(_, shown)| shown.is_of(cells, palette));
        Layers { textures, are_overdue: slot.is_overdue(ctx, is_current) }
    })
}

/// `side` is the picture's longer side on the screen, in pixels. Thumbnails get small textures, or
/// an overview of photographs would push its own pictures out, and decode them without end.
pub fn of_picture(ctx: &Context, picture: &Picture, side: f32) -> Layers<TextureId> {
    const SMALL: u32 = 512;
    let large = ctx.input(|input| input.max_texture_side).min(2048) as u32;
    let longest_side = if side <= SMALL as f32 { SMALL } else { large };
    let id = |side: u32| Id::unique((picture.id(), side));
    let shown = |slot: &mut Slot| slot.shown.as_ref().map(|(_, texture)| texture.id());
    let small = with_slot(ctx, id(SMALL), shown);
    with_slot(ctx, id(longest_side), |slot| {
        if slot.shown.is_none() {
            slot.pending = Some(TextureSource::Picture { picture: picture.clone(), longest_side });
        }
        slot.collect(ctx);
        let texture = shown(slot).or(small);
        Layers {
            textures: Vec::from_iter(texture),
            are_overdue: slot.is_overdue(ctx, texture.is_some()),
        }
    })
}
