//! A plot as data.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::{Itertools, chain};

use super::{Colour, Datum, Key, Point, Rect, Stroke, Table};

/// A chart's titles, labels and names may hold `$TeX$`.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    /// The title says what the height measures.
    pub title: String,
    pub x_label: String,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
    pub guides: Vec<Guide>,
    /// The cursor marks an x, usually the current step.
    pub cursor: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub include: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Line,
    Dashed,
    Dots,
    /// Bars rise from zero, and are nearly as wide as the gap between neighbours.
    Bars,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    pub colour: Colour,
    pub trace: Trace,
    /// The points must be in order of x.
    pub points: Arc<[Point]>,
    pub intervals: Vec<Interval>,
}

#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub x: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Horizontal,
    Vertical,
}

/// A guide is a dashed line across the plot. An empty name keeps it out of the legend.
#[derive(Clone, Debug)]
pub struct Guide {
    pub name: String,
    pub orientation: Orientation,
    pub value: f64,
    pub colour: Colour,
}

impl Guide {
    pub fn stroke(&self) -> Stroke {
        Stroke::new(1.5, self.colour).dashed()
    }
}

impl Series {
    /// Points that are not finite are left out.
    pub fn new(
        name: impl Into<String>,
        colour: Colour,
        trace: Trace,
        points: impl IntoIterator<Item = impl Into<Point>>,
    ) -> Self {
        let points =
            points.into_iter().map(Into::into).filter(|point: &Point| point.is_finite()).collect();
        Self { name: name.into(), colour, trace, points, intervals: Vec::new() }
    }

    pub fn per_step(
        name: impl Into<String>,
        colour: Colour,
        values: impl IntoIterator<Item = f64>,
    ) -> Self {
        let points = values.into_iter().enumerate().map(|(step, y)| (step as f64, y));
        Self::new(name, colour, Trace::Line, points)
    }

    pub fn stroke(&self) -> Stroke {
        let stroke = Stroke::new(2.0, self.colour);
        if self.trace == Trace::Dashed { stroke.dashed() } else { stroke }
    }

    /// Keeps about a thousand of the points in view at most, without losing the peaks and troughs.
    pub fn thinned(&self, xs: Ticks) -> Vec<Point> {
        let [first, end] = [xs.low, xs.high].map(|x| self.points.partition_point(|it| it.x < x));
        let seen = &self.points[first.saturating_sub(1)..self.points.len().min(end + 1)];
        let chunk = seen.len().div_ceil(500);
        if chunk <= 2 {
            return seen.to_vec();
        }
        let ranges = seen
            .chunks(chunk)
            .filter_map(|points| points.iter().minmax_by(|a, b| a.y.total_cmp(&b.y)).into_option());
        let extremes = ranges.flat_map(|(a, b)| if a.x < b.x { [a, b] } else { [b, a] });
        chain!(seen.first(), extremes, seen.last()).copied().collect()
    }

    pub fn bar_width(&self) -> f64 {
        let gaps =
            self.points.windows(2).map(|pair| pair[1].x - pair[0].x).filter(|gap| *gap > 0.0);
        0.85 * gaps.reduce(f64::min).unwrap_or(1.0)
    }
}

impl Chart {
    pub fn new(title: impl Into<String>, x_label: impl Into<String>) -> Self {
        Self { title: title.into(), x_label: x_label.into(), ..Self::default() }
    }

    pub fn with(mut self, series: Series) -> Self {
        self.series.push(series);
        self
    }

    pub fn guide(
        mut self,
        name: impl Into<String>,
        orientation: Orientation,
        value: f64,
        colour: Colour,
    ) -> Self {
        self.guides.push(Guide { name: name.into(), orientation, value, colour });
        self
    }

    pub fn including_y(mut self, value: f64) -> Self {
        self.y.include.push(value);
        self
    }

    pub fn cursor(self, x: f64) -> Self {
        Self { cursor: Some(x), ..self }
    }

    /// One point of a line is only the large number over again.
    pub fn has_data(&self) -> bool {
        let least = |series: &Series| if series.trace == Trace::Bars { 1 } else { 2 };
        self.series.iter().any(|series| series.points.len() >= least(series))
    }

    /// Leaves out what lies past the cursor, but keeps room for it so that the axis holds still.
    pub fn so_far(mut self) -> Self {
        let Some(now) = self.cursor else { return self };
        for series in &mut self.series {
            self.x.include.extend(series.points.last().map(|point| point.x));
            series.points = series.points[..series.points.partition_point(|it| it.x <= now)].into();
        }
        self
    }

