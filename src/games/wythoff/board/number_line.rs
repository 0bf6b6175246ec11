//! The values of a cell's options crossed off a number line, where the mex is the first gap.

use itertools::Itertools;

use super::{Board, colour_of, name_of, option_key};
use crate::engine::wythoff::rules::{Position, Route};
use crate::figure::{Colour, Figure, Key, Legend, Lens, Point, Rect, Stroke, Text};

/// The line shows this many values past the mex, if it has room.
const PAST_THE_MEX: usize = 6;
/// A line too short to reach the mex keeps this many values before it skips ahead.
const BEFORE_THE_SKIP: usize = 3;

/// The line needs this many points besides two lines of legend.
pub const EXTRA_HEIGHT: f64 = 12.0;

/// Chooses at most `room` places for the line. `None` stands for the values that it skips.
fn places(mex: usize, largest: usize, room: usize) -> Vec<Option<usize>> {
    let wanted = largest.clamp(mex + 2, mex + PAST_THE_MEX) + 1;
    if mex + 3 <= room {
        return (0..wanted.min(room)).map(Some).collect();
    }
    let resumed = mex + 3 - room.saturating_sub(BEFORE_THE_SKIP + 1).max(3);
    (0..BEFORE_THE_SKIP).map(Some).chain([None]).chain((resumed..mex + 3).map(Some)).collect()
}

impl Board {
    pub fn draw_number_line(&self, figure: &mut Figure, lens: &Lens, at: Position) {
        let Some((solved, mex)) = self.solved.as_ref().zip(self.value(at)) else { return };
        let (reach, mex) = (solved.reach(at), usize::from(mex));
        let largest =
            reach.iter().filter_map(|reach| reach.values.last()).max().map_or(0, |&it| it.into());
        let pitch = (16.0 + 11.0 * (mex + PAST_THE_MEX).to_string().len() as f64).max(38.0);
        let places = places(mex, largest, ((lens.pane.width() / pitch) as usize).max(7));
        let (middle, _) = lens.centred_on(self.size, pitch * places.len() as f64);
        let y = lens.in_view(self.size).y1 + 22.0;
        for (index, value) in places.iter().enumerate() {
            let x = middle + pitch * (index as f64 + 0.5 - places.len() as f64 / 2.0);
            let (at, slot) =
                (Point::new(x, y), Rect::from_center_size((x, y), (pitch - 4.0, 30.0)));
            let Some(value) = *value else {
                figure.text(Text::new("…", at).colour(Colour::MUTED));
                continue;
            };
            let reaches =
                |route: &Route| reach[route.index()].values.binary_search(&(value as u16)).is_ok();
            let routes = solved.rules.routes().filter(reaches).collect_vec();
            let number = Text::new(value.to_string(), at).size(19.0);
            if value == mex {
                figure.rounded(slot, 5.0, Colour::TEXT);
                figure.text(number.bold().colour(Colour::PAPER));
                continue;
            }
            for (part, &route) in routes.iter().enumerate() {
                let x0 = slot.x0 + slot.width() * part as f64 / routes.len() as f64;
                figure.rect(Rect { x0, ..slot }, colour_of(route).tint(0.3));
            }
            figure.rect(slot, Stroke::new(1.0, Colour::RULE));
            figure.text(number.colour(if routes.is_empty() {
                Colour::MUTED
            } else {
                Colour::TEXT
            }));
            if !routes.is_empty() {
                let ends = [
                    Point::new(slot.x0 + 2.0, slot.y1 - 2.0),
                    Point::new(slot.x1 - 2.0, slot.y0 + 2.0),
                ];
                figure.line(ends, Stroke::new(1.5, Colour::TEXT.faded(0.4)));
            }
        }
        let by = if solved.rules.also.is_empty() { "reached by " } else { "" };
        let crossed =
            solved.rules.routes().map(|route| option_key(route, format!("{by}{}", name_of(route))));
        let gap = match solved.rules.misere && reach.iter().all(|reach| reach.values.is_empty()) {
            true => Key::square(Colour::TEXT, "in misère play, no move means 1"),
            false => Key::square(Colour::TEXT, format!("the first gap is the mex, $g{at}$")),
        };
        if lens.is_furnished {
            let legend = Legend::prominent(crossed.chain([gap]));
            let (middle, width) = lens.centred_on(self.size, legend.width());
            legend.draw(figure, Rect::from_center_size((middle, y + 29.0), (width, 20.0)));
        }
    }
}
