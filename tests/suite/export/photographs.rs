//! A picture with a camera's tag, a colour profile or no background looks alike in every format.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use monovariant::internal::engine::work::Work;
use monovariant::internal::export::{self, Canvas, Pdf};
use monovariant::internal::figure::{Figure, Palette, Picture};

use super::written;
use crate::support::programs::{drawn_pdf, drawn_svg};

const BLACK: [u8; 3] = [0; 3];
const WHITE: [u8; 3] = [255; 3];

/// Reads a file as a talk that was written by hand does.
fn embedded(file: &[u8]) -> Picture {
    Picture::try_from(BASE64_STANDARD.encode(file)).unwrap()
}

fn jpeg(pixels: &RgbImage, tag: impl FnOnce(&mut JpegEncoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 98);
    tag(&mut encoder);
    pixels.write_with_encoder(encoder).unwrap();
    file
}

/// This is 64 × 32 as stored, and black in its top left quarter.
fn turned(orientation: u8) -> Picture {
    let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]];
    let pixels =
        RgbImage::from_fn(64, 32, |x, y| Rgb(if x < 32 && y < 16 { BLACK } else { WHITE }));
    embedded(&jpeg(&pixels, |encoder| encoder.set_exif_metadata(exif.concat()).unwrap()))
}

/// By the two spaces' definitions, Adobe RGB's (219, 0, 0) is the full red of sRGB.
fn profiled() -> Picture {
    let profile = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    let pixels = RgbImage::from_pixel(32, 32, Rgb([219, 0, 0]));
    embedded(&jpeg(&pixels, |encoder| encoder.set_icc_profile(profile).unwrap()))
}

/// The ink is on the left, and the right is see-through.
fn inked([red, green, blue]: [u8; 3]) -> Picture {
    let pixels =
        RgbaImage::from_fn(32, 32, |x, _| Rgba([red, green, blue, 255 * u8::from(x < 16)]));
    let mut file = Vec::new();
    pixels.write_with_encoder(PngEncoder::new(&mut file)).unwrap();
    embedded(&file)
}

fn assert_true_to_their_files(draw: impl Fn(&Figure, Canvas) -> RgbaImage) {
    let seen = |picture: Picture, palette| {
        let figure = picture.figure();
        let canvas = Canvas { width: figure.width as u32, height: figure.height as u32, palette };
        DynamicImage::from(draw(&figure, canvas)).into_rgb8()
    };
    // The point is measured in quarters of the picture's sides.
    let is = |image: &RgbImage, (x, y): (u32, u32), colour: [u8; 3], tolerance: u8| {
        let found = image[(image.width() * x / 4, image.height() * y / 4)].0;
        found.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= tolerance)
    };
    // The Exif standard says, for each orientation, where the first row and column belong.
    let corners = [(1, 1), (3, 1), (3, 3), (1, 3), (1, 1), (3, 1), (3, 3), (1, 3)];
    for (orientation, corner) in (1..).zip(corners) {
        let image = seen(turned(orientation), Palette::Print);
        assert_eq!(image.width() < image.height(), orientation > 4);
        for at in &corners[..4] {
            let colour = if *at == corner { BLACK } else { WHITE };
            assert!(is(&image, *at, colour, 8), "orientation {orientation} at {at:?}");
        }
    }
    assert!(is(&seen(profiled(), Palette::Print), (2, 2), [255, 0, 0], 8));
    for palette in [Palette::Print, Palette::Dark] {
        let (dark, light) = (seen(inked(BLACK), palette), seen(inked(WHITE), palette));
        assert!(is(&dark, (1, 2), BLACK, 2) && is(&dark, (3, 2), WHITE, 2));
        assert!(is(&light, (1, 2), WHITE, 2) && is(&light, (3, 2), BLACK, 60));
    }
}

#[test]
fn pictures_are_upright_legible_and_true_in_a_png() {
    assert_true_to_their_files(|figure, canvas| {
        let png = written(|out| export::png(figure, canvas, &Work::default(), out));
        image::load_from_memory(&png).unwrap().into_rgba8()
    });
}

#[test]
#[ignore = "needs rsvg-convert and pdftoppm"]
fn pictures_are_upright_legible_and_true_in_other_programs() {
    assert_true_to_their_files(|figure, canvas| {
        drawn_svg(&written(|out| export::svg(figure, canvas, "", out)))
    });
    assert_true_to_their_files(|figure, canvas| {
        let mut pdf = Pdf::new("", []);
        pdf.add(figure, canvas).unwrap();
        drawn_pdf(&written(|out| pdf.finish(out)), 1)
    });
}

#[test]
fn a_plain_jpeg_is_not_encoded_again() {
    let file = jpeg(&RgbImage::from_fn(40, 30, |x, y| Rgb([x as u8, y as u8, 9])), |_| {});
    assert_eq!(Picture::import(file.clone()).unwrap().plain_file().unwrap(), file);
}

#[test]
fn a_phones_photograph_is_within_the_limit_and_a_long_picture_is_reduced() {
    let claiming = |width: u16, height: u16| {
        let mut file = jpeg(&RgbImage::new(8, 8), |_| {});
        let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        file[frame + 5..frame + 9].copy_from_slice(&[height, width].map(u16::to_be_bytes).concat());
        Picture::try_from(BASE64_STANDARD.encode(file))
    };
    assert_eq!(claiming(9248, 6936).unwrap().figure().width, 9248.0);
    assert!(claiming(12_000, 10_001).unwrap_err().to_string().contains("120 million pixels"));

    let long = Picture::import(jpeg(&RgbImage::new(8192, 16), |_| {})).unwrap().figure();
    assert_eq!((long.width, long.height), (4096.0, 8.0));
}
