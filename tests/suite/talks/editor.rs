//! Building talks in the window.

use egui::{Event, Key, Modifiers};
use monovariant::internal::document::Exhibit;

use super::TALK;
use crate::support::window::{Window, shipped};

#[test]
fn a_talk_is_built_in_the_window_and_every_edit_undoes() {
    let mut window = Window::on("chomp/05-mirror.ron");
    window.chord(Modifiers::COMMAND, Key::M);
    window.open(&shipped("soldiers/07-level-2.ron"));
    window.click("Add to talk");
    window.click("Talk");
    let mut talks = vec![window.talk()];
    let picture = window.folder.path().join("picture.PNG");
    image::RgbImage::new(4, 3).save_with_format(&picture, image::ImageFormat::Png).unwrap();
    let edits: [&dyn Fn(&mut Window); 9] = [
        &|window| window.enter("Title", "Jumps"),
        &|window| window.click("Move the slide up"),
        &|window| window.click("Duplicate"),
        &|window| window.type_in("Caption", r"$\nosuch$"),
        &|window| window.click("Increase From step"),
        &|window| window.choose("Layout", "Full page"),
        &|window| window.click("New slide"),
        &|window| {
            window.click("Picture…");
            window.enter("Path", picture.to_str().unwrap());
        },
        &|window| {
            window.click("Slide 4");
            window.click("Delete");
        },
    ];
    for edit in edits {
        edit(&mut window);
        assert!(window.talk() != *talks.last().unwrap(), "edit {} did nothing", talks.len());
        talks.push(window.talk());
    }
    assert_eq!(window.titles(), ["Jumps", "Jumps", ""]);
    assert!(matches!(window.talk().slides[2].show, Some(Exhibit::Picture(_))));
    window.click("Slide 2");
    assert!(window.shows("is shown as typed"));
    window.save_and_reopen();
    for expected in talks.iter().rev().skip(1) {
        window.undo();
        assert!(window.talk() == *expected);
    }
}

#[test]
fn a_click_on_the_preview_leads_to_that_parts_field() {
    let mut window = Window::holding(TALK);
    for part in ["Edit the title", "Edit the words", "Edit the answer"] {
        window.click(part);
        window.chord(Modifiers::COMMAND, Key::A);
        window.send(Event::Text(part.to_owned()));
    }
    let slide = window.talk().slides.remove(0);
    assert_eq!(
        [slide.title, slide.caption, slide.answer],
        ["Edit the title", "Edit the words", "Edit the answer"]
    );
}

#[test]
fn a_board_is_edited_under_a_bar_until_done_or_cancel() {
    let mut window = Window::holding(TALK);
    let before = window.talk();
    for (button, is_kept) in [("Cancel", false), ("Done", true)] {
        window.click("Slide 5");
        window.click("Edit the board");
        window.enter("Size", "5x9");
        let edited = window.setup();
        (0..100).for_each(|_| window.step());
        assert!(window.shows("You are editing the board of slide 5."));
        window.click(button);
        assert!(!window.shows("You are editing"));
        assert_eq!(window.talk().slides[4].board(0).unwrap().game == edited, is_kept);
    }
    window.undo();
    assert!(window.talk() == before);
}

#[test]
fn slides_are_copied_to_another_talk_with_their_macros() {
    let mut from = Window::holding(
        r#"Talk(version: 2, macros: r"\newcommand{\gold}{\varphi}", slides: [(title: r"$\gold$")])"#,
    );
    from.send(Event::Copy);
    from.until(|window| !window.clipboard.is_empty());
    let mut to = Window::holding(r#"Talk(version: 2, slides: [(title: "One"), (title: "Two")])"#);
    to.send(Event::Paste(from.clipboard.clone()));
    assert_eq!(to.titles(), ["One", r"$\gold$", "Two"]);
    assert!(to.talk().problems().is_empty());
    to.send(Event::Paste("Some words".into()));
    assert!(to.shows("Nothing was pasted") && to.titles().len() == 3);
    to.undo();
    assert!(to.titles() == ["One", "Two"] && to.talk().preamble.macros.is_empty());
}

#[test]
fn a_pasted_picture_goes_on_the_slide() {
    let mut window = Window::holding(TALK);
    window.send(Event::PasteImage(egui::ColorImage::filled([4, 3], egui::Color32::RED).into()));
    assert!(matches!(window.talk().slides[0].show, Some(Exhibit::Picture(_))));
    window.save_and_reopen();
}

#[test]
fn the_step_in_the_preview_is_chosen_for_print() {
    let mut window = Window::holding(TALK);
    window.click("Slide 3");
    window.click("Preview the press before");
    window.click("Print this step");
    assert_eq!(window.talk().slides[2].board(0).unwrap().still, Some(2));
}
