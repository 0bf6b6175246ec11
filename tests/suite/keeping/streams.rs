//! A sweep that streams to a file.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use monovariant::internal::document::Document;

use super::{at_once, chord, double_click, key_event};
use crate::support::window::Window;

const SMALL: &str = "wythoff/29-sweep-equivalent.ron";

fn lines(path: &Path) -> usize {
    fs::read_to_string(path).map_or(0, |text| text.lines().count())
}

/// The family has 2³⁰ triples, so the stream outlasts any test.
fn streaming() -> (Window, PathBuf) {
    let text = "Scenario(version: 1, game: Wythoff(Sweep(family: (up_to: 10), rows: 2)))";
    let mut window = Window::holding(text);
    let path = window.folder.path().join("found.csv");
    window.click("Stream to CSV…");
    window.type_in("Path", path.to_str().unwrap());
    at_once(&mut window, [key_event(Modifiers::NONE, Key::Enter, true)]);
    window.until(|window| lines(&path) > 1 && window.shows("Progress"));
    (window, path)
}

#[test]
fn a_double_click_on_cancel_keeps_the_lines() {
    let (mut window, path) = streaming();
    let mut kept = String::new();
    double_click(&mut window, "Cancel", |window| {
        window.until(|window| window.shows("cancelled"));
        kept = fs::read_to_string(&path).unwrap();
    });
    window.harness.run_steps(4);
    assert!(window.shows("cancelled") && !window.shows("Run again"));
    assert!(kept.lines().count() > 1 && kept.ends_with('\n'));
    assert_eq!(fs::read_to_string(&path).unwrap(), kept);
}

#[test]
fn a_double_click_on_cancel_does_not_start_other_work_again() {
    let text = "Scenario(version: 1, game: Wythoff(Sweep(family: (up_to: 6), rows: 2000)))";
    let mut window = Window::start();
    window.harness.state_mut().open_fresh(Document::parse(text).unwrap());
    window.until(|window| window.shows("Progress"));
    double_click(&mut window, "Cancel", |window| window.until(|window| window.shows("Run again")));
    window.harness.run_steps(4);
    assert!(window.shows("Run again"));
}

#[test]
fn a_load_that_ends_a_stream_says_so() {
    let (mut window, path) = streaming();
    at_once(&mut window, chord(Key::N));
    window.until(|window| window.shows("That ended the stream"));
    assert!(lines(&path) > 1);
}

#[test]
fn a_file_that_cannot_be_written_leaves_the_table_as_it_was() {
    let mut window = Window::on(SMALL);
    let (before, folder) = (window.verdict(), window.folder.path().to_owned());
    window.click("Stream to CSV…");
    window.enter("Path", folder.join("missing/found.csv").to_str().unwrap());
    assert!(window.shows("no such folder"));

    let path = folder.join("precious.csv");
    fs::write(&path, "precious").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    window.enter("Path", path.to_str().unwrap());
    window.click("Replace it");
    assert!(window.shows("precious.csv: it is read-only"), "{:?}", window.labels());
    assert_eq!((window.verdict(), &*fs::read_to_string(&path).unwrap()), (before, "precious"));
}

#[test]
fn shortcuts_do_not_reach_past_the_question_of_where_to_stream() {
    let mut window = Window::on(SMALL);
    let before = window.app().document();
    window.click("Stream to CSV…");
    window.chord(Modifiers::COMMAND, Key::N);
    window.chord(Modifiers::COMMAND, Key::O);
    assert!(window.app().document() == before && !window.shows("Open this file"));
}

#[test]
fn closing_asks_while_a_stream_runs_even_in_another_tab() {
    let (mut window, _) = streaming();
    window.control("Chomp").click();
    window.harness.run_steps(4);
    at_once(&mut window, chord(Key::Q));
    window.until(|window| window.shows("still streaming"));
    assert!(!window.has_closed());
}
