//! Every soldier's share of the weight, stacked against what the target needs.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::Play;
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::rules::Jump;
use crate::figure::{Colour, Figure, Frame, Gauge, Layer, Point, Rect, Stroke};
use crate::games::soldiers::board::FRESH;
use crate::games::soldiers::discs::MERGED;

/// The soldier under the pointer has this colour, on the board and in the gauge.
pub const LIT: Colour = Colour::series(4);
/// A soldier further than this from the target has under 1/800 of its weight.
const MAX_SLICED_DISTANCE: i32 = 13;

impl Play {
    /// Lists the soldiers that are heavy enough to have a slice, the heaviest first.
    pub(super) fn heaviest(&self, step: usize) -> Arc<[Cell]> {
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
        let needed = (1.0, format!("{} is needed", self.amount(1.0)));
        let mut gauge = Gauge::begin(figure, room, start, total, Some(needed));
        figure.clipped(gauge.band(0.0, total).inflate(2.0, 0.0), |figure| {
            self.draw_slices(figure, &mut gauge, frame, lit, total);
        });
        let name = match frame.shows(Layer::Number) {
            true => format!("Total weight {}", self.amount(total)),
            false => "Total weight".to_owned(),
        };
        gauge.finish(figure, name);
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
        let mut lit_band = None;
        for &cell in self.heaviest(frame.step() - usize::from(unmerged.is_some())).iter() {
            let band = gauge.stack(figure, self.share(cell), is_fresh(cell).then_some(FRESH));
            lit_band = lit_band.or((lit == Some(cell)).then_some(band));
            if let Some(jump) = jump.filter(|_| is_fresh(cell) && unmerged.is_none()) {
                self.explain_merge(figure, gauge, band, jump);
            }
        }
        if let Some(cell) = lit {
            // The lightest soldiers are at the very top, and even they get a line.
            let band = lit_band.unwrap_or(gauge.band(total, total));
            let band = band.inflate(2.0, (1.5 - band.height() / 2.0).max(0.0));
            figure.rect(band, (LIT, Stroke::new(1.0, Colour::TEXT)));
            let weight = self.label(cell).unwrap_or_else(|| self.decimal(cell));
            let weight = if weight.starts_with('.') { format!("0{weight}") } else { weight };
            gauge.note(band, format!("this one: {weight}"), |text| text);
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
            None => "this jump: free".to_owned(),
        };
        gauge.note(band, words, |text| text.colour(FRESH));
    }
}
