//! Points and outlines in TikZ's notation.

use std::fmt::{self, Display};

use kurbo::{BezPath, PathEl, QuadBez};

use crate::export::Short;
use crate::figure::{Point, Rect};

pub struct At(pub Point);

impl Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", Short(self.0.x), Short(self.0.y))
    }
}

pub struct Rectangle(pub Rect);

impl Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rectangle {}", At(self.0.origin()), At(Point::new(self.0.x1, self.0.y1)))
    }
}

pub struct Steps(pub BezPath);

impl Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut from = Point::ZERO;
        for (index, element) in self.0.iter().enumerate() {
            // TeX reads a line at a time into a buffer of fixed size.
            f.write_str(if index % 6 == 5 { "\n  " } else { " " })?;
            let mut curve =
                |a, b, to| write!(f, ".. controls {} and {} .. {}", At(a), At(b), At(to));
            match element {
                PathEl::QuadTo(a, to) => {
                    let cubic = QuadBez::new(from, a, to).raise();
                    curve(cubic.p1, cubic.p2, to)?;
                }
                PathEl::CurveTo(a, b, to) => curve(a, b, to)?,
                PathEl::MoveTo(to) => At(to).fmt(f)?,
                PathEl::LineTo(to) => write!(f, "-- {}", At(to))?,
                PathEl::ClosePath => f.write_str("-- cycle")?,
            }
            from = element.end_point().unwrap_or(from);
        }
        Ok(())
    }
}
