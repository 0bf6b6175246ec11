//! A picture as plain data, which the window paints and the exporters write.
//!
//! Coordinates are points on a page whose top left is the origin, with y downward. A [`Lens`] turns
//! a game's board units into them.

mod axes;
mod cells;
mod chart;
mod chart_shapes;
mod colour;
mod gauge;
mod legend;
mod materials;
mod picture;
mod pixels;
mod sketch;
mod switches;
mod table;
mod text;
mod view;

pub use axes::{Edge, Ruler};
pub use cells::{CellSource, CellWindow, Cells, Dots, Emphasis, Rim};
pub use chart::{Chart, Interval, Orientation, Series, Ticks, Trace};
pub use chart_shapes::{ChartMark, MarkStyle};
pub use colour::{Colour, Palette};
pub use gauge::Gauge;
pub use kurbo::{Insets, Point, Rect, TranslateScale, Vec2};
pub use legend::{Key, Legend};
pub use picture::Picture;
pub use sketch::{Mark, Sketch};
pub use switches::{Layer, Switches};
pub use table::{Datum, Table};
pub use text::{Anchor, Text, counted, grouped, with_minus};
pub use view::{Frame, Lens, Moment, Purpose, Stage, View, cell_extent};

use crate::pdf::PdfPage;

#[derive(Clone, Default)]
pub struct Figure {
    pub width: f64,
    pub height: f64,
    /// Later shapes are drawn over earlier ones.
    pub shapes: Vec<Shape>,
    /// The window uses this palette, whatever its theme.
    pub palette: Option<Palette>,
}

#[derive(Clone)]
pub enum Shape {
    /// `radius` rounds the corners.
    Rect { rect: Rect, radius: f64, paint: Paint },
    /// Exports leave out a circle whose radius is not positive.
    Circle { centre: Point, radius: f64, paint: Paint },
    /// A polygon must be convex.
    Polygon { corners: Vec<Point>, paint: Paint },
    /// A line is left open, and exports round its joins.
    Line { points: Vec<Point>, stroke: Stroke },
    /// Text is laid out when it is measured or drawn.
    Text(Text),
    /// Only the cells in view are rasterised.
    Cells(Cells),
    /// The picture is stretched to fill `rect`.
    Picture { rect: Rect, picture: Picture },
    /// A page of a PDF is stretched to fill `rect`.
    Page { rect: Rect, page: PdfPage },
    /// An explorer shows it with egui_plot; all else draws [`Chart::figure`] there.
    Chart { rect: Rect, chart: Chart },
    /// `clip` is in the outer coordinates; `transform` takes the shapes there.
    Group { clip: Rect, transform: TranslateScale, shapes: Vec<Shape> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f64,
    pub colour: Colour,
    /// Each dash and each gap has this length.
    pub dash: Option<f64>,
}

impl Stroke {
    pub const fn new(width: f64, colour: Colour) -> Self {
        Self { width, colour, dash: None }
    }

    pub fn dashed(self) -> Self {
        Self { dash: Some(2.0 + 2.0 * self.width), ..self }
    }
}

/// Paint is made from a `Colour` to fill, a `Stroke` centred on the edge, or a pair of both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

impl From<Colour> for Paint {
    fn from(fill: Colour) -> Self {
        Self { fill: Some(fill), stroke: None }
    }
}

impl From<Stroke> for Paint {
    fn from(stroke: Stroke) -> Self {
        Self { fill: None, stroke: Some(stroke) }
    }
}

impl From<(Colour, Stroke)> for Paint {
    fn from((fill, stroke): (Colour, Stroke)) -> Self {
        Self { fill: Some(fill), stroke: Some(stroke) }
    }
}

impl Figure {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// Draws a page of a PDF alone, `height` points high. What is added will suit white paper.
    pub fn of_page(page: PdfPage, height: f64) -> Self {
        let rect = Rect::new(0.0, 0.0, height * page.shape(), height);
        let (shapes, palette) = (vec![Shape::Page { rect, page }], Some(Palette::Print));
        Self { width: rect.width(), height, shapes, palette }
    }

    pub fn page(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.rounded(rect, 0.0, paint);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64, paint: impl Into<Paint>) {
        self.shapes.push(Shape::Rect { rect: rect.abs(), radius, paint: paint.into() });
    }

    pub fn circle(&mut self, centre: Point, radius: f64, paint: impl Into<Paint>) {
        self.shapes.push(Shape::Circle { centre, radius, paint: paint.into() });
    }

    /// Draws a shape on its way from filling `from` as a disc, at 0, to filling `to`, at 1.
    pub fn morph(&mut self, from: Rect, to: Rect, share: f64, paint: impl Into<Paint>) -> Rect {
        let size = from.size().to_vec2().lerp(to.size().to_vec2(), share).to_size();
        let rect = Rect::from_center_size(from.center().lerp(to.center(), share), size);
        self.rounded(rect, (1.0 - share) * size.min_side() / 2.0, paint);
        rect
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>, paint: impl Into<Paint>) {
        let corners = corners.into_iter().collect();
        self.shapes.push(Shape::Polygon { corners, paint: paint.into() });
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        self.shapes.push(Shape::Line { points: points.into_iter().collect(), stroke });
    }

    pub fn arrow(&mut self, points: impl IntoIterator<Item = Point>, stroke: Stroke) {
        let mut points: Vec<Point> = points.into_iter().collect();
        let Some(tip) = points.pop() else { return };
        let head = 4.0 + 2.5 * stroke.width;
        while points.len() > 1 && points[points.len() - 1].distance(tip) < head {
            points.pop();
        }
        let Some(&before) = points.last().filter(|before| before.distance(tip) > 0.0) else {
            return;
        };
        let back = (before - tip).normalize() * head.min(before.distance(tip));
        let (base, wing) = (tip + back, back.turn_90() * 0.45);
        points.push(base - back * 0.1);
        self.line(points, stroke);
        self.polygon([tip, base + wing, base - wing], stroke.colour);
    }

    pub fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    pub fn cells(&mut self, cells: Cells) {
        self.shapes.push(Shape::Cells(cells));
    }

    pub fn chart(&mut self, rect: Rect, chart: Chart) {
        self.shapes.push(Shape::Chart { rect, chart });
    }

    /// Whatever `draw` adds is cut off outside `clip`.
    pub fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let mut inner = Self::new(self.width, self.height);
        draw(&mut inner);
        let transform = TranslateScale::default();
        self.shapes.push(Shape::Group { clip, transform, shapes: inner.shapes });
    }

    /// Adds another figure, as large as fits in `room` and centred there. Returns where it went.
    pub fn place(&mut self, figure: Self, room: Rect) -> Rect {
        let transform = figure.fitted(room);
        let clip = transform * figure.page();
        self.shapes.push(Shape::Group { clip, transform, shapes: figure.shapes });
        clip
    }

    /// Returns a figure of just this part of the page.
    pub fn cropped(self, part: Rect) -> Self {
        let transform = TranslateScale::translate(-part.origin().to_vec2());
        let shapes = vec![Shape::Group { clip: transform * part, transform, shapes: self.shapes }];
        Self { width: part.width(), height: part.height(), shapes, palette: self.palette }
    }

    /// Returns the transform that [`Figure::place`] would use.
    pub fn fitted(&self, room: Rect) -> TranslateScale {
        let scale = (room.width() / self.width).min(room.height() / self.height).max(1e-6);
        TranslateScale::new(room.center().to_vec2() - self.page().center().to_vec2() * scale, scale)
    }
}
