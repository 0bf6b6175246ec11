//! Cuts shapes down to a rectangle. A line across a board that is zoomed far in may be millions of
//! points long, which TeX cannot count and a dasher would never finish.

use itertools::Itertools;

use crate::figure::{Point, Rect};

/// Measures how far a point lies inside each side of `room`. A negative depth is outside.
fn depths(room: Rect, point: Point) -> [f64; 4] {
    [point.x - room.x0, room.x1 - point.x, point.y - room.y0, room.y1 - point.y]
}

/// Returns the stretches of a line that lie in `room`.
pub fn line(points: impl Iterator<Item = Point>, room: Rect) -> Vec<Vec<Point>> {
    let mut stretches: Vec<Vec<Point>> = Vec::new();
    let segments = points.dedup().tuple_windows();
    for (from, to) in segments.filter_map(|(from, to)| segment(from, to, room)) {
        match stretches.last_mut() {
            Some(stretch) if stretch.last() == Some(&from) => stretch.push(to),
            _ => stretches.push(vec![from, to]),
        }
    }
    stretches
}

fn segment(mut from: Point, mut to: Point, room: Rect) -> Option<(Point, Point)> {
    for side in 0..4 {
        let (start, end) = (depths(room, from)[side], depths(room, to)[side]);
        let crossing = from.lerp(to, start / (start - end));
        match (start >= 0.0, end >= 0.0) {
            (true, true) => {}
            (true, false) => to = crossing,
            (false, true) => from = crossing,
            (false, false) => return None,
        }
    }
    (from.is_finite() && to.is_finite()).then_some((from, to))
}

/// Returns the part of a convex polygon that lies in `room`.
pub fn polygon(mut corners: Vec<Point>, room: Rect) -> Vec<Point> {
    for side in 0..4 {
        let mut kept = Vec::with_capacity(corners.len() + 1);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (start, end) = (depths(room, from)[side], depths(room, to)[side]);
            kept.extend((start >= 0.0).then_some(from));
            if (start >= 0.0) != (end >= 0.0) {
                kept.push(from.lerp(to, start / (start - end)));
            }
        }
        corners = kept;
    }
    corners.retain(|corner| corner.is_finite());
    corners
}
