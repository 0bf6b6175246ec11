//! Paints a figure.

use std::f64::consts::TAU;

use egui::{Color32, Id, Painter, Pos2, StrokeKind, Ui, pos2};
use kurbo::{PathEl, Vec2};

use super::page_textures::{self, PageState, PageTexture};
use super::{glyphs, textures, theme};
use crate::figure::{
    Cells, Colour, Figure, Paint, Palette, Point, Rect, Shape, Stroke, Text, TranslateScale,
};
use crate::pdf::PdfPage;

const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn to_screen(rect: Rect) -> egui::Rect {
    let [x0, y0, x1, y1] = [rect.x0, rect.y0, rect.x1, rect.y1].map(|side| side as f32);
    egui::Rect::from_min_max(pos2(x0, y0), pos2(x1, y1))
}

pub fn from_screen(rect: egui::Rect) -> Rect {
    Rect::from_points(point(rect.min), point(rect.max))
}

pub fn position(point: Point) -> Pos2 {
    pos2(point.x as f32, point.y as f32)
}

pub fn point(position: Pos2) -> Point {
    Point::new(position.x.into(), position.y.into())
}

/// Paints `figure` as large as fits in `room`. `id` names its textures from frame to frame.
pub fn figure(ui: &Ui, id: Id, figure: &Figure, room: egui::Rect) {
    let transform = figure.fitted(from_screen(room));
    let painter = ui.painter_at(to_screen(transform * figure.page()));
    let palette = figure.palette.unwrap_or_else(|| theme::palette(ui));
    Brush { painter, transform, palette, id }.shapes(&figure.shapes, &mut 0);
}

/// Starts drawing the pages of a PDF that `figure` holds, just as painting it in `room` will ask.
pub fn prepare(ui: &Ui, figure: &Figure, room: egui::Rect) {
    for shape in &figure.shapes {
        if let Shape::Page { rect, page } = shape {
            let screen = figure.fitted(from_screen(room)) * *rect;
            page_textures::prepare(ui.ctx(), page, on_pixels(ui.ctx(), screen));
        }
    }
}

/// Returns the whole pixels that a part of the screen covers.
fn on_pixels(ctx: &egui::Context, screen: Rect) -> Rect {
    screen.scale_from_origin(ctx.pixels_per_point().into()).round()
}

struct Brush {
    painter: Painter,
    transform: TranslateScale,
    palette: Palette,
    id: Id,
}

impl Brush {
    fn at(&self, point: Point) -> Pos2 {
        position(self.transform * point)
    }

    fn length(&self, length: f64) -> f32 {
        (length * self.transform.scale) as f32
    }

    fn colour(&self, colour: Colour) -> Color32 {
        theme::in_palette(self.palette, colour)
    }

    fn stroke(&self, stroke: Stroke) -> egui::Stroke {
        egui::Stroke::new(self.length(stroke.width), self.colour(stroke.colour))
    }

    /// A dashed outline is left to [`Brush::dashes`].
    fn paint(&self, paint: Paint) -> (Color32, egui::Stroke) {
        let fill = paint.fill.map_or(Color32::TRANSPARENT, |fill| self.colour(fill));
        let solid = paint.stroke.filter(|stroke| stroke.dash.is_none());
        (fill, solid.map_or(egui::Stroke::NONE, |stroke| self.stroke(stroke)))
    }

    fn clip(&self) -> Rect {
        self.transform.inverse() * from_screen(self.painter.clip_rect())
    }

