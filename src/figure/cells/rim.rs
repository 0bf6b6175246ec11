//! Edges the large patches of a board, in place of an outline that is too fine to draw.

use super::CellWindow;
use crate::engine::size::Size;
use crate::figure::{Colour, Palette};

/// A patch gets a rim if it holds a square that reaches this many dots from its middle, so that
/// small patches keep their own colour.
const REACH: usize = 4;
const WIDTH: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rim {
    pub colour: Colour,
    /// A patch ends at a wall, but not at the side of a torus.
    pub has_walls: bool,
}

impl Rim {
    pub(super) fn draw(
        self,
        is_in_patch: &[bool],
        board: Size,
        window: &CellWindow,
        palette: Palette,
        dots: &mut [[u8; 4]],
    ) {
        let (area, width, colour) = (window.area, window.dots.columns, palette.rgba(self.colour));
        // The window's own edge is no edge of a patch. Rounding may leave it just short of a wall.
        let walls = |start: f64, end: f64, side: usize| {
            [start, side as f64 - end].map(|gap| self.has_walls && gap < window.cells_per_dot())
        };
        let walls = [walls(area.y0, area.y1, board.rows), walls(area.x0, area.x1, board.columns)];
        let opposite = |mask: &[bool]| mask.iter().map(|is_set| !is_set).collect::<Vec<_>>();
        let gaps = opposite(is_in_patch);
        let middles = opposite(&grown(&gaps, width, REACH, walls));
        let large = grown(&middles, width, REACH, [[false; 2]; 2]);
        let near_gaps = grown(&gaps, width, WIDTH, walls);
        for (dot, is_large, is_near_gap) in itertools::izip!(dots, large, near_gaps) {
            if is_large && is_near_gap {
                *dot = colour;
            }
        }
    }
}

/// Returns a mask spread by `reach` each way. `beyond` is what lies above and below it, then left
/// and right.
fn grown(mask: &[bool], width: usize, reach: usize, beyond: [[bool; 2]; 2]) -> Vec<bool> {
    let along = |line: &[bool], grown: &mut [bool], step: usize, [before, after]: [bool; 2]| {
        let (length, reach) = (line.len(), (reach * step).min(line.len()));
        let or_into = |target: &mut [bool], source: &[bool]| {
            target.iter_mut().zip(source).for_each(|(target, source)| *target |= source);
        };
        for shift in (0..=reach).step_by(step) {
            or_into(&mut grown[shift..], line);
            or_into(grown, &line[shift..]);
        }
        grown[..reach].iter_mut().for_each(|place| *place |= before);
        grown[length - reach..].iter_mut().for_each(|place| *place |= after);
    };
    let (mut taller, mut wider) = (vec![false; mask.len()], vec![false; mask.len()]);
    along(mask, &mut taller, width, beyond[0]);
    for (row, grown) in taller.chunks(width).zip(wider.chunks_mut(width)) {
        along(row, grown, 1, beyond[1]);
    }
    wider
}
