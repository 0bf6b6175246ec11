//! Each stage of the proof, on the board.

use super::stages::Part;
use super::{Proof, close_up, square};
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::weight::Base;
use crate::explorer::{About, Activity, MOVE_SECONDS, Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Figure, Frame, Insets, Layer, Point, Rect, Stage, Stroke, Switches, Text,
};
use crate::games::soldiers::board::{self, FRESH, LEFT_BEHIND, Pane, SOLDIER, TARGET};
use crate::games::soldiers::discs::COUNTER;
use crate::games::soldiers::words;

const IDEA: &str = r"The proof needs a quantity that never rises, starts at 1 or less, and would have to end above 1.
Weigh each soldier by its distance from the target. Three kinds of jump cover every move, and the best of them decides the base $x$. Geometric series then give the weight of the whole infinite army, which tiles a square.
Miller’s slides print $3 - \sqrt5$ for the army’s weight at level 5, and $1 - \varphi$ for $x$. The weight is exactly 1, and $x = \varphi - 1$.";

const FORMULA_HEIGHT: f64 = 62.0;
/// The conclusion imagines the army used up to this distance from the middle of the front.
const USED_UP: u32 = 3;

impl Proof {
    fn target(self) -> Cell {
        Cell::new(0, self.level as i32)
    }

    fn cell(self, figure: &mut Figure, pane: &Pane, part: Part, cell: Cell) {
        let distance = Lattice::SQUARE.distance(cell, self.target());
        let weigh = |figure: &mut Figure, colour| {
            let weight = Base::Golden.value().powi(distance as i32);
            pane.weight(figure, cell, weight, colour, Some(words::power(distance)));
        };
        let is_used_up = Lattice::SQUARE.distance(cell, Cell::default()) <= USED_UP;
        let (counter, colour) = match part {
            Part::Question if cell.is_home() => return pane.soldier(figure, cell, SOLDIER),
            Part::Conclusion if cell == self.target() => return weigh(figure, FRESH),
            _ if cell == self.target() => {
                let label = if part == Part::Question { "★" } else { "1" };
                return pane.label(figure, cell, label.to_owned(), TARGET);
            }
            Part::Weights if (1..=self.target().height).contains(&cell.height) => {
                return weigh(figure, SOLDIER.tint(0.3));
            }
            _ if !cell.is_home() => return,
            Part::Conclusion if is_used_up => return,
            Part::Conclusion => (LEFT_BEHIND, SOLDIER),
            Part::OneRow if cell.height == 0 => {
                ((FRESH.tint(0.1), Stroke::new(1.5, FRESH)).into(), FRESH)
            }
            _ => (COUNTER, SOLDIER),
        };
        pane.soldier(figure, cell, counter);
        weigh(figure, colour);
    }

    fn draw_board(self, figure: &mut Figure, frame: &Frame, part: Part) {
        let pane = Pane { lattice: Lattice::SQUARE, lens: *frame.lens(), slice: 0 };
        figure.clipped(pane.lens.pane, |figure| {
            pane.ground(figure);
            pane.front(figure);
            let target = if part == Part::Question { Pane::target } else { Pane::weighed_target };
            let others = pane.cells().filter(|&cell| cell != self.target());
            others.for_each(|cell| self.cell(figure, &pane, part, cell));
            target(&pane, figure, self.target());
            self.cell(figure, &pane, part, self.target());
            if part != Part::Total || frame.shows(Layer::Number) {
                self.notes(figure, &pane, part);
            }
        });
        figure.rect(pane.lens.pane, Stroke::new(1.0, Colour::RULE));
        pane.number_rows(figure);
    }

    fn notes(self, figure: &mut Figure, pane: &Pane, part: Part) {
        let size = (0.42 * pane.lens.scale).clamp(11.0, 24.0);
        let note = |text: &str, at: Point| Text::new(text, at).size(size);
        let beside_row = |figure: &mut Figure, depth: i32| {
            let sum = match depth {
                0 => "$R$".to_owned(),
                1 => "$xR$".to_owned(),
                _ => format!("$x^{{{depth}}}R$"),
            };
            let at = Point::new(pane.lens.pane.x1 - 1.3 * size, pane.at(Cell::new(0, -depth)).y);
            let plate = Rect::from_center_size(at, (2.6 * size, pane.lens.scale));
            figure.rect(plate, (Colour::PAPER, Stroke::new(1.0, Colour::RULE)));
            figure.text(note(&sum, at));
        };
        match part {
            Part::OneRow => beside_row(figure, 0),
            Part::AllRows => (0..12).for_each(|depth| beside_row(figure, depth)),
            Part::Total => {
                let total = format!("Total: {}", self.army().exact());
                board::tag(figure, note(&total, pane.at(Cell::new(3, 1))).bold());
            }
            Part::Conclusion => {
                let beside = pane.at(self.target()) + (0.8 * pane.lens.scale, 0.0);
                board::tag(figure, note("Suppose one arrives", beside).anchor(Anchor::LEFT));
                let at = pane.at(Cell::new(0, -1));
                board::tag(figure, note("The rest stay behind", at).bold());
            }
            _ => {}
        }
    }
}

impl Activity for Proof {
    fn about(&self) -> About {
        About {
            tab: "Proof",
            title: "Conway’s proof",
            hint: "Step forward through the proof. Then lower the target, and see what changes.",
            idea: IDEA,
            step: "Stage",
        }
    }

    fn premise(&self) -> String {
        self.level.to_string()
    }

    fn steps(&self) -> usize {
        self.parts().len() - 1
    }

    fn stage(&self, step: usize) -> Option<Stage> {
        let extent = Rect::new(-5.5, -f64::from(self.level) - 0.7, 5.5, 3.5);
        let stage = Stage::new(extent).margins(28.0, 2.0, 8.0, FORMULA_HEIGHT).endless();
        let fills_page =
            matches!(self.parts()[step], Part::Jump(_) | Part::Rows(_) | Part::Filled | Part::Gap);
        (!fills_page).then_some(stage)
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, part) = (frame.figure(), self.parts()[frame.step()]);
        let foot = if frame.shows(Layer::Furniture) { FORMULA_HEIGHT } else { 8.0 };
        let room = (frame.page - Insets::new(8.0, 8.0, 8.0, foot)).abs();
        match part {
            Part::Jump(kind) => close_up::draw(&mut figure, room, kind, frame.moment),
            Part::Rows(_) | Part::Filled | Part::Gap => {
                square::draw(&mut figure, room, self.level, part, frame.moment)
            }
            _ => self.draw_board(&mut figure, frame, part),
        }
        if !frame.shows(Layer::Furniture) {
            return figure;
        }
        let at = Point::new(room.center().x, room.y1 + FORMULA_HEIGHT / 2.0 + 2.0);
        let ink = Colour::TEXT.faded(frame.moment.between(0.0, 0.5));
        figure.text(Text::new(self.formula(part), at).colour(ink).size(21.0).fit(room.width()));
        figure
    }

    fn seconds_into(&self, step: usize, _: Switches) -> f64 {
        match self.parts()[step] {
            Part::Jump(_) | Part::Rows(1..) | Part::Filled | Part::Gap => 1.2,
            _ => MOVE_SECONDS,
        }
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        Some(self.number(self.parts()[step]))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        Some(self.sentence(self.parts()[step]))
    }
}
