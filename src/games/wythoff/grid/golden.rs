//! The classic game's P-positions, drawn over any grid: Proposition 1.1 of the paper.

use crate::figure::{Colour, Figure, Lens, Point, Stroke, Swatch};
use crate::games::wythoff::board::{self, Key};
use crate::games::wythoff::rules::{Position, golden_pairs};
use crate::math::size::Size;

const LINE: Stroke = Stroke::new(1.3, Colour::TEXT);
/// The radius of a ring, in cells.
const RING: f64 = 0.42;
/// Rings on smaller cells would run together.
const SMALLEST_RINGED_CELL: f64 = 4.0;

pub fn draw(figure: &mut Figure, lens: &Lens, size: Size) {
    let phi = std::f64::consts::GOLDEN_RATIO;
    let clip = board::outline(lens, size).intersect(lens.pane);
    figure.clipped(clip, |figure| {
        // Cut to the view, which may be a small part of a long line.
        let seen = lens.visible();
        for slope in [phi, 1.0 / phi] {
            let from = (seen.x0 - 0.5).max((seen.y0 - 0.5) / slope).max(0.0);
            let to = (seen.x1 - 0.5).min((seen.y1 - 0.5) / slope).max(from);
            draw_line(figure, lens, [from, to].map(|n| Point::new(n + 0.5, n * slope + 0.5)));
        }
        if lens.scale < SMALLEST_RINGED_CELL {
            return;
        }
        let (rows, columns) = lens.visible_cells(size);
        let pairs = golden_pairs().take_while(|pair| pair.n < rows.end.max(columns.end));
        for Position { m, n } in pairs.flat_map(|pair| [pair, Position::new(pair.n, pair.m)]) {
            if rows.contains(&m) && columns.contains(&n) {
                let ring = Stroke::new((lens.scale * 0.05).clamp(1.0, 2.5), Colour::TEXT);
                figure.circle(lens.cell(m, n).center(), (lens.scale * RING).max(3.5), ring);
            }
        }
    });
}

/// On cells large enough to hold a number, the line stops short of it.
fn draw_line(figure: &mut Figure, lens: &Lens, [from, to]: [Point; 2]) {
    if lens.scale < board::SMALLEST_DRAWN_CELL {
        return figure.line([from, to].map(|end| lens.at(end)), LINE);
    }
    let samples = (from.distance(to) * lens.scale) as usize + 1;
    let points: Vec<Point> =
        (0..=samples).map(|k| from.lerp(to, k as f64 / samples as f64)).collect();
    let covers_number = |point: &Point| point.distance(point.floor() + (0.5, 0.5)) < RING;
    for piece in points.split(covers_number).filter(|piece| piece.len() > 1) {
        figure.line([piece[0], piece[piece.len() - 1]].map(|end| lens.at(end)), LINE);
    }
}

pub fn keys(lens: &Lens) -> Vec<Key> {
    let pairs = r"$(\lfloor s\varphi \rfloor, \lfloor s\varphi \rfloor + s)$";
    let mut keys = vec![Key::Swatch(Swatch::Line(LINE), r"slopes $\varphi^{\pm 1}$".into())];
    if lens.scale >= SMALLEST_RINGED_CELL {
        keys.push(Key::Swatch(Swatch::Dot(LINE.into()), pairs.into()));
    }
    keys
}
