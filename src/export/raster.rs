//! Draws a figure as pixels, and writes it as PNG.

use std::io::{self, Write};
use std::ops::Range;

use image::DynamicImage;
use image::imageops::FilterType::Triangle;
use kurbo::{BezPath, PathEl};
use tiny_skia::{
    FillRule, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use super::Notes;
use super::drawing::{Canvas, Drawing, Geometry, Item, Label, Medium, Pen, Rgba, page_pixels};
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::figure::{Figure, Picture, Rect, TranslateScale};

/// Returns opaque RGBA, row by row.
pub fn pixels(figure: &Figure, canvas: Canvas, work: &Work) -> io::Result<(Vec<u8>, Notes)> {
    let drawing = Drawing::new(figure, canvas, Medium::Pixels);
    let mut pixmap = Pixmap::new(canvas.width, canvas.height)
        .ok_or_else(|| io::Error::other("the picture has no pixels"))?;
    let [red, green, blue, _] = drawing.paper;
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
    let mut painter = Painter { pixmap, clip: canvas.page(), mask: None };
    for layer in &drawing.layers {
        painter.clip_to(layer.clip, canvas);
        for item in &layer.items {
            work.check()?;
            painter.item(item)?;
        }
    }
    Ok((painter.pixmap.take(), drawing.notes))
}

pub fn png(figure: &Figure, canvas: Canvas, work: &Work, out: &mut dyn Write) -> io::Result<Notes> {
    let (mut bytes, notes) = pixels(figure, canvas, work)?;
    // The opacities are dropped in place, since the largest picture takes 400 MB.
    let count = bytes.len() / 4;
    for pixel in 0..count {
        for channel in [0, 1, 2] {
            bytes[3 * pixel + channel] = bytes[4 * pixel + channel];
        }
    }
    bytes.truncate(3 * count);
    work.check()?;
    let mut encoder = png::Encoder::new(out, canvas.width, canvas.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(resolution(figure, canvas)));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(notes)
}

/// However many pixels a picture has, it prints at the figure's own size in points.
fn resolution(figure: &Figure, canvas: Canvas) -> png::PixelDimensions {
    const POINTS_PER_METRE: f64 = 72.0 / 0.0254;
    let page = canvas.page();
    let pixels_per_point = (page.width() / figure.width).min(page.height() / figure.height);
    let per_metre = (pixels_per_point * POINTS_PER_METRE).round().max(1.0) as u32;
    png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }
}

struct Painter {
    pixmap: Pixmap,
    clip: Rect,
    mask: Option<Mask>,
}

/// Returns the pixels whose centres lie from `low` to `high`.
fn covered(low: f64, high: f64) -> Range<usize> {
    low.round() as usize..high.round().max(low.round()) as usize
}

