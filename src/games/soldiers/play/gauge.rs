//! Every soldier's share of the weight, stacked against what the target needs.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::Play;
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::rules::Jump;
use crate::figure::{Anchor, Colour, Figure, Frame, Layer, Point, Rect, Stroke, Text};
use crate::games::soldiers::board::{FRESH, SOLDIER};
use crate::games::soldiers::discs::MERGED;

pub const WIDTH: f64 = 150.0;
/// The soldier under the pointer has this colour, on the board and in the gauge.
pub const LIT: Colour = Colour::series(4);
const BAR_WIDTH: f64 = 44.0;
/// A soldier further than this from the target has under 1/800 of its weight.
const MAX_SLICED_DISTANCE: i32 = 13;
/// Thinner slices than this, in points, are drawn together as one.
const MIN_SLICE: f64 = 1.2;
const NOTE_HEIGHT: f64 = 19.0;

struct Gauge {
    bar: Rect,
    /// This much weight would fill the bar.
    full: f64,
    /// Each note is a height on the page, with the words that belong there.
    notes: Vec<(f64, Text)>,
}

impl Gauge {
    fn y(&self, weight: f64) -> f64 {
        self.bar.y1 - self.bar.height() * weight / self.full
    }

    fn band(&self, low: f64, high: f64) -> Rect {
        Rect { y0: self.y(high), y1: self.y(low), ..self.bar }
    }

    fn note(&mut self, y: f64, words: impl Into<String>, style: impl FnOnce(Text) -> Text) {
        self.notes.push((y, style(Text::new(words, Point::ZERO).anchor(Anchor::LEFT))));
    }

    /// The first note stays where it is, and each later one takes the nearest place that is free.
    fn draw_notes(self, figure: &mut Figure, right: f64) {
        let (left, mut taken) = (self.bar.x1 + 12.0, Vec::<f64>::new());
        let within = self.bar.y0 - NOTE_HEIGHT / 2.0..=self.bar.y1 + NOTE_HEIGHT / 2.0;
        for (wanted, text) in self.notes {
            let beside = taken.iter().flat_map(|y| [y - NOTE_HEIGHT, y + NOTE_HEIGHT]);
            let is_free = |y: &f64| taken.iter().all(|other| (y - other).abs() > NOTE_HEIGHT - 0.1);
            let free = beside.chain([wanted]).filter(is_free).filter(|y| within.contains(y));
            let nearest = free.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()));
            let y = nearest.unwrap_or(wanted);
            figure.text(Text { at: Point::new(left, y), ..text.fit((right - left).max(1.0)) });
            taken.push(y);
        }
    }
}

impl Play {
    /// Lists the soldiers that are heavy enough to have a slice, the heaviest first.
    fn heaviest(&self, step: usize) -> Arc<[Cell]> {
        self.heaviest.get(step, |_| {
            let (target, lattice, state) =
                (self.target, self.rules.lattice, self.timeline.at(step));
            let near = || -MAX_SLICED_DISTANCE..=MAX_SLICED_DISTANCE;
            let slices = if lattice == Lattice::CUBIC { near() } else { 0..=0 };
            let cells = iproduct!(near(), slices, near()).map(|(x, slice, height)| {
                Cell::in_slice(target.x() + x, target.slice() + slice, target.height + height)
            });
            let distance = |cell: &Cell| lattice.distance(*cell, target) as i32;
            let near = cells.filter(|cell| distance(cell) <= MAX_SLICED_DISTANCE);
            near.filter(|&cell| state.position.holds(cell)).sorted_by_key(distance).collect()
        })
    }

