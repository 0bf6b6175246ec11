//! Surfaces that several games share: hatching for what is lost, and chocolate.

use std::f64::consts::FRAC_1_SQRT_2;

use super::{Colour, Figure, Point, Rect, Stroke, Vec2};

const HATCH: Stroke = Stroke::new(1.0, Colour::MUTED);
const HATCH_PITCH: f64 = 5.0;
/// The light falls on chocolate from the top left.
const LIT: Colour = Colour::fixed(0x9c6844, 0x9c6844, 0xb57e56);
const SHADED: Colour = Colour::fixed(0x58321b, 0x58321b, 0x6b4025);
const GROOVE: Colour = Colour::fixed(0x452613, 0x452613, 0x58331c);
/// Smaller squares than this, in points, are flat.
const MIN_MOULDED: f64 = 14.0;

impl Figure {
    pub fn hatched_rect(&mut self, rect: Rect) {
        self.rect(rect, (Colour::PAPER, HATCH));
        // Each stroke is a line x + y = sum, so the strokes stay put while the rectangle grows.
        let (pitch, Rect { x0, y0, x1, y1 }) = (HATCH_PITCH / FRAC_1_SQRT_2, rect);
        for index in ((x0 + y0) / pitch).ceil() as i32..=((x1 + y1) / pitch) as i32 {
            let sum = f64::from(index) * pitch;
            let ends = [x0.max(sum - y1), x1.min(sum - y0)];
            self.line(ends.map(|x| Point::new(x, sum - x)), HATCH);
        }
    }

    pub fn hatched_disc(&mut self, centre: Point, radius: f64) {
        self.circle(centre, radius, (Colour::PAPER, HATCH));
        let (across, strokes) = (Vec2::splat(FRAC_1_SQRT_2), (radius / HATCH_PITCH) as i32);
        for offset in (-strokes..=strokes).map(|index| f64::from(index) * HATCH_PITCH) {
            let half = across.turn_90() * (radius.powi(2) - offset.powi(2)).max(0.0).sqrt();
            self.line([centre + across * offset - half, centre + across * offset + half], HATCH);
        }
    }

    /// Draws one square of a bar. Squares that touch look like one piece, with a groove between.
    pub fn chocolate(&mut self, square: Rect) {
        let unit = square.width();
        // The squares overlap a little, since gaps thinner than a pixel would show as stripes.
        self.rect(square.inset(0.25), GROOVE);
        if unit < MIN_MOULDED {
            return self.rect(square.inset(-0.08 * unit), Colour::CHOCOLATE);
        }
        let (foot, top) = (square.inset(-0.04 * unit), square.inset(-0.16 * unit));
        let Rect { x0, y0, x1, y1 } = foot;
        self.rect(foot, SHADED);
        self.polygon([(x0, y0), (x1, y0), (x0, y1)].map(Point::from), LIT);
        self.rounded(top, 0.03 * unit, Colour::CHOCOLATE);
    }
}
