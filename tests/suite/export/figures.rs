//! Figures built by hand, whose pixels are known.

use std::io::Cursor;
use std::time::Duration;

use image::{ImageFormat, Rgba, RgbaImage};
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::export::{self, Animation, Pdf};
use monovariant::internal::figure::{
    CellSource, CellWindow, Cells, Colour, Figure, Palette, Picture, Point, Rect, Stroke, Text,
};

use super::{canvas, frames, rendered, written, written_text};

const WHITE: [u8; 4] = [255; 4];

fn printed(colour: Colour) -> [u8; 4] {
    Palette::Print.rgba(colour)
}

/// The figure as a PNG and as an SVG, a pixel to a point.
fn both_ways(figure: &Figure) -> [RgbaImage; 2] {
    let canvas = canvas(figure.width as u32, figure.height as u32);
    let png = written(|out| export::png(figure, canvas, &Work::default(), out));
    let svg = written(|out| export::svg(figure, canvas, "", out));
    [image::load_from_memory(&png).unwrap().into_rgba8(), rendered(&svg)]
}

fn tikz(figure: &Figure) -> (String, Vec<String>) {
    let (canvas, mut tex) = (canvas(figure.width as u32, figure.height as u32), Vec::new());
    let notes = export::tikz(figure, canvas, "", &Work::default(), &mut tex).unwrap();
    (String::from_utf8(tex).unwrap(), notes)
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

    fn fill(&self, window: &CellWindow, texels: &mut [u8]) {
        window.fill_with(texels, |rows, columns| Self::index(rows.start, columns.start));
    }
}

#[test]
fn shapes_land_where_they_were_put_through_groups_and_clips() {
    let mut inner = Figure::new(50.0, 50.0);
    inner.circle(Point::new(25.0, 25.0), 10.0, Colour::GOOD);
    inner.rect(Rect::new(40.0, 0.0, 1e12, 10.0), Colour::BAD);
    let mut figure = Figure::new(200.0, 100.0);
    figure.place(inner, Rect::new(0.0, 0.0, 100.0, 100.0));
    figure.line([Point::new(-1e9, 90.0), Point::new(1e9, 90.0)], Stroke::new(4.0, Colour::TEXT));
    let corners = [(150.0, 40.0), (1e8, -1e8), (1e8, 40.0)];
    figure.polygon(corners.map(Point::from), Colour::ACCENT);
    figure.circle(Point::new(f64::NAN, 0.0), 5.0, Colour::TEXT);
    for image in both_ways(&figure) {
        assert_eq!(image[(50, 50)].0, printed(Colour::GOOD));
        assert_eq!(image[(75, 50)].0, WHITE);
        assert_eq!(image[(95, 10)].0, printed(Colour::BAD));
        assert_eq!(image[(105, 10)].0, WHITE);
        assert_eq!(image[(170, 90)].0, printed(Colour::TEXT));
        assert_eq!(image[(190, 30)].0, printed(Colour::ACCENT));
        assert_eq!(image[(160, 20)].0, WHITE);
    }
    let numbers = tikz(&figure).0;
    let numbers = numbers.split(['(', ',', ')']).filter_map(|word| word.parse::<f64>().ok());
    assert!(numbers.map(f64::abs).all(|number| number < 16_383.0), "TeX cannot count so far");
}

#[test]
fn every_cell_has_its_colour_whether_as_runs_or_as_an_image() {
    for (side, is_image) in [(20, false), (150, true)] {
        let figure = Noise::figure(side, 2.0 * side as f64);
        let svg = written_text(|out| export::svg(&figure, canvas(300, 300), "", out));
        assert_eq!(svg.contains("<image"), is_image);
        assert_eq!(tikz(&figure).0.contains(r"\pdfobj"), is_image);
        for image in both_ways(&figure) {
            for (x, y, pixel) in image.enumerate_pixels() {
                let index = Noise::index(y as usize / 2, x as usize / 2);
                assert_eq!(pixel.0, printed(Noise::colour(index)), "{side}: ({x}, {y})");
            }
        }
    }
}

#[test]
fn a_million_cells_of_noise_stay_under_five_megabytes() {
    let (figure, canvas, work) = (Noise::figure(1024, 1024.0), canvas(1024, 1024), Work::default());
    let (tex, notes) = tikz(&figure);
    assert!(notes.is_empty() && tex.contains("/Width 1024 /Height 1024"), "{notes:?}");
    let files = [
        tex.into_bytes(),
        written(|out| export::png(&figure, canvas, &work, out)),
        written(|out| export::svg(&figure, canvas, "", out)),
        written(|out| {
            let mut pdf = Pdf::new("");
            pdf.add(&figure, canvas)?;
            pdf.finish(out)
        }),
        written(|out| {
            let mut gif = Animation::new(canvas, out)?;
            gif.add(&figure, Duration::ZERO, &work)?;
            gif.finish()
        }),
    ];
    let sizes = files.map(|file| file.len());
    assert!(sizes.iter().all(|size| (900_000..5_000_000).contains(size)), "{sizes:?}");
}

#[test]
fn past_its_limits_tikz_says_what_it_did() {
    let (tex, notes) = tikz(&Noise::figure(8192, 500.0));
    assert!(tex.contains("/Width 1024 /Height 1024"));
    assert_eq!(notes, ["Each dot of the board stands for 8×8 cells."]);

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
    let shown = frames(&written(|out| {
        let mut gif = Animation::new(canvas(90, 60), out)?;
        figures.iter().try_for_each(|figure| gif.add(figure, Duration::ZERO, &work))?;
        gif.finish()
    }));
    assert_eq!(shown.len(), figures.len());
    for (frame, figure) in shown.iter().zip(&figures) {
        assert!(*frame == export::pixels(figure, canvas(90, 60), &work).unwrap().0);
    }
}

#[test]
fn a_photograph_in_a_gif_keeps_its_shading() {
    let shades = RgbaImage::from_fn(200, 200, |x, y| Rgba([x as u8, y as u8, 90, 255]));
    let mut file = Cursor::new(Vec::new());
    shades.write_to(&mut file, ImageFormat::Png).unwrap();
    let figure = Picture::import(file.into_inner()).unwrap().figure();
    let shown = frames(&written(|out| {
        let mut gif = Animation::new(canvas(200, 200), out)?;
        gif.add(&figure, Duration::ZERO, &Work::default())?;
        gif.finish()
    }));
    // 256 evenly spread colours would be out by about 3 in each of the two channels that vary.
    let error: usize =
        shown[0].iter().zip(&*shades).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error < 12 * 200 * 200, "{}", error / (200 * 200));
}

#[test]
fn an_embedded_picture_shows_in_every_format() {
    let halves = RgbaImage::from_fn(40, 20, |x, _| Rgba([200, 0, 0, if x < 20 { 255 } else { 0 }]));
    let mut file = Cursor::new(Vec::new());
    halves.write_to(&mut file, ImageFormat::Png).unwrap();
    let figure = Picture::import(file.into_inner()).unwrap().figure();
    for image in both_ways(&figure) {
        assert_eq!([image[(5, 10)].0, image[(35, 10)].0], [[200, 0, 0, 255], WHITE]);
    }
    assert!(tikz(&figure).0.contains("/Width 40 /Height 20"));
    let mut pdf = Pdf::new("");
    pdf.add(&figure, canvas(40, 20)).unwrap();
    assert!(String::from_utf8_lossy(&written(|out| pdf.finish(out))).contains("/Width 40"));
}
