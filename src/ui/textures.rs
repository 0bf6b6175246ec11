//! Textures for cell blocks and pictures, made off the UI thread when they are large.

use std::time::Duration;

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use rustc_hash::FxHashMap;

use crate::figure::{CellWindow, Cells, Palette, Picture, Rect};
use crate::jobs::{Job, Status};

const CELLS_WITHIN_A_FRAME: usize = 150_000;
const KEPT_BYTES: usize = 96 << 20;
const KEPT_TEXTURES: usize = 128;

#[derive(Clone, PartialEq)]
enum Subject {
    Cells { key: u64, palette: Palette, window: CellWindow },
    Picture,
}

#[derive(Default)]
struct Slot {
    shown: Option<(Subject, TextureHandle)>,
    pending: Option<(Subject, Job<Option<std::sync::Arc<ColorImage>>>)>,
    last_used: u64,
}

#[derive(Default)]
struct Slots {
    slots: FxHashMap<Id, Slot>,
    clock: u64,
}

fn with_slot<R>(ctx: &Context, id: Id, act: impl FnOnce(&mut Slot) -> R) -> R {
    super::with_kept(ctx, |Slots { slots, clock }: &mut Slots| {
        let bytes = |slot: &Slot| slot.shown.as_ref().map_or(0, |(_, texture)| texture.byte_size());
        while !slots.contains_key(&id)
            && (slots.len() >= KEPT_TEXTURES
                || slots.values().map(bytes).sum::<usize>() > KEPT_BYTES)
            && let Some((&oldest, _)) = slots.iter().min_by_key(|(_, slot)| slot.last_used)
        {
            slots.remove(&oldest);
        }
        *clock += 1;
        let slot = slots.entry(id).or_default();
        slot.last_used = *clock;
        act(slot)
    })
}

impl Slot {
    /// Shows the pending image if it is ready, and looks again soon if not.
    fn collect(&mut self, ctx: &Context, options: TextureOptions) {
        match &self.pending {
            Some((_, job)) if job.status() == Status::Running => {
                ctx.request_repaint_after(Duration::from_millis(16))
            }
            Some((subject, job)) => {
                let image = job.finished().and_then(|image| (*image).clone());
                let image =
                    image.unwrap_or_else(|| ColorImage::filled([1, 1], Color32::GRAY).into());
                self.shown = Some((subject.clone(), ctx.load_texture("figure", image, options)));
                self.pending = None;
            }
            None => {}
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

/// A texture and the cells it shows. While a newer one is being made, that is the last one.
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
    let suffices = |subject: &Subject| {
        let Subject::Cells { key, palette: painted, window } = subject else { return false };
        let covers = |have: &std::ops::Range<usize>, want: &std::ops::Range<usize>| {
            have.start <= want.start && want.end <= have.end
        };
        (*key, *painted, window.stride) == (cells.key, palette, wanted.stride)
            && covers(&window.rows, &wanted.rows)
            && covers(&window.columns, &wanted.columns)
    };
    let subject =
        |window: &CellWindow| Subject::Cells { key: cells.key, palette, window: window.clone() };
    with_slot(ctx, id, |slot| {
        slot.collect(ctx, TextureOptions::NEAREST);
        if slot.shown.as_ref().is_some_and(|(shown, _)| suffices(shown)) {
            slot.pending = None;
        } else if wanted.rows.len() * wanted.columns.len() <= CELLS_WITHIN_A_FRAME {
            let texture = ctx.load_texture(
                "cells",
                rasterise(cells, &wanted, palette),
                TextureOptions::NEAREST,
            );
            (slot.shown, slot.pending) = (Some((subject(&wanted), texture)), None);
        } else if slot.pending.is_none() {
            // A border lets a pan run on before the next texture is needed.
            let bordered = cells.window(
                clip.inflate(clip.width() / 8.0, clip.height() / 8.0),
                density,
                longest_side,
            );
            let window =
                bordered.filter(|window| window.stride == wanted.stride).unwrap_or(wanted.clone());
            let (subject, cells) = (subject(&window), cells.clone());
            slot.pending = Some((
                subject,
                Job::new("Drawing", move |_, _| {
                    Ok(Some(rasterise(&cells, &window, palette).into()))
                })
                .begun(),
            ));
            ctx.request_repaint();
        }
        match slot.shown.as_ref()? {
            (Subject::Cells { window, .. }, texture) => Some((texture.id(), window.clone())),
            (Subject::Picture, _) => None,
        }
    })
}

pub fn of_picture(ctx: &Context, picture: &Picture) -> Option<TextureId> {
    let longest_side = ctx.input(|input| input.max_texture_side).min(2048) as u32;
    with_slot(ctx, Id::unique(picture.id()), |slot| {
        if slot.shown.is_none() && slot.pending.is_none() {
            let picture = picture.clone();
            let decode = move || {
                let mut pixels = picture.decode().ok()?;
                if pixels.width().max(pixels.height()) > longest_side {
                    pixels = pixels.thumbnail(longest_side, longest_side);
                }
                let size = [pixels.width() as usize, pixels.height() as usize];
                Some(ColorImage::from_rgba_unmultiplied(size, &pixels.into_rgba8()).into())
            };
            slot.pending =
                Some((Subject::Picture, Job::new("Decoding", move |_, _| Ok(decode())).begun()));
        }
        slot.collect(
            ctx,
            TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear)),
        );
        slot.shown.as_ref().map(|(_, texture)| texture.id())
    })
}
