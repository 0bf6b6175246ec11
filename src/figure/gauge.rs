//! A total as a stack of shares, under a hatched part for what has been lost.

use super::{Anchor, Colour, Figure, Point, Rect, Stroke, Text};

const BAR_WIDTH: f64 = 44.0;
/// Thinner slices than this, in points, are drawn together as one.
const MIN_SLICE: f64 = 1.2;
const NOTE_HEIGHT: f64 = 19.0;

pub struct Gauge {
    bar: Rect,
    right: f64,
    /// This much would fill the bar.
    full: f64,
    stacked: f64,
    needed: Option<f64>,
    /// Each note is a height on the page, with the words that belong there.
    notes: Vec<(f64, Text)>,
}

impl Gauge {
    pub const WIDTH: f64 = 150.0;

    /// Draws a total that has come from `start`. `needed` is a level to mark, with its name.
    pub fn begin(
        figure: &mut Figure,
        room: Rect,
        start: f64,
        total: f64,
        needed: Option<(f64, String)>,
    ) -> Self {
        let (left, height) = (room.x0 + 12.0, (room.height() - 32.0).clamp(1.0, 620.0));
        let top = room.center().y - height / 2.0 - 6.0;
        let (bar, level) =
            (Rect::new(left, top, left + BAR_WIDTH, top + height), needed.as_ref().map(|it| it.0));
        let full = start.max(total).max(level.unwrap_or(f64::MIN_POSITIVE));
        let mut gauge = Self {
            bar,
            right: room.x1 - 2.0,
            full,
            stacked: 0.0,
            needed: level,
            notes: Vec::new(),
        };
        if let Some((level, name)) = needed {
            gauge.note(gauge.band(level, level), name, Text::bold);
        }
        figure.rect(bar, (Colour::PAPER, Stroke::new(1.0, Colour::RULE)));
        let wasted = gauge.band(total, start);
        if wasted.height() > 1e-6 {
            figure.hatched_rect(wasted);
            gauge.note(wasted, "wasted", |text| text.colour(Colour::MUTED));
        }
        // What the slices leave uncovered is the crowd of shares too small for one.
        figure.rect(gauge.band(0.0, total), Colour::ACCENT.tint(0.7));
        gauge
    }

    pub fn band(&self, low: f64, high: f64) -> Rect {
        let y = |level: f64| self.bar.y1 - self.bar.height() * level / self.full;
        Rect { y0: y(high), y1: y(low), ..self.bar }
    }

    /// Stacks the next share, and returns its slice. One with a colour of its own always shows.
    pub fn stack(&mut self, figure: &mut Figure, share: f64, colour: Option<Colour>) -> Rect {
        let band = self.band(self.stacked, self.stacked + share);
        self.stacked += share;
        if band.height() >= MIN_SLICE || colour.is_some() {
            figure.rect(band, colour.unwrap_or(Colour::ACCENT));
            let seam = Stroke::new((band.height() / 4.0).min(1.5), Colour::PAPER);
            figure.line([band.x0, band.x1].map(|x| Point::new(x, band.y1)), seam);
        }
        band
    }

    pub fn note(&mut self, band: Rect, words: impl Into<String>, style: impl FnOnce(Text) -> Text) {
        self.notes
            .push((band.center().y, style(Text::new(words, Point::ZERO).anchor(Anchor::LEFT))));
    }

    /// Draws the mark, the notes and the gauge's name.
    pub fn finish(self, figure: &mut Figure, name: String) {
        let Rect { x0, x1, y1, .. } = self.bar.inflate(8.0, 0.0);
        if let Some(mark) = self.needed.map(|level| self.band(level, level)) {
            figure.line([x0, x1].map(|x| Point::new(x, mark.y0)), Stroke::new(2.5, Colour::TEXT));
        }
        let name = Text::new(name, Point::new(x0, y1 + 15.0)).size(14.0).anchor(Anchor::LEFT);
        figure.text(name.colour(Colour::ACCENT).fit((self.right - x0).max(1.0)));
        self.draw_notes(figure);
    }

    /// The first note stays where it is, and each later one takes the nearest place that is free.
    fn draw_notes(self, figure: &mut Figure) {
        let (left, mut taken) = (self.bar.x1 + 12.0, Vec::<f64>::new());
        let within = self.bar.y0 - NOTE_HEIGHT / 2.0..=self.bar.y1 + NOTE_HEIGHT / 2.0;
        for (wanted, text) in self.notes {
            let beside = taken.iter().flat_map(|y| [y - NOTE_HEIGHT, y + NOTE_HEIGHT]);
            let is_free = |y: &f64| taken.iter().all(|other| (y - other).abs() > NOTE_HEIGHT - 0.1);
            let free = beside.chain([wanted]).filter(is_free).filter(|y| within.contains(y));
            let nearest = free.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
            let y = nearest.unwrap_or(wanted);
            figure.text(Text { at: Point::new(left, y), ..text.fit((self.right - left).max(1.0)) });
            taken.push(y);
        }
    }
}
