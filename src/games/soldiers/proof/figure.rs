//! Each stage of the proof, on the board.

use super::Proof;
use super::stages::{PARTS, Part};
use crate::engine::soldiers::kind::Kind;
use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::rules::Jump;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{Anchor, Colour, Figure, Frame, Paint, Point, Rect, Stage, Stroke, Text};
use crate::games::soldiers::board::{self, LEFT_BEHIND, Pane, SOLDIER, TARGET};
use crate::games::soldiers::words;

const IDEA: &str = r"The proof needs a quantity that never rises, starts at 1 or less, and would have to end above 1.
Weigh each soldier by its distance from the target. Geometric series give the weight of the whole infinite army, and three kinds of jump cover every move.
Miller’s slides print $3 - \sqrt5$ for the army’s weight at level 5, and $1 - \varphi$ for $x$. The weight is exactly 1, and $x = \varphi - 1$.";

const FORMULA_HEIGHT: f64 = 62.0;
/// The conclusion imagines the army used up to this distance from the middle of the front.
const USED_UP: u32 = 3;

fn example(kind: Kind) -> Jump {
    match kind {
        Kind::Toward => Jump::new(Cell::new(-3, -1), Cell::new(-3, 1)),
        Kind::Across => Jump::new(Cell::new(-1, -1), Cell::new(1, -1)),
        Kind::Away => Jump::new(Cell::new(3, 1), Cell::new(3, -1)),
    }
}

type SoldierLook = (Paint, Colour);

fn solid(strength: f64) -> SoldierLook {
    (SOLDIER.tint(strength).into(), SOLDIER.tint(strength).label())
}

impl Proof {
    fn target(self) -> Cell {
        Cell::new(0, self.level as i32)
    }

    fn soldier(self, part: Part, cell: Cell) -> Option<SoldierLook> {
        match part {
            Part::Jump(shown) => Kind::ALL
                .into_iter()
                .find(|&kind| kind <= shown && example(kind).vacated().any(|start| start == cell))
                .map(|kind| solid(if kind == shown { 1.0 } else { 0.3 })),
            Part::Conclusion if cell == self.target() => Some(solid(1.0)),
            _ if !cell.is_home() => None,
            Part::Conclusion => (Lattice::SQUARE.distance(cell, Cell::default()) > USED_UP)
                .then_some((LEFT_BEHIND, Colour::TEXT)),
            Part::OneRow if cell.height < 0 => Some(solid(0.15)),
            Part::AllRows => Some(solid(if cell.height % 2 == 0 { 1.0 } else { 0.4 })),
            _ => Some(solid(1.0)),
        }
    }

    fn cell(self, figure: &mut Figure, pane: &Pane, part: Part, cell: Cell) {
        let soldier = self.soldier(part, cell);
        if let Some((paint, _)) = soldier {
            pane.soldier(figure, cell, paint);
        }
        let weight = || words::power(Lattice::SQUARE.distance(cell, self.target()));
        match (part, soldier) {
            (Part::Question, _) if cell == self.target() => {
                pane.label(figure, cell, "★".to_owned(), TARGET)
            }
            (Part::Question, _) => {}
            (_, Some((_, ink))) => pane.label(figure, cell, weight(), ink),
            _ if cell == self.target() => pane.label(figure, cell, weight(), Colour::TEXT),
            (Part::Weights, _) => pane.label(figure, cell, weight(), Colour::MUTED),
            _ => {}
        }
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
            Part::Jump(shown) => {
                for kind in Kind::ALL.into_iter().filter(|&kind| kind <= shown) {
                    let jump = example(kind);
                    let ink = if kind == shown { Colour::TEXT } else { Colour::MUTED };
                    pane.soldier(figure, jump.to, Stroke::new(1.5, SOLDIER).dashed());
                    let weight = words::power(Lattice::SQUARE.distance(jump.to, self.target()));
                    pane.label(figure, jump.to, weight, ink);
                    let ends = [pane.at(jump.from), pane.at(jump.to)];
                    board::arrow(figure, ends, pane.radius(), Stroke::new(2.0, ink));
                    let below = Cell::new((jump.from.x() + jump.to.x()) / 2, -2);
                    board::tag(figure, note(kind.name(), pane.at(below)).colour(ink));
                }
            }
            Part::Conclusion => {
                let beside = pane.at(self.target()) + (0.8 * pane.lens.scale, 0.0);
                board::tag(figure, note("Suppose one arrives", beside).anchor(Anchor::LEFT));
                let at = pane.at(Cell::new(0, -1));
                board::tag(figure, note("The rest stay behind", at).colour(Colour::BAD));
            }
            Part::Question | Part::Weights => {}
        }
    }
}

impl Activity for Proof {
    fn about(&self) -> About {
        About {
            tab: "Proof",
            title: "Conway’s proof",
            hint: "Step through the proof, then lower the target to see where it stops working.",
            idea: IDEA,
            step: "Stage",
        }
    }

    fn premise(&self) -> String {
        self.level.to_string()
    }

    fn steps(&self) -> usize {
        PARTS.len() - 1
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        let extent = Rect::new(-5.5, -f64::from(self.level) - 0.6, 5.5, 3.5);
        Some(Stage::new(extent).margins(28.0, 2.0, 8.0, FORMULA_HEIGHT).endless())
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let part = PARTS[frame.step()];
        let pane = Pane { lattice: Lattice::SQUARE, lens: *frame.lens(), slice: 0 };
        let (mut figure, room) = (frame.figure(), pane.lens.pane);
        figure.clipped(room, |figure| {
            pane.ground(figure);
            pane.front(figure);
            pane.target(figure, self.target());
            pane.cells().for_each(|cell| self.cell(figure, &pane, part, cell));
            self.notes(figure, &pane, part);
        });
        figure.rect(room, Stroke::new(1.0, Colour::RULE));
        pane.number_rows(&mut figure);
        let at = Point::new(room.center().x, room.y1 + FORMULA_HEIGHT / 2.0 + 2.0);
        let formula =
            Text::new(self.formula(part), at).colour(Colour::TEXT.faded(frame.moment.phase));
        figure.text(formula.size(21.0).fit(room.width()));
        figure
    }

    fn readout(&self, step: usize) -> Option<Readout> {
        Some(self.number(PARTS[step]))
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        Some(self.sentence(PARTS[step]))
    }
}
