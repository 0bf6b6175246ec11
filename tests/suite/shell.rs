//! The window around the games: the gallery, files, closing and recovery.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};
use monovariant::internal::document;

use crate::support::window::{Window, shipped};

pub const CHOMP: &str = "chomp/05-mirror.ron";

pub fn retitle(window: &mut Window, title: &str) {
    if !window.labels().iter().any(|label| label == "Caption") {
        window.click("Title and caption");
    }
    window.enter("Title", title);
}

pub fn title_in(path: &Path) -> String {
    document::load(path).unwrap().document.title().to_owned()
}

pub fn save(window: &mut Window) {
    window.chord(Modifiers::COMMAND, Key::S);
}

#[test]
fn a_card_opens_its_scenario_and_each_explorer_keeps_its_work() {
    let mut window = Window::start();
    window.click("Wythoff's game");
    retitle(&mut window, "Mine");
    window.click("Soldiers");
    assert_ne!(window.explorer().heading(), "Mine");
    window.click("Wythoff");
    assert_eq!(window.explorer().heading(), "Mine");
}

#[test]
fn stepping_and_zooming_are_saved_but_are_no_edits() {
    let mut window = Window::on(CHOMP);
    window.key(Key::ArrowRight);
    window.key(Key::Plus);
    let reopened = window.save_and_reopen();
    assert_eq!((reopened.explorer().step(), reopened.explorer().view.is_some()), (4, true));
    window.key(Key::Home);
    window.key(Key::Space);
    assert_eq!(window.explorer().step(), 7);
    assert!(window.close());
}

#[test]
fn a_tap_within_one_frame_scrubs() {
    let mut window = Window::on(CHOMP);
    let pos = window.control("Timeline").rect().right_center() - egui::vec2(4.0, 0.0);
    window.send(egui::Event::PointerMoved(pos));
    let button = |pressed| egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.harness.input_mut().events.extend([button(true), button(false)]);
    window.settle();
    assert_eq!(window.explorer().step(), 7);
}

#[test]
fn a_bad_file_is_explained_and_leaves_the_open_work_alone() {
    let mut window = Window::on(CHOMP);
    let (before, path) = (window.app().document(), window.folder.path().join("bad.ron"));
    fs::write(&path, fs::read_to_string(shipped(CHOMP)).unwrap().replace("(0, 4)", "(4, 4)"))
        .unwrap();
    window.open(&path);
    assert!(window.shows("move 2 is illegal"));
    assert!(window.app().document() == before);
}

#[test]
fn undoing_a_load_brings_back_the_work_and_its_file() {
    let mut window = Window::on(CHOMP);
    let (first, second) = (window.save_as("first.ron"), window.folder.path().join("second.ron"));
    fs::copy(shipped("chomp/04-two-ways-to-win.ron"), &second).unwrap();
    retitle(&mut window, "Unsaved");
    window.open(&second);
    window.undo();
    save(&mut window);
    assert_eq!([title_in(&first), title_in(&second)], ["Unsaved", "Two ways to win"]);
}

#[test]
fn work_that_a_load_replaced_is_still_asked_about_and_can_be_had_back() {
    let mut window = Window::on(CHOMP);
    retitle(&mut window, "Mine");
    window.chord(Modifiers::COMMAND, Key::N);
    assert!(!window.close() && window.shows("05-mirror.ron"));
    window.click("Cancel");
    window.click("File");
    window.click("Recover unsaved work…");
    window.click("Restore");
    assert_eq!(window.explorer().heading(), "Mine");
    save(&mut window);
    assert!(window.close());
}

#[test]
fn an_examples_words_go_with_its_rules_but_not_with_a_move() {
    let mut window = Window::on("chomp/04-two-ways-to-win.ron");
    window.click_board((9.5, 7.5));
    assert_eq!(window.explorer().title, "Two ways to win");
    window.enter("Size", "3x3");
    assert_eq!([&window.explorer().title, &window.explorer().caption], ["", ""]);
    window.undo();
    assert_eq!(window.explorer().title, "Two ways to win");
}

