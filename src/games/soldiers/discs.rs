//! A weight drawn as the area of a disc, and the discs of a jump as they merge.

use super::board::{self, FRESH, Pane, SOLDIER, TARGET};
use crate::engine::soldiers::lattice::Cell;
use crate::figure::{Colour, Figure, Moment, Paint, Point, Stroke, Text};

/// A soldier stands on a counter, which shows even when its weight is too small to see.
pub const COUNTER: Paint =
    Paint { fill: Some(SOLDIER.tint(0.08)), stroke: Some(Stroke::new(1.2, SOLDIER.tint(0.6))) };
/// A weight of 1 has this radius, in board units.
const RADIUS_OF_ONE: f64 = 0.6;
/// In cells of fewer points a label lies over a paler disc, so that it can still be read.
const MIN_LABELLED_APART: f64 = 60.0;
/// By this phase of a jump the discs are one, and the waste starts to drop out.
pub const MERGED: f64 = 0.55;

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub at: Point,
    pub weight: f64,
}

impl Disc {
    /// `unit` is the radius of a weight of 1.
    pub fn radius(self, unit: f64) -> f64 {
        unit * self.weight.max(0.0).sqrt()
    }
}

/// A flight is a jump as discs: the jumper, those that it removes, and what it weighs on landing.
pub struct Flight {
    pub from: Disc,
    pub removed: Vec<Disc>,
    pub to: Disc,
}

/// Unless the jump gains weight, these discs always have the same area between them.
pub struct MidFlight {
    pub jumper: Disc,
    pub removed: Vec<Disc>,
    pub waste: Option<Disc>,
}

impl Flight {
    /// Returns the weight that the jump loses, which is negative if it gains.
    pub fn loss(&self) -> f64 {
        let joint = self.from.weight + self.removed.iter().map(|disc| disc.weight).sum::<f64>();
        // A real change is a fair share of the weights; anything less is rounding.
        if (joint - self.to.weight).abs() > 1e-9 * joint { joint - self.to.weight } else { 0.0 }
    }

    pub fn at(&self, moment: Moment) -> MidFlight {
        let (merged, shed) = (moment.between(0.2, MERGED), moment.between(MERGED, 1.0));
        let path = |phase| board::along(self.from.at, self.to.at, phase);
        let (at, lost) = (path(moment.phase), self.loss() * shed);
        let taken: f64 = self.removed.iter().map(|disc| disc.weight * merged).sum();
        let drawn_in = |disc: &Disc| Disc {
            at: disc.at.lerp(at, merged),
            weight: disc.weight * (1.0 - merged),
        };
        // The waste comes to rest on a cell that the jump has emptied.
        let floor = self.removed.first().unwrap_or(&self.from).at;
        MidFlight {
            jumper: Disc { at, weight: self.from.weight + taken - lost },
            removed: self.removed.iter().map(drawn_in).collect(),
            waste: (lost > 0.0).then(|| Disc { at: path(MERGED).lerp(floor, shed), weight: lost }),
        }
    }
}

impl MidFlight {
    pub fn draw_waste(&self, figure: &mut Figure, unit: f64) {
        if let Some(waste) = self.waste {
            figure.hatched_disc(waste.at, waste.radius(unit));
        }
    }

    pub fn draw(&self, figure: &mut Figure, unit: f64) {
        self.draw_waste(figure, unit);
        for disc in &self.removed {
            figure.circle(disc.at, disc.radius(unit), SOLDIER);
        }
        figure.circle(self.jumper.at, self.jumper.radius(unit), FRESH);
    }
}

impl Pane {
    /// Returns the radius of a weight of 1.
    pub fn unit(&self) -> f64 {
        RADIUS_OF_ONE * self.lens.scale
    }

    /// The target is the outline that a weight of 1 would fill.
    pub fn weighed_target(&self, figure: &mut Figure, cell: Cell) {
        let outline = Stroke::new((self.lens.scale / 20.0).clamp(1.5, 3.0), TARGET);
        figure.circle(self.at(cell), self.unit().max(4.0), (TARGET.tint(0.14), outline));
    }

    /// Draws a weight, with its label inside it or, if it is small, beneath it.
    pub fn weight(
        &self,
        figure: &mut Figure,
        cell: Cell,
        weight: f64,
        colour: Colour,
        label: Option<String>,
    ) {
        let (at, scale) = (self.at(cell), self.lens.scale);
        let radius = Disc { at, weight }.radius(self.unit());
        let Some(label) = label.filter(|_| self.can_label(cell)) else {
            // Far from the target there are thousands of discs that nobody could see.
            if radius > 0.1 {
                figure.circle(at, radius, colour);
            }
            return;
        };
        if scale < MIN_LABELLED_APART {
            figure.circle(at, radius, colour.tint(0.5));
            return self.label(figure, cell, label, Colour::TEXT);
        }
        figure.circle(at, radius, colour);
        let least_radius = if label.len() > 2 { 0.22 } else { 0.16 };
        figure.text(if radius >= least_radius * scale {
            Text::new(label, at).size(0.32 * scale).colour(colour.label()).fit(1.7 * radius)
        } else {
            Text::new(label, at + (0.0, radius + 0.2 * scale)).size(0.27 * scale).fit(0.62 * scale)
        });
    }
}
