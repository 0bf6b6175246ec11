//! Closing, seen and unseen, and what it asks about.

use std::fs;

use eframe::App as _;
use egui::{Event, Key, Modifiers, RawInput, ViewportCommand, ViewportEvent, ViewportId};

use super::{at_once, chord, double_click};
use crate::shell::{CHOMP, retitle, title_in};
use crate::support::window::Window;

/// Does what eframe does in place of a frame while the window is minimised.
fn hidden_tick(window: &mut Window, events: Vec<ViewportEvent>) -> Vec<ViewportCommand> {
    let mut input = RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), events);
    let (ctx, app) = (window.harness.ctx.clone(), window.harness.state_mut());
    let mut output =
        ctx.run_logic(&input, |ctx| app.logic(ctx, &mut eframe::Frame::_new_kittest()));
    output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
}

/// Types a title in two frames, of which recovery can have seen only the first.
fn type_in_haste(window: &mut Window) {
    window.click("Talk");
    window.type_in("Title of the talk", "a");
    window.harness.run_steps(8);
    for letter in ["b", "c"] {
        at_once(window, [Event::Text(letter.to_owned())]);
    }
}

fn title_recovered_after(window: Window) -> String {
    let Window { harness, folder, .. } = window;
    drop(harness);
    let mut next = Window::start_at([1366.0, 1400.0], Some(folder.path()));
    next.click("Restore");
    next.talk().title
}

#[test]
fn a_minimised_window_shows_itself_and_asks_before_closing() {
    let mut window = Window::on(CHOMP);
    retitle(&mut window, "Mine");
    let commands = hidden_tick(&mut window, vec![ViewportEvent::Close]);
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    assert!(!commands.contains(&ViewportCommand::Close));
    window.settle();
    assert!(window.shows("Save before closing?"));
}

#[test]
fn a_minimised_window_with_nothing_unsaved_closes() {
    let commands = hidden_tick(&mut Window::on(CHOMP), vec![ViewportEvent::Close]);
    assert_eq!(commands, [ViewportCommand::Close]);
}

#[test]
fn a_minimised_window_brings_recovery_up_to_date() {
    let mut window = Window::start();
    type_in_haste(&mut window);
    let root = window.folder.path().join("recovery");
    let work = fs::read_dir(root).unwrap().next().unwrap().unwrap().path().join("work.ron");
    for _ in 0..60_000 {
        hidden_tick(&mut window, Vec::new());
        if fs::read_to_string(&work).is_ok_and(|text| text.contains("abc")) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert_eq!(title_recovered_after(window), "abc");
}

#[test]
fn an_exit_that_cannot_be_refused_still_saves_and_keeps_the_last_letters() {
    let mut window = Window::start();
    type_in_haste(&mut window);
    window.harness.state_mut().on_exit(None);
    assert_eq!(title_recovered_after(window), "abc");

    let mut window = Window::on(CHOMP);
    let path = window.save_as("a.ron");
    retitle(&mut window, "Mine");
    at_once(&mut window, chord(Key::S));
    window.harness.state_mut().on_exit(None);
    assert_eq!(title_in(&path), "Mine");
}

fn set_aside(window: &mut Window, count: usize) {
    window.click("Talk");
    for number in 1..=count {
        window.type_in("Title of the talk", &format!("Draft {number}."));
        window.chord(Modifiers::COMMAND, Key::N);
    }
}

fn drafts_on_offer(window: &mut Window) -> Vec<String> {
    window.click("File");
    window.click("Recover unsaved work…");
    drafts(window)
}

fn drafts(window: &Window) -> Vec<String> {
    let mut drafts = window.labels();
    drafts.retain(|label| label.starts_with("Draft"));
    drafts.dedup();
    drafts
}

#[test]
fn any_amount_of_replaced_work_is_asked_about_and_survives_a_crash() {
    let home = tempfile::tempdir().unwrap();
    let start = || Window::start_at([1366.0, 1400.0], Some(home.path()));
    let mut window = start();
    set_aside(&mut window, 13);
    assert!(!window.close() && window.shows("“Draft 6.”, and 5 more"), "{:?}", window.labels());
    drop(window);

    let mut window = start();
    window.click("Restore");
    assert_eq!(window.talk().title, "Draft 13.");
    // The first is the open one, in its field.
    let expected: Vec<_> =
        [13].into_iter().chain(1..13).map(|number| format!("Draft {number}.")).collect();
    assert_eq!(drafts_on_offer(&mut window), expected);
    assert_eq!(fs::read_dir(home.path().join("recovery")).unwrap().count(), 1);
}

#[test]
fn discarding_takes_two_clicks_that_are_not_one_double_click() {
    let mut window = Window::start();
    set_aside(&mut window, 3);
    assert_eq!(drafts_on_offer(&mut window).len(), 3);
    double_click(&mut window, "Discard", Window::settle);
    window.harness.run_steps(4);
    assert_eq!(drafts(&window).len(), 3);
    window.click("Discard for good");
    assert_eq!(drafts(&window).len(), 2);
    assert!(!window.shows("Discard for good"));
}