#[test]
fn a_file_is_not_replaced_without_asking() {
    let mut window = Window::on(CHOMP);
    let path = window.save_as("a.ron");
    fs::write(&path, "someone else's").unwrap();
    save(&mut window);
    assert!(window.shows("The file has changed on disk"));
    window.click("Cancel");
    window.save_as("a");
    assert!(window.shows("already exists"));
    window.click("Cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), "someone else's");
    save(&mut window);
    window.click("Overwrite it");
    assert_eq!(title_in(&path), "The mirror strategy");
}

#[test]
fn a_failed_save_is_reported_and_the_work_stays_unsaved() {
    let mut window = Window::on(CHOMP);
    retitle(&mut window, "Mine");
    fs::create_dir(window.folder.path().join("gone")).unwrap();
    let path = window.save_as("gone/a.ron");
    retitle(&mut window, "Mine again");
    fs::remove_dir_all(path.parent().unwrap()).unwrap();
    save(&mut window);
    assert!(window.shows("The file was not saved"));
    window.click("Cancel");
    assert!(!window.close());
}

#[test]
fn closing_asks_until_everything_is_saved() {
    let mut window = Window::start();
    window.click("Chomp");
    retitle(&mut window, "Mine");
    window.click("Soldiers");
    assert!(!window.close() && window.shows("Mine"));
    window.click("Cancel");
    assert!(!window.has_closed() && !window.shows("Save before closing?"));
    assert!(!window.close());
    window.click("Save");
    let path = window.folder.path().join("kept.ron");
    window.enter("Path", path.to_str().unwrap());
    assert!(window.has_closed());
    assert_eq!(title_in(&path), "Mine");
}

#[test]
fn work_is_offered_back_after_two_windows_die_but_not_while_they_run() {
    let home = tempfile::tempdir().unwrap();
    let start = || Window::start_at([1366.0, 1400.0], Some(home.path()));
    let mut windows = [start(), start()];
    for (window, (name, title)) in
        windows.iter_mut().zip([(CHOMP, "First"), ("chomp/04-two-ways-to-win.ron", "Second")])
    {
        window.open(&shipped(name));
        retitle(window, title);
    }
    let lost = windows.each_ref().map(|window| window.app().document());
    assert!(!start().shows("Recover unsaved work"));
    drop(windows);

    let mut window = start();
    assert!(window.shows("Recover unsaved work"));
    let restored = [(); 2].map(|()| {
        window.click("Restore");
        window.app().document()
    });
    assert!(lost.iter().all(|document| restored.contains(document)));
    assert!(
        !window.close() && window.shows("05-mirror.ron") && window.shows("04-two-ways-to-win.ron")
    );
    window.click("Close without saving");
    drop(window);
    assert!(!start().shows("Recover unsaved work"));
}

#[test]
fn a_dropped_file_opens_and_the_next_run_remembers_it_and_the_theme() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::start_at([1024.0, 768.0], Some(home.path()));
    window.drop_file(&shipped(CHOMP));
    let usual = window.harness.ctx.theme();
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::L);

    let mut next = Window::start_at([1024.0, 768.0], Some(home.path()));
    next.click("File");
    next.click("Open recent");
    next.click("05-mirror.ron");
    assert!(window.app().document().is_some() && next.app().document() == window.app().document());
    assert_ne!(next.harness.ctx.theme(), usual);
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    for (name, scenario) in crate::registry::openings() {
        let mut window = Window::start();
        window.harness.state_mut().open_fresh(document::Document::Scenario(scenario));
        window.settle();
        // A worker wakes the window after its answer is in, and on a busy machine well after.
        let is_idle = (0..100).any(|_| {
            window.harness.run_steps(8);
            let output = &window.harness.output().viewport_output[&egui::ViewportId::ROOT];
            output.repaint_delay == std::time::Duration::MAX
        });
        assert!(is_idle, "{name}: {:?}", window.harness.ctx.repaint_causes());
    }
}
