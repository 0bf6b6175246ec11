//! Grid, Play and Piles in the real app.

use egui::{Event, Key, Modifiers};
use monovariant::internal::engine::wythoff::rules::Position;
use monovariant::internal::games::{Setup, wythoff};

use crate::support::window::Window;

fn middle(m: usize, n: usize) -> (f64, f64) {
    (n as f64 + 0.5, m as f64 + 0.5)
}

fn value_at(window: &mut Window, m: usize, n: usize) -> String {
    window.hover_board(middle(m, n));
    window.readout()
}

fn grid(window: &Window) -> wythoff::grid::Setup {
    let Setup::Wythoff(wythoff::Setup::Grid(setup)) = window.setup() else {
        panic!("not the grid")
    };
    setup
}

fn play(window: &Window) -> wythoff::play::Setup {
    let Setup::Wythoff(wythoff::Setup::Play(setup)) = window.setup() else { panic!("not a game") };
    setup
}

#[test]
fn the_grid_is_edited_stepped_undone_saved_and_reopened() {
    let mut window = Window::on("wythoff/09-table-3-1.ron");
    assert_eq!(value_at(&mut window, 3, 7), "5");
    window.click("5 in S2");
    assert_eq!(value_at(&mut window, 3, 7), "6");
    window.undo();
    assert_eq!(value_at(&mut window, 3, 7), "5");
    window.redo();

    window.send(Event::PointerGone);
    window.key(Key::ArrowLeft);
    assert!(window.verdict().starts_with("$g(3, 6) ="), "{}", window.verdict());
    let reopened = window.save_and_reopen();
    assert_eq!((reopened.explorer().step(), reopened.readout().as_str()), (31, "5"));
}

#[test]
fn the_grid_follows_typing_and_outlasts_a_half_typed_set() {
    let mut window = Window::on("wythoff/07-table-2-1.ron");
    for name in ["S1", "S2", "S3"] {
        window.type_in(name, r"\mathbb{N} - \{1\}");
    }
    assert_eq!(value_at(&mut window, 3, 4), "3");
    window.type_in("S3", "{1,2");
    assert!(window.shows("is not closed") && window.shows("Take 2, 3, 4"));
    assert_eq!(value_at(&mut window, 3, 4), "3");
    window.enter("Size", "9000");
    assert!(window.shows("limit of 8192"));
}

#[test]
fn pointing_works_out_the_mex() {
    let mut window = Window::on("wythoff/01-classic.ron");
    window.hover_board(middle(1, 3));
    let expected = r"$g(1, 3) = \operatorname{mex}\{0\text{–}3\} = 4$. The player to move wins by moving to $(1, 2)$.";
    assert_eq!(window.verdict(), expected);
}

#[test]
fn going_to_a_far_cell_grows_the_grid_and_starts_a_game() {
    let mut window = Window::on("wythoff/01-classic.ron");
    window.click("More");
    window.enter("Go to", "(80 130)");
    assert_eq!(
        (grid(&window).size.to_string().as_str(), window.readout().as_str()),
        ("81×131", "0")
    );
    let lens = *window.explorer().shown_frame().unwrap().lens();
    assert!(lens.scale > 30.0 && lens.visible().contains(middle(80, 130)));
    window.click("Play from here");
    assert_eq!(play(&window).start, Position::new(80, 130));
}

#[test]
fn a_selection_is_copied_for_a_spreadsheet() {
    let mut window = Window::on("wythoff/09-table-3-1.ron");
    window.send(Event::Copy);
    assert!(window.clipboard.starts_with("0\t1\t2\t3\t0\t1\t2\t3\n1\t2\t0\t4"));
    window.send(Event::ModifiersChanged(Modifiers::SHIFT));
    window.drag_board(middle(3, 3), middle(2, 1));
    window.send(Event::ModifiersChanged(Modifiers::NONE));
    window.send(Event::Copy);
    assert_eq!(window.clipboard, "0\t1\t5\n4\t5\t6\n");
}

#[test]
fn the_perfect_computer_punishes_a_mistake() {
    let mut window = Window::on("wythoff/04-play.ron");
    window.click_board(middle(5, 5));
    assert!(window.shows("o move leads from (11, 15) to (5, 5)") && play(&window).moves.is_empty());
    window.click_board(middle(11, 1));
    assert_eq!(*play(&window).moves, [Position::new(11, 1), Position::new(2, 1)]);
    window.drag_board(middle(2, 1), middle(1, 1));
    assert!(window.verdict().starts_with("Player 2 (computer) wins"));
    window.undo();
    assert_eq!(window.save_and_reopen().readout(), "3");
}

#[test]
fn hints_wait_to_be_asked_for_and_a_move_can_be_typed() {
    let mut window = Window::on("wythoff/04-play.ron");
    assert_eq!(window.verdict(), "Player 1 to move.");
    window.click("Show hints");
    assert_eq!(window.verdict(), "Player 1 to move, and can force a win.");
    window.choose("Player 2", "Person");
    window.click("More");
    window.click("Increase Take");
    window.click("m");
    assert!(
        window
            .verdict()
            .ends_with("take 2 from the first pile. Player 2 to move, and cannot force a win.")
    );
}

#[test]
fn two_perfect_players_end_as_the_start_foretells() {
    let mut window = Window::on("wythoff/04-play.ron");
    window.enter("Start", "8, 13");
    window.choose("Player 1", "Computer, perfect");
    assert!(window.verdict().starts_with("Player 2 (computer) wins"), "{}", window.verdict());
}

#[test]
fn piles_are_played_edited_and_saved() {
    let mut window = Window::on("wythoff/14-piles.ron");
    assert_eq!(window.readout(), "2");
    // The first token of the last pile, which takes all four.
    window.click_board((2.4, 3.4));
    assert_eq!(window.readout(), "6");
    window.click("Winning move");
    assert_eq!(window.save_and_reopen().readout(), "0");
    window.click("Add pile");
    window.type_in("Set", "N");
    assert_eq!((window.explorer().step(), window.readout().as_str()), (0, "9"));
}
