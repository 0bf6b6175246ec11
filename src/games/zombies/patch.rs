//! Zombies that are large enough to draw one by one, at one moment.

use itertools::iproduct;

use super::drawing::INFECTED;
use crate::engine::size::Size;
use crate::engine::zombies::rules::{Cell, Side, Topology};
use crate::figure::{Anchor, Colour, Figure, Lens, Moment, Point, Rect, Stroke, Text, Vec2};

/// Cells need this many points for a face or a number, and this many for both.
const MIN_FOR_ONE: f64 = 20.0;
const MIN_FOR_BOTH: f64 = 40.0;
/// A cell has filled by this phase of its step.
pub const FILLED: f64 = 0.35;

#[derive(Clone, Copy)]
pub struct Patch<'a> {
    pub size: Size,
    pub topology: Topology,
    /// This gives the step at which a cell falls, if it ever does.
    pub fell_at: &'a dyn Fn(Cell) -> Option<usize>,
    pub lens: &'a Lens,
    pub moment: Moment,
}

/// Returns the direction from a cell's middle to one of its sides.
pub fn towards(side: Side) -> Vec2 {
    match side {
        Side::Top => Vec2::new(0.0, -1.0),
        Side::Right => Vec2::new(1.0, 0.0),
        Side::Bottom => Vec2::new(0.0, 1.0),
        Side::Left => Vec2::new(-1.0, 0.0),
    }
}

impl Patch<'_> {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, columns) = self.lens.visible_cells(self.size);
        iproduct!(rows, columns)
    }

    pub fn rect(&self, (row, column): Cell) -> Rect {
        self.lens.cell(row, column)
    }

    pub fn is_infected(&self, cell: Cell, step: usize) -> bool {
        (self.fell_at)(cell).is_some_and(|fell| fell <= step)
    }

    pub fn is_infected_across(&self, cell: Cell, side: Side, step: usize) -> bool {
        self.topology.across(self.size, cell, side).is_some_and(|it| self.is_infected(it, step))
    }

    /// Lists the cells in view that fall at a step after the start.
    pub fn falling_at(&self, step: usize) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| step > 0 && (self.fell_at)(cell) == Some(step))
    }

    /// `look` gives the colour and any label of a cell that fell at some step.
    pub fn draw_zombies(
        &self,
        figure: &mut Figure,
        look: impl Fn(usize) -> (Colour, Option<String>),
    ) {
        let (step, scale) = (self.moment.step, self.lens.scale);
        for cell in self.cells() {
            let Some(fell) = (self.fell_at)(cell).filter(|&fell| fell <= step) else { continue };
            let grown =
                if fell == step && step > 0 { self.moment.between(0.0, FILLED) } else { 1.0 };
            let (rect, (skin, label)) =
                (self.rect(cell).inset(scale * (grown - 1.0) / 2.0), look(fell));
            figure.rect(rect, skin);
            let label = label.map(|label| Text::new(label, rect.center()).colour(skin.label()));
            match label {
                _ if rect.width() < MIN_FOR_ONE => {}
                None => draw_face(figure, rect, skin),
                Some(label) if scale < MIN_FOR_BOTH => {
                    figure.text(label.size(0.45 * scale).fit(0.85 * scale))
                }
                Some(label) => {
                    let side = rect.width();
                    draw_face(figure, rect.inset(-0.1 * side) - Vec2::new(0.0, 0.13 * side), skin);
                    let at = Point::new(rect.center().x, rect.y1 - 0.04 * side);
                    figure
                        .text(Text { at, ..label.size(0.28 * side).bold().anchor(Anchor::BOTTOM) });
                }
            }
        }
    }

    /// Points from each infecting neighbour into the cells that are about to fall.
    pub fn draw_threats(&self, figure: &mut Figure) {
        let (Moment { step, .. }, scale) = (self.moment, self.lens.scale);
        let passing = 1.0 - self.moment.between(0.0, FILLED);
        for (step, strength) in [(step, passing), (step + 1, self.moment.between(0.9, 1.0))] {
            if strength <= 0.0 || scale < MIN_FOR_ONE {
                continue;
            }
            for cell in self.falling_at(step) {
                let infects = |side: &Side| self.is_infected_across(cell, *side, step - 1);
                for out in Side::ALL.into_iter().filter(infects).map(towards) {
                    let at = |along: f64, aside: f64| {
                        self.rect(cell).center() + (out * along + out.turn_90() * aside) * scale
                    };
                    figure.polygon(
                        [at(0.17, 0.0), at(0.4, 0.14), at(0.4, -0.14)],
                        INFECTED.faded(strength),
                    );
                }
            }
        }
    }
}

pub fn draw_face(figure: &mut Figure, head: Rect, skin: Colour) {
    let (side, features) = (head.width(), skin.label());
    let at = |x: f64, y: f64| head.center() + Vec2::new(x, y) * side;
    for (eye, radius) in [(at(-0.17, -0.1), 0.1 * side), (at(0.17, -0.09), 0.062 * side)] {
        // Thousands of small faces may be in view, and squares are quicker to draw.
        if side < MIN_FOR_BOTH * 0.75 {
            figure.rect(Rect::from_center_size(eye, (1.8 * radius, 1.8 * radius)), features);
        } else {
            figure.circle(eye, radius, features);
        }
    }
    figure.line([at(-0.16, 0.21), at(0.16, 0.15)], Stroke::new(0.045 * side, features));
}
