//! The choices that shape an export.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Format, Outcome, PublishError};
use crate::engine::text::is_digits;
use crate::export::Canvas;
use crate::figure::{Figure, Palette, Switches, Vec2};
use crate::talk::Answers;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// With no size, the figure keeps its own.
    pub size: Option<Dimensions>,
    pub palette: Palette,
    /// A bare export leaves out the title, the words under a board and the timeline's cursor.
    pub bare: bool,
    /// These stand in for the board's own.
    pub switches: Option<Switches>,
    /// A board or plot is laid out this many times larger, so more fits and words are smaller.
    pub detail: f64,
    pub pages: Pages,
    pub paper: Paper,
    /// A handout has this many slides to a sheet.
    pub per_sheet: usize,
    pub answers: Answers,
    pub max_frames: usize,
    /// This is in steps a second. With no speed, one is chosen to suit the length of the run.
    pub speed: Option<f64>,
}

impl Options {
    pub const DETAIL: RangeInclusive<f64> = 0.75..=4.0;
    pub const FRAMES: RangeInclusive<usize> = 2..=2000;
    pub const PER_SHEET: RangeInclusive<usize> = 1..=8;
    pub const SPEED: RangeInclusive<f64> = 0.1..=50.0;

    /// Returns the figure's own page, or one of that area in the chosen shape.
    pub(super) fn page(&self, own: Vec2) -> Vec2 {
        let Some(Dimensions { width, height: Some(height) }) = self.size else { return own };
        let aspect = (f64::from(width) / f64::from(height)).clamp(0.25, 4.0);
        let height = (own.x * own.y / aspect).sqrt().max(own.x.min(480.0) / aspect);
        Vec2::new(height * aspect, height)
    }

    pub(super) fn pixel_to_a_point(&self, figure: &Figure) -> Canvas {
        Canvas { width: figure.width as u32, height: figure.height as u32, palette: self.palette }
    }

    pub(super) fn canvas(&self, figure: &Figure, format: Format) -> Outcome<Canvas> {
        let limit = format.max_side();
        let usual = format.usual_scale().min(f64::from(limit) / figure.width.max(figure.height));
        let width = self.size.map_or((figure.width * usual) as u32, |size| size.width);
        let in_proportion = (f64::from(width) * figure.height / figure.width).round().max(1.0);
        let height = self.size.and_then(|size| size.height).unwrap_or(in_proportion as u32);
        if self.size.is_some() && width.max(height) > limit {
            let size = Dimensions { width, height: Some(height) };
            return Err(PublishError::TooLarge { size, limit, format });
        }
        Ok(Canvas { width, height, palette: self.palette })
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: None,
            palette: Palette::Print,
            bare: false,
            switches: None,
            detail: 1.0,
            pages: Pages::Slides,
            paper: Paper::A4,
            per_sheet: 6,
            answers: Answers::Shown,
            max_frames: 300,
            speed: None,
        }
    }
}

/// This says what a talk's PDF has a page for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Pages {
    /// Each slide at the step that stands for it
    Slides,
    /// Each slide with all its words, and its board as it starts
    Starts,
    /// Each press, to present from
    Steps,
    /// Several slides to a sheet of paper
    Handout,
    /// A sheet for each slide, with its notes
    Notes,
    /// The puzzles, with blank boards for a pencil
    Worksheet,
    /// The worksheet's solutions and proofs
    Key,
}

impl Pages {
    pub fn is_on_paper(self) -> bool {
        matches!(self, Self::Handout | Self::Notes) || self.is_of_puzzles()
    }

    pub fn is_of_puzzles(self) -> bool {
        matches!(self, Self::Worksheet | Self::Key)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// The size is in points.
    pub(super) fn size(self) -> Vec2 {
        match self {
            Self::A4 => Vec2::new(595.0, 842.0),
            Self::Letter => Vec2::new(612.0, 792.0),
        }
    }
}

/// A size is written `1920x1080`, or `1920` to let the height follow in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimensions {
    pub width: u32,
    pub height: Option<u32>,
}

impl FromStr for Dimensions {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MIN_SIDE: u32 = 16;
        let side = |digits: &str| {
            let digits = digits.trim();
            if !is_digits(digits) {
                return Err("write a width and height as in 1920x1080, or a width alone".to_owned());
            }
            let limit = Format::Png.max_side();
            match digits.parse::<u32>() {
                Ok(..MIN_SIDE) => Err(format!("a side must be at least {MIN_SIDE}")),
                Ok(side) if side <= limit => Ok(side),
                _ => Err(format!("{digits} is past the limit of {limit} a side")),
            }
        };
        match text.split_once(['x', 'X', '×', '*']) {
            Some((width, height)) => Ok(Self { width: side(width)?, height: Some(side(height)?) }),
            None => Ok(Self { width: side(text)?, height: None }),
        }
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.width)?;
        self.height.map_or(Ok(()), |height| write!(f, "×{height}"))
    }
}
