//! A deck is opened, given and changed in the window.

use egui::Key;

use super::{CHOMP, FIGURE, boards, launch, pages, write_deck};
use crate::support::folder::Folder;
use crate::support::pdf::{Page, page};
use crate::support::window::Window;

const CORNER: [u32; 4] = [10, 10, 60, 25];

fn three_frames() -> Vec<Page> {
    let figure = page("A board").labelled("2").linked(FIGURE, &launch("five.ron"));
    vec![
        page("A question").labelled("1").linked(CORNER, "/S/GoTo/D[PAGE4 /Fit]"),
        page("A question and its reply").labelled("1"),
        figure.painted(FIGURE, "0 0 1"),
        (page("The appendix").labelled("3").linked(CORNER, "/S/Named/N/GoBack"))
            .linked([300, 10, 360, 25], &launch("five.ron")),
    ]
}

fn on_deck(folder: &Folder) -> Window {
    folder.holding("five.ron", CHOMP);
    let mut window = Window::start();
    window.drop_file(&write_deck(folder, &three_frames()));
    window
}

fn page_shown(window: &Window) -> usize {
    window.app().running_talk().unwrap().live_slide().pdf_page().unwrap().index + 1
}

fn is_enlarged(window: &Window) -> bool {
    window.app().running_talk().unwrap().live_slide().is_enlarged()
}

#[test]
fn presses_go_through_overlays_and_a_linked_boards_steps() {
    let folder = Folder::new();
    let mut window = on_deck(&folder);
    window.key(Key::F5);
    let state = |window: &Window| (page_shown(window), window.app().explorer().map(|it| it.step()));
    let states = [(1, None), (2, None), (3, Some(0)), (3, Some(1)), (3, Some(2))];
    for expected in states {
        assert_eq!(state(&window), expected);
        window.key(Key::PageDown);
    }
    assert_eq!(page_shown(&window), 4);
    for expected in states.into_iter().rev() {
        window.key(Key::PageUp);
        assert_eq!(state(&window), expected);
    }
    window.key(Key::Escape);
    assert!(window.close(), "giving a deck is no edit");
}

#[test]
fn the_room_plays_on_a_linked_board_in_its_place_or_enlarged() {
    let folder = Folder::new();
    let mut window = on_deck(&folder);
    for key in [Key::F5, Key::PageDown, Key::PageDown] {
        window.key(key);
    }
    // The slide fills the window's width, and the link its right half.
    assert!(window.to_screen((0.0, 0.0)).x >= 1366.0 / 2.0);
    window.click_board((2.5, 1.5));
    assert_eq!((page_shown(&window), &*window.readout()), (3, "7"));
    window.key(Key::Z);
    assert!(is_enlarged(&window) && window.to_screen((0.0, 0.0)).x < 1366.0 / 2.0);
    window.key(Key::Escape);
    assert!(!is_enlarged(&window) && window.readout() == "7");
}

#[test]
fn links_jump_and_return_and_a_button_opens_its_board() {
    let folder = Folder::new();
    let mut window = on_deck(&folder);
    window.key(Key::F5);
    window.click("Link to page 4");
    assert_eq!(page_shown(&window), 4);
    window.click("Open the board");
    assert!(is_enlarged(&window) && window.readout() == "9");
    window.key(Key::Escape);
    window.click("Link back");
    assert_eq!(page_shown(&window), 1);
}

#[test]
fn a_recompiled_deck_is_read_again_while_it_is_given() {
    let folder = Folder::new();
    let mut window = on_deck(&folder);
    window.key(Key::F5);
    window.key(Key::End);
    std::fs::write(folder.path("deck.pdf"), "%PDF-1.5\n1 0 obj").unwrap();
    window.key(Key::Escape);
    window.until(|window| window.shows("The pages stay as they were"));
    window.chord(egui::Modifiers::SHIFT, Key::F5);
    assert_eq!(page_shown(&window), 4);

    write_deck(&folder, &[vec![page("Zombies come first").labelled("0")], three_frames()].concat());
    window.until(|window| page_shown(window) == 5);
    assert!(!window.shows("read again"), "the room is not told");
    window.key(Key::Escape);
    assert_eq!(pages(&window.talk()), [vec![1], vec![2, 3], vec![4], vec![5]]);
    assert!(window.close(), "the speaker has changed nothing");
}

#[test]
fn a_board_and_a_slide_are_added_without_the_source_and_saved_with_it() {
    let folder = Folder::new();
    let mut window = on_deck(&folder);
    ["Add a board", "Zombies", "Done"].into_iter().for_each(|button| window.click(button));
    let placed = boards(&window.talk(), 0)[0].rect();
    let corner = window.control("Resize the board").rect().center();
    window.drag(corner, corner - egui::vec2(40.0, 40.0));
    let resized = boards(&window.talk(), 0)[0].rect();
    assert!(
        resized.origin() == placed.origin() && resized.x1 < placed.x1 && resized.y1 < placed.y1
    );
    window.click("New slide");
    assert_eq!(pages(&window.talk()), [vec![1, 2], vec![], vec![3], vec![4]]);
    let saved = window.save_as("talk.ron");
    drop(folder);
    assert!(super::opened(&saved).0.slides == window.talk().slides);
}

#[test]
fn a_bad_pdf_leaves_the_open_talk_and_a_bad_page_does_not_stop_it() {
    let folder = Folder::new();
    let mut window = Window::start();
    window.open(&write_deck(&folder, &[page("One"), page("Two").damaged(), page("Three")]));
    let talk = window.talk();
    window.open(folder.holding("other.pdf", "%PDF-1.5").as_ref());
    assert!(window.shows("cut short") && window.talk() == talk);
    for key in [Key::Escape, Key::F5, Key::PageDown] {
        window.key(key);
    }
    assert_eq!(page_shown(&window), 2);
    window.key(Key::PageDown);
    assert_eq!(page_shown(&window), 3);
}

#[test]
fn an_unsaved_deck_comes_back_after_a_crash() {
    let (folder, home) = (Folder::new(), Folder::new());
    let start = || Window::start_at([1366.0, 1400.0], Some(&home.path("")));
    let mut window = start();
    window.open(&write_deck(&folder, &[page("One"), page("Two")]));
    window.click("New slide");
    window.enter("Title", "Mine");
    let talk = window.talk();
    drop((window, folder));
    let mut window = start();
    window.settle();
    window.click("Restore");
    assert!(window.talk() == talk);
}
