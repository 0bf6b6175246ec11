//! The start page.

use egui::vec2;
use monovariant::internal::explorer::tab_set::TabSet;
use monovariant::internal::games::Game;

use crate::support::window::Window;

#[test]
fn three_games_are_one_click_away_on_a_small_screen() {
    let ways = [
        ("The Grundy grid", ["Wythoff", "Grid"]),
        ("The soldiers", ["Soldiers", "Play"]),
        ("The zombies", ["Zombies", "Spread"]),
    ];
    for (name, kind) in ways {
        // This is what a desktop's bars leave of 1366×768.
        let mut window = Window::start_at([1366.0, 680.0], None);
        window.settle();
        let card = window.control(name).rect();
        assert!(card.bottom() < 680.0 && card.right() < 1366.0);
        window.click_at(card.center());
        assert_eq!(Game::kind(&window.setup()), kind);
    }
}

#[test]
fn the_first_board_can_be_won_and_played_again() {
    let mut window = Window::start();
    window.settle();
    let board = window.control("Board").rect();
    for along in [-0.3, -0.1, 0.1, 0.3] {
        window
            .click_at(board.center() + vec2(along * board.height() - 32.0, along * board.height()));
    }
    window.click("Release");
    window.harness.run_steps(20);
    assert!(window.shows("The zombies take the board"), "{:?}", window.labels());
    window.click("Try a harder one");
    assert!(window.shows("A first outbreak"));
    window.click("Start");
    window.click("Play again");
    assert!(window.shows("Release") && window.close());
}

#[test]
fn a_recent_file_opens_from_the_start_page() {
    let mut window = Window::on("chomp/05-mirror.ron");
    window.click("Start");
    window.click("05-mirror.ron");
    assert_eq!(window.explorer().title, "The mirror strategy");
}