    fn shapes(&self, shapes: &[Shape], blocks_seen: &mut usize) {
        for run in shapes.chunk_by(|a, b| matches!((a, b), (Shape::Text(_), Shape::Text(_)))) {
            match &run[0] {
                &Shape::Rect { rect, radius, paint } => {
                    let (fill, stroke) = self.paint(paint);
                    let (screen, radius) = (to_screen(self.transform * rect), self.length(radius));
                    self.painter.rect(screen, radius, fill, stroke, StrokeKind::Middle);
                    let Rect { x0, y0, x1, y1 } = rect;
                    let outline = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)];
                    self.dashes(outline.into_iter().map(Point::from), paint.stroke);
                }
                &Shape::Circle { centre, radius, paint } => {
                    let (fill, stroke) = self.paint(paint);
                    // egui strokes a circle on its outside.
                    let inner_radius = self.length(radius) - stroke.width / 2.0;
                    self.painter.circle(self.at(centre), inner_radius, fill, stroke);
                    let turn = |step| Vec2::from_angle(f64::from(step) * TAU / 48.0);
                    self.dashes((0..=48).map(|step| centre + turn(step) * radius), paint.stroke);
                }
                Shape::Polygon { corners, paint } => {
                    let (fill, stroke) = self.paint(*paint);
                    let points = corners.iter().map(|&corner| self.at(corner)).collect();
                    self.painter.add(egui::Shape::convex_polygon(points, fill, stroke));
                    self.dashes(corners.iter().chain(corners.first()).copied(), paint.stroke);
                }
                Shape::Line { points, stroke } if stroke.dash.is_some() => {
                    self.dashes(points.iter().copied(), Some(*stroke))
                }
                Shape::Line { points, stroke } => self.line(points.iter().copied(), *stroke),
                Shape::Text(_) => {
                    glyphs::paint(&self.painter, run.iter().filter_map(|shape| self.text(shape)))
                }
                Shape::Cells(cells) => {
                    *blocks_seen += 1;
                    self.cells(cells, self.id.with(*blocks_seen));
                }
                Shape::Picture { rect, picture } => {
                    let screen = to_screen(self.transform * *rect);
                    let side = screen.size().max_elem() * self.painter.pixels_per_point();
                    let layers = textures::of_picture(self.painter.ctx(), picture, side);
                    for texture in layers.textures {
                        self.painter.image(texture, screen, WHOLE_TEXTURE, Color32::WHITE);
                    }
                    if layers.are_overdue {
                        self.veil(*rect);
                    }
                }
                Shape::Page { rect, page } => {
                    *blocks_seen += 1;
                    self.page(*rect, page, self.id.with(("page", *blocks_seen)));
                }
                Shape::Chart { rect, chart } => {
                    let shapes = chart.figure(rect.width(), rect.height()).shapes;
                    self.within(*rect, TranslateScale::translate(rect.origin().to_vec2()))
                        .shapes(&shapes, blocks_seen);
                }
                Shape::Group { clip, transform, shapes } => {
                    self.within(*clip, *transform).shapes(shapes, blocks_seen)
                }
            }
        }
    }

    fn text(&self, shape: &Shape) -> Option<glyphs::Placed> {
        let Shape::Text(text) = shape else { return None };
        let block = text.block();
        let corner = self.at(text.bounds_of(&block).origin());
        let (size, colour) = (self.length(text.size), self.colour(text.colour));
        Some(glyphs::Placed { block, corner, size, colour })
    }

    fn within(&self, clip: Rect, transform: TranslateScale) -> Self {
        let painter = self.painter.with_clip_rect(to_screen(self.transform * clip));
        Self { painter, transform: self.transform * transform, ..*self }
    }

    fn dashes(&self, points: impl Iterator<Item = Point>, stroke: Option<Stroke>) {
        const MAX_DASHES: f64 = 4000.0;
        let Some(stroke @ Stroke { dash: Some(dash), .. }) = stroke else { return };
        let points: Vec<Point> = points.collect();
        // A line across a board that is zoomed far in would otherwise make millions.
        let length: f64 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let Some((&first, rest)) = points.split_first().filter(|_| length.is_finite()) else {
            return;
        };
        let path =
            std::iter::once(PathEl::MoveTo(first)).chain(rest.iter().copied().map(PathEl::LineTo));
        let pattern = [dash.max(length / MAX_DASHES).max(0.5); 2];
        let pieces: Vec<PathEl> = kurbo::dash(path, 0.0, &pattern).collect();
        for piece in pieces.chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            self.line(piece.iter().filter_map(PathEl::end_point), stroke);
        }
    }

    fn line(&self, points: impl Iterator<Item = Point>, stroke: Stroke) {
        let mut points: Vec<Pos2> = points.map(|point| self.at(point)).collect();
        points.dedup();
        self.painter.line(points, self.stroke(stroke));
    }

    fn cells(&self, cells: &Cells, id: Id) {
        let screen_to_pixels = TranslateScale::scale(self.painter.pixels_per_point().into());
        let (ctx, to_pixels) = (self.painter.ctx(), screen_to_pixels * self.transform);
        // A texture that stands in may be of a larger board.
        let bounds = (to_pixels * cells.rect).expand();
        let painter = self.painter.with_clip_rect(to_screen(screen_to_pixels.inverse() * bounds));
        let layers = textures::of_cells(ctx, id, cells, self.clip(), to_pixels, self.palette);
        for (texture, window) in layers.textures {
            // Dots that lie between pixels would be blurred.
            let pixels = (to_pixels * cells.rect_of(&window)).round();
            let screen = to_screen(screen_to_pixels.inverse() * pixels);
            painter.image(texture, screen, WHOLE_TEXTURE, Color32::WHITE);
        }
        if layers.are_overdue {
            self.veil(cells.rect);
        }
    }

    fn page(&self, rect: Rect, page: &PdfPage, id: Id) {
        let ctx = self.painter.ctx();
        let pixels = on_pixels(ctx, self.transform * rect);
        let screen = to_screen(pixels.scale_from_origin(1.0 / f64::from(ctx.pixels_per_point())));
        let PageTexture { texture, state } = page_textures::of_page(ctx, id, page, pixels);
        match texture.filter(|_| state != PageState::Damaged) {
            Some(texture) => self.painter.image(texture, screen, WHOLE_TEXTURE, Color32::WHITE),
            None => self.painter.rect_filled(screen, 0, Color32::WHITE),
        };
        match state {
            PageState::Shown => {}
            PageState::Overdue => self.veil(rect),
            PageState::Damaged => {
                let words =
                    Text::new(page.apology(), rect.center()).size(20.0).colour(Colour::MUTED);
                self.shapes(&[Shape::Text(words)], &mut 0);
            }
        }
    }

    /// Says that what lies at `rect` is not yet the picture that belongs there.
    fn veil(&self, rect: Rect) {
        let (rect, mut veil) = (rect.intersect(self.clip()), Figure::new(0.0, 0.0));
        veil.rect(rect, Colour::SURFACE.faded(0.8));
        veil.text(Text::new("Drawing…", rect.center()).size(16.0).colour(Colour::MUTED));
        self.shapes(&veil.shapes, &mut 0);
    }
}
