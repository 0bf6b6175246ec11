//! From values to colours.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::SolvedGrid;
use crate::figure::{Colour, Key};

pub const MODULI: RangeInclusive<u16> = 2..=255;

/// A colouring says what a cell's colour shows. P-positions stand out in all but the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colouring {
    #[default]
    Value,
    Zeros,
    /// The colour shows the value's remainder on division by this.
    Modulo(u16),
    /// The colour shows g(m,n) − n.
    Offset,
    /// Neither colours nor numbers show.
    Hidden,
}

impl Colouring {
    pub fn check(self) -> Result<(), String> {
        let (least, most) = MODULI.into_inner();
        match self {
            Self::Modulo(modulus) if !MODULI.contains(&modulus) => {
                Err(format!("a modulus is from {least} to {most}, not {modulus}"))
            }
            _ => Ok(()),
        }
    }
}

/// A shading is a colouring stretched over the values that occur.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shading {
    pub colouring: Colouring,
    pub(super) largest: u16,
    widest_offset: u16,
    /// Faded colours let one cell's options stand out.
    pub(super) faded: bool,
}

/// These two places in the palette come after those of the scale.
pub(super) const ZERO: u8 = 255;
pub(super) const BLANK: u8 = 254;
const SCALE_END: u8 = 252;

/// A shading's places in the palette are listed, since dividing for each cell would be slow.
pub(super) enum Places {
    ByValue(Vec<u8>),
    /// The offset 0 is in the middle of the list.
    ByOffset(Vec<u8>),
}

impl Places {
    /// Looks up a stretch of a row that starts in column `first`.
    pub fn fill(&self, first: usize, values: &[u16], indices: &mut [u8]) {
        let cells = indices.iter_mut().zip(values.iter().map(|&value| usize::from(value)));
        match self {
            Self::ByValue(places) => cells.for_each(|(index, value)| *index = places[value]),
            Self::ByOffset(places) => {
                for (n, (index, value)) in (first..).zip(cells) {
                    *index = if value == 0 { ZERO } else { places[places.len() / 2 + value - n] };
                }
            }
        }
    }
}

impl Shading {
    pub fn new(colouring: Colouring, solved: Option<&SolvedGrid>) -> Self {
        Self {
            colouring,
            largest: solved.map_or(0, |solved| solved.summary.max),
            widest_offset: solved.map_or(0, |solved| solved.widest_offset),
            faded: false,
        }
    }

    /// Widens the scale, so that two tables side by side can share it.
    pub fn covering(self, other: Self) -> Self {
        Self {
            largest: self.largest.max(other.largest),
            widest_offset: self.widest_offset.max(other.widest_offset),
            ..self
        }
    }

    /// Returns the place in the palette of a value in column `n`.
    fn index(self, n: usize, value: u16) -> u8 {
        let scaled = |part: u32, whole: u32| (part * u32::from(SCALE_END) / whole.max(1)) as u8;
        match self.colouring {
            Colouring::Hidden => BLANK,
            _ if value == 0 => ZERO,
            Colouring::Zeros => BLANK,
            Colouring::Value => scaled(u32::from(value) - 1, u32::from(self.largest.max(1)) - 1),
            Colouring::Modulo(modulus) => scaled((value % modulus).into(), u32::from(modulus) - 1),
            Colouring::Offset => {
                let widest = u32::from(self.widest_offset.max(1));
                scaled(u32::from(value) + widest - n as u32, 2 * widest)
            }
        }
    }

    pub(super) fn places(self) -> Places {
        let widest = self.widest_offset;
        if self.colouring == Colouring::Offset {
            // Seen from a column this far along, every offset belongs to a value other than 0.
            let (column, values) = (usize::from(widest) + 1, 1..=2 * widest + 1);
            Places::ByOffset(values.map(|value| self.index(column, value)).collect())
        } else {
            Places::ByValue((0..=self.largest).map(|value| self.index(0, value)).collect())
        }
    }

    pub(super) fn palette(self, index: u8) -> Colour {
        let fraction = f64::from(index) / f64::from(SCALE_END);
        let colour = match (index, self.colouring) {
            (BLANK, _) => Colour::SURFACE,
            // The highlight is one end of the diverging scale.
            (ZERO, Colouring::Offset) => Colour::TEXT,
            (ZERO, _) => Colour::HIGHLIGHT,
            (_, Colouring::Offset) => Colour::diverging(2.0 * fraction - 1.0),
            _ => Colour::ramp(fraction),
        };
        match index {
            ZERO if self.faded => colour.tint(0.6),
            ..=SCALE_END if self.faded => colour.tint(0.35),
            _ => colour,
        }
    }

    pub fn colour(self, n: usize, value: u16) -> Colour {
        self.palette(self.index(n, value))
    }

    pub fn keys(self) -> Vec<Key> {
        let scale = |name: &str, low: i32, high: i32| {
            let steps = (high - low).clamp(1, 24);
            let colour = |step| self.palette((step * i32::from(SCALE_END) / steps) as u8);
            let colours = (0..=steps.min(high - low)).map(colour).collect();
            Key::scale(name, low, high, colours)
        };
        let zero = Key::square(self.palette(ZERO), "P-position");
        let widest = i32::from(self.widest_offset.max(1));
        match self.colouring {
            Colouring::Hidden => Vec::new(),
            Colouring::Zeros => vec![zero],
            Colouring::Value if self.largest == 0 => vec![zero],
            Colouring::Value => vec![zero, scale("$g$", 1, self.largest.into())],
            Colouring::Modulo(modulus) => {
                vec![zero, scale(&format!(r"$g \bmod {modulus}$"), 0, i32::from(modulus) - 1)]
            }
            Colouring::Offset => vec![zero, scale("$g - n$", -widest, widest)],
        }
    }
}
