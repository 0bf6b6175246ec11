//! Flattens a figure, so that no format need know of groups, charts, colour roles or hidden parts.

use std::io;
use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Affine, BezPath, Circle, PathEl, Shape as _};
use tiny_skia::PathSegment;

use super::indexed::Indexed;
use super::{Notes, clip};
use crate::engine::work::Work;
use crate::figure::{
    Cells, Colour, Dots, Figure, Paint, Palette, Picture, Point, Rect, Shape, Text, TranslateScale,
};
use crate::pdf::PdfPage;
pub use crate::typeset::Rgba;
use crate::typeset::{Align, Block, Face, Mark, Outline, TextRun, Weight};

/// Past this many runs of equal cells, a board is smaller and quicker to show as an image.
const MAX_RUNS: usize = 10_000;
/// Smaller cells than this many points outnumber a viewer's pixels, and it would show false stripes.
const MIN_EXACT_CELL: f64 = 1.0;
/// Such cells are blended into as many dots as the usual PNG has.
const DOTS_PER_POINT: f64 = 2.0;
/// An image of larger cells repeats each dot until it is this small, so that a viewer smooths only
/// the cells' edges.
const FINE_DOT: f64 = 0.34;
const CURVE_TOLERANCE: f64 = 0.01;
const MAX_NOTES_PER_TEXT: usize = 3;

/// A figure is scaled to fit its canvas, and centred on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    /// The sides are in pixels for PNG and GIF, and in points otherwise.
    pub width: u32,
    pub height: u32,
    pub palette: Palette,
}

impl Canvas {
    pub(super) fn page(self) -> Rect {
        Rect::new(0.0, 0.0, self.width.into(), self.height.into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// A dense board is blended to match the pixels.
    Pixels,
    /// An embedded board has at most this many dots a side.
    Vectors { longest_side: usize },
}

impl Medium {
    pub const VECTORS: Self = Self::Vectors { longest_side: 2048 };
}

pub fn opacity(colour: Rgba) -> f64 {
    f64::from(colour[3]) / 255.0
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f64,
    pub colour: Rgba,
    pub dash: Option<f64>,
}

pub enum Geometry {
    Rect(Rect, f64),
    Circle(Circle),
    Polygon(Vec<Point>),
    /// Its joins are round; all others are mitred.
    Line(Vec<Point>),
    /// These are the runs of one colour on a board, which share a path to keep the file small.
    Tiles(Vec<Rect>),
}

impl Geometry {
    pub fn path(&self) -> BezPath {
        match self {
            Self::Rect(rect, radius) if *radius > 0.0 => {
                rect.to_rounded_rect(*radius).to_path(CURVE_TOLERANCE)
            }
            Self::Rect(rect, _) => rect.to_path(CURVE_TOLERANCE),
            Self::Circle(circle) => circle.to_path(CURVE_TOLERANCE),
            Self::Polygon(points) | Self::Line(points) => {
                let rest = points[1..].iter().copied().map(PathEl::LineTo);
                let close = matches!(self, Self::Polygon(_)).then_some(PathEl::ClosePath);
                std::iter::once(PathEl::MoveTo(points[0])).chain(rest).chain(close).collect()
            }
            Self::Tiles(tiles) => {
                tiles.iter().flat_map(|tile| tile.path_elements(CURVE_TOLERANCE)).collect()
            }
        }
    }

    fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect, _) => *rect,
            Self::Circle(circle) => circle.bounding_box(),
            _ => self.path().control_box(),
        }
    }
}

pub struct Label {
    pub block: Arc<Block>,
    pub corner: Point,
    pub size: f64,
    pub colour: Rgba,
    pub align: Align,
    pub weight: Weight,
}

impl Label {
    pub fn lines(&self) -> impl Iterator<Item = &[TextRun]> {
        self.block.runs.chunk_by(|a, b| a.baseline == b.baseline)
    }

    /// Returns a run's weight, and whether it is italic.
    pub fn style_of(&self, run: &TextRun) -> (Weight, bool) {
        match run.face() {
            Some(Face::Text(weight)) => (weight, false),
            Some(Face::Italic(weight)) => (weight, true),
            _ => (self.weight, false),
        }
    }

    /// Returns the left end of a run's baseline.
    pub fn start(&self, run: &TextRun) -> Point {
        self.corner + (run.x * self.size, run.baseline * self.size)
    }

    /// Returns the transform that takes a mark's outline to the page.
    pub fn mark_transform(&self, run: &TextRun, mark: &Mark) -> TranslateScale {
        let origin = self.start(run) + (mark.x * self.size, mark.y * self.size);
        TranslateScale::new(origin.to_vec2(), mark.scale * self.size)
    }
}

