//! Tells a changed picture from one that another processor rounded differently.

use image::{Rgb, RgbImage};
use monovariant::internal::figure::{Colour, Figure, Palette, Point, Text};

/// Blending may round a channel this far, anywhere in the picture.
const ROUNDING: u8 = 2;
/// An edge that crosses one of a pixel's 16 samples moves it by 16 levels at most. This allows two.
const EDGE_SAMPLES: u8 = 32;
/// Few edges lie so near a sample, so more such pixels mean a changed colour.
const MAX_EDGE_PIXELS: usize = 16;

/// How far apart two colours are, in the channel that differs most.
fn distance(a: &Rgb<u8>, b: &Rgb<u8>) -> u8 {
    a.0.iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max)
}

/// How the picture departs from its reference, if it does.
pub fn fault(reference: &RgbImage, picture: &RgbImage) -> Option<String> {
    let (old, new) = (reference.dimensions(), picture.dimensions());
    if old != new {
        return Some(format!("its size was {old:?} and is {new:?}"));
    }
    let distances = reference.pixels().zip(picture.pixels()).map(|(a, b)| distance(a, b));
    let changes: Vec<u8> = distances.filter(|&distance| distance > ROUNDING).collect();
    let (count, largest) = (changes.len(), *changes.iter().max()?);
    (count > MAX_EDGE_PIXELS || largest > EDGE_SAMPLES)
        .then(|| format!("{count} pixels differ, by up to {largest} levels"))
}

/// The picture in pale grey, and red where it has changed.
pub fn difference(reference: &RgbImage, picture: &RgbImage) -> RgbImage {
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let new = picture.get_pixel(x, y);
        match reference.get_pixel_checked(x, y) {
            Some(old) if distance(old, new) <= ROUNDING => Rgb([192 + new[1] / 4; 3]),
            _ => Rgb([255, 0, 0]),
        }
    })
}

/// Small muted type on a panel, which is the faintest thing that a figure says.
fn label(text: &str, x: f64, panel: Colour, palette: Palette) -> RgbImage {
    let mut figure = Figure::new(60.0, 30.0);
    figure.rect(figure.page(), panel);
    figure.text(Text::new(text, Point::new(x, 15.0)).small().size(8.0));
    super::draw(&figure, super::subjects::TAB_SCALE, palette)
}

#[test]
fn a_changed_digit_a_moved_label_and_a_changed_tint_are_faults() {
    for palette in [Palette::Light, Palette::Dark] {
        let digits = (0..10).map(|it| label(&it.to_string(), 30.0, Colour::SURFACE, palette));
        let mut pictures: Vec<RgbImage> = digits.collect();
        pictures.push(label("8", 30.5, Colour::SURFACE, palette));
        pictures.push(label("8", 30.0, Colour::SURFACE.tint(0.7), palette));
        for ((i, a), (j, b)) in
            itertools::iproduct!(pictures.iter().enumerate(), pictures.iter().enumerate())
        {
            assert_eq!(fault(a, b).is_some(), i != j, "{palette}: pictures {i} and {j}");
        }
    }
}

#[test]
fn rounding_and_a_few_edge_samples_are_not_faults() {
    let reference = label("1618", 30.0, Colour::SURFACE, Palette::Light);
    let mut picture = reference.clone();
    picture.iter_mut().for_each(|channel| *channel -= 1);
    (0..5).for_each(|x| picture[(x, 0)].0.iter_mut().for_each(|channel| *channel -= 16));
    assert_eq!(fault(&reference, &picture), None);
}
