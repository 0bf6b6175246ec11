//! Textures for cell blocks and pictures, made off the UI thread when they are large.

use std::ops::Range;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use rustc_hash::FxHashMap;

use crate::engine::work::{Cancelled, Work};
use crate::figure::{CellWindow, Cells, Palette, Picture, Rect};
use crate::store::{Query, Sink, Status};

const MAX_CELLS_IN_A_FRAME: usize = 150_000;
const MAX_BYTES: usize = 96 << 20;
const MAX_TEXTURES: usize = 128;

/// This says what a texture shows. As a query, its answer is the pixels.
#[derive(Clone, PartialEq)]
enum TextureSource {
    Cells { cells: Cells, palette: Palette, window: CellWindow },
    Picture { picture: Picture, longest_side: u32 },
}

impl TextureSource {
    fn draw(&self) -> Option<ColorImage> {
        match self {
            Self::Cells { cells, palette, window } => Some(rasterise(cells, window, *palette)),
            &Self::Picture { ref picture, longest_side } => {
                let mut pixels = picture.decode().ok()?;
                if pixels.width().max(pixels.height()) > longest_side {
                    pixels = pixels.thumbnail(longest_side, longest_side);
                }
                let size = [pixels.width() as usize, pixels.height() as usize];
                Some(ColorImage::from_rgba_unmultiplied(size, &pixels.into_rgba8()))
            }
        }
    }

    fn coverage(&self) -> Option<Coverage> {
        let Self::Cells { cells, palette, window } = self else { return None };
        Some(Coverage { key: cells.key, palette: *palette, window: window.clone() })
    }
}

impl Query for TextureSource {
    type Answer = Option<ColorImage>;

    /// The texture keeps the pixels, and the question holds on to a whole board.
    const WORTH_KEEPING: bool = false;

    fn run(&self, _: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        Ok(self.draw())
    }

    fn bytes(&self, image: &Self::Answer) -> usize {
        image.as_ref().map_or(0, |image| image.as_raw().len())
    }
}

/// This records the cells that a texture shows, without holding on to their board.
struct Coverage {
    key: u64,
    palette: Palette,
    window: CellWindow,
}

#[derive(Default)]
struct Slot {
    shown: Option<(Option<Coverage>, TextureHandle)>,
    /// It is finished before a newer one is begun, so that a board in motion still gets pictures.
    pending: Option<TextureSource>,
    last_used: u64,
}

fn with_slot<R>(ctx: &Context, id: Id, act: impl FnOnce(&mut Slot) -> R) -> R {
    let frame = ctx.cumulative_frame_nr_for(egui::ViewportId::ROOT);
    super::with_window_state(ctx, |slots: &mut FxHashMap<Id, Slot>| {
        // A request that has gone off screen would keep its whole board in memory.
        for slot in slots.values_mut().filter(|slot| slot.last_used + 1 < frame) {
            slot.pending = None;
        }
        let bytes = |slot: &Slot| slot.shown.as_ref().map_or(0, |(_, texture)| texture.byte_size());
        while !slots.contains_key(&id)
            && (slots.len() >= MAX_TEXTURES || slots.values().map(bytes).sum::<usize>() > MAX_BYTES)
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
    /// Shows the pending image if it is ready.
    fn collect(&mut self, ctx: &Context, options: TextureOptions) {
        if let Some(source) = self.pending.take_if(|source| source.status() != Status::Running) {
            let image = source.finished().and_then(Arc::unwrap_or_clone);
            let image = image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::GRAY));
            self.shown = Some((source.coverage(), ctx.load_texture("figure", image, options)));
        }
    }
}

fn rasterise(cells: &Cells, window: &CellWindow, palette: Palette) -> ColorImage {
    let colours =
        cells.rgba(palette).map(|[r, g, b, a]| Color32::from_rgba_unmultiplied(r, g, b, a));
    let pixels =
        cells.texels(window).into_iter().map(|index| colours[usize::from(index)]).collect();
    ColorImage::new([window.texels().columns, window.texels().rows], pixels)
}

/// Returns a texture and the cells it shows. While a newer one is being made, that is the last one.
pub fn of_cells(
    ctx: &Context,
    id: Id,
    cells: &Cells,
    clip: Rect,
    density: f64,
    palette: Palette,
) -> Option<(TextureId, CellWindow)> {
    let longest_side = ctx.input(|input| input.max_texture_side).min(4096);
    let wanted = cells.window(clip, density, longest_side)?;
    let suffices = |Coverage { key, palette: painted, window }: &Coverage| {
        let covers = |have: &Range<usize>, want: &Range<usize>| {
            have.start <= want.start && want.end <= have.end
        };
        (*key, *painted, window.stride) == (cells.key, palette, wanted.stride)
            && covers(&window.rows, &wanted.rows)
            && covers(&window.columns, &wanted.columns)
    };
    let source =
        |window: CellWindow| TextureSource::Cells { cells: cells.clone(), palette, window };
    with_slot(ctx, id, |slot| {
        slot.collect(ctx, TextureOptions::NEAREST);
        if slot.shown.as_ref().is_some_and(|(shown, _)| shown.as_ref().is_some_and(suffices)) {
            slot.pending = None;
        } else if wanted.rows.len() * wanted.columns.len() <= MAX_CELLS_IN_A_FRAME {
            let image = rasterise(cells, &wanted, palette);
            let texture = ctx.load_texture("cells", image, TextureOptions::NEAREST);
            (slot.shown, slot.pending) = (Some((source(wanted.clone()).coverage(), texture)), None);
        } else if slot.pending.is_none() {
            // A border lets a pan run on before the next texture is needed.
            let wider = clip.inflate(clip.width() / 8.0, clip.height() / 8.0);
            let bordered = cells.window(wider, density, longest_side);
            let window = bordered.filter(|window| window.stride == wanted.stride);
            slot.pending = Some(source(window.unwrap_or(wanted.clone())));
            slot.collect(ctx, TextureOptions::NEAREST);
        }
        let (coverage, texture) = slot.shown.as_ref()?;
        Some((texture.id(), coverage.as_ref()?.window.clone()))
    })
}

pub fn of_picture(ctx: &Context, picture: &Picture) -> Option<TextureId> {
    let longest_side = ctx.input(|input| input.max_texture_side).min(2048) as u32;
    with_slot(ctx, Id::unique(picture.id()), |slot| {
        if slot.shown.is_none() {
            slot.pending = Some(TextureSource::Picture { picture: picture.clone(), longest_side });
        }
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        slot.collect(ctx, options);
        slot.shown.as_ref().map(|(_, texture)| texture.id())
    })
}
