//! Handouts and pages with notes.

use crate::support::command::printed;
use crate::support::folder::Folder;
use crate::support::pdf::pdf_pages;
use crate::support::programs::{drawn_pdf, words_of_pages};

/// Exports eight slides, of which the second is skipped.
fn exported(flags: &str) -> Vec<u8> {
    let slide = |number: usize| {
        let words = format!(r#"title: "Title{number}", answer: "Reply{number}""#);
        format!(r#"({words}, notes: "Note{number}", skipped: {}),"#, number == 2)
    };
    let slides: String = (1..=8).map(slide).collect();
    let folder = Folder::new();
    let talk = folder.holding("talk.ron", &format!("Talk(version: 2, slides: [{slides}])"));
    let out = folder.name("out.pdf");
    printed(&[&["export", &talk, "--out", &out][..], &Vec::from_iter(flags.split(' '))].concat());
    std::fs::read(out).unwrap()
}

#[test]
fn each_kind_of_page_comes_in_the_right_number() {
    for (flags, pages) in [
        ("--pages slides", 7),
        ("--pages steps", 14),
        ("--pages steps --no-answers", 7),
        ("--pages notes", 7),
        ("--pages handout", 2),
        ("--pages handout --per-sheet 2", 4),
        ("--pages handout --per-sheet 8", 1),
    ] {
        assert_eq!(pdf_pages(&exported(flags)), pages, "{flags}");
    }
}

#[test]
#[ignore = "needs Poppler"]
fn a_sheet_has_its_papers_size_and_only_the_words_asked_for() {
    for (paper, size) in [("a4", (595, 842)), ("letter", (612, 792))] {
        let sheet = exported(&format!("--pages handout --per-sheet 8 --paper {paper}"));
        assert_eq!(drawn_pdf(&sheet, 1).dimensions(), size);
    }
    for (flags, expected) in [
        ("--pages handout", [true, true, false]),
        ("--pages handout --no-answers", [true, false, false]),
        ("--pages notes", [true, true, true]),
        ("--pages notes --no-answers", [true, false, true]),
    ] {
        let words = words_of_pages(&exported(flags)).concat();
        assert_eq!(["Title3", "Reply3", "Note3"].map(|it| words.contains(it)), expected, "{flags}");
        assert!(!words.contains("Title2"), "{flags}");
    }
}

#[test]
fn a_list_in_the_export_dialog_opens_on_top_every_time() {
    let mut window = crate::support::window::Window::on("talks/3-monovariants-in-20-minutes.ron");
    for _ in 0..2 {
        window.chord(egui::Modifiers::COMMAND, egui::Key::E);
        // A quick click is pressed and released within one frame.
        let (pos, modifiers) = (window.control("Pages").rect().center(), egui::Modifiers::NONE);
        let button = egui::PointerButton::Primary;
        let click = [true, false].map(|pressed| egui::Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        });
        window.send(egui::Event::PointerMoved(pos));
        window.harness.input_mut().events.extend(click);
        window.settle();
        window.click_at(window.control("A handout").rect().center());
        assert!(window.shows("To a sheet"));
        window.click("Cancel");
    }
}
