//! The `export` subcommand.

use image::RgbImage;
use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use super::{CHOMP, Folder, TALK, frames, pdf_pages, read, read_text};
use crate::support::command::{self, refusal};

/// Exports a file of this text, and returns the report and what was written.
fn export(file: &str, out: &str, flags: &[&str]) -> (Value, Vec<u8>) {
    let folder = Folder::new();
    let (file, out) = (folder.holding("in.ron", file), folder.name(out));
    (command::json(&[&["export", &file, "--out", &out], flags].concat()), read(&out))
}

fn text(file: &str, out: &str, flags: &[&str]) -> String {
    String::from_utf8(export(file, out, flags).1).unwrap()
}

#[test]
fn the_format_follows_the_extension_in_any_case() {
    for (out, start) in [
        ("a.PNG", &b"\x89PNG"[..]),
        ("a.Svg", b"<?xml"),
        ("a.b.pdf", b"%PDF-1.5"),
        ("a.tex", b"% Made with"),
        ("a.TikZ", b"% Made with"),
        ("a.gif", b"GIF89a"),
        ("a.csv", b"Move,"),
    ] {
        let (report, bytes) = export(CHOMP, out, &["--size", "64"]);
        assert!(bytes.starts_with(start), "{out}");
        assert_eq!(report["bytes"], bytes.len());
    }
}

#[test]
fn a_png_has_the_chosen_size_and_palette() {
    for (palette, paper) in [("print", [255, 255, 255]), ("dark", [0x16, 0x18, 0x1d])] {
        let (report, bytes) = export(CHOMP, "a.png", &["--size", "300x100", "--palette", palette]);
        let image = image::load_from_memory(&bytes).unwrap().into_rgb8();
        assert_eq!((image.dimensions(), image[(0, 0)].0), ((300, 100), paper));
        assert_eq!([&report["width"], &report["height"]], [300, 100]);
    }
}

