//! The perimeter on the board, and how its edges move when a cell falls.

use std::f64::consts::FRAC_PI_2;

use itertools::Itertools;

use super::drawing::NEWEST;
use super::patch::{FILLED, Patch, towards};
use crate::engine::zombies::rules::{Cell, Side};
use crate::figure::{Colour, Figure, Point, Rect, Stroke, Vec2};

/// A still shows where each edge went only in cells of this many points.
const MIN_EXPLAINED: f64 = 34.0;

/// This is what becomes of one edge when a cell falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A covered edge moves to a side that is now exposed.
    Moves { from: Side, to: Side },
    /// A covered edge cancels with another. They meet in the middle of the cell, or on a side that
    /// it shares with a cell that falls with it.
    Cancels { from: Side, on: Option<Side> },
    /// A cell with one infected neighbour exposes more edges than it covers.
    Appears(Side),
}

fn is_opposite(one: Side, other: Side) -> bool {
    towards(one) == -towards(other)
}

/// Accounts for the edges of a cell whose `covered` sides had zombies behind them, and whose
/// `exposed` sides still have none. Behind its other sides, cells fall in the same step.
pub fn fates(mut covered: Vec<Side>, exposed: &[Side]) -> Vec<Fate> {
    let is_shared = |side: &Side| !covered.contains(side) && !exposed.contains(side);
    let shared = Side::ALL.into_iter().filter(is_shared).collect_vec();
    // Of three, the middle one goes straight across, which leaves a pair that face each other.
    let goes_across = covered.len() == 3;
    let mut take = |to: Side| {
        let best = covered.iter().position_min_by_key(|&from| is_opposite(from, to) != goes_across);
        best.map(|index| covered.remove(index))
    };
    let moved = |&to: &Side| take(to).map_or(Fate::Appears(to), |from| Fate::Moves { from, to });
    let mut fates = exposed.iter().map(moved).collect_vec();
    fates.extend(
        shared.into_iter().filter_map(|on| Some(Fate::Cancels { from: take(on)?, on: Some(on) })),
    );
    fates.extend(covered.into_iter().map(|from| Fate::Cancels { from, on: None }));
    fates
}

/// The ends of an edge, about the middle of a cell whose sides are 1 long.
type Edge = [Vec2; 2];

fn edge(side: Side) -> Edge {
    [-0.5, 0.5].map(|way| towards(side) * 0.5 + towards(side).turn_90() * way)
}

/// An edge swings like a gate to the next side, and slides to the opposite one.
fn on_the_way(from: Side, to: Side, share: f64) -> Edge {
    let (out, next) = (towards(from), towards(to));
    if is_opposite(from, to) {
        return edge(from).map(|end| end + next * share);
    }
    let (hinge, turned) = ((out + next) * 0.5, Vec2::from_angle(share * FRAC_PI_2));
    [hinge, hinge - next * turned.x - out * turned.y]
}

fn shrunk([one, other]: Edge, length: f64) -> Edge {
    [one.lerp(other, 0.5 - length / 2.0), one.lerp(other, 0.5 + length / 2.0)]
}

pub struct Fence<'a> {
    pub patch: Patch<'a>,
    pub colour: Colour,
    /// Edges have this colour while they move.
    pub moving: Colour,
}

