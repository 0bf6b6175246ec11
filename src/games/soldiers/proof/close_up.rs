//! One kind of jump, large, with its weights set out beneath it as a sum of discs.

use crate::engine::soldiers::kind::Kind;
use crate::engine::soldiers::weight::Base;
use crate::figure::{Colour, Figure, Moment, Point, Rect, Stroke, Text};
use crate::games::soldiers::board::{self, FRESH, SOLDIER, TARGET};
use crate::games::soldiers::discs::{Disc, Flight};

fn label(further: u32) -> String {
    if further == 0 { "$x^n$".to_owned() } else { format!("$x^{{n+{further}}}$") }
}

pub fn draw(figure: &mut Figure, room: Rect, kind: Kind, moment: Moment) {
    let side = (room.width() / 5.6).min(room.height() / 3.15).max(1.0);
    let at = |x: f64, y: f64| room.center() + (x * side, y * side);
    let (unit, row, further) = (0.42 * side, -0.2, kind.distances());
    let [from, over, to] = [0, 1, 2].map(|place| {
        let weight = Base::Golden.value().powi(further[place] as i32);
        Disc { at: at(place as f64 - 1.0, row), weight }
    });
    for disc in [from, over, to] {
        let cell = Rect::from_center_size(disc.at, (side, side));
        figure.rect(cell, (Colour::SURFACE, Stroke::new(1.0, Colour::RULE)));
    }
    let (near, far, name) = match kind {
        Kind::Toward => (at(1.6, row), at(2.05, row), at(-2.1, row)),
        Kind::Across => (at(0.0, row - 0.72), at(0.0, row - 1.0), at(-2.1, row)),
        Kind::Away => (at(-1.6, row), at(-2.05, row), at(2.1, row)),
    };
    let star = far + (far - near).normalize() * 0.2 * side;
    figure.arrow([near, far], Stroke::new(2.0, TARGET).dashed());
    figure.text(Text::new("★", star).size(0.3 * side).colour(TARGET));
    figure.text(Text::new(kind.name(), name).size(0.2 * side).bold());

    let flight = Flight { from, removed: vec![over], to };
    for disc in [from, over] {
        figure.circle(disc.at, disc.radius(unit), Stroke::new(1.5, SOLDIER).dashed());
    }
    flight.at(moment).draw(figure, unit);
    if moment.phase == 1.0 {
        board::arrow(figure, [from.at, to.at], 0.5 * side, Stroke::new(2.5, FRESH));
    }

    let terms = [(from, SOLDIER, "+"), (over, SOLDIER, "="), (to, FRESH, "+")];
    let count = if flight.loss() > 0.0 { 4 } else { 3 };
    let place = |index: f64| at(1.35 * (index - f64::from(count - 1) / 2.0), 1.02);
    for (index, (disc, colour, sign)) in (0..).zip(terms) {
        let middle: Point = place(f64::from(index));
        figure.circle(middle, disc.radius(unit), colour);
        let weight = Text::new(label(further[index as usize]), middle);
        figure.text(weight.size(0.17 * side).colour(colour.label()));
        if index + 1 < count {
            figure.text(Text::new(sign, place(f64::from(index) + 0.5)).size(0.3 * side));
        }
    }
    if let Some(waste) = flight.at(Moment::at_rest(moment.step)).waste {
        figure.hatched_disc(place(3.0), waste.radius(unit));
        board::tag(figure, Text::new("wasted", place(3.0)).size(0.15 * side));
    }
}
