//! The Export dialog, in the real app.

use egui::{Key, Modifiers};

use super::{CHOMP, Folder, TALK, pdf_pages, read, read_text};
use crate::support::window::Window;

fn exporting(file: &str) -> (Window, Folder) {
    let (mut window, folder) = (Window::start(), Folder::new());
    window.open(folder.holding("in.ron", file).as_ref());
    window.chord(Modifiers::COMMAND, Key::E);
    (window, folder)
}

#[test]
fn the_dialog_writes_what_the_command_line_does() {
    let (mut window, folder) = exporting(CHOMP);
    window.click("SVG");
    window.click("Dark");
    window.type_in("Size", "400x300");
    assert!(window.shows("400 × 300 points"));
    window.click("Save as SVG…");
    window.enter("Path", &folder.name("window"));
    assert!(window.shows("Exported window.svg"), "{:?}", window.labels());

    let (file, out) = (folder.name("in.ron"), folder.name("command.svg"));
    let flags = ["export", &file, "--out", &out, "--palette", "dark", "--size", "400x300"];
    crate::support::command::printed(&flags);
    assert_eq!(read_text(folder.path("window.svg")), read_text(out));
}

#[test]
fn errors_show_in_the_dialog_which_can_then_try_again() {
    let (mut window, folder) = exporting(CHOMP);
    window.click("GIF");
    window.type_in("Size", "3000x20");
    assert!(window.shows("past the limit of 2048"));
    window.choose("What", "Table: Summary");
    window.click("Save as CSV…");
    window.enter("Path", &folder.name("nowhere/a.csv"));
    assert!(window.shows("There is no such folder"));
    window.enter("Path", &folder.name(&"n".repeat(300)));
    assert!(window.shows("Cannot write"));
    window.click("Save as CSV…");
    window.enter("Path", &folder.name("a.csv"));
    assert!(read_text(folder.path("a.csv")).contains("Title,Three bites"));
}

#[test]
fn a_talk_exports_step_by_step() {
    let (mut window, folder) = exporting(TALK);
    window.choose("Pages", "Every step");
    window.click("Save as PDF…");
    window.enter("Path", &folder.name("talk.pdf"));
    assert_eq!(pdf_pages(&read(folder.path("talk.pdf"))), 5);
}