#[test]
fn an_svg_and_a_png_state_their_size_on_paper() {
    let svg = text(CHOMP, "a.svg", &["--size", "300x200"]);
    assert!(svg.contains(r#"width="300pt" height="200pt" viewBox="0 0 300 200""#));

    let points = export(CHOMP, "a.pdf", &[]).0["width"].as_f64().unwrap();
    for flags in [&[][..], &["--size", "900"]] {
        let bytes = export(CHOMP, "a.png", flags).1;
        let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let resolution = reader.info().pixel_dims.unwrap();
        assert_eq!((resolution.unit, resolution.xppu), (png::Unit::Meter, resolution.yppu));
        let inches = f64::from(reader.info().width) / f64::from(resolution.xppu) / 0.0254;
        assert!((72.0 * inches - points).abs() < 1.0, "{inches} inches, {points} points");
    }
}

/// The orange of Okabe and Ito, which marks a P-position in print.
const P_POSITION: [u8; 3] = [0xd5, 0x5e, 0x00];

/// A grid with only its P-positions coloured, as a PNG of the usual size.
fn p_positions(rules: &str, size: &str) -> RgbImage {
    let grid = format!(r#"Grid(rules: "{rules}", size: "{size}", colouring: Zeros)"#);
    let file = format!("Scenario(version: 1, game: Wythoff({grid}))");
    let image = image::load_from_memory(&export(&file, "a.png", &["--bare"]).1).unwrap();
    let (svg, _) = export(&file, "a.svg", &["--bare"]);
    let points = ["width", "height"].map(|side| svg[side].as_u64().unwrap() as u32);
    assert_eq!([image.width(), image.height()], points.map(|side| 2 * side), "two pixels a point");
    image.into_rgb8()
}

/// The left, top and right of a grid whose first and last columns hold P-positions.
fn edges(image: &RgbImage) -> [u32; 3] {
    let marked = || image.enumerate_pixels().filter(|(.., pixel)| pixel.0 == P_POSITION);
    let (left, top, _) = marked().next().unwrap();
    [left, top, marked().map(|(x, ..)| x + 1).max().unwrap()]
}

#[test]
fn a_png_of_a_grid_has_each_cell_in_its_place_and_colour() {
    // With no diagonal moves this is a sum of two games, whose values are m mod 2 and n mod 3.
    let image = p_positions("({1},{1,2},{})", "4x7");
    let [left, top, right] = edges(&image);
    let side = (right - left) / 7;
    assert!(right - left > image.width() * 3 / 4, "the grid should fill the picture");
    for (m, n) in iproduct!(0..4, 0..7) {
        // Near a corner, clear of the cell's number.
        let found = image[(left + n * side + side / 6, top + m * side + side / 6)].0;
        assert_eq!(found, if m % 2 == n % 3 { P_POSITION } else { [0xf4; 3] }, "({m}, {n})");
    }
}

#[test]
fn the_saved_step_shows_unless_another_is_chosen_and_bare_leaves_the_words_out() {
    let saved = text(CHOMP, "a.svg", &[]);
    assert!(
        [">Three bites</text>", "Who wins?", "1 of 3"].iter().all(|words| saved.contains(words))
    );
    assert!(text(CHOMP, "a.svg", &["--step", "2"]).contains("2 of 3"));
    let bare = text(CHOMP, "a.svg", &["--bare"]);
    assert!(
        ![">Three bites</text>", "Who wins?", " of 3"].iter().any(|words| bare.contains(words))
    );
}

#[test]
fn a_bare_figure_does_not_mark_the_current_step() {
    let periods = r#"Scenario(version: 1, game: Wythoff(Periods(rules: "{1,2}")))"#;
    for (file, subject) in [(CHOMP, "--plot"), (periods, "--plot"), (periods, "--board")] {
        let moves = |flags: &[&str]| {
            let at = |step| text(file, "a.svg", &[&[subject, "--step", step], flags].concat());
            at("1") != at("2")
        };
        assert!(moves(&[]) && !moves(&["--bare"]), "{file} {subject}");
    }
    assert!(!text(periods, "a.svg", &["--bare"]).contains("certificate"));
}

#[test]
fn the_saved_view_is_what_shows() {
    let grid = |view: &str| {
        let file = format!(
            r#"Scenario(version: 1, game: Wythoff(Grid(rules: "N", size: "200x200")), {view})"#
        );
        text(&file, "a.svg", &["--bare"])
    };
    assert!(!grid("").contains(">151</text>"));
    assert!(grid("view: (centre: (151.0, 3.0), span: (6.0, 6.0))").contains(">151</text>"));
}

#[test]
fn a_grundy_table_exports_as_csv_and_as_a_tabular() {
    // The corner of the classic game's table, as Wythoff's pairs (0, 0) and (1, 2) demand.
    let file = r#"Scenario(version: 1, game: Wythoff(Grid(rules: "N", size: "2x3")))"#;
    assert!(text(file, "a.csv", &[]).ends_with(",0,1,2\n0,0,1,2\n1,1,2,0\n"));
    let tabular = text(file, "a.tex", &["--table"]);
    assert!(
        tabular.contains("0 & 0 & 1 & 2 \\\\\n1 & 1 & 2 & 0 \\\\\n\\end{tabular}"),
        "{tabular}"
    );
    assert!(!tabular.contains(r"\tikz"));
}

#[test]
fn a_long_run_is_thinned_keeps_both_ends_and_says_so() {
    let gif = |flags: &[&str]| {
        let (report, bytes) =
            export(CHOMP, "a.gif", &[&["--size", "80", "--bare"], flags].concat());
        (report["notes"].clone(), frames(&bytes))
    };
    let (no_notes, all) = gif(&["--frames", "4"]);
    let (notes, thinned) = gif(&["--frames", "2"]);
    assert_eq!((no_notes, all.len()), (json!([]), 4));
    assert_eq!((notes, thinned.len()), (json!(["The run is thinned to 2 of its 4 frames."]), 2));
    let near = |a: &[u8], b: &[u8]| a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) < 40);
    assert!(near(&thinned[0], &all[0]) && near(&thinned[1], &all[3]) && !near(&all[2], &all[3]));
    assert_eq!(gif(&["--frames", "4", "--step", "2"]).1.len(), 3);
    assert!(gif(&[]).1.len() > 4, "a short run glides from step to step");
}

#[test]
fn the_delays_of_a_gif_add_up_to_the_speed_asked() {
    // The grid is built in 36 steps, of a cell each.
    let file = r#"Scenario(version: 1, game: Wythoff(Grid(rules: "N", size: "6x6")))"#;
    let speeds = [0.7, 3.0, 7.0, 35.0, 40.0, 50.0];
    for (speed, most) in iproduct!(speeds, ["5", "37"]).chain([(3.0, "300")]) {
        let flags = ["--size", "32", "--speed", &speed.to_string(), "--frames", most];
        let bytes = export(file, "a.gif", &flags).1;
        let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter();
        let delays = frames.map(|frame| f64::from(frame.unwrap().delay) / 100.0).collect_vec();
        // The last frame lasts as long as any other, and the run rests at both ends.
        let last = 36.0 / speed / (most.parse::<f64>().unwrap().min(37.0) - 1.0);
        let seconds = delays.iter().sum::<f64>() - last - 2.0 * 1.2;
        assert!((seconds - 36.0 / speed).abs() < 0.011, "{speed} in {most} frames: {seconds} s");
        assert!(delays.iter().all(|&delay| delay >= 0.02), "browsers slow a shorter frame");
    }
}

#[test]
fn a_talk_has_a_page_for_each_slide_or_step_and_none_for_skipped_slides() {
    for (flags, pages) in [(&[][..], 2), (&["--pages", "steps"], 5), (&["--slide", "2"], 1)] {
        assert_eq!(pdf_pages(&export(TALK, "a.pdf", flags).1), pages, "{flags:?}");
    }
    assert!(text(TALK, "a.svg", &["--slide", "3"]).contains(">Last</text>"));
    assert!(text(TALK, "a.svg", &["--board", "--step", "2"]).contains("2 of 3"));
}

#[test]
fn a_handout_can_show_each_board_as_it_starts() {
    let with = |range: &str, pages| {
        let file = TALK.replace("from: 0", range);
        export(&file, "a.pdf", &["--pages", pages]).1
    };
    assert!(with("from: 1", "starts") == with("from: 1, to: 1", "slides"));
    assert!(with("from: 1", "starts") != with("from: 1", "slides"));
}

#[test]
fn each_line_of_the_list_gives_flags_that_export_it() {
    for file in [CHOMP, TALK] {
        let folder = Folder::new();
        let listing = command::json(&["export", &folder.holding("in.ron", file), "--list"]);
        let offers = listing["offers"].as_array().unwrap();
        assert!(offers.iter().any(|offer| offer["name"] == "The board"), "{listing}");
        for offer in offers {
            let flags = offer["flags"].as_str().unwrap().split_whitespace();
            let flags: Vec<&str> = flags.chain(["--size", "64", "--frames", "2"]).collect();
            let out = format!("a.{}", offer["extensions"][0].as_str().unwrap());
            assert_eq!(export(file, &out, &flags).0["subject"], offer["name"]);
        }
    }
}

#[test]
fn a_pattern_exports_in_its_own_format_but_never_over_itself() {
    let folder = Folder::new();
    let pattern = folder.holding("in.cells", "O.\n.O\n");
    command::printed(&["export", &pattern, "--out", &folder.name("out.RLE"), "--step", "0"]);
    assert!(read_text(folder.path("out.RLE")).contains("x = 2, y = 2"));
    assert!(refusal(&["export", &pattern, "--out", &pattern]).contains("being exported"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_no_file() {
    let folder = Folder::new();
    let (scenario, talk) = (folder.holding("in.ron", CHOMP), folder.holding("talk.ron", TALK));
    let old = folder.holding("old.gif", "as it was");
    std::fs::create_dir(folder.path("folder.png")).unwrap();
    for (file, out, flags, cause) in [
        (&scenario, "nowhere/a.png", &[][..], "cannot write"),
        (&scenario, "folder.png", &[], "not an ordinary file"),
        (&scenario, "a.bmp", &[], ".png, .svg, .pdf, .tex"),
        (&scenario, "a", &[], "names no format"),
        (&scenario, "a.png", &["--table"], ".csv, .tex"),
        (&scenario, "a.png", &["--plot", "9"], "nothing for --plot 9"),
        (&scenario, "a.png", &["--step", "4"], "the last step, which is 3"),
        (&scenario, "a.png", &["--size", "10001x20"], "limit of 10000"),
        (&scenario, "a.png", &["--size", "99999999999999999999"], "limit of 10000"),
        (&scenario, "a.png", &["--size", "0x0"], "at least 16"),
        (&scenario, "old.gif", &["--size", "2049x20"], "limit of 2048"),
        (&scenario, "a.gif", &["--speed", "NaN"], "from 0.1 to 50"),
        (&scenario, "a.pdf", &["--pages", "steps"], "not a talk"),
        (&talk, "a.pdf", &["--slide", "4"], "no slide 4: the talk has 3"),
        (&talk, "a.pdf", &["--slide", "0"], "counting from 1"),
    ] {
        let message = refusal(&[&["export", file, "--out", &folder.name(out)], flags].concat());
        assert!(message.contains(cause), "{out} {flags:?}: {message}");
    }
    assert_eq!((folder.count(), read_text(old).as_str()), (4, "as it was"));
}

#[test]
fn hide_and_show_overrule_a_files_switches() {
    let file = r#"Scenario(version: 1, game: Zombies(Spread(size: "6x6", challenge: 5)))"#;
    let has = |flags: &[&str], words| text(file, "a.svg", flags).contains(words);
    assert!(!has(&[], "Perimeter") && has(&["--show", "marks"], "Perimeter"));
    assert!(has(&[], "First zombies") && has(&[], "Zombies placed"));
    let hidden = ["--hide", "number,furniture"];
    assert!(!has(&hidden, "First zombies") && !has(&hidden, "Zombies placed"));
}
