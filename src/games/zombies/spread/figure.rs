//! The board, and beside it the perimeter against what the full board needs.

use super::{Spread, reserve};
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::Rules;
use crate::figure::{Colour, Figure, Frame, Point, Rect, Stroke};
use crate::games::zombies::drawing::{HEALTHY, Scene};
use crate::games::zombies::gauge::{self, Length};
use crate::store::Query;

impl Spread {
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
        Scene { history, frame, colouring: self.setup.colouring }.draw(&mut figure);
        figure.clipped(lens.pane, |figure| self.draw_forbidden(figure, frame, history));
        if let Some((row, column)) = self.hover.filter(|_| frame.is_live()) {
            let ring = Stroke::new(2.0, Colour::TEXT.faded(0.6));
            figure.clipped(lens.pane, |figure| figure.rect(lens.cell(row, column), ring));
        }
        self.draw_reserve(&mut figure, frame);
        let beside = board.x1.max(lens.pane.x0) + self.reserve().map_or(8.0, |_| reserve::WIDTH);
        self.draw_gauge(&mut figure, frame, beside, history);
        figure
    }

    /// A cell keeps its cross until it is infected.
    fn draw_forbidden(&self, figure: &mut Figure, frame: &Frame, history: &History) {
        let lens = frame.lens();
        let stroke = Stroke::new((0.04 * lens.scale).clamp(0.6, 3.0), Colour::MUTED.tint(0.7));
        for &(row, column) in &*self.setup.forbidden {
            let Rect { x0, y0, x1, y1 } = lens.cell(row, column).inset(-0.28 * lens.scale);
            if lens.pane.contains((x0, y0)) && !history.is_infected((row, column), frame.step()) {
                figure.line([(x0, y0), (x1, y1)].map(Point::from), stroke);
                figure.line([(x0, y1), (x1, y0)].map(Point::from), stroke);
            }
        }
    }

    fn draw_gauge(&self, figure: &mut Figure, frame: &Frame, left: f64, history: &History) {
        // Edges leave the gauge as they vanish from the board.
        let step = frame.step().saturating_sub(usize::from(frame.moment.phase < 0.9));
        let [start, now] = [0, step].map(|step| history.census(step).perimeter as usize);
        let now = Length {
            lost: start.saturating_sub(now),
            ..Length::new("Now", now, self.setup.colouring.perimeter())
        };
        // Four edges to a zombie is the whole argument only under the usual rules.
        let most = (self.setup.argument && self.setup.rules() == Rules::default()).then(|| {
            let most = self.short_perimeter().unwrap_or(4 * self.army(history));
            Length::new("At most", most, Colour::ACCENT.tint(0.45))
        });
        let needed = Some(self.setup.topology.full_perimeter(self.setup.size)).filter(|&it| it > 0);
        let full = needed.map(|needed| Length::new("A full board", needed, Colour::MUTED));
        let lengths: Vec<_> = [most, Some(now), full].into_iter().filter(Option::is_some).collect();
        gauge::draw(figure, frame, left, &lengths, needed);
    }
}
