//! The classic game's P-positions, drawn over any grid: Proposition 1.1 of the paper.

use crate::figure::{Colour, Figure, Lens, Stroke, Swatch};
use crate::games::wythoff::board::{self, Key};
use crate::games::wythoff::rules::{Position, golden_pairs};
use crate::math::size::Size;

const LINE: Stroke = Stroke::new(1.3, Colour::TEXT);
/// Rings on smaller cells would run together.
const SMALLEST_RINGED_CELL: f64 = 4.0;

pub fn draw(figure: &mut Figure, lens: &Lens, size: Size) {
    let phi = std::f64::consts::GOLDEN_RATIO;
    let clip = board::outline(lens, size).intersect(lens.pane);
    figure.clipped(clip, |figure| {
        // Cut to the view, since a dashed line is drawn dash by dash.
        let seen = lens.visible();
        for slope in [phi, 1.0 / phi] {
            let from = (seen.x0 - 0.5).max((seen.y0 - 0.5) / slope).max(0.0);
            let to = (seen.x1 - 0.5).min((seen.y1 - 0.5) / slope).max(from);
            figure.line([from, to].map(|n| lens.at((n + 0.5, n * slope + 0.5))), LINE.dashed());
        }
        if lens.scale < SMALLEST_RINGED_CELL {
            return;
        }
        let (rows, columns) = lens.visible_cells(size);
        let pairs = golden_pairs().take_while(|pair| pair.n < rows.end.max(columns.end));
        for Position { m, n } in pairs.flat_map(|pair| [pair, Position::new(pair.n, pair.m)]) {
            if rows.contains(&m) && columns.contains(&n) {
                let ring = Stroke::new((lens.scale * 0.05).clamp(1.0, 2.5), Colour::TEXT);
                figure.circle(lens.cell(m, n).center(), (lens.scale * 0.42).max(3.5), ring);
            }
        }
    });
}

pub fn keys(lens: &Lens) -> Vec<Key> {
    let pairs = r"$(\lfloor s\varphi \rfloor, \lfloor s\varphi \rfloor + s)$";
    let mut keys =
        vec![Key::Swatch(Swatch::Line(LINE.dashed()), r"slopes $\varphi^{\pm 1}$".into())];
    if lens.scale >= SMALLEST_RINGED_CELL {
        keys.push(Key::Swatch(Swatch::Dot(LINE.into()), pairs.into()));
    }
    keys
}
