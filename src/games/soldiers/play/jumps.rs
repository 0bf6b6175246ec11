//! What may cross between slices: arrows, and soldiers in the air or being dragged.

use std::cmp::Ordering;

use super::figure::Scene;
use super::gestures::Dragged;
use super::solid::Solid;
use crate::engine::soldiers::lattice::Cell;
use crate::engine::soldiers::rules::Jump;
use crate::figure::{Colour, Figure, Layer, Point, Stroke, Text};
use crate::games::soldiers::board::{self, FRESH, SOLDIER};
use crate::games::soldiers::discs::COUNTER;

impl Scene<'_> {
    fn ends(&self, jump: Jump) -> Option<[Point; 2]> {
        Some([self.at(jump.from)?, self.at(jump.to)?])
    }

    pub(super) fn jumps(&self, figure: &mut Figure) {
        let (play, step, moment) = (self.play, self.frame.step(), self.frame.moment);
        let radius = self.solid.as_ref().map_or(self.panes[0].radius(), Solid::radius).max(2.0);
        let unit = self.solid.as_ref().map_or(self.panes[0].unit(), Solid::unit);
        let width = (radius / 8.0).clamp(1.2, 3.0);
        let hint = play.advice.as_ref().and_then(|advice| advice.hint(step));
        let weighed = play.jump_into(step).filter(|_| self.is_weighed());
        let discs = weighed.and_then(|jump| play.flight(jump, |cell| self.at(cell)));
        let discs = discs.map(|flight| flight.at(moment));
        if let Some(jump) = self.flying {
            let [left, jumper] = match self.is_weighed() {
                true => [COUNTER; 2],
                false => [SOLDIER.into(), (FRESH, Stroke::new(1.5, Colour::PAPER)).into()],
            };
            for at in jump.vacated().skip(1).filter_map(|cell| self.at(cell)) {
                figure.circle(at, radius * (1.0 - moment.between(0.3, 0.7)), left);
            }
            if let Some([from, to]) = self.ends(jump) {
                figure.circle(board::along(from, to, moment.phase), radius, jumper);
            }
            discs.inspect(|discs| discs.draw(figure, unit));
        } else if let Some(jump) = play.jump_into(step).filter(|_| self.selected.is_none()) {
            for at in jump.vacated().filter_map(|cell| self.at(cell)) {
                figure.circle(at, radius, Stroke::new(1.0, FRESH).dashed());
            }
            discs.as_ref().inspect(|discs| discs.draw_waste(figure, unit));
            let radius = discs.map_or(0.0, |discs| 1.3 * discs.jumper.radius(unit)).max(radius);
            if let Some(ends) = self.ends(jump).filter(|_| hint.is_none()) {
                board::arrow(figure, ends, radius, Stroke::new(0.7 * width, FRESH));
            }
        }
        if let Some(ends) = hint.and_then(|jump| self.ends(jump)) {
            figure.circle(ends[0], 1.12 * radius, Stroke::new(width, Colour::GOOD));
            figure.circle(ends[1], radius, Stroke::new(1.5, Colour::GOOD).dashed());
            board::arrow(figure, ends, radius, Stroke::new(1.3 * width, Colour::GOOD));
        }
        if let Some(from) = self.selected {
            self.options(figure, from, radius, width);
        }
    }

    fn cost(&self, jump: Jump, at: Point) -> Text {
        let amount = self.frame.shows(Layer::Number).then(|| self.play.change_in_words(jump));
        match (self.play.change_by(jump).approximate().sign(), amount) {
            (Ordering::Equal, _) => Text::new("free", at).colour(Colour::GOOD),
            (Ordering::Less, amount) => Text::new(amount.unwrap_or("wastes".to_owned()), at),
            (Ordering::Greater, Some(amount)) => Text::new(format!("+{amount}"), at),
            (Ordering::Greater, None) => Text::new("gains", at),
        }
    }

    /// Draws the selected soldier's legal jumps.
    fn options(&self, figure: &mut Figure, from: Cell, radius: f64, width: f64) {
        let play = self.play;
        let Some(start) = self.at(from) else { return };
        figure.circle(start, 1.12 * radius, Stroke::new(width, Colour::TEXT));
        for jump in self.position.legal_jumps_from(play.rules, from) {
            let Some(end) = self.at(jump.to) else { continue };
            figure.circle(end, radius, (SOLDIER.tint(0.15), Stroke::new(1.5, SOLDIER).dashed()));
            board::arrow(figure, [start, end], radius, Stroke::new(width, Colour::TEXT));
            if self.is_weighed() {
                let cost = self.cost(Jump { jumped: play.jumped(), ..jump }, end);
                board::tag(figure, cost.size((0.65 * radius).clamp(12.0, 20.0)));
            }
        }
        if let Some(Dragged::Soldier(at)) = play.pointer.dragged {
            figure.circle(at, radius, (SOLDIER.faded(0.8), Stroke::new(1.5, Colour::PAPER)));
        }
    }
}
