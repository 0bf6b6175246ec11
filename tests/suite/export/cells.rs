//! Large grids in files: blended where a dot is many cells, and exact with `--cells`.

use image::RgbaImage;
use itertools::{Itertools, iproduct};

use super::{Folder, read, read_text};
use crate::support::command::{printed, refusal};
use crate::support::programs::{compiled, drawn_pdf, drawn_svg};

/// Exports a scenario's board, and returns the name of the file.
fn exported(folder: &Folder, game: &str, name: &str, options: &[&str]) -> String {
    let scenario = folder.holding("board.ron", &format!("Scenario(version: 1, game: {game})"));
    printed(&[&["export", &scenario, "--out", &folder.name(name)], options].concat());
    folder.name(name)
}

fn png(game: &str, options: &[&str]) -> RgbaImage {
    image::open(exported(&Folder::new(), game, "board.png", options)).unwrap().into_rgba8()
}

/// The value is (m + n) mod 3.
fn stripes(size: &str) -> String {
    format!(r#"Wythoff(Grid(rules: "{{1,2}}", size: "{size}", colouring: Zeros))"#)
}

/// The middle of the picture is one tone, and not the paper's.
fn assert_even(what: &str, picture: &RgbaImage) {
    let middle = |side: u32| side * 2 / 5..side * 3 / 5;
    let places = iproduct!(middle(picture.width()), middle(picture.height()));
    let blues = places.map(|at| picture[at].0[2]);
    let (least, most) = blues.minmax().into_option().unwrap();
    assert!(most - least <= 8 && most < 240, "{what}: from {least} to {most}");
}

#[test]
fn a_png_of_a_periodic_grid_is_even() {
    for (size, width) in [("500", "300"), ("500", "411"), ("2000", "1280"), ("3000", "700")] {
        assert_even(&format!("{size} at {width}"), &png(&stripes(size), &["--size", width]));
    }
}

#[test]
#[ignore = "needs rsvg-convert, pdflatex and pdftoppm"]
fn vector_files_of_a_periodic_grid_are_even() {
    let (folder, game) = (Folder::new(), stripes("2000"));
    let file = |name| exported(&folder, &game, name, &[]);
    assert_even("SVG", &drawn_svg(&read(file("board.svg"))));
    for scale in [1, 3] {
        assert_even("PDF", &drawn_pdf(&read(file("board.pdf")), scale));
    }
    assert_even("TikZ", &drawn_pdf(&compiled(&folder, &read_text(file("board.tex"))), 1));
}

#[test]
fn the_cells_alone_get_a_pixel_each() {
    let picture = png(&stripes("301x5000"), &["--cells"]);
    assert_eq!(picture.dimensions(), (5000, 301));
    let [zero, other] = [picture[(0, 0)], picture[(1, 0)]];
    assert_ne!(zero, other);
    for (n, m, &pixel) in picture.enumerate_pixels() {
        assert_eq!(pixel, if (m + n) % 3 == 0 { zero } else { other }, "({m}, {n})");
    }
}

#[test]
fn zombies_alone_get_a_pixel_each_at_their_step() {
    let game = r#"Zombies(Spread(size: "9x11", infected: [(7, 7), (8, 8)]))"#;
    let infected = |step| {
        let picture = png(game, &["--cells", "--step", step]);
        let differing = picture.enumerate_pixels().filter(|(.., it)| **it != picture[(0, 0)]);
        differing.map(|(column, row, _)| (row, column)).collect_vec()
    };
    assert_eq!(infected("0"), [(7, 7), (8, 8)]);
    assert_eq!(infected("1"), [(7, 7), (7, 8), (8, 7), (8, 8)]);
}

#[test]
fn the_cells_alone_take_no_size_and_no_other_format() {
    let folder = Folder::new();
    let scenario = format!("Scenario(version: 1, game: {})", stripes("9"));
    let scenario = folder.holding("board.ron", &scenario);
    let refused = |name, options: &[&str]| {
        refusal(&[&["export", &scenario, "--out", &folder.name(name), "--cells"], options].concat())
    };
    assert!(refused("a.png", &["--size", "100"]).contains("--size"));
    assert!(refused("a.svg", &[]).contains("png"));
    assert_eq!(folder.count(), 1);
}
