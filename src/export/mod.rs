//! Figures and data in every format.
//!
//! A figure is first flattened into a [`drawing::Drawing`], which holds only what shows, in the
//! file's own units and colours. Each format then only has to write that down.

mod animation;
mod ascii;
mod clip;
mod drawing;
mod indexed;
mod latex;
mod pdf;
mod plain;
mod raster;
mod spreadsheet;
mod svg;

use std::fmt::Display;
use std::io;

pub use animation::Animation;
pub use ascii::ascii_signs;
pub use drawing::Canvas;
pub use latex::{tabular, tikz};
pub use pdf::Pdf;
pub use plain::plain;
pub use raster::{pixels, png};
pub use spreadsheet::csv;
pub use svg::svg;

use crate::engine::work::Cancelled;

/// Notes tell the user how a written file falls short, as when a run was thinned.
pub type Notes = Vec<String>;

impl From<Cancelled> for io::Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::other(cancelled)
    }
}

/// Shows a number to at most three decimal places, which is finer than any printer.
fn rounded(number: f64) -> impl Display {
    // Adding zero turns −0 into 0.
    (number * 1000.0).round() / 1000.0 + 0.0
}
