//! The classic game's P-positions, drawn over any grid: Proposition 1.1 of the paper.

use crate::engine::size::Size;
use crate::engine::wythoff::rules::{Position, golden_pairs};
use crate::figure::{Colour, Figure, Key, Lens, Stroke};
use crate::games::wythoff::board;

const FINE: Stroke = Stroke::new(1.3, Colour::TEXT);
/// A ring's radius is this share of a cell's side.
const RING: f64 = 0.42;
/// Rings on smaller cells would run together.
const MIN_RINGED_CELL: f64 = 4.0;

/// Where cells hold numbers the line is broad and pale, so that they can be read over it.
fn line(lens: &Lens) -> Stroke {
    if lens.scale < board::MIN_DRAWN_CELL {
        FINE
    } else {
        Stroke::new((lens.scale * 0.18).min(8.0), Colour::HIGHLIGHT.faded(0.5))
    }
}

pub fn draw_lines(figure: &mut Figure, lens: &Lens, size: Size) {
    let phi = std::f64::consts::GOLDEN_RATIO;
    figure.clipped(lens.in_view(size), |figure| {
        // Cut to the view, which may be a small part of a long line.
        let seen = lens.visible().inflate(0.5, 0.5);
        for slope in [phi, 1.0 / phi] {
            let from = (seen.x0 - 0.5).max((seen.y0 - 0.5) / slope).max(0.0);
            let to = (seen.x1 - 0.5).min((seen.y1 - 0.5) / slope).max(from);
            figure.line([from, to].map(|n| lens.at((n + 0.5, n * slope + 0.5))), line(lens));
        }
    });
}

pub fn draw_pairs(figure: &mut Figure, lens: &Lens, size: Size) {
    if lens.scale < MIN_RINGED_CELL {
        return;
    }
    let (rows, columns) = lens.visible_cells(size);
    let pairs = golden_pairs().take_while(|pair| pair.n < rows.end.max(columns.end));
    let ring = Stroke::new((lens.scale * 0.05).clamp(1.0, 2.5), Colour::TEXT);
    figure.clipped(lens.pane, |figure| {
        for Position { m, n } in pairs.flat_map(|pair| [pair, Position::new(pair.n, pair.m)]) {
            if rows.contains(&m) && columns.contains(&n) {
                figure.circle(lens.cell(m, n).center(), (lens.scale * RING).max(3.5), ring);
            }
        }
    });
}

pub fn keys(lens: &Lens) -> Vec<Key> {
    let pairs = r"$(\lfloor s\varphi \rfloor, \lfloor s\varphi \rfloor + s)$";
    let mut keys = vec![Key::line(line(lens), r"slopes $\varphi^{\pm 1}$")];
    if lens.scale >= MIN_RINGED_CELL {
        keys.push(Key::dot(FINE, pairs));
    }
    keys
}
