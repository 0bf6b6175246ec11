//! The kinds of file.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Pdf,
    Tikz,
    Gif,
    Csv,
    Tabular,
    /// This is a game's own format, by its extension.
    Attached(&'static str),
}

impl Format {
    pub const PICTURES: [Self; 5] = [Self::Png, Self::Svg, Self::Pdf, Self::Tikz, Self::Gif];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Tikz | Self::Tabular => "tex",
            Self::Gif => "gif",
            Self::Csv => "csv",
            Self::Attached(extension) => extension,
        }
    }

    /// `extension` is in lower case.
    pub fn has_extension(self, extension: &str) -> bool {
        extension == self.extension() || (self, extension) == (Self::Tikz, "tikz")
    }

    pub fn is_picture(self) -> bool {
        Self::PICTURES.contains(&self)
    }

    /// A raster format is sized in pixels rather than points.
    pub fn is_raster(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }

    pub(super) fn max_side(self) -> u32 {
        match self {
            Self::Png => 10_000,
            Self::Gif => 2048,
            _ => 4000,
        }
    }

    /// A point of the figure becomes this many pixels or points, unless a size is chosen.
    pub(super) fn usual_scale(self) -> f64 {
        if self == Self::Png { 2.0 } else { 1.0 }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tikz => f.write_str("TikZ"),
            Self::Tabular => f.write_str("LaTeX"),
            _ => f.write_str(&self.extension().to_uppercase()),
        }
    }
}
