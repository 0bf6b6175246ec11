//! Where the pieces lie, in board units, once they have parted.
//!
//! Each piece sits in the middle of its own place in a slightly enlarged bar. So pieces never
//! overlap, and a break moves only the two parts that it makes.

use crate::engine::rectangle::rules::{Bar, Break, Piece};
use crate::engine::size::Size;
use crate::figure::{Point, Rect, Vec2};

const SPREAD: f64 = 1.15;

/// Returns the room that a bar needs when it is in single squares.
pub fn extent(size: Size) -> Rect {
    Rect::new(0.0, 0.0, size.columns as f64 * SPREAD, size.rows as f64 * SPREAD)
}

fn unbroken(piece: Piece) -> Rect {
    let size = (piece.size.columns as f64, piece.size.rows as f64);
    Rect::from_origin_size((piece.left as f64, piece.top as f64), size)
}

/// Returns how far a piece has moved from its place in the unbroken bar.
pub fn drift(piece: Piece) -> Vec2 {
    unbroken(piece).center().to_vec2() * (SPREAD - 1.0)
}

pub fn place(piece: Piece) -> Rect {
    unbroken(piece) + drift(piece)
}

pub fn ends(piece: Piece, line: Break) -> [Point; 2] {
    let Rect { x0, y0, x1, y1 } = unbroken(piece);
    let ends = match line {
        Break::Below(row, _) => [(x0, row as f64 + 1.0), (x1, row as f64 + 1.0)],
        Break::RightOf(_, column) => [(column as f64 + 1.0, y0), (column as f64 + 1.0, y1)],
    };
    ends.map(|end| Point::from(end) + drift(piece))
}

pub fn break_near(bar: &Bar, point: Point) -> Option<Break> {
    let piece = *bar.pieces().iter().find(|&&piece| place(piece).contains(point))?;
    let distance = |&line: &Break| {
        let offset = ends(piece, line)[0] - point;
        if matches!(line, Break::Below(..)) { offset.y.abs() } else { offset.x.abs() }
    };
    piece.breaks().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
