//! An embedded PNG or JPEG.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation::{self, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbImage, RgbaImage};
use serde::{Deserialize, Serialize};

const MAX_MEGABYTES: usize = 60;
const MAX_MEGAPIXELS: u64 = 120;
const JPEG_QUALITY: u8 = 90;

/// A picture keeps its file's own bytes, which a talk stores as Base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Picture {
    id: u64,
    format: ImageFormat,
    /// The sides are those of the upright picture.
    width: u32,
    height: u32,
    bytes: Arc<Vec<u8>>,
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("the picture is neither a PNG nor a JPEG")]
    Format,
    #[error(
        "the picture is past the limit of {MAX_MEGABYTES} MB and {MAX_MEGAPIXELS} million pixels"
    )]
    TooLarge,
    #[error("the picture is damaged: {0}")]
    Damaged(#[from] image::ImageError),
    #[error("the picture is not valid Base64: {0}")]
    Encoding(#[from] base64::DecodeError),
}

fn decoder(bytes: &[u8], format: ImageFormat) -> ImageResult<impl ImageDecoder> {
    ImageReader::with_format(Cursor::new(bytes), format).into_decoder()
}

fn upright_size(mut decoder: impl ImageDecoder) -> ImageResult<(u32, u32)> {
    let (width, height) = decoder.dimensions();
    Ok(match decoder.orientation()? {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
        _ => (width, height),
    })
}

impl Picture {
    pub const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;
    /// This many pixels fill the largest projector, so nothing that we write needs more.
    pub const MAX_SIDE: u32 = 4096;

    /// Reads the header only.
    fn new(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(&bytes)
        else {
            return Err(PictureError::Format);
        };
        let (width, height) = upright_size(decoder(&bytes, format)?)?;
        let pixels = u64::from(width) * u64::from(height);
        if bytes.len() > Self::MAX_BYTES || pixels > MAX_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::TooLarge);
        }
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Ok(Self { id: hasher.finish(), format, width, height, bytes: Arc::new(bytes) })
    }

    /// Takes a picture file, checking all of it. One that is larger than can be shown is reduced,
    /// so that the talk stays small.
    pub fn import(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let picture = Self::new(bytes)?;
        if picture.width.max(picture.height) > Self::MAX_SIDE {
            return Self::new(picture.plain_file()?);
        }
        picture.pixels(Self::MAX_SIDE)?;
        Ok(picture)
    }

    /// Makes a PNG of pixels that came from no file.
    pub fn of_pixels(pixels: &RgbaImage) -> Result<Self, PictureError> {
        let mut file = Vec::new();
        pixels.write_with_encoder(PngEncoder::new(&mut file))?;
        Self::import(file)
    }

    /// Returns what everything shows: opaque sRGB, upright, and no longer than `longest_side`.
    pub fn pixels(&self, longest_side: u32) -> Result<RgbImage, PictureError> {
        Ok(super::pixels::decode(decoder(&self.bytes, self.format)?, longest_side)?)
    }

    /// Estimates how much memory [`Picture::pixels`] takes at its peak.
    pub fn working_bytes(&self) -> usize {
        4 * self.width as usize * self.height as usize
    }

    /// Says whether this is a JPEG that every reader shows alike, which is best not encoded again.
    fn is_plain_jpeg(&self) -> ImageResult<bool> {
        // A JPEG of printer's inks has this marker.
        const ADOBE: &[u8] = b"\xff\xee\x00\x0eAdobe";
        let mut decoder = decoder(&self.bytes, self.format)?;
        Ok(self.format == ImageFormat::Jpeg
            && self.width.max(self.height) <= Self::MAX_SIDE
            && decoder.orientation()? == Orientation::NoTransforms
            && decoder.icc_profile()?.is_none()
            && !self.bytes.windows(ADOBE.len()).any(|bytes| bytes == ADOBE))
    }

    /// Returns the pixels as a file in the picture's own format. It has no tag or profile, since
    /// readers of SVG and PDF disagree about those.
    pub fn plain_file(&self) -> Result<Vec<u8>, PictureError> {
        if self.is_plain_jpeg()? {
            return Ok(self.bytes.to_vec());
        }
        let (pixels, mut file) = (self.pixels(Self::MAX_SIDE)?, Vec::new());
        if self.format == ImageFormat::Png {
            let (compression, filter) = (CompressionType::Default, FilterType::Adaptive);
            pixels.write_with_encoder(PngEncoder::new_with_quality(
                &mut file,
                compression,
                filter,
            ))?
        } else {
            pixels.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))?
        }
        Ok(file)
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    /// The format is PNG or JPEG.
    pub fn format(&self) -> ImageFormat {
        self.format
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Draws the picture alone, with one point to a pixel.
    pub fn figure(&self) -> super::Figure {
        let mut figure = super::Figure::new(self.width.into(), self.height.into());
        figure.shapes.push(super::Shape::Picture { rect: figure.page(), picture: self.clone() });
        figure
    }
}

impl TryFrom<String> for Picture {
    type Error = PictureError;

    fn try_from(mut text: String) -> Result<Self, PictureError> {
        text.retain(|c| !c.is_ascii_whitespace());
        Self::new(BASE64_STANDARD.decode(text)?)
    }
}

impl From<Picture> for String {
    fn from(picture: Picture) -> Self {
        BASE64_STANDARD.encode(picture.bytes())
    }
}
