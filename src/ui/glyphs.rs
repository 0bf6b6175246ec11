//! Paints typeset outlines, from a texture that collects them as they are needed.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use rustc_hash::FxHashMap;
use tiny_skia::{FillRule, Mask, Transform};

use crate::typeset::{Block, Ink, Outline};

const SIDE: usize = 1024;
/// Larger marks are drawn from a smaller picture.
const MAX_MARK_SIDE: f32 = 400.0;
const POSITIONS_PER_PIXEL: i32 = 4;

#[derive(Clone, Copy)]
struct Sprite {
    texels: Rect,
    /// This runs from the pen to the sprite's top left, in texels.
    offset: Vec2,
}

#[derive(Default)]
struct Atlas {
    texture: Option<TextureHandle>,
    sprites: FxHashMap<(u64, u32, [i32; 2]), Sprite>,
    pen: [usize; 2],
    row_height: usize,
}

/// The text has its top left at `corner`, and an em of `size` points.
pub struct Placed {
    pub block: Arc<Block>,
    pub corner: Pos2,
    pub size: f32,
    pub colour: Color32,
}

/// Takes many texts at once, since a grid has thousands and they can share one mesh.
pub fn paint(painter: &egui::Painter, texts: impl IntoIterator<Item = Placed>) {
    let (ctx, density) = (painter.ctx(), painter.pixels_per_point());
    let mut meshes: Vec<Mesh> = Vec::new();
    super::with_window_state(ctx, |atlas: &mut Atlas| {
        for Placed { block, corner, size, colour } in texts {
            let extent =
                Rect::from_min_size(corner, vec2(block.width as f32, block.height as f32) * size);
            if !painter.clip_rect().intersects(extent.expand(size)) {
                continue;
            }
            let em = size * density;
            let marks =
                block.runs.iter().flat_map(|run| run.marks.iter().map(move |mark| (run, mark)));
            for (run, mark) in marks {
                let baseline = (corner.y * density + run.baseline as f32 * em).round();
                let x = corner.x * density + (run.x + mark.x) as f32 * em;
                let pen = pos2(x, baseline + mark.y as f32 * em);
                let placed = atlas.place(ctx, &mark.outline, pen, mark.scale as f32 * em);
                if let Some((pixels, sprite, texture)) = placed {
                    let mesh = match meshes.last_mut() {
                        Some(mesh) if mesh.texture_id == texture => mesh,
                        _ => meshes.push_mut(Mesh::with_texture(texture)),
                    };
                    let colour = if mark.ink == Ink::Text {
                        colour
                    } else {
                        let [red, green, blue, alpha] =
                            mark.ink.rgba(colour.to_srgba_unmultiplied());
                        Color32::from_rgba_unmultiplied(red, green, blue, alpha)
                    };
                    mesh.add_rect_with_uv(pixels / density, sprite.texels / SIDE as f32, colour);
                }
            }
        }
    });
    painter.extend(meshes.into_iter().map(egui::Shape::mesh));
}

impl Atlas {
    /// Returns a sprite and where to draw it, in pixels.
    fn place(
        &mut self,
        ctx: &Context,
        outline: &Outline,
        pen: Pos2,
        em: f32,
    ) -> Option<(Rect, Sprite, egui::TextureId)> {
        // Sizes are rounded, so that zooming does not draw every glyph afresh each frame.
        let bounds = outline.path.bounds();
        let rounded = if em < 48.0 {
            ((em * 4.0 + 0.5) as i32) as f32 / 4.0
        } else {
            ((em.log2() * 32.0).round() / 32.0).exp2()
        };
        let drawn = rounded.min(MAX_MARK_SIDE / bounds.width().max(bounds.height()));
        let stretch = if drawn < rounded { em / drawn } else { 1.0 };
        // This works in whole numbers, since `round` and `floor` are library calls on plain x86-64.
        let fine = [pen.x, pen.y].map(|at| (at * POSITIONS_PER_PIXEL as f32 + 0.5) as i32);
        let whole = fine.map(|at| at.div_euclid(POSITIONS_PER_PIXEL));
        let parts =
            if em < 48.0 { fine.map(|at| at.rem_euclid(POSITIONS_PER_PIXEL)) } else { [0; 2] };
        let within = vec2(parts[0] as f32, parts[1] as f32) / POSITIONS_PER_PIXEL as f32;
        let key = (outline.id, drawn.to_bits(), parts);
        let sprite = match self.sprites.get(&key) {
            Some(&sprite) => sprite,
            None => {
                let sprite = self.draw(ctx, outline, drawn, within)?;
                self.sprites.insert(key, sprite);
                sprite
            }
        };
        let corner = pos2(whole[0] as f32, whole[1] as f32) + sprite.offset * stretch;
        let pixels = Rect::from_min_size(corner, sprite.texels.size() * stretch);
        Some((pixels, sprite, self.texture.as_ref()?.id()))
    }

    fn draw(&mut self, ctx: &Context, outline: &Outline, em: f32, within: Vec2) -> Option<Sprite> {
        let bounds = outline.path.bounds();
        let offset = (vec2(bounds.left(), bounds.top()) * em).floor() - Vec2::splat(1.0);
        let size =
            [bounds.width(), bounds.height()].map(|length| (length * em).ceil() as usize + 4);
        let mut mask = Mask::new(size[0] as u32, size[1] as u32)?;
        let transform =
            Transform::from_row(em, 0.0, 0.0, em, within.x - offset.x, within.y - offset.y);
        mask.fill_path(&outline.path, FillRule::Winding, true, transform);
        // Hairlines of the formula face would fade at their true coverage.
        let ink = |&coverage: &u8| {
            Color32::from_white_alpha(((f32::from(coverage) / 255.0).powf(0.8) * 255.0) as u8)
        };
        let image = ColorImage::new(size, mask.data().iter().map(ink).collect());

        if self.pen[0] + size[0] > SIDE {
            (self.pen, self.row_height) = ([0, self.pen[1] + self.row_height], 0);
        }
        if self.pen[1] + size[1] > SIDE {
            // egui frees the full texture only after this frame is painted.
            *self = Self::default();
        }
        let texture = self.texture.get_or_insert_with(|| {
            let blank = ColorImage::filled([SIDE; 2], Color32::TRANSPARENT);
            ctx.load_texture("glyphs", blank, TextureOptions::LINEAR)
        });
        texture.set_partial(self.pen, image, TextureOptions::LINEAR);
        let corner = pos2(self.pen[0] as f32, self.pen[1] as f32);
        let texels = Rect::from_min_size(corner, vec2(size[0] as f32, size[1] as f32));
        self.pen[0] += size[0];
        self.row_height = self.row_height.max(size[1]);
        Some(Sprite { texels, offset })
    }
}
