//! Shows points and outlines in TikZ's notation.

use std::fmt::{self, Display};

use kurbo::{BezPath, PathEl, QuadBez};

use crate::export::rounded;
use crate::figure::{Point, Rect};

pub fn coordinate(at: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "({},{})", rounded(at.x), rounded(at.y)))
}

pub fn rectangle(rect: Rect) -> impl Display {
    let [from, to] = [rect.origin(), Point::new(rect.x1, rect.y1)].map(coordinate);
    fmt::from_fn(move |f| write!(f, "{from} rectangle {to}"))
}

pub fn tikz_path(path: BezPath) -> impl Display {
    fmt::from_fn(move |f| {
        let mut from = Point::ZERO;
        for (index, element) in path.iter().enumerate() {
            // TeX reads a line at a time into a buffer of fixed size.
            f.write_str(if index % 6 == 5 { "\n  " } else { " " })?;
            let mut curve = |a, b, to| {
                let [a, b, to] = [a, b, to].map(coordinate);
                write!(f, ".. controls {a} and {b} .. {to}")
            };
            match element {
                PathEl::QuadTo(a, to) => {
                    let cubic = QuadBez::new(from, a, to).raise();
                    curve(cubic.p1, cubic.p2, to)?;
                }
                PathEl::CurveTo(a, b, to) => curve(a, b, to)?,
                PathEl::MoveTo(to) => coordinate(to).fmt(f)?,
                PathEl::LineTo(to) => write!(f, "-- {}", coordinate(to))?,
                PathEl::ClosePath => f.write_str("-- cycle")?,
            }
            from = element.end_point().unwrap_or(from);
        }
        Ok(())
    })
}
