//! An embedded PNG or JPEG.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use serde::{Deserialize, Serialize};

const MAX_MEGABYTES: usize = 20;
const MAX_MEGAPIXELS: u64 = 64;

/// A picture keeps its file's own bytes, which a talk stores as Base64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Picture {
    id: u64,
    format: ImageFormat,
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

impl Picture {
    pub const MAX_BYTES: usize = MAX_MEGABYTES * 1_000_000;

    /// Reads the header only.
    fn new(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(&bytes)
        else {
            return Err(PictureError::Format);
        };
        let (width, height) =
            ImageReader::with_format(Cursor::new(&bytes), format).into_dimensions()?;
        let pixels = u64::from(width) * u64::from(height);
        if bytes.len() > Self::MAX_BYTES || pixels > MAX_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::TooLarge);
        }
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Ok(Self { id: hasher.finish(), format, width, height, bytes: Arc::new(bytes) })
    }

    /// Takes a picture file, checking all of it. A photograph stored on its side is turned upright,
    /// since not every export format would honour its tag.
    pub fn import(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let picture = Self::new(bytes)?;
        let mut decoder = picture.reader().into_decoder()?;
        let orientation = decoder.orientation()?;
        let mut pixels = DynamicImage::from_decoder(decoder)?;
        if orientation == Orientation::NoTransforms {
            return Ok(picture);
        }
        pixels.apply_orientation(orientation);
        let mut upright = Cursor::new(Vec::new());
        pixels.write_to(&mut upright, picture.format)?;
        Self::new(upright.into_inner())
    }

    fn reader(&self) -> ImageReader<Cursor<&[u8]>> {
        ImageReader::with_format(Cursor::new(self.bytes()), self.format)
    }

    pub fn decode(&self) -> Result<DynamicImage, PictureError> {
        Ok(self.reader().decode()?)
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
