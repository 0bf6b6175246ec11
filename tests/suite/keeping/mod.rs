//! Work is neither lost nor put in the wrong place.

mod closing;
mod fields;
mod pictures;
mod prompts;
mod recovery;
mod saving;
mod streams;
#[cfg(unix)]
mod writing;

use egui::{Event, Key, Modifiers, PointerButton};
use monovariant::internal::document::{Document, Talk};

use crate::support::window::Window;

fn talk(window: &Window) -> Talk {
    match window.app().document() {
        Some(Document::Talk(talk)) => talk,
        _ => panic!("no talk is on the page"),
    }
}

fn key_event(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

/// Runs one frame in which all of these arrive, and waits for nothing.
fn at_once(window: &mut Window, events: impl IntoIterator<Item = Event>) {
    window.harness.input_mut().events.extend(events);
    window.step();
}

fn chord(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| key_event(Modifiers::COMMAND, key, pressed))
}

/// Clicks twice where a control is now. It counts as a double click however long `meanwhile`
/// takes in between.
fn double_click(window: &mut Window, name: &str, meanwhile: impl FnOnce(&mut Window)) {
    let pos = window.control(name).rect().center();
    let click = [true, false].map(|pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    });
    let usual = window.harness.ctx.options(|options| options.input_options.max_double_click_delay);
    let allow = |window: &Window, seconds| {
        window.harness.ctx.options_mut(|all| all.input_options.max_double_click_delay = seconds)
    };
    at_once(window, [Event::PointerMoved(pos)]);
    at_once(window, click.clone());
    allow(window, f64::INFINITY);
    meanwhile(window);
    at_once(window, click);
    allow(window, usual);
    window.step();
}

/// Runs frames until something that the app does not wait for has happened.
fn until(window: &mut Window, happened: impl Fn(&Window) -> bool) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(120);
    while !happened(window) {
        assert!(std::time::Instant::now() < deadline, "still waiting: {:?}", window.labels());
        std::thread::sleep(std::time::Duration::from_millis(2));
        window.step();
    }
}