    /// Returns the range of x and y to show, with a little air, and where their ticks go.
    pub fn scales(&self, plot: Rect, zoomed: Option<Rect>) -> (Ticks, Ticks) {
        let (most_across, most_up) = (plot.width() / 64.0, plot.height() / 32.0);
        if let Some(Rect { x0, y0, x1, y1 }) = zoomed {
            return (Ticks::between(x0, x1, most_across), Ticks::between(y0, y1, most_up));
        }
        let (mut xs, mut ys) = (Extent::default(), Extent::default());
        self.x.include.iter().for_each(|&x| xs.add(x));
        self.y.include.iter().for_each(|&y| ys.add(y));
        let mut bar_overhang = 0.0f64;
        for series in &self.series {
            for point in series.points.iter() {
                xs.add(point.x);
                ys.add(point.y);
            }
            series.intervals.iter().flat_map(|bar| [bar.low, bar.high]).for_each(|y| ys.add(y));
            if series.trace == Trace::Bars {
                ys.add(0.0);
                bar_overhang = bar_overhang.max(series.bar_width() / 2.0);
            }
        }
        for guide in &self.guides {
            if guide.orientation == Orientation::Vertical { &mut xs } else { &mut ys }
                .add(guide.value);
        }
        (xs.ticks(0.03, bar_overhang, most_across), ys.ticks(0.08, 0.0, most_up))
    }

    /// A lone series needs no key, since the title names it.
    pub fn keys(&self) -> Vec<Key> {
        let named =
            self.series.iter().filter(|series| self.series.len() > 1 && !series.name.is_empty());
        let series = named.map(|series| match series.trace {
            Trace::Line | Trace::Dashed => Key::line(series.stroke(), &series.name),
            Trace::Dots => Key::dot(series.colour, &series.name),
            Trace::Bars => Key::square(series.colour, &series.name),
        });
        let guides = self.guides.iter().filter(|guide| !guide.name.is_empty());
        series.chain(guides.map(|guide| Key::line(guide.stroke(), &guide.name))).collect()
    }

    /// Returns a column for x and one for each series.
    pub fn table(&self) -> Table {
        let mut rows: BTreeMap<(u64, usize), Vec<Datum>> = BTreeMap::new();
        for (column, series) in self.series.iter().enumerate() {
            for same_x in series.points.chunk_by(|a, b| a.x == b.x) {
                for (repeat, point) in same_x.iter().enumerate() {
                    let row = rows.entry(((point.x + 0.0).to_bits(), repeat));
                    let row = row.or_insert_with(|| vec![Datum::Empty; self.series.len() + 1]);
                    (row[0], row[column + 1]) = (point.x.into(), point.y.into());
                }
            }
        }
        let rows = rows.into_iter().sorted_by(|((a, _), _), ((b, _), _)| {
            f64::from_bits(*a).total_cmp(&f64::from_bits(*b))
        });
        let names = self.series.iter().map(|series| &series.name);
        let names = names.map(|name| if name.is_empty() { &self.title } else { name });
        let columns = chain!([&self.x_label], names);
        Table::of_rows(&self.title, columns, rows.map(|(_, row)| row).collect())
    }
}

#[derive(Default)]
struct Extent {
    range: Option<(f64, f64)>,
    fractional: bool,
}

impl Extent {
    fn add(&mut self, value: f64) {
        if value.abs() < 1e300 {
            let (low, high) = self.range.unwrap_or((value, value));
            self.range = Some((low.min(value), high.max(value)));
            self.fractional |= value != value as i64 as f64;
        }
    }

    fn ticks(&self, air: f64, overhang: f64, most: f64) -> Ticks {
        let (mut low, mut high) = self.range.unwrap_or((0.0, 1.0));
        if high - low <= 1e-9 * high.abs() {
            let spread =
                if self.fractional { 0.1 * high.abs() } else { 1.0f64.max(1e-6 * high.abs()) };
            (low, high) = (if low == 0.0 { 0.0 } else { low - spread }, high + spread);
        }
        let air = (high - low) * air + overhang;
        let step = Ticks::between(low, high, most).step;
        let step = if self.fractional { step } else { step.max(1.0) };
        Ticks { low: low - air, high: high + air, step }
    }
}

/// An axis runs from `low` to `high`, with a tick at each multiple of `step`.
#[derive(Clone, Copy, Debug)]
pub struct Ticks {
    pub low: f64,
    pub high: f64,
    pub step: f64,
}

impl Ticks {
    /// Spaces about `most` ticks at a round step.
    pub fn between(low: f64, high: f64, most: f64) -> Self {
        let rough = (high - low) / most.clamp(2.0, 12.0);
        let decade = 10f64.powf(rough.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|digit| digit * decade);
        let step = steps.into_iter().find(|step| *step >= rough * 0.85).unwrap_or(10.0 * decade);
        Self { low, high, step }
    }

    pub fn values(self) -> impl Iterator<Item = f64> {
        let first = (self.low / self.step).ceil();
        (0..32)
            .map(move |index| (first + f64::from(index)) * self.step)
            .take_while(move |&value| value <= self.high)
    }

    pub fn label(self, value: f64) -> String {
        let decimals = (-self.step.log10().floor()).max(0.0) as usize;
        super::with_minus(match value.abs() {
            0.0 => "0".to_owned(),
            1e7.. | ..1e-5 => format!("{value:.1e}"),
            1e4.. if decimals == 0 && value > 0.0 => super::grouped(value.round() as usize),
            _ => format!("{value:.decimals$}"),
        })
    }

    /// Returns 0 at the low end and 1 at the high end.
    pub fn fraction(self, value: f64) -> f64 {
        (value - self.low) / (self.high - self.low)
    }
}
