//! Figures built by hand, whose pixels are known.

use std::io::Cursor;
use std::ops::Range;
use std::time::Duration;

use image::{ImageFormat, Rgba, RgbaImage};
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::export::{self, Animation, Canvas, Pdf};
use monovariant::internal::figure::{
    CellSource, Cells, Colour, Figure, Palette, Picture, Point, Rect, Stroke, Text,
};

use super::{Folder, canvas, frames, written, written_text};
use crate::support::programs::{compiled, drawn_pdf, drawn_svg};

const WHITE: [u8; 4] = [255; 4];
/// The sides of two boards, either side of where a vector format turns to an image.
const FEW_CELLS: usize = 20;
const MANY_CELLS: usize = 150;

fn printed(colour: Colour) -> [u8; 4] {
    Palette::Print.rgba(colour)
}

/// A pixel to a point.
fn own_size(figure: &Figure) -> Canvas {
    canvas(figure.width as u32, figure.height as u32)
}

fn svg(figure: &Figure) -> String {
    written_text(|out| export::svg(figure, own_size(figure), "", out))
}

fn pdf(figure: &Figure) -> Vec<u8> {
    let mut pdf = Pdf::new("", []);
    pdf.add(figure, own_size(figure)).unwrap();
    written(|out| pdf.finish(out))
}

fn png(figure: &Figure) -> Vec<u8> {
    written(|out| export::png(figure, own_size(figure), &Work::default(), out))
}

fn gif(figures: &[Figure]) -> Vec<u8> {
    written(|out| {
        let mut gif = Animation::new(own_size(&figures[0]), out)?;
        figures.iter().try_for_each(|figure| gif.add(figure, Duration::ZERO, &Work::default()))?;
        gif.finish()
    })
}

fn tikz(figure: &Figure) -> (String, Vec<String>) {
    let mut tex = Vec::new();
    let notes = export::tikz(figure, own_size(figure), "", &Work::default(), &mut tex).unwrap();
    (String::from_utf8(tex).unwrap(), notes)
}

/// The colour at the middle of each point of a PDF's page. Poppler smooths the edges between them.
fn sampled(pdf: &[u8]) -> RgbaImage {
    const SCALE: u32 = 5;
    let page = drawn_pdf(pdf, SCALE);
    let middle = |at: u32| SCALE * at + SCALE / 2;
    RgbaImage::from_fn(page.width() / SCALE, page.height() / SCALE, |x, y| {
        page[(middle(x), middle(y))]
    })
}

fn figure_of(picture: &RgbaImage) -> Figure {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    Picture::import(file.into_inner()).unwrap().figure()
}

/// Colours with no pattern for a compressor to find.
struct Noise;

impl Noise {
    fn index(row: usize, column: usize) -> u8 {
        let mix = |x: u64| (x ^ (x >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mix(mix(mix((row as u64) << 32 | column as u64))) >> 56) as u8
    }

    fn colour(index: u8) -> Colour {
        Colour::ramp(f64::from(index) / 255.0)
    }

    fn figure(side: usize, points: f64) -> Figure {
        let mut figure = Figure::new(points, points);
        figure.cells(Cells::new(figure.page(), Size::square(side), (), Self));
        figure
    }
}

impl CellSource for Noise {
    fn colours(&self) -> Vec<Colour> {
        (0..=255).map(Self::colour).collect()
    }

