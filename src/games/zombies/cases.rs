//! The tab that shows one kind of infection, alone and large.

use egui::Ui;
use serde::{Deserialize, Serialize};

use super::drawing::{HEALTHY, INFECTED, NEWEST, SECONDS_FOR_ONE_CELL};
use super::fence::Fence;
use super::gauge::{self, Length};
use super::patch::{Patch, towards};
use super::words::signed;
use crate::engine::size::Size;
use crate::engine::zombies::rules::{Cell, Side, Topology};
use crate::explorer::{About, Activity, Edit, Invalid, Panel, Readout, Stored, Verdict};
use crate::figure::{Colour, Figure, Frame, Layer, Rect, Stage, Stroke, Switches};
use crate::ui::{form, text};

const SIZE: Size = Size::square(3);
const MIDDLE: Cell = (1, 1);

const IDEA: &str = "A cell has four sides. When it falls, each side that touches a zombie stops \
being part of the perimeter, and each other side joins it.
It takes two zombies to infect a cell, so at least two edges go and at most two come. These four \
pictures are all the cases, up to turning them round, and in none does the perimeter grow.";

/// A case says where a cell's infected neighbours are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Case {
    #[default]
    Corner,
    Opposite,
    Three,
    Four,
}

impl Case {
    const NAMED: [(Self, &str); 4] = [
        (Self::Corner, "Two, at a corner"),
        (Self::Opposite, "Two, opposite"),
        (Self::Three, "Three"),
        (Self::Four, "Four"),
    ];

    fn sides(self) -> &'static [Side] {
        match self {
            Self::Corner => &[Side::Top, Side::Left],
            Self::Opposite => &[Side::Left, Side::Right],
            Self::Three => &[Side::Left, Side::Bottom, Side::Right],
            Self::Four => &Side::ALL,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cases {
    pub case: Case,
}

impl Cases {
    fn covered(self) -> usize {
        self.case.sides().len()
    }

    /// No two of the neighbours touch, so each brings all four of its edges.
    fn perimeter(self, step: usize) -> usize {
        4 * self.covered() + step * (4 - self.covered()) - step * self.covered()
    }

    fn extent(self) -> Rect {
        let middle = Rect::new(1.0, 1.0, 2.0, 2.0);
        self.case.sides().iter().fold(middle, |all, &side| all.union(middle + towards(side)))
    }

    fn fell_at(self, cell: Cell) -> Option<usize> {
        let is_there = |&side: &Side| Topology::Plane.across(SIZE, MIDDLE, side) == Some(cell);
        if cell == MIDDLE { Some(1) } else { self.case.sides().iter().any(is_there).then_some(0) }
    }
}

impl Stored for Cases {
    type Setup = Self;
    type Game = super::Setup;

    fn opening() -> Self {
        Self::default()
    }

    fn open(setup: Self) -> Result<Self, Invalid> {
        Ok(setup)
    }

    fn setup(&self) -> Self {
        *self
    }
}

impl Activity for Cases {
    fn about(&self) -> About {
        About {
            tab: "Cases",
            title: "One infection, close up",
            hint: "Step forward, and follow the edges of the cell that falls.",
            idea: IDEA,
            step: "Infection",
        }
    }

    fn premise(&self) -> String {
        format!("{:?}", self.case)
    }

    fn steps(&self) -> usize {
        1
    }

    fn is_furnished(&self) -> bool {
        false
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(Stage::new(self.extent().inflate(0.06, 0.06)).gauge(gauge::width(2)).close_up())
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens, moment) = (frame.figure(), frame.lens(), frame.moment);
        let fell_at = &|cell| self.fell_at(cell);
        let patch = Patch { size: SIZE, topology: Topology::Plane, fell_at, lens, moment };
        figure.clipped(lens.pane, |figure| {
            figure.rect(patch.rect(MIDDLE), (HEALTHY, Stroke::new(1.0, Colour::RULE)));
            patch.draw_zombies(figure, |fell| ([INFECTED, NEWEST][fell], None));
            patch.draw_threats(figure);
            if frame.shows(Layer::Marks) {
                let fence = Fence { patch, colour: Colour::ACCENT, moving: Colour::HIGHLIGHT };
                fence.draw(figure);
                if (moment.step, moment.phase) == (1, 1.0) {
                    fence.draw_exchange(figure, MIDDLE);
                }
            }
        });
        let length = |name, step| Length::new(name, self.perimeter(step), Colour::ACCENT);
        let before = Length { changing: self.covered(), ..length("Before", 0) };
        let lost = before.edges - self.perimeter(1);
        let after = Length { changing: 4 - self.covered(), lost, ..length("After", 1) };
        let has_fallen = moment.step == 1 && moment.phase > 0.85;
        let after = Some(after).filter(|_| has_fallen);
        gauge::draw(
            &mut figure,
            frame,
            lens.rect(self.extent()).x1.max(0.0) + 16.0,
            &[Some(before), after],
            None,
        );
        figure
    }

    fn marks(&self) -> Option<&'static str> {
        Some("Perimeter")
    }

    fn seconds_into(&self, _step: usize, _: Switches) -> f64 {
        1.5 * SECONDS_FOR_ONE_CELL
    }

    fn readout(&self, step: usize, switches: Switches) -> Option<Readout> {
        let change = self.perimeter(step) as i64 - self.perimeter(0) as i64;
        let detail =
            if step == 0 { String::new() } else { format!("a change of {}", signed(change)) };
        switches
            .shows(Layer::Marks)
            .then(|| Readout::new("Perimeter", self.perimeter(step), detail))
    }

    fn verdict(&self, step: usize, switches: Switches) -> Option<Verdict> {
        if step == 0 || !switches.shows(Layer::Marks) {
            return Some(Verdict::neutral(format!(
                "The cell has {} infected neighbours.",
                self.covered()
            )));
        }
        Some(Verdict::finding(match self.case {
            Case::Corner | Case::Opposite => {
                "Two edges go in and two come out, so the perimeter is just as long."
            }
            Case::Three => "One edge moves across and two cancel, so the perimeter is shorter.",
            Case::Four => "All four edges cancel in pairs, so the perimeter is shorter.",
        }))
    }
}

impl Panel for Cases {
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        text::note(ui, "The cell's infected neighbours");
        form::buttons(ui, |ui| {
            for (case, name) in Case::NAMED {
                if form::chip(ui, name, case == self.case).clicked() {
                    self.case = case;
                    edit.rest();
                }
            }
        });
    }
}