impl Fence<'_> {
    fn width(&self) -> f64 {
        (self.patch.lens.scale * 0.1).clamp(1.0, 9.0)
    }

    fn placed(&self, cell: Cell, edge: Edge) -> [Point; 2] {
        edge.map(|end| self.patch.rect(cell).center() + end * self.patch.lens.scale)
    }

    fn is_exposed(&self, cell: Cell, side: Side, step: usize) -> bool {
        self.patch.is_infected(cell, step) && !self.patch.is_infected_across(cell, side, step)
    }

    fn fates(&self, cell: Cell) -> Vec<Fate> {
        let step = self.patch.moment.step;
        let covered = Side::ALL
            .into_iter()
            .filter(|&side| self.patch.is_infected_across(cell, side, step - 1));
        let exposed = Side::ALL.into_iter().filter(|&side| self.is_exposed(cell, side, step));
        fates(covered.collect(), &exposed.collect_vec())
    }

    fn post(&self, figure: &mut Figure, [from, to]: [Point; 2], colour: Colour) {
        let half = self.width() / 2.0;
        figure.rect(Rect::from_points(from, to).inflate(half, half), colour);
    }

    /// Draws the edges that are exposed at both steps. Those in line are joined, which keeps
    /// exports small.
    pub fn draw_standing(&self, figure: &mut Figure, steps: [usize; 2]) {
        for side in Side::ALL {
            let stands =
                |cell: &Cell| steps.iter().dedup().all(|&step| self.is_exposed(*cell, side, step));
            let mut exposed = self.patch.cells().filter(stands).collect_vec();
            let upright = matches!(side, Side::Left | Side::Right);
            if upright {
                exposed.sort_unstable_by_key(|&(row, column)| (column, row));
            }
            let next =
                |(row, column): Cell| if upright { (row + 1, column) } else { (row, column + 1) };
            for run in exposed.chunk_by(|&cell, &other| next(cell) == other) {
                let [[a, b], [c, d]] =
                    [run[0], run[run.len() - 1]].map(|cell| self.placed(cell, edge(side)));
                let whole = Rect::from_points(a, b).union(Rect::from_points(c, d));
                self.post(figure, [whole.origin(), Point::new(whole.x1, whole.y1)], self.colour);
            }
        }
    }

    /// Draws the whole perimeter, with any edges that are on the move.
    pub fn draw(&self, figure: &mut Figure) {
        let moment = self.patch.moment;
        let before = moment.step.saturating_sub(usize::from(moment.phase < 1.0));
        self.draw_standing(figure, [before, moment.step]);
        if moment.phase >= 1.0 {
            return;
        }
        let (gone, left) = (moment.between(FILLED - 0.1, 0.85), 1.0 - moment.between(0.8, 1.0));
        for cell in self.patch.falling_at(moment.step) {
            for fate in self.fates(cell) {
                let edge = match fate {
                    Fate::Moves { from, to } => on_the_way(from, to, gone),
                    Fate::Cancels { from, on: Some(on) } => {
                        shrunk(on_the_way(from, on, gone), left)
                    }
                    Fate::Cancels { from, on: None } => {
                        shrunk(edge(from).map(|end| end - towards(from) * gone / 2.0), left)
                    }
                    Fate::Appears(side) => shrunk(edge(side), gone),
                };
                figure.line(self.placed(cell, edge), Stroke::new(self.width(), self.moving));
            }
        }
    }

    /// Shows in a still what a single infection did: where its edges were, and where they went.
    pub fn draw_exchange(&self, figure: &mut Figure, cell: Cell) {
        let scale = self.patch.lens.scale;
        let dashed = Stroke {
            dash: Some(scale / 9.0),
            ..Stroke::new((0.6 * self.width()).max(1.5), self.moving)
        };
        let ink = Stroke::new((scale / 45.0).clamp(1.5, 3.5), NEWEST.label());
        for fate in self.fates(cell) {
            let (old, new) = match fate {
                Fate::Moves { from, to } => (Some(from), Some(to)),
                Fate::Cancels { from, .. } => (Some(from), None),
                Fate::Appears(side) => (None, Some(side)),
            };
            old.inspect(|&side| figure.line(self.placed(cell, edge(side)), dashed));
            new.inspect(|&side| self.post(figure, self.placed(cell, edge(side)), self.moving));
            let Some(from) = old.filter(|_| scale >= MIN_EXPLAINED) else { continue };
            let at = |offset: Vec2| self.patch.rect(cell).center() + offset * scale;
            let out = towards(from);
            match new {
                // The arrows keep to the rim of the cell, clear of its face.
                Some(to) if is_opposite(from, to) => figure
                    .arrow([0.42, -0.42].map(|along| at(out * along + out.turn_90() * 0.33)), ink),
                Some(to) => {
                    let swept = (1..=7).map(|part| on_the_way(from, to, f64::from(part) / 8.0));
                    figure.arrow(swept.map(|[hinge, end]| at(hinge.lerp(end, 0.36))), ink);
                }
                None => {
                    for stroke in [Vec2::new(0.07, 0.07), Vec2::new(0.07, -0.07)] {
                        figure.line([at(out * 0.39 - stroke), at(out * 0.39 + stroke)], ink);
                    }
                }
            }
        }
    }
}
