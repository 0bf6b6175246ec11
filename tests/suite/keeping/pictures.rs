//! Pictures reach the slide that they were meant for, and undo counts them.

use std::path::PathBuf;

use egui::{Key, Modifiers};
use monovariant::internal::document::{Document, Exhibit, Slide, Talk};
use monovariant::internal::figure::Picture;
use proptest::prelude::*;

use crate::support::seeded::cases;
use crate::support::window::Window;

/// A picture is known by its width.
pub fn picture_file(window: &Window, width: u32) -> PathBuf {
    let path = window.folder.path().join(format!("{width}.png"));
    image::RgbImage::new(width, 1).save(&path).unwrap();
    path
}

fn slides(window: &Window) -> Vec<(String, Option<u32>)> {
    let width = |show| match show {
        Some(Exhibit::Picture(picture)) => Some(picture.pixels(100).unwrap().width()),
        _ => None,
    };
    window.talk().slides.into_iter().map(|slide| (slide.title, width(slide.show))).collect()
}

fn editing(titles: &[&str]) -> Window {
    let slide = |title: &&str| Slide { title: title.to_string(), ..Slide::default() };
    let talk = Talk { slides: titles.iter().map(slide).collect(), ..Talk::default() };
    let mut window = Window::start();
    window.harness.state_mut().open_fresh(Document::Talk(talk));
    window.settle();
    window
}

pub fn drop_pictures(window: &mut Window, widths: &[u32]) {
    window.drop_files(widths.iter().map(|&width| picture_file(window, width)).collect());
}

#[test]
fn after_the_last_slide_is_deleted_a_picture_goes_on_the_selected_one() {
    let mut window = editing(&["a", "b"]);
    window.click("Slide 2");
    window.click("Delete");
    window.click("Picture…");
    window.enter("Path", picture_file(&window, 7).to_str().unwrap());
    assert_eq!(slides(&window), [("a".to_owned(), Some(7))]);
}

#[test]
fn every_one_of_several_dropped_pictures_gets_a_slide_in_one_edit() {
    let mut window = editing(&["a", "b"]);
    let before = slides(&window);
    drop_pictures(&mut window, &[3, 4, 5]);
    window.settle();
    let expected = [("a", Some(3)), ("", Some(4)), ("", Some(5)), ("b", None)];
    assert_eq!(slides(&window), expected.map(|(title, width)| (title.to_owned(), width)));
    window.undo();
    assert_eq!(slides(&window), before);
}

proptest! {
    #![proptest_config(cases(24))]

    /// A drop is taken in before the frame's clicks, and its picture comes after them.
    #[test]
    fn a_picture_follows_its_slide_while_it_is_read(
        chosen in 0..3usize,
        tool in prop::sample::select(&["Delete", "New slide", "Duplicate", "Move the slide up", "Move the slide down"][..]),
    ) {
        let titles = ["a", "b", "c"];
        let mut window = editing(&titles);
        window.click(&format!("Slide {}", chosen + 1));
        drop_pictures(&mut window, &[7]);
        window.click(tool);
        let mut pictured = slides(&window);
        pictured.retain(|(_, width)| width.is_some());
        if tool == "Delete" {
            prop_assert!(pictured.is_empty() && window.shows("Its slide was deleted"));
        } else {
            prop_assert_eq!(pictured, [(titles[chosen].to_owned(), Some(7))]);
        }
    }
}

#[test]
fn undo_lets_go_of_old_pictures_but_not_of_edits_beside_them() {
    let mut window = Window::start();
    let small = std::fs::read(picture_file(&window, 1)).unwrap();
    for version in 0..12 {
        // Readers ignore what follows a PNG's end, so this takes 18 MB and no time to draw.
        let mut bytes = vec![0; 18_000_000];
        bytes[..small.len()].copy_from_slice(&small);
        let show = Some(Exhibit::Picture(Picture::import(bytes).unwrap()));
        let slides = vec![Slide { show, ..Slide::default() }];
        window.harness.state_mut().open_fresh(Document::Talk(Talk {
            title: version.to_string(),
            slides,
            ..Talk::default()
        }));
    }
    window.settle();
    for _ in 0..10 {
        window.click("New slide");
    }
    for _ in 0..30 {
        window.chord(Modifiers::COMMAND, Key::Z);
    }
    // Seven pictures fit in 128 MiB, beside the one that is open.
    assert_eq!(window.talk().title, "4");
}

#[test]
fn an_edited_board_goes_back_to_its_own_slide_whatever_is_selected() {
    let text = "Talk(version: 1, slides: [(show: Board(game: Chomp(Play(size: \"2x3\")))), (title: \"b\")])";
    let mut window = Window::holding(text);
    let before = window.talk();
    window.click("Edit the board");
    window.click_board((2.5, 0.5));
    window.click("Talk");
    window.key(Key::ArrowRight);
    window.click("Chomp");
    window.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::M);
    window.click("Talk");
    let after = window.talk();
    assert!(after.slides[0] != before.slides[0] && after.slides[1] == before.slides[1]);
}
