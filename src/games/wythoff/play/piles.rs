//! The position as two piles of tokens, to the right of the grid.

use super::Play;
use crate::engine::wythoff::rules::{Position, Source};
use crate::explorer::Spot;
use crate::explorer::players::Players;
use crate::figure::{Colour, Figure, Frame, Point, Rect, Stroke, Text};
use crate::games::wythoff::board::colour_of;
use crate::games::wythoff::tokens::{GONE, Growth, TokenLayout};

/// The piles need this many points beside the pane.
pub const WIDTH: f64 = 132.0;
const PILES: [Source; 2] = [Source::First, Source::Second];
const MIN_HEIGHT: f64 = 200.0;

impl Play {
    /// Returns each pile's box and tokens. Both use one size of token, so that heights compare.
    fn heaps(&self, frame: &Frame) -> [(Rect, TokenLayout); 2] {
        let pane = frame.lens().pane;
        let grid = frame.lens().in_view(self.size());
        let height = grid.height().max(MIN_HEIGHT).min(pane.height());
        let bottom = grid.y1.max(pane.y0 + height);
        let start = self.at(0);
        [0.0, 1.0].map(|place| {
            let left = grid.x1 + 14.0 + place * (WIDTH - 14.0) / 2.0;
            let room = Rect::new(left, bottom - height, left + (WIDTH - 24.0) / 2.0, bottom);
            (room, TokenLayout::new(room, Growth::Upward, start.m.max(start.n), 36.0))
        })
    }

    /// Returns where taking the token under the pointer, and all above it, would lead. With Shift
    /// the same number leave the other pile.
    pub(super) fn token_target(&self, spot: Spot, frame: &Frame) -> Option<Position> {
        let at = self.at(frame.step());
        self.heaps(frame).into_iter().zip(PILES).find_map(|((_, heap), pile)| {
            let take = at.available(pile).checked_sub(heap.token_at(spot.page)?)?;
            at.after(if spot.shift { Source::Both } else { pile }.step() * take)
                .filter(|_| take > 0)
        })
    }

    pub(super) fn draw_piles(&self, figure: &mut Figure, frame: &Frame, aim: Option<Position>) {
        let step = frame.step();
        let (start, before, at) = (self.at(0), self.at(step.saturating_sub(1)), self.at(step));
        for (((room, heap), pile), name) in self.heaps(frame).into_iter().zip(PILES).zip(["m", "n"])
        {
            let [start, before, now, kept] =
                [start, before, at, aim.unwrap_or(at)].map(|position| position.available(pile));
            let colour = colour_of(pile);
            heap.draw(figure, before..start, GONE);
            let leaving = colour.faded(1.0 - frame.moment.phase);
            let taker = Stroke::new(1.3, Players::colour(self.players.last_mover(step)));
            heap.draw(figure, now..before, (leaving, taker));
            heap.draw(figure, kept..now, (colour.tint(0.3), Stroke::new(1.5, colour)));
            heap.draw(figure, 0..kept, colour);
            let ground = [room.x0, room.x1].map(|x| Point::new(x, room.y1 + 1.0));
            figure.line(ground, Stroke::new(1.5, Colour::MUTED));
            let count =
                Text::new(format!("${name} = {now}$"), Point::new(room.center().x, room.y1 + 17.0));
            figure.text(count.size(16.0).fit(room.width() - 4.0));
        }
    }
}
