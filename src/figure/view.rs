//! From board units to the page: what is in view, at what scale, at which moment.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Figure, Insets, Layer, Point, Rect, Switches, TranslateScale, Vec2};
use crate::engine::size::Size;

/// These limit the points per board unit when a small board is fitted, and when zooming in.
const MAX_FIT_SCALE: f64 = 120.0;
const MAX_ZOOM_SCALE: f64 = 240.0;
const MAX_COORDINATE: f64 = 1e9;

/// A view is a chosen region in board units. It is shown whole in a window of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub centre: (f64, f64),
    pub span: (f64, f64),
}

impl View {
    pub fn of(region: Rect) -> Self {
        Self { centre: region.center().into(), span: (region.width(), region.height()) }
    }

    pub fn is_sound(&self) -> bool {
        let numbers = [self.centre.0, self.centre.1, self.span.0, self.span.1];
        numbers.iter().all(|number| number.abs() < 1e3 * MAX_COORDINATE)
            && self.span.0.min(self.span.1) > 0.0
    }
}

/// A stage says how a board uses the page. In board units y runs down, and most cells are 1 by 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Fitting the view shows this region.
    pub extent: Rect,
    /// This many points are kept clear around each pane, for axes and legends.
    pub margins: Insets,
    panes: usize,
    endless: bool,
    gauge_width: f64,
    max_fit_scale: f64,
}

impl Stage {
    pub fn new(extent: Rect) -> Self {
        Self {
            extent,
            margins: Insets::uniform(12.0),
            panes: 1,
            endless: false,
            gauge_width: 0.0,
            max_fit_scale: MAX_FIT_SCALE,
        }
    }

    pub fn margins(self, left: f64, top: f64, right: f64, bottom: f64) -> Self {
        Self { margins: Insets::new(left, top, right, bottom), ..self }
    }

    /// Shows several boards, which pan and zoom together.
    pub fn panes(self, panes: usize) -> Self {
        Self { panes: panes.max(1), ..self }
    }

    /// The view may leave the extent, and zoom out to eight times it.
    pub fn endless(self) -> Self {
        Self { endless: true, ..self }
    }

    /// Says whether the whole board can be played without zooming or panning.
    pub fn is_small(&self) -> bool {
        !self.endless && self.extent.size().max_side() <= 32.0
    }

    /// Lets a board of very few cells fill the page.
    pub fn close_up(self) -> Self {
        Self { max_fit_scale: MAX_ZOOM_SCALE, ..self }
    }

    /// Keeps a strip on the right for the monovariant's gauge, while the marks are shown.
    pub fn gauge(self, gauge_width: f64) -> Self {
        Self { gauge_width, ..self }
    }

