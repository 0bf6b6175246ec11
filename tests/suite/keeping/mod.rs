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

use crate::support::window::Window;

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