pub fn outline_path(outline: &Outline, transform: impl Into<Affine>) -> BezPath {
    let at = |point: tiny_skia::Point| Point::new(point.x.into(), point.y.into());
    let elements = outline.path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(at(to)),
        PathSegment::QuadTo(a, to) => PathEl::QuadTo(at(a), at(to)),
        PathSegment::CubicTo(a, b, to) => PathEl::CurveTo(at(a), at(b), at(to)),
        PathSegment::Close => PathEl::ClosePath,
    });
    transform.into() * elements.collect::<BezPath>()
}

pub enum Item {
    Shape { geometry: Geometry, fill: Option<Rgba>, pen: Option<Pen> },
    Label(Label),
    Bitmap(Rect, Dots),
    Picture(Rect, Picture),
    Page(Rect, PdfPage),
}

/// Draws a page of a PDF with this many pixels to each unit of `rect`.
pub fn page_pixels(page: &PdfPage, rect: Rect, density: f64) -> io::Result<RgbaImage> {
    let size = [rect.width(), rect.height()].map(|side| (side * density).round() as u32);
    page.pixels(size).ok_or_else(|| io::Error::other(page.apology()))
}

/// Only a PDF can hold another's page as it is, so the other formats get a picture of it.
pub fn page_picture(page: &PdfPage, rect: Rect) -> io::Result<Picture> {
    Picture::of_pixels(&page_pixels(page, rect, DOTS_PER_POINT)?).map_err(io::Error::other)
}

pub struct Layer {
    /// Clipping is slow, so a layer has a clip only if something needs cutting off.
    pub clip: Option<Rect>,
    pub items: Vec<Item>,
}

pub struct Drawing {
    pub canvas: Canvas,
    pub paper: Rgba,
    /// The layers run from back to front.
    pub layers: Vec<Layer>,
    pub notes: Notes,
    medium: Medium,
}

/// Says where a list of shapes goes on the page.
#[derive(Clone, Copy)]
struct Placement {
    transform: TranslateScale,
    clip: Rect,
}

impl Placement {
    fn within(self, clip: Rect, transform: TranslateScale) -> Self {
        let clip = self.clip.intersect(self.transform * clip);
        Self { transform: self.transform * transform, clip }
    }
}

impl Drawing {
    pub fn new(figure: &Figure, canvas: Canvas, medium: Medium) -> Self {
        let paper = canvas.palette.rgba(Colour::PAPER);
        let mut drawing = Self { canvas, paper, layers: Vec::new(), notes: Vec::new(), medium };
        let transform = figure.fitted(canvas.page());
        let clip = (transform * figure.page()).expand().intersect(canvas.page());
        drawing.shapes(&figure.shapes, Placement { transform, clip });
        drawing.notes.dedup();
        drawing
    }

    fn shapes(&mut self, shapes: &[Shape], place: Placement) {
        let Placement { transform, clip } = place;
        for shape in shapes.iter().take_while(|_| clip.area() > 0.0) {
            // Edges that cutting makes must fall out of sight.
            let room = |more: f64| {
                let margin = (40.0 + more) * transform.scale;
                clip.inflate(margin, margin)
            };
            match shape {
                &Shape::Rect { rect, radius, paint } if rect.is_finite() => {
                    let rect = transform * rect;
                    if rect.overlaps(room(0.0)) {
                        let rect = rect.intersect(room(radius));
                        let radius = (radius * transform.scale).min(rect.size().min_side() / 2.0);
                        self.shape(Geometry::Rect(rect, radius), paint, place);
                    }
                }
                &Shape::Circle { centre, radius, paint } if radius > 0.0 => {
                    let circle = transform * Circle::new(centre, radius);
                    self.shape(Geometry::Circle(circle), paint, place);
                }
                Shape::Rect { .. } | Shape::Circle { .. } => {}
                Shape::Polygon { corners, paint } => {
                    let corners = corners.iter().map(|&corner| transform * corner).collect();
                    let corners = clip::polygon(corners, room(0.0));
                    if corners.len() > 2 {
                        self.shape(Geometry::Polygon(corners), *paint, place);
                    }
                }
                Shape::Line { points, stroke } => {
                    for part in clip::line(points.iter().map(|&at| transform * at), room(0.0)) {
                        self.shape(Geometry::Line(part), (*stroke).into(), place);
                    }
                }
                Shape::Text(text) => self.text(text, place),
                Shape::Cells(cells) => self.cells(cells, place),
                Shape::Picture { rect, picture } => {
                    let rect = transform * *rect;
                    self.add(Item::Picture(rect, picture.clone()), rect, clip);
                }
                Shape::Page { rect, page } if page.is_readable() => {
                    let rect = transform * *rect;
                    self.add(Item::Page(rect, page.clone()), rect, clip);
                }
                Shape::Page { rect, page } => {
                    self.notes.push(page.apology());
                    self.text(&Text::new(page.apology(), rect.center()).small(), place);
                }
                Shape::Chart { rect, chart } => {
                    let shift = TranslateScale::translate(rect.origin().to_vec2());
                    let figure = chart.figure(rect.width(), rect.height());
                    self.shapes(&figure.shapes, place.within(*rect, shift));
                }
                Shape::Group { clip, transform, shapes } => {
                    self.shapes(shapes, place.within(*clip, *transform));
                }
            }
        }
    }