    fn pane_rects(&self, page: Rect) -> Vec<Rect> {
        let pane = |columns: usize, index: usize| {
            let rows = self.panes.div_ceil(columns);
            let size = (page.width() / columns as f64, page.height() / rows as f64);
            let corner = ((index % columns) as f64 * size.0, (index / columns) as f64 * size.1);
            let Rect { x0, y0, x1, y1 } = Rect::from_origin_size(corner, size) - self.margins;
            Rect::new(x0, y0, x1.max(x0 + 1.0), y1.max(y0 + 1.0))
        };
        let scale = |columns| scale_to_show(View::of(self.extent), pane(columns, 0));
        let columns = (1..=self.panes).max_by(|&a, &b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
        (0..self.panes).map(|index| pane(columns, index)).collect()
    }

    fn lens(&self, pane: Rect, view: Option<View>, is_furnished: bool) -> Lens {
        let fit = scale_to_show(View::of(self.extent), pane);
        // On a large screen, a small board still takes a good part of it.
        let fit = fit.min(self.max_fit_scale.max(pane.height() / 5.0).min(MAX_ZOOM_SCALE));
        let (min_scale, reach) = if self.endless {
            (fit / 8.0, Rect::new(-MAX_COORDINATE, -MAX_COORDINATE, MAX_COORDINATE, MAX_COORDINATE))
        } else {
            (fit / 2.0, self.extent.abs())
        };
        let (centre, scale) = view.map_or((self.extent.center(), fit), |view| {
            let (x, y) = view.centre;
            let centre = Point::new(x.clamp(reach.x0, reach.x1), y.clamp(reach.y0, reach.y1));
            (centre, scale_to_show(view, pane).clamp(min_scale, MAX_ZOOM_SCALE))
        });
        let offset = pane.center().to_vec2() - centre.to_vec2() * scale;
        Lens { pane, scale, offset, min_scale, left_margin: self.margins.x0, is_furnished }
    }
}

/// Returns the board units that a board of unit cells covers.
pub fn cell_extent(size: Size) -> Rect {
    Rect::new(0.0, 0.0, size.columns as f64, size.rows as f64)
}

fn scale_to_show(view: View, pane: Rect) -> f64 {
    (pane.width() / view.span.0).min(pane.height() / view.span.1)
}

/// Maps one pane's board units to the page and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The board may cover this part of the page, and should be clipped to it.
    pub pane: Rect,
    /// One board unit is this many points.
    pub scale: f64,
    /// Axes, headings and legends draw nothing around a lens that is not furnished.
    pub is_furnished: bool,
    offset: Vec2,
    min_scale: f64,
    left_margin: f64,
}

impl Lens {
    fn transform(&self) -> TranslateScale {
        TranslateScale::new(self.offset, self.scale)
    }

    pub fn at(&self, board: impl Into<Point>) -> Point {
        self.transform() * board.into()
    }

    pub fn rect(&self, board: Rect) -> Rect {
        self.transform() * board
    }

    pub fn cell(&self, row: usize, column: usize) -> Rect {
        self.rect(Rect::from_origin_size((column as f64, row as f64), (1.0, 1.0)))
    }

    /// Returns where a whole board of unit cells lies on the page.
    pub fn outline(&self, size: Size) -> Rect {
        self.rect(cell_extent(size))
    }

    /// Returns the part of that outline which is inside the pane.
    pub fn in_view(&self, size: Size) -> Rect {
        self.outline(size).intersect(self.pane)
    }

    /// Returns the middle and width for a heading or legend that is centred on a board of unit
    /// cells. It slides and then narrows to stay over the pane and its left margin.
    pub fn centred_on(&self, size: Size, width: f64) -> (f64, f64) {
        let (left, right) = (self.pane.x0 - self.left_margin + 4.0, self.pane.x1 + 6.0);
        let half = width.min(right - left) / 2.0;
        (self.in_view(size).center().x.min(right - half).max(left + half), 2.0 * half)
    }

    pub fn to_board(self, page: Point) -> Point {
        self.transform().inverse() * page
    }

    pub fn visible(&self) -> Rect {
        self.transform().inverse() * self.pane
    }

    /// Returns the rows and columns in view, of a board of unit cells that starts at the origin.
    pub fn visible_cells(&self, size: Size) -> (Range<usize>, Range<usize>) {
        let seen = self.visible();
        let span = |low: f64, high: f64, count: usize| {
            (low as usize).min(count)..(high.ceil() as usize).min(count)
        };
        (span(seen.y0, seen.y1, size.rows), span(seen.x0, seen.x1, size.columns))
    }

    /// Returns the view after zooming about a page point and then dragging.
    pub fn moved(&self, zoom: f64, about: Point, drag: Vec2) -> View {
        let scale = (self.scale * zoom).clamp(self.min_scale, MAX_ZOOM_SCALE);
        let offset = about.to_vec2() - self.to_board(about).to_vec2() * scale + drag;
        View::of(Self { scale, offset, ..*self }.visible())
    }
}

/// A moment is a step of the timeline, perhaps with the move into it still under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub step: usize,
    /// The phase is already eased. At 0 it looks like `step − 1`, and at 1 like `step` at rest.
    pub phase: f64,
}