    fn fill(&self, row: usize, columns: Range<usize>, indices: &mut [u8]) {
        indices.iter_mut().zip(columns).for_each(|(index, at)| *index = Self::index(row, at));
    }
}

/// Shapes in groups and clips, some of which reach far off the page.
fn far_reaching_shapes() -> Figure {
    let mut inner = Figure::new(50.0, 50.0);
    inner.circle(Point::new(25.0, 25.0), 10.0, Colour::GOOD);
    inner.rect(Rect::new(40.0, 0.0, 1e12, 10.0), Colour::BAD);
    let mut figure = Figure::new(200.0, 100.0);
    figure.place(inner, Rect::new(0.0, 0.0, 100.0, 100.0));
    figure.line([Point::new(-1e9, 90.0), Point::new(1e9, 90.0)], Stroke::new(4.0, Colour::TEXT));
    let corners = [(150.0, 40.0), (1e8, -1e8), (1e8, 40.0)];
    figure.polygon(corners.map(Point::from), Colour::ACCENT);
    figure.circle(Point::new(f64::NAN, 0.0), 5.0, Colour::TEXT);
    figure
}

/// Red on the left, and see-through on the right.
fn half_clear_picture() -> Figure {
    figure_of(&RgbaImage::from_fn(40, 20, |x, _| Rgba([200, 0, 0, if x < 20 { 255 } else { 0 }])))
}

/// Says how a reader enlarges an image of cells.
#[derive(Clone, Copy, PartialEq)]
enum Enlarging {
    Sharp,
    /// Only the middle of a cell keeps its colour.
    Smooth,
}

/// `draw` takes a figure through a file to pixels, whose channels may be out by `tolerance`.
fn assert_known_pixels(tolerance: u8, enlarging: Enlarging, draw: impl Fn(&Figure) -> RgbaImage) {
    let check = |what: &str, figure: Figure, known: &[((u32, u32), [u8; 4])]| {
        let image = draw(&figure);
        assert_eq!(image.dimensions(), (figure.width as u32, figure.height as u32), "{what}");
        for &(at, expected) in known {
            let found = image[at].0;
            let is_near = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= tolerance);
            assert!(is_near, "{what}: {at:?} is {found:?}, not {expected:?}");
        }
    };
    let shapes = [
        ((50, 50), printed(Colour::GOOD)),
        ((75, 50), WHITE),
        ((95, 10), printed(Colour::BAD)),
        ((105, 10), WHITE),
        ((170, 90), printed(Colour::TEXT)),
        ((190, 30), printed(Colour::ACCENT)),
        ((160, 20), WHITE),
    ];
    check("shapes", far_reaching_shapes(), &shapes);
    check("a picture", half_clear_picture(), &[((5, 10), [200, 0, 0, 255]), ((35, 10), WHITE)]);
    for (what, side) in [("cells as runs", FEW_CELLS), ("cells as an image", MANY_CELLS)] {
        let colour = |x: u32, y: u32| Noise::colour(Noise::index(y as usize / 3, x as usize / 3));
        let points = itertools::iproduct!(0..3 * side as u32, 0..3 * side as u32);
        let is_sharp = side == FEW_CELLS || enlarging == Enlarging::Sharp;
        let points = points.filter(|(x, y)| is_sharp || (x % 3, y % 3) == (1, 1));
        let known: Vec<_> = points.map(|(x, y)| ((x, y), printed(colour(x, y)))).collect();
        check(what, Noise::figure(side, 3.0 * side as f64), &known);
    }
}

#[test]
fn a_png_has_the_known_pixels() {
    assert_known_pixels(0, Enlarging::Sharp, |figure| {
        image::load_from_memory(&png(figure)).unwrap().into_rgba8()
    });
}

#[test]
#[ignore = "needs rsvg-convert"]
fn an_svg_has_the_known_pixels() {
    // Debian 12's librsvg blends with weights of only seven bits.
    assert_known_pixels(4, Enlarging::Smooth, |figure| drawn_svg(svg(figure).as_bytes()));
}

#[test]
#[ignore = "needs pdftoppm"]
fn a_pdf_has_the_known_pixels() {
    assert_known_pixels(0, Enlarging::Sharp, |figure| sampled(&pdf(figure)));
}

#[test]
#[ignore = "needs pdflatex and pdftoppm"]
fn compiled_tikz_has_the_known_pixels() {
    // TeX rounds colours, and a picture becomes a JPEG.
    assert_known_pixels(2, Enlarging::Smooth, |figure| {
        sampled(&compiled(&Folder::new(), &tikz(figure).0))
    });
}

