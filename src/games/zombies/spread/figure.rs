//! The board, and beside it the perimeter argument as three bars.

use super::Spread;
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::Rules;
use crate::figure::{Anchor, Colour, Figure, Frame, Point, Rect, Stroke, Text, counted, grouped};
use crate::games::zombies::drawing::{HEALTHY, Scene};
use crate::store::Query;

pub const GAUGE_WIDTH: f64 = 186.0;

impl Spread {
    /// The bars tell the whole argument only under the usual rules.
    pub(super) fn has_gauge(&self) -> bool {
        self.setup.argument && self.setup.rules() == Rules::default()
    }

    /// Returns the number of zombies that the argument is about.
    pub(super) fn army(&self, history: &History) -> usize {
        (history.census(0).infected as usize).max(self.setup.challenge.unwrap_or(0))
    }

    pub(super) fn draw(&self, frame: &Frame) -> Figure {
        let (mut figure, lens) = (frame.figure(), frame.lens());
        let board = lens.in_view(self.setup.size);
        let Some(history) = &self.history().shown() else {
            figure.rect(board, HEALTHY);
            return figure;
        };
        let (colouring, perimeter) = (self.setup.colouring, self.perimeter());
        Scene { history, lens, moment: frame.moment, colouring, perimeter }.draw(&mut figure);
        if let Some((row, column)) = self.hover.filter(|_| frame.is_live()) {
            let ring = Stroke::new(2.0, Colour::TEXT.faded(0.6));
            figure.clipped(lens.pane, |figure| figure.rect(lens.cell(row, column), ring));
        }
        self.draw_reserve(&mut figure, frame);
        if self.has_gauge() {
            let height = board.height().clamp(200.0, 380.0).min(lens.pane.height());
            let middle = lens.pane.center().y;
            let left = board.x1.clamp(lens.pane.x0, lens.pane.x1) + 14.0;
            let (top, bottom) = (middle - height / 2.0, middle + height / 2.0);
            let room = Rect::new(left, top, left + GAUGE_WIDTH - 14.0, bottom);
            self.draw_gauge(&mut figure, room, history, frame.step());
        }
        figure
    }

    fn draw_gauge(&self, figure: &mut Figure, room: Rect, history: &History, step: usize) {
        let (army, full) =
            (self.army(history), self.setup.topology.full_perimeter(self.setup.size));
        let bars = [
            (4 * army, Colour::ACCENT.tint(0.4), format!("Most for {}", counted(army, "zombie"))),
            (history.census(step).perimeter as usize, Colour::ACCENT, "Now".to_owned()),
            (full, Colour::HIGHLIGHT, "Full board".to_owned()),
        ];
        let heading = Text::new("Perimeter", Point::new(room.center().x, room.y0));
        figure.text(heading.bold().anchor(Anchor::TOP));
        let (floor, width) = (room.y1 - 54.0, room.width() / 3.0);
        let tallest = bars.iter().map(|bar| bar.0).max().unwrap_or(1) as f64;
        let top = |value: usize| floor - (floor - room.y0 - 52.0).max(1.0) * value as f64 / tallest;
        let needed = [room.x0, room.x1].map(|x| Point::new(x, top(full)));
        figure.line(needed, Stroke::new(1.0, Colour::HIGHLIGHT).dashed());
        for (index, (value, colour, name)) in bars.into_iter().enumerate() {
            let x = room.x0 + width * (index as f64 + 0.5);
            figure.rect(Rect::new(x - width * 0.33, top(value), x + width * 0.33, floor), colour);
            // Inside the bar where it fits, since the dashed line may pass just above.
            let number = Text::new(grouped(value), Point::new(x, top(value))).size(20.0).bold();
            figure.text(match floor - top(value) > 30.0 && value < 100 {
                true => number.anchor(Anchor::TOP).colour(colour.label()),
                false => number.anchor(Anchor::BOTTOM).fit(width - 4.0),
            });
            let name = Text::new(name, Point::new(x, floor + 4.0)).small().anchor(Anchor::TOP);
            figure.text(name.wrap(width + 8.0).fit_height(52.0));
        }
        let base = [room.x0, room.x1].map(|x| Point::new(x, floor));
        figure.line(base, Stroke::new(1.0, Colour::MUTED));
    }
}