impl Moment {
    pub fn at_rest(step: usize) -> Self {
        Self { step, phase: 1.0 }
    }

    /// Returns the phase when this share of a move's time has passed.
    pub fn ease(share: f64) -> f64 {
        share * share * (3.0 - 2.0 * share)
    }

    /// Returns how far a part of the move has got, which lasts from one phase to another.
    pub fn between(self, start: f64, end: f64) -> f64 {
        ((self.phase - start) / (end - start)).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The figure is under someone's pointer, so hovers and invitations to click show.
    Live,
    /// The figure is for an export or a thumbnail.
    Still,
    /// The figure is for a paper, so nothing marks where the timeline's cursor happens to stand.
    Bare,
}

/// A frame holds everything that a figure is built for.
#[derive(Clone, Debug)]
pub struct Frame {
    pub page: Rect,
    /// There is one lens for each pane, and always at least one.
    pub lenses: Vec<Lens>,
    pub moment: Moment,
    pub purpose: Purpose,
    pub switches: Switches,
    gauge_width: f64,
}

impl Frame {
    /// Without a stage there is one lens, whose units are the page's.
    pub fn new(
        size: Vec2,
        stage: Option<Stage>,
        view: Option<View>,
        moment: Moment,
        purpose: Purpose,
        switches: Switches,
    ) -> Self {
        let page = Rect::new(0.0, 0.0, size.x.max(1.0), size.y.max(1.0));
        let gauged = stage.filter(|_| switches.shows(Layer::Marks));
        let gauge_width = gauged.map_or(0.0, |stage| stage.gauge_width.min(page.width() / 2.0));
        let is_furnished = switches.shows(Layer::Furniture);
        let lenses = match stage {
            Some(stage) => {
                let panes = stage.pane_rects(Rect { x1: page.x1 - gauge_width, ..page });
                panes.into_iter().map(|pane| stage.lens(pane, view, is_furnished)).collect()
            }
            None => {
                let (offset, min_scale, left_margin) = (Vec2::ZERO, 1.0, 0.0);
                vec![Lens { pane: page, scale: 1.0, is_furnished, offset, min_scale, left_margin }]
            }
        };
        Self { page, lenses, moment, purpose, switches, gauge_width }
    }

    /// Returns a frame for a board that takes the top left of this one's page.
    pub fn inner(&self, size: Vec2, stage: Stage) -> Self {
        Self::new(size, Some(stage), None, self.moment, self.purpose, self.switches)
    }

    pub fn at_rest(&self, step: usize) -> Self {
        Self { moment: Moment::at_rest(step), ..self.clone() }
    }

    pub fn shows(&self, layer: Layer) -> bool {
        self.switches.shows(layer)
    }

    /// Returns the part of the page that the panes take together.
    pub fn panes(&self) -> Rect {
        self.lenses.iter().fold(self.lens().pane, |all, lens| all.union(lens.pane))
    }

    /// Returns the strip that [`Stage::gauge`] keeps, if there is one.
    pub fn gauge(&self) -> Option<Rect> {
        let (x0, x1) = (self.page.x1 - self.gauge_width, self.page.x1);
        (self.gauge_width > 0.0).then(|| Rect { x0, x1, ..self.panes() })
    }

    pub fn figure(&self) -> Figure {
        Figure::new(self.page.width(), self.page.height())
    }

    pub fn lens(&self) -> &Lens {
        &self.lenses[0]
    }

    pub fn step(&self) -> usize {
        self.moment.step
    }

    pub fn is_live(&self) -> bool {
        self.purpose == Purpose::Live
    }

    pub fn shows_cursor(&self) -> bool {
        self.purpose != Purpose::Bare
    }

    pub fn pane_near(&self, page: Point) -> usize {
        let distance = |index: &usize| self.lenses[*index].pane.center().distance(page);
        (0..self.lenses.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
