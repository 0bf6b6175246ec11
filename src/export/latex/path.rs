//! Shows points and outlines in TikZ's notation.

use std::fmt::{self, Display};

use kurbo::{BezPath, PathEl, QuadBez};

use crate::export::Rounded;
use crate::figure::{Point, Rect};

pub struct Coordinate(pub Point);

impl Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", Rounded(self.0.x), Rounded(self.0.y))
    }
}

pub struct Rectangle(pub Rect);

impl Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} rectangle {}",
            Coordinate(self.0.origin()),
            Coordinate(Point::new(self.0.x1, self.0.y1))
        )
    }
}

pub struct TikzPath(pub BezPath);

impl Display for TikzPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut from = Point::ZERO;
        for (index, element) in self.0.iter().enumerate() {
            // TeX reads a line at a time into a buffer of fixed size.
            f.write_str(if index % 6 == 5 { "\n  " } else { " " })?;
            let mut curve = |a, b, to| {
                write!(
                    f,
                    ".. controls {} and {} .. {}",
                    Coordinate(a),
                    Coordinate(b),
                    Coordinate(to)
                )
            };
            match element {
                PathEl::QuadTo(a, to) => {
                    let cubic = QuadBez::new(from, a, to).raise();
                    curve(cubic.p1, cubic.p2, to)?;
                }
                PathEl::CurveTo(a, b, to) => curve(a, b, to)?,
                PathEl::MoveTo(to) => Coordinate(to).fmt(f)?,
                PathEl::LineTo(to) => write!(f, "-- {}", Coordinate(to))?,
                PathEl::ClosePath => f.write_str("-- cycle")?,
            }
            from = element.end_point().unwrap_or(from);
        }
        Ok(())
    }
}
