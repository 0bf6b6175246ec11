//! Brings a picture file's pixels to the one form that the window and every export show.

use image::{DynamicImage, ImageDecoder, ImageResult, Pixel, RgbImage, Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout};

use super::{Colour, Palette};

/// Returns opaque sRGB pixels, upright, with no side longer than `longest_side`.
pub fn decode(mut decoder: impl ImageDecoder, longest_side: u32) -> ImageResult<RgbImage> {
    let (orientation, profile) = (decoder.orientation()?, decoder.icc_profile()?);
    let mut image = DynamicImage::from_decoder(decoder)?;
    // The backing comes before reducing, or the hidden colour of clear pixels would bleed.
    if image.has_alpha() {
        image = backed(image.into_rgba8()).into();
    }
    if image.width().max(image.height()) > longest_side {
        image = image.thumbnail(longest_side, longest_side);
    }
    image.apply_orientation(orientation);
    let pixels = image.into_rgb8();
    Ok(profile.and_then(|profile| in_srgb(&pixels, &profile)).unwrap_or(pixels))
}

/// A figure with a clear background was drawn for white paper, unless its ink is white.
fn backing(pixels: &RgbaImage) -> Rgba<u8> {
    let (mut ink, mut white, mut black) = (0_u64, 0, 0);
    for &[red, green, blue, _] in pixels.pixels().map(|pixel| &pixel.0).filter(|it| it[3] > 127) {
        ink += 1;
        white += u64::from(red.min(green).min(blue) > 210);
        black += u64::from(red.max(green).max(blue) < 100);
    }
    // White among even a little black is the filling of shapes, as in a plot with its axes.
    let has_white_ink = white > ink / 4 && black <= white / 1000;
    Rgba((if has_white_ink { Palette::Dark } else { Palette::Print }).rgba(Colour::PAPER))
}

fn backed(mut pixels: RgbaImage) -> RgbaImage {
    let backing = backing(&pixels);
    for pixel in pixels.pixels_mut() {
        let ink = std::mem::replace(pixel, backing);
        pixel.blend(&ink);
    }
    pixels
}

/// A profile that is damaged, or is for a printer's inks, is passed over.
fn in_srgb(pixels: &RgbImage, profile: &[u8]) -> Option<RgbImage> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    let greys: Vec<u8>;
    let (layout, samples) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgb, pixels.as_raw()),
        DataColorSpace::Gray => {
            greys = pixels.pixels().map(|pixel| pixel[0]).collect();
            (Layout::Gray, &greys)
        }
        _ => return None,
    };
    let srgb = ColorProfile::new_srgb();
    let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, Default::default());
    let mut converted = RgbImage::new(pixels.width(), pixels.height());
    transform.ok()?.transform(samples, &mut converted).ok()?;
    Some(converted)
}
