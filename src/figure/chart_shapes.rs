//! A chart as marks in the coordinates of its data, and those marks drawn with plain shapes.

use super::{
    Anchor, Chart, Colour, Figure, Legend, Orientation, Point, Rect, Stroke, Text, Ticks, Trace,
};

const MAX_DOTS_ON_A_LINE: usize = 25;

/// Both the window and the exporters draw a chart's data from a list of these.
pub struct ChartMark<'a> {
    /// This names the series under the pointer. A mark with no name ignores the pointer.
    pub name: Option<&'a str>,
    pub points: Vec<Point>,
    pub style: MarkStyle,
}

#[derive(Clone, Copy)]
pub enum MarkStyle {
    Line(Stroke),
    Dots { radius: f64, colour: Colour },
    Bars { width: f64, colour: Colour },
}

impl Chart {
    /// Lists what to draw between these scales, from back to front.
    pub fn marks(&self, xs: Ticks, ys: Ticks) -> Vec<ChartMark<'_>> {
        let rule = |ends: [(f64, f64); 2], stroke| ChartMark {
            name: None,
            points: ends.map(Point::from).into(),
            style: MarkStyle::Line(stroke),
        };
        let upright = |x: f64| [(x, ys.low), (x, ys.high)];
        let mut marks = Vec::new();
        if let Some(x) = self.cursor.filter(|x| (xs.low..=xs.high).contains(x)) {
            marks.push(rule(upright(x), Stroke::new(5.0, Colour::MUTED.faded(0.25))));
        }
        for guide in &self.guides {
            let ends = match guide.orientation {
                Orientation::Horizontal => [(xs.low, guide.value), (xs.high, guide.value)],
                Orientation::Vertical => upright(guide.value),
            };
            marks.push(rule(ends, guide.stroke()));
        }
        for series in &self.series {
            let (colour, line) = (series.colour, MarkStyle::Line(series.stroke()));
            let dots = MarkStyle::Dots { radius: 2.6, colour };
            let styles: &[MarkStyle] = match series.trace {
                Trace::Line if series.points.len() <= MAX_DOTS_ON_A_LINE => &[line, dots],
                Trace::Line | Trace::Dashed => &[line],
                Trace::Dots => &[dots],
                Trace::Bars => &[MarkStyle::Bars { width: series.bar_width(), colour }],
            };
            for &style in styles {
                marks.push(ChartMark {
                    name: Some(&series.name),
                    points: series.thinned(xs),
                    style,
                });
            }
            for bar in &series.intervals {
                marks.push(rule([(bar.x, bar.low), (bar.x, bar.high)], Stroke::new(1.0, colour)));
            }
        }
        marks
    }

    /// Draws the whole chart, for slides and export.
    pub fn figure(&self, width: f64, height: f64) -> Figure {
        let (mut figure, plot, (xs, ys)) = self.surround(width, height, None);
        let at = |Point { x, y }| {
            let (across, up) = (xs.fraction(x), ys.fraction(y));
            Point::new(plot.x0 + plot.width() * across, plot.y1 - plot.height() * up)
        };
        for ChartMark { points, style, .. } in self.marks(xs, ys) {
            let points = points.into_iter();
            match style {
                MarkStyle::Line(stroke) => figure.line(points.map(at), stroke),
                MarkStyle::Dots { radius, colour } => {
                    points.for_each(|point| figure.circle(at(point), radius, colour))
                }
                MarkStyle::Bars { width, colour } => points.for_each(|top| {
                    let foot = Point::new(top.x - width / 2.0, 0.0);
                    figure.rect(Rect::from_points(at(foot), at(top + (width / 2.0, 0.0))), colour);
                }),
            }
        }
        figure
    }

    /// Draws the title, legend, grid and axes. Also returns the room left for data, and its scales.
    /// `zoomed` is the part of the data in view, if that is not all of it.
    pub fn surround(
        &self,
        width: f64,
        height: f64,
        zoomed: Option<Rect>,
    ) -> (Figure, Rect, (Ticks, Ticks)) {
        let mut figure = Figure::new(width, height);
        let title = Text::new(&self.title, Point::ZERO).size(Text::SMALL);
        let title = title.anchor(Anchor::TOP_LEFT).wrap(width);
        let mut top = if title.text.is_empty() { 0.0 } else { title.bounds().height() };
        figure.text(title);
        top += Legend::new(self.keys()).draw(&mut figure, Rect::new(0.0, top, width, height)) + 6.0;

        let bottom = (height - if self.x_label.is_empty() { 20.0 } else { 36.0 }).max(top + 1.0);
        let (xs, ys) = self.scales(Rect::new(40.0, top, width, bottom), zoomed);
        let tick = |label: String, at: Point, anchor| {
            Text::new(label, at).small().size(12.0).anchor(anchor)
        };
        let widths =
            ys.values().map(|y| tick(ys.label(y), Point::ZERO, Anchor::RIGHT).bounds().width());
        let left = widths.fold(0.0, f64::max) + 8.0;
        let plot = Rect::new(left, top, (width - 10.0).max(left + 1.0), bottom);

        for value in ys.values() {
            let y = plot.y1 - plot.height() * ys.fraction(value);
            let rule = Stroke::new(1.0, Colour::RULE.faded(0.7));
            figure.line([Point::new(plot.x0, y), Point::new(plot.x1, y)], rule);
            figure.text(tick(ys.label(value), Point::new(plot.x0 - 6.0, y), Anchor::RIGHT));
        }
        let axis = Stroke::new(1.0, Colour::MUTED);
        figure.line([Point::new(plot.x0, plot.y1), Point::new(plot.x1, plot.y1)], axis);
        for value in xs.values() {
            let foot = Point::new(plot.x0 + plot.width() * xs.fraction(value), plot.y1);
            figure.line([foot, foot + (0.0, 3.0)], axis);
            let mut label = tick(xs.label(value), foot + (0.0, 3.0), Anchor::TOP);
            label.at.x -= (label.bounds().x1 - width).max(0.0);
            figure.text(label);
        }
        let label = Text::new(&self.x_label, Point::new(plot.center().x, height));
        figure.text(label.small().anchor(Anchor::BOTTOM).fit(width));
        (figure, plot, (xs, ys))
    }
}