    fn add(&mut self, item: Item, bounds: Rect, clip: Rect) {
        if !bounds.is_finite() || !bounds.overlaps(clip) {
            return;
        }
        // Joining the last layer where that does no harm keeps the layers few.
        let uncut = |clip: Rect| clip.inflate(1e-6, 1e-6).contains_rect(bounds);
        let needed = (!uncut(clip) && clip != self.canvas.page()).then_some(clip);
        let suits =
            |last: Option<Rect>| last == needed || needed.is_none() && last.is_some_and(uncut);
        match self.layers.last_mut() {
            Some(last) if suits(last.clip) => last.items.push(item),
            _ => self.layers.push(Layer { clip: needed, items: vec![item] }),
        }
    }

    fn visible(&self, colour: Colour) -> Option<Rgba> {
        Some(self.canvas.palette.rgba(colour)).filter(|colour| colour[3] > 0)
    }

    fn shape(&mut self, geometry: Geometry, paint: Paint, place: Placement) {
        let scale = place.transform.scale;
        let fill = paint.fill.and_then(|fill| self.visible(fill));
        let pen = paint.stroke.filter(|stroke| stroke.width > 0.0).and_then(|stroke| {
            let dash = stroke.dash.map(|dash| (dash * scale).max(0.5));
            Some(Pen { width: stroke.width * scale, colour: self.visible(stroke.colour)?, dash })
        });
        if fill.is_some() || pen.is_some() {
            let reach = pen.map_or(0.0, |pen| pen.width / 2.0);
            let bounds = geometry.bounds().inflate(reach, reach);
            self.add(Item::Shape { geometry, fill, pen }, bounds, place.clip);
        }
    }

    fn text(&mut self, text: &Text, place: Placement) {
        let (block, size) = (text.block(), text.size * place.transform.scale);
        let bounds = place.transform * text.bounds_of(&block);
        if let Some(colour) = self.visible(text.colour).filter(|_| size > 0.01) {
            self.notes.extend(block.problems.iter().take(MAX_NOTES_PER_TEXT).cloned());
            let (align, weight) = (text.anchor.across, text.weight);
            let label = Label { block, corner: bounds.origin(), size, colour, align, weight };
            self.add(Item::Label(label), bounds, place.clip);
        }
    }

    fn cells(&mut self, cells: &Cells, Placement { transform, clip }: Placement) {
        let seen = transform.inverse() * clip;
        let window = match self.medium {
            Medium::Pixels => cells.window(seen, transform),
            Medium::Vectors { longest_side } => {
                let is_large = cells.cell_side() * transform.scale >= MIN_EXACT_CELL;
                let exact = cells.exact_window(seen).filter(|window| {
                    is_large && window.dots.rows.max(window.dots.columns) <= longest_side
                });
                let side = (transform * cells.rect).intersect(clip).size().max_side();
                let density = DOTS_PER_POINT.min(longest_side as f64 / side);
                exact.or(cells.blended_window(seen, TranslateScale::scale(density) * transform))
            }
        };
        let Some(window) = window else { return };
        if window.cells_per_dot() > 1.0 {
            let cells = window.cells_per_dot();
            self.notes.push(format!("Each dot of the board blends {cells:.1}×{cells:.1} cells."));
        }
        let dots = Work::to_the_end(|work| cells.rasterise(&window, self.canvas.palette, work));
        let rect = transform * cells.rect_of(&window);
        let Medium::Vectors { longest_side } = self.medium else {
            return self.add(Item::Bitmap(rect, dots), rect, clip);
        };
        if !window.is_exact() {
            self.add(Item::Bitmap(rect, dots), rect, clip);
        } else if let Some(runs) = Indexed::of(&dots).runs(rect, MAX_RUNS) {
            for (colour, tiles) in runs {
                let geometry = Geometry::Tiles(tiles);
                self.add(Item::Shape { geometry, fill: Some(colour), pen: None }, rect, clip);
            }
        } else {
            let wanted = (rect.width() / dots.size.columns as f64 / FINE_DOT).ceil() as usize;
            let times = wanted.min(longest_side / dots.size.rows.max(dots.size.columns));
            self.add(Item::Bitmap(rect, dots.enlarged(times)), rect, clip);
        }
    }
}
