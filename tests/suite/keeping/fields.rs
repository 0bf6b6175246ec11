//! What is typed is kept as typed, or refused with a reason.

use egui::{Event, Key, Modifiers};
use monovariant::internal::document::{Document, gallery};

use crate::shell::{CHOMP, retitle};
use crate::support::window::Window;

const EXAMPLE: &str = "chomp/04-two-ways-to-win.ron";

fn paste_over(window: &mut Window, field: &str, text: String) {
    window.control(field).focus();
    window.settle();
    window.chord(Modifiers::COMMAND, Key::A);
    window.send(Event::Paste(text));
}

#[test]
fn a_paste_past_a_limit_is_refused_whole_and_the_limit_is_named() {
    let mut window = Window::start();
    window.click("Talk");
    window.click("New slide");
    for (field, limit, named) in [
        ("Title of the talk", 500, "500"),
        ("Title", 500, "500"),
        ("Caption", 10_000, "10,000"),
        ("Speaker's notes", 10_000, "10,000"),
    ] {
        let message = format!("limit of {named} characters");
        if field == "Speaker's notes" {
            window.click("Notes");
        }
        window.type_in(field, "Mine");
        let before = window.talk();
        paste_over(&mut window, field, "é".repeat(limit + 100));
        assert!(window.shows(&message) && window.talk() == before, "{field}");
        // The words are still selected.
        window.send(Event::Paste("é".repeat(limit)));
        assert!(!window.shows(&message) && window.labels().contains(&"é".repeat(limit)), "{field}");
        window.type_in(field, "Short");
    }
}

#[test]
fn the_start_of_an_overlong_value_is_never_taken_for_the_value() {
    let mut window = Window::on(CHOMP);
    let before = window.setup();
    paste_over(&mut window, "Size", format!("3x3{}0", " ".repeat(30_000)));
    assert!(window.shows("limit of 20,000 characters"));
    window.key(Key::End);
    window.key(Key::Backspace);
    window.key(Key::Enter);
    assert!(window.setup() == before);
}

#[test]
fn a_typed_number_is_not_bent_to_fit() {
    let mut window = Window::on("wythoff/29-sweep-equivalent.ron");
    let before = window.setup();
    for typed in ["99", "0", "2.5", "two", "NaN"] {
        window.enter("Moves up to", typed);
        assert!(
            window.shows("Type a whole number from 1 to ") && window.setup() == before,
            "{typed}"
        );
    }
    window.enter("Moves up to", "2");
    assert!(!window.shows("Type a whole number") && window.setup() != before);
}

#[test]
fn a_typed_title_stays_even_if_an_example_has_the_same() {
    let titles = gallery::examples().iter().map(|example| example.document.title());
    let mut window = Window::on(EXAMPLE);
    for (title, size) in titles.filter(|title| title.starts_with("Two ")).zip(2..) {
        retitle(&mut window, "");
        retitle(&mut window, title);
        window.enter("Size", &format!("2x{size}"));
        assert_eq!([&window.explorer().title, &window.explorer().caption], [title, ""]);
    }
    retitle(&mut window, "Two rows");
    window.enter("Size", "3x3");
    window.undo();
    window.enter("Size", "3x4");
    let mut reopened = window.save_and_reopen();
    reopened.enter("Size", "4x4");
    assert_eq!(reopened.explorer().title, "Two rows");
}

#[test]
fn an_examples_words_go_again_after_an_undo_has_brought_them_back() {
    let mut window = Window::on(EXAMPLE);
    window.enter("Size", "3x3");
    window.undo();
    window.enter("Size", "3x4");
    assert_eq!(window.explorer().title, "");
}

/// A saved title alone could not be told from such an example's.
#[test]
fn every_example_has_a_caption() {
    for example in gallery::examples() {
        if let Document::Scenario(scenario) = &example.document {
            assert!(!scenario.caption.is_empty(), "{}", example.path.display());
        }
    }
}