fn paint([red, green, blue, opacity]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn path(source: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in source {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|at| at as f32);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}

impl Painter {
    fn clip_to(&mut self, clip: Option<Rect>, canvas: Canvas) {
        self.clip = clip.unwrap_or(canvas.page());
        self.mask = clip.and_then(|clip| {
            let mut mask = Mask::new(canvas.width, canvas.height)?;
            let lines = mask.data_mut().chunks_mut(canvas.width as usize);
            let rows = covered(clip.y0, clip.y1);
            for line in lines.take(rows.end).skip(rows.start) {
                line[covered(clip.x0, clip.x1)].fill(u8::MAX);
            }
            Some(mask)
        });
    }

    fn item(&mut self, item: &Item) -> io::Result<()> {
        match item {
            Item::Shape { geometry, fill, pen } => self.shape(geometry, *fill, *pen),
            Item::Label(label) => self.label(label),
            Item::Bitmap(rect, dots) => self.image(*rect, dots.size, |at| dots.colours[at]),
            Item::Page(rect, page) => {
                let pixels = page_pixels(page, rect.round(), 1.0)?;
                let texels: &[Rgba] = pixels.as_chunks().0;
                let size = Size::new(pixels.height() as usize, pixels.width() as usize);
                self.image(rect.round(), size, |at| texels[at]);
            }
            Item::Picture(rect, picture) => {
                let snapped = rect.round();
                let (width, height) = (snapped.width().max(1.0), snapped.height().max(1.0));
                let pixels = picture.pixels(Picture::MAX_SIDE).map_err(io::Error::other)?;
                let fitted = DynamicImage::from(pixels)
                    .resize_exact(width as u32, height as u32, Triangle)
                    .into_rgba8();
                let texels: &[Rgba] = fitted.as_chunks().0;
                self.image(snapped, Size::new(height as usize, width as usize), |at| texels[at]);
            }
        }
        Ok(())
    }

    fn fill(&mut self, path: &Path, paint: &Paint, transform: Transform) {
        self.pixmap.fill_path(path, paint, FillRule::Winding, transform, self.mask.as_ref());
    }

    fn shape(&mut self, geometry: &Geometry, fill: Option<Rgba>, pen: Option<Pen>) {
        // Cells that touch would show a seam if their edges were smoothed.
        let snapped = match *geometry {
            Geometry::Rect(rect, 0.0) if rect.size().min_side() >= 2.0 => {
                Some(Geometry::Rect(rect.round(), 0.0))
            }
            _ => None,
        };
        let Some(path) = path(&snapped.as_ref().unwrap_or(geometry).path()) else { return };
        if let Some(fill) = fill {
            let paint = Paint { anti_alias: snapped.is_none(), ..paint(fill) };
            self.fill(&path, &paint, Transform::identity());
        }
        if let Some(Pen { width, colour, dash }) = pen {
            let is_line = matches!(geometry, Geometry::Line(_));
            let line_join = if is_line { LineJoin::Round } else { LineJoin::Miter };
            let dash = dash.and_then(|dash| StrokeDash::new(vec![dash as f32; 2], 0.0));
            let stroke = Stroke { width: width as f32, line_join, dash, ..Stroke::default() };
            let mask = self.mask.as_ref();
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), mask);
        }
    }

    fn label(&mut self, label: &Label) {
        for run in &label.block.runs {
            for mark in &run.marks {
                let TranslateScale { translation, scale } = label.mark_transform(run, mark);
                let [scale, x, y] = [scale, translation.x, translation.y].map(|n| n as f32);
                let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
                self.fill(&mark.outline.path, &paint(mark.ink.rgba(label.colour)), transform);
            }
        }
    }

    /// Each pixel takes the texel under its centre, so cells stay sharp.
    fn image(&mut self, rect: Rect, size: Size, texel: impl Fn(usize) -> Rgba) {
        let shown = rect.intersect(self.clip);
        let under = |pixel: usize, start: f64, length: f64, count: usize| {
            (((pixel as f64 + 0.5 - start) / length * count as f64) as usize).min(count - 1)
        };
        let across = covered(shown.x0, shown.x1);
        let columns: Vec<usize> =
            across.clone().map(|x| under(x, rect.x0, rect.width(), size.columns)).collect();
        let width = self.pixmap.width() as usize;
        let pixels: &mut [Rgba] = self.pixmap.data_mut().as_chunks_mut().0;
        for y in covered(shown.y0, shown.y1).take_while(|_| !columns.is_empty()) {
            let row = under(y, rect.y0, rect.height(), size.rows) * size.columns;
            for (pixel, column) in pixels[y * width..][across.clone()].iter_mut().zip(&columns) {
                *pixel = blend(texel(row + column), *pixel);
            }
        }
    }
}

/// Lays `top` over an opaque colour.
fn blend(top: Rgba, background: Rgba) -> Rgba {
    if top[3] == u8::MAX {
        return top;
    }
    let share = u32::from(top[3]);
    let mix =
        |at: usize| (u32::from(top[at]) * share + u32::from(background[at]) * (255 - share)) / 255;
    [mix(0) as u8, mix(1) as u8, mix(2) as u8, u8::MAX]
}
