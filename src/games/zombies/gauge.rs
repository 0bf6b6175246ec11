//! Perimeters laid out straight, side by side, an edge at a time.

use crate::figure::{Anchor, Colour, Figure, Frame, Layer, Point, Rect, Stroke, Text, grouped};

const THICKNESS: f64 = 11.0;
/// Shorter edges than this, in points, run together into a bar.
const MIN_EDGE: f64 = 4.5;

/// Returns the width that a stage must keep for so many lengths.
pub fn width(lengths: usize) -> f64 {
    16.0 + 54.0 * lengths as f64
}

pub struct Length {
    pub name: String,
    pub edges: usize,
    pub colour: Colour,
    /// The last so many edges take part in an infection.
    pub changing: usize,
    /// So many more edges have cancelled, and show as outlines.
    pub lost: usize,
}

impl Length {
    pub fn new(name: impl Into<String>, edges: usize, colour: Colour) -> Self {
        Self { name: name.into(), edges, colour, changing: 0, lost: 0 }
    }
}

/// Stands the lengths to the right of `left`, against a line at the length that is `needed`. One that
/// is still to come keeps its place.
pub fn draw(
    figure: &mut Figure,
    frame: &Frame,
    left: f64,
    lengths: &[Option<Length>],
    needed: Option<usize>,
) {
    let Some(strip) = frame.gauge() else { return };
    let room = Rect::from_center_size(
        (left.min(strip.x0) + strip.width() / 2.0 + 4.0, strip.center().y),
        (strip.width() - 12.0, strip.height().min(560.0)),
    );
    let heading =
        Text::new("The perimeter, laid out straight", Point::new(room.center().x, room.y0));
    figure.text(heading.small().anchor(Anchor::TOP).wrap(room.width()));
    let (floor, width) = (room.y1 - 38.0, room.width() / lengths.len() as f64);
    let longest = lengths.iter().flatten().map(|it| it.edges + it.lost).fold(1, usize::max);
    let pitch = (floor - room.y0 - 64.0).max(1.0) / longest as f64;
    let y = |edges: usize| floor - pitch * edges as f64;
    if let Some(needed) = needed {
        let ends = [room.x0, room.x1].map(|x| Point::new(x, y(needed)));
        figure.line(ends, Stroke::new(1.5, Colour::TEXT).dashed());
    }
    for (index, length) in lengths.iter().enumerate() {
        let Some(Length { name, edges, colour, changing, lost }) = length else { continue };
        let x = room.x0 + width * (index as f64 + 0.5);
        let piece =
            |low, high| Rect::new(x - THICKNESS / 2.0, y(high), x + THICKNESS / 2.0, y(low));
        if pitch < MIN_EDGE {
            figure.rect(piece(0, *edges), *colour);
            if *lost > 0 {
                figure.hatched_rect(piece(*edges, edges + lost));
            }
        }
        for edge in (0..edges + lost).take_while(|_| pitch >= MIN_EDGE) {
            let rect = piece(edge, edge + 1).inflate(0.0, -(0.1 * pitch).min(2.0));
            match edge {
                _ if edge >= *edges => figure.rounded(rect, 2.5, Stroke::new(1.0, Colour::MUTED)),
                _ if edge + changing >= *edges => figure.rounded(rect, 2.5, Colour::HIGHLIGHT),
                _ => figure.rounded(rect, 2.5, *colour),
            }
        }
        if frame.shows(Layer::Number) {
            // The number keeps clear of the line, which is dashed through the gap above a short one.
            let top = y(edges + lost);
            let near = needed.map(y).filter(|line| (top - 26.0..top).contains(line));
            let number = Text::new(grouped(*edges), Point::new(x, near.unwrap_or(top) - 2.0));
            figure.text(number.size(20.0).bold().anchor(Anchor::BOTTOM).fit(width - 4.0));
        }
        let name = Text::new(name, Point::new(x, floor + 4.0)).size(14.0).anchor(Anchor::TOP);
        figure.text(name.wrap(width + 4.0).fit_height(38.0));
    }
}