#[test]
fn tikz_cuts_shapes_down_to_what_tex_can_count() {
    let (tex, _) = tikz(&far_reaching_shapes());
    let numbers = tex.split(['(', ',', ')']).filter_map(|word| word.parse::<f64>().ok());
    let largest = numbers.map(f64::abs).fold(0.0, f64::max);
    assert!((200.0..16_383.0).contains(&largest), "{largest}");
}

#[test]
fn vector_formats_embed_an_image_for_many_cells_but_not_for_few() {
    for (side, is_image) in [(FEW_CELLS, false), (MANY_CELLS, true)] {
        let figure = Noise::figure(side, 300.0);
        assert_eq!(svg(&figure).contains("<image"), is_image);
        assert_eq!(tikz(&figure).0.contains(r"\pdfobj"), is_image);
    }
}

#[test]
fn a_million_cells_of_noise_stay_under_five_megabytes() {
    let figure = Noise::figure(1024, 1024.0);
    let (tex, notes) = tikz(&figure);
    assert!(notes.is_empty() && tex.contains("/Width 1024 /Height 1024"), "{notes:?}");
    let gif = gif(std::slice::from_ref(&figure));
    let sizes = [tex.len(), png(&figure).len(), svg(&figure).len(), pdf(&figure).len(), gif.len()];
    assert!(sizes.iter().all(|size| (900_000..5_000_000).contains(size)), "{sizes:?}");
}

#[test]
fn past_its_limits_tikz_says_what_it_did() {
    let (tex, notes) = tikz(&Noise::figure(8192, 500.0));
    assert!(tex.contains("/Width 1000 /Height 1000"));
    assert_eq!(notes, ["Each dot of the board blends 8.2×8.2 cells."]);

    let squares = |count: usize| {
        let mut figure = Figure::new(400.0, 400.0);
        for index in 0..count {
            let corner = ((index % 130) as f64 * 3.0, (index / 130) as f64 * 3.0);
            figure.rect(Rect::from_origin_size(corner, (2.0, 2.0)), Colour::ACCENT);
        }
        tikz(&figure)
    };
    let (tex, notes) = squares(11_900);
    assert!(notes.is_empty() && !tex.contains(r"\pdfobj"));
    let (tex, notes) = squares(12_100);
    assert!(notes[0].contains("12,000 shapes") && tex.contains(r"\pdfobj"));
}

#[test]
fn a_gif_replays_as_its_frames_were_drawn() {
    let at = |x: f64| {
        let mut figure = Figure::new(90.0, 60.0);
        figure.rect(Rect::new(0.0, 0.0, 90.0, 10.0), Colour::SURFACE);
        figure.circle(Point::new(x, 30.0), 8.0, Colour::ACCENT);
        figure.text(Text::new(format!("$x = {x}$"), Point::new(45.0, 50.0)));
        figure
    };
    let (figures, work) = ([at(15.0), at(40.0), at(40.0), at(70.0)], Work::default());
    let shown = frames(&gif(&figures));
    assert_eq!(shown.len(), figures.len());
    for (frame, figure) in shown.iter().zip(&figures) {
        assert!(*frame == export::pixels(figure, canvas(90, 60), &work).unwrap().0);
    }
}

#[test]
fn a_photograph_in_a_gif_keeps_its_shading() {
    let shades = RgbaImage::from_fn(200, 200, |x, y| Rgba([x as u8, y as u8, 90, 255]));
    let shown = frames(&gif(&[figure_of(&shades)]));
    // 256 evenly spread colours would be out by about 3 in each of the two channels that vary.
    let error: usize =
        shown[0].iter().zip(&*shades).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error < 12 * 200 * 200, "{}", error / (200 * 200));
}

#[test]
fn an_embedded_picture_keeps_its_resolution() {
    let figure = half_clear_picture();
    assert!(tikz(&figure).0.contains("/Width 40 /Height 20"));
    assert!(String::from_utf8_lossy(&pdf(&figure)).contains("/Width 40"));
}
