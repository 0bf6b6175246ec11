//! A chart drawn with plain shapes.

use super::{
    Anchor, Chart, Colour, Figure, Legend, Orientation, Point, Rect, Stroke, Text, Ticks, Trace,
};

impl Chart {
    /// The whole chart, for slides and export.
    pub fn figure(&self, width: f64, height: f64) -> Figure {
        let (mut figure, plot, (xs, ys)) = self.surround(width, height);
        let at = |x: f64, y: f64| {
            Point::new(
                plot.x0 + plot.width() * xs.fraction(x),
                plot.y1 - plot.height() * ys.fraction(y),
            )
        };
        let upright = |x: f64| [at(x, ys.low), at(x, ys.high)];
        if let Some(x) = self.cursor.filter(|x| (xs.low..=xs.high).contains(x)) {
            figure.line(upright(x), Self::CURSOR);
        }
        for guide in &self.guides {
            let ends = match guide.orientation {
                Orientation::Horizontal => [at(xs.low, guide.value), at(xs.high, guide.value)],
                Orientation::Vertical => upright(guide.value),
            };
            figure.line(ends, guide.stroke());
        }
        for series in &self.series {
            let points = series.thinned();
            match series.trace {
                Trace::Line | Trace::Dashed => {
                    figure.line(points.iter().map(|point| at(point.x, point.y)), series.stroke());
                }
                Trace::Bars => {
                    let half = series.bar_width() / 2.0;
                    for point in &points {
                        figure.rect(
                            Rect::from_points(at(point.x - half, 0.0), at(point.x + half, point.y)),
                            series.colour,
                        );
                    }
                }
                Trace::Dots => {}
            }
            for point in points.iter().filter(|_| series.marks_points()) {
                figure.circle(at(point.x, point.y), Self::DOT_RADIUS, series.colour);
            }
            for bar in &series.intervals {
                figure.line(
                    [at(bar.x, bar.low), at(bar.x, bar.high)],
                    Stroke::new(1.0, series.colour),
                );
            }
        }
        figure
    }

    pub const CURSOR: Stroke = Stroke::new(5.0, Colour::MUTED.faded(0.25));
    pub const DOT_RADIUS: f64 = 2.6;

    /// Title, legend, grid and axes; the rectangle left for the data; and its scales.
    pub fn surround(&self, width: f64, height: f64) -> (Figure, Rect, (Ticks, Ticks)) {
        let mut figure = Figure::new(width, height);
        let heading = if self.y.label.is_empty() {
            self.title.clone()
        } else {
            format!("{}: {}", self.title, self.y.label)
        };
        let title = Text::new(heading, Point::ZERO)
            .small()
            .colour(Colour::TEXT)
            .anchor(Anchor::TOP_LEFT)
            .wrap(width);
        let mut top = if title.text.is_empty() { 0.0 } else { title.bounds().height() };
        figure.text(title);
        top += Legend::new(self.keys()).draw(&mut figure, Rect::new(0.0, top, width, height)) + 6.0;

        let bottom = (height - if self.x.label.is_empty() { 20.0 } else { 36.0 }).max(top + 1.0);
        let (xs, ys) = self.scales(Rect::new(40.0, top, width, bottom));
        let tick = |label: String, at: Point, anchor| {
            Text::new(label, at).small().size(12.0).anchor(anchor)
        };
        let widths =
            ys.values().map(|y| tick(ys.label(y), Point::ZERO, Anchor::RIGHT).bounds().width());
        let left = widths.fold(0.0, f64::max) + 8.0;
        let plot = Rect::new(left, top, (width - 10.0).max(left + 1.0), bottom);

        for value in ys.values() {
            let y = plot.y1 - plot.height() * ys.fraction(value);
            figure.line(
                [Point::new(plot.x0, y), Point::new(plot.x1, y)],
                Stroke::new(1.0, Colour::RULE.faded(0.7)),
            );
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
        figure.text(
            Text::new(&self.x.label, Point::new(plot.center().x, height))
                .small()
                .anchor(Anchor::BOTTOM)
                .fit(width),
        );
        (figure, plot, (xs, ys))
    }
}
