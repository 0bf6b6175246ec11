//! The zombies that a challenge has still to place, waiting beside the board.

use super::Spread;
use crate::figure::{Anchor, Colour, Figure, Frame, Point, Rect, Stroke, Text};
use crate::games::zombies::drawing::FIRST_ZOMBIE;
use crate::games::zombies::patch::draw_face;
use crate::store::Query;

pub const WIDTH: f64 = 64.0;
/// More than this would be too small to pick up.
const MAX_SHOWN: usize = 10;

impl Spread {
    /// Returns how many places the reserve has, if it is shown.
    pub(super) fn reserve(&self) -> Option<usize> {
        let is_shown = |&allowed: &usize| allowed <= MAX_SHOWN;
        self.setup.challenge.filter(is_shown).filter(|_| !self.setup.argument)
    }

    /// Returns each place, and whether a zombie still waits there.
    fn places(&self, frame: &Frame) -> Vec<(Rect, bool)> {
        let (Some(allowed), Some(history)) = (self.reserve(), self.history().shown()) else {
            return Vec::new();
        };
        let pane = frame.lens().pane;
        let right = frame.lens().outline(self.setup.size).x1.clamp(pane.x0, pane.x1);
        let side = (0.85 * pane.height() / allowed as f64).min(WIDTH);
        let waiting = allowed.saturating_sub(history.census(0).infected as usize);
        let place = |index: usize| {
            let down = (index as f64 + 0.5 - allowed as f64 / 2.0) * side;
            let middle = (right + WIDTH / 2.0 + 6.0, pane.center().y + down);
            (Rect::from_center_size(middle, (side, side)), index < waiting)
        };
        (0..allowed).map(place).collect()
    }

    pub(super) fn has_zombie_waiting_at(&self, page: Point, frame: &Frame) -> bool {
        self.places(frame).iter().any(|&(place, is_waiting)| is_waiting && place.contains(page))
    }

    pub(super) fn draw_reserve(&self, figure: &mut Figure, frame: &Frame) {
        let places = self.places(frame);
        if let Some((top, _)) = places.first() {
            let heading = Text::new("To place", Point::new(top.center().x, top.y0));
            figure.text(heading.small().anchor(Anchor::BOTTOM));
        }
        for (place, is_waiting) in places {
            let head = place.inset(-0.12 * place.width());
            if is_waiting {
                figure.rounded(head, 3.0, FIRST_ZOMBIE);
                draw_face(figure, head, FIRST_ZOMBIE);
            } else {
                figure.rounded(head, 3.0, Stroke::new(1.5, Colour::RULE));
            }
        }
    }
}