    pub(super) fn draw_gauge(&self, figure: &mut Figure, frame: &Frame, lit: Option<Cell>) {
        let Some(room) = frame.gauge() else { return };
        let (step, moment) = (frame.step(), frame.moment);
        let (start, before, now) =
            (self.total(0), self.total(step.saturating_sub(1)), self.total(step));
        let total = before + (now - before) * moment.between(MERGED, 1.0);
        let (left, height) = (room.x0 + 12.0, (room.height() - 32.0).clamp(1.0, 620.0));
        let top = room.center().y - height / 2.0 - 6.0;
        let bar = Rect::new(left, top, left + BAR_WIDTH, top + height);
        let mut gauge = Gauge { bar, full: start.max(total).max(1.0), notes: Vec::new() };
        let needed = gauge.y(1.0);
        gauge.note(needed, format!("{} is needed", self.amount(1.0)), Text::bold);

        figure.rect(bar, (Colour::PAPER, Stroke::new(1.0, Colour::RULE)));
        let wasted = gauge.band(total, start);
        if wasted.height() > 1e-6 {
            figure.hatched_rect(wasted);
            gauge.note(wasted.center().y, "wasted", |text| text.colour(Colour::MUTED));
        }
        figure.rect(gauge.band(0.0, total), SOLDIER);
        figure.clipped(gauge.band(0.0, total).inflate(2.0, 0.0), |figure| {
            self.draw_slices(figure, &mut gauge, frame, lit, total);
        });
        figure.line(
            [bar.x0 - 8.0, bar.x1 + 8.0].map(|x| Point::new(x, needed)),
            Stroke::new(2.5, Colour::TEXT),
        );
        let name = match frame.shows(Layer::Number) {
            true => format!("Total weight {}", self.amount(now)),
            false => "Total weight".to_owned(),
        };
        let name = Text::new(name, Point::new(bar.x0 - 8.0, bar.y1 + 15.0)).size(14.0);
        figure.text(name.colour(SOLDIER).anchor(Anchor::LEFT).fit(room.width() - 8.0));
        gauge.draw_notes(figure, room.x1 - 2.0);
    }

    fn draw_slices(
        &self,
        figure: &mut Figure,
        gauge: &mut Gauge,
        frame: &Frame,
        lit: Option<Cell>,
        total: f64,
    ) {
        let jump = self.jump_into(frame.step());
        // Until the discs have merged, the gauge still holds them apart.
        let unmerged = jump.filter(|_| frame.moment.phase < MERGED);
        let is_fresh = |cell| match unmerged {
            Some(jump) => jump.vacated().contains(&cell),
            None => jump.is_some_and(|jump| jump.to == cell),
        };
        let (mut stacked, mut lit_band) = (0.0, None);
        for &cell in self.heaviest(frame.step() - usize::from(unmerged.is_some())).iter() {
            let band = gauge.band(stacked, stacked + self.share(cell));
            stacked += self.share(cell);
            lit_band = lit_band.or((lit == Some(cell)).then_some(band));
            if is_fresh(cell) {
                figure.rect(band, FRESH);
                if let Some(jump) = jump.filter(|_| unmerged.is_none()) {
                    self.explain_merge(figure, gauge, band, jump);
                }
            }
            if band.height() >= MIN_SLICE {
                let seam = Stroke::new((band.height() / 4.0).min(1.5), Colour::PAPER);
                figure.line([band.x0, band.x1].map(|x| Point::new(x, band.y1)), seam);
            }
        }
        if let Some(cell) = lit {
            // The lightest soldiers are at the very top, and even they get a line.
            let band = lit_band.unwrap_or(gauge.band(total, total));
            let band = band.inflate(2.0, (1.5 - band.height() / 2.0).max(0.0));
            figure.rect(band, (LIT, Stroke::new(1.0, Colour::TEXT)));
            let weight = self.label(cell).unwrap_or_else(|| self.decimal(cell));
            gauge.note(band.center().y, format!("this one: {weight}"), |text| text);
        }
    }

    /// Shows the two shares that went into a slice, if none of them was lost.
    fn explain_merge(&self, figure: &mut Figure, gauge: &mut Gauge, band: Rect, jump: Jump) {
        if self.flight(jump, |_| Some(Point::ZERO)).is_none_or(|flight| flight.loss() != 0.0) {
            return;
        }
        let y = band.y0 + band.height() * self.share(jump.from) / self.share(jump.to);
        if band.height() > 8.0 {
            let seam = Stroke::new(1.0, Colour::PAPER).dashed();
            figure.line([band.x0, band.x1].map(|x| Point::new(x, y)), seam);
        }
        let parts: Option<Vec<String>> = jump.vacated().map(|cell| self.label(cell)).collect();
        let words = match parts.zip(self.label(jump.to)) {
            Some((parts, whole)) => format!("{} = {whole}", parts.join(" + ")),
            None => "no waste".to_owned(),
        };
        gauge.note(band.center().y, words, |text| text.colour(FRESH));
    }
}
