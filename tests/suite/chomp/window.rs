//! Chomp's tabs in the real app.

use monovariant::internal::figure::Datum;
use monovariant::internal::games::{Setup, chomp};

use crate::support::window::Window;

fn tab(name: &str) -> Window {
    let mut window = Window::start();
    window.click("Chomp");
    window.click(name);
    window
}

fn bite(window: &mut Window, row: u8, column: u8) {
    window.click_board((f64::from(column) + 0.5, f64::from(row) + 0.5));
}

fn moves(window: &Window) -> Vec<(usize, usize)> {
    let Setup::Chomp(chomp::Setup::Play(play)) = window.setup() else { panic!("not a game") };
    play.moves.iter().map(|&bite| bite.into()).collect()
}

#[test]
fn two_people_play_to_the_end_undo_and_save() {
    let mut window = tab("Play");
    window.choose("Player 2", "Person");
    window.enter("Size", "2 x 3");
    bite(&mut window, 0, 0);
    assert!(window.shows("is the poison"));
    for (row, column, left) in [(1, 2, "5"), (1, 2, "5"), (0, 2, "4"), (1, 1, "3"), (1, 0, "2")] {
        bite(&mut window, row, column);
        assert_eq!(window.readout(), left);
    }
    bite(&mut window, 0, 1);
    assert_eq!(window.verdict(), "Player 1 wins: only the poison is left.");
    assert_eq!(window.save_and_reopen().readout(), "1");
    window.undo();
    assert_eq!((window.readout().as_str(), moves(&window).len()), ("2", 4));
}

#[test]
fn the_perfect_computer_opens_with_the_winning_move_and_wins() {
    let mut window = tab("Play");
    window.choose("Player 2", "Person");
    window.choose("Player 1", "Computer, perfect");
    assert_eq!(moves(&window), [(2, 3)]);
    window.choose("Player 2", "Computer, random");
    assert!(window.verdict().starts_with("Player 1 (computer) wins"), "{}", window.verdict());
}

#[test]
fn the_computer_punishes_a_mistake() {
    let mut window = tab("Play");
    bite(&mut window, 0, 4);
    assert_eq!(moves(&window), [(0, 4), (1, 1)]);
    window.click("Show hints");
    assert_eq!(window.verdict(), "Player 1 to move, and cannot force a win.");
}

#[test]
fn hints_name_every_winning_move() {
    let mut window = Window::on("chomp/04-two-ways-to-win.ron");
    assert!(window.shows("Winning bites: (3, 8), (4, 5)"));
    window.click("Show hints");
    assert!(!window.shows("Winning bites"));
}

#[test]
fn past_the_limit_the_computer_guesses_until_the_bar_fits() {
    let mut window = tab("Play");
    window.enter("Size", "101");
    assert!(window.shows("past the limit of 100"));
    window.enter("Size", "30");
    bite(&mut window, 20, 20);
    assert!(window.verdict().contains("guessing"), "{}", window.verdict());
    bite(&mut window, 2, 0);
    assert_eq!(moves(&window).last(), Some(&(1, 29)));
    assert_eq!(window.verdict(), "Player 1 to move.");
}

fn conclusion(window: &mut Window) -> String {
    while window.explorer().step() < window.explorer().activity().steps() {
        window.click("Go on");
    }
    window.verdict()
}

#[test]
fn the_stealing_argument_runs_on_any_bar() {
    let mut window = tab("Steal");
    for (size, expected) in [
        ("4x7", "Player 1 wins with (2, 3)"),
        ("2x5", "the corner (1, 4) was a winning move"),
        ("1x2", "the corner (0, 1) was a winning move"),
        ("1", "the one exception"),
        ("60x70", "would have won for Player 1 first"),
    ] {
        window.enter("Size", size);
        let said = conclusion(&mut window);
        assert!(said.contains(expected), "{size}: {said}");
    }
}

#[test]
fn the_audience_can_offer_a_reply() {
    let mut window = tab("Steal");
    bite(&mut window, 3, 6);
    bite(&mut window, 1, 1);
    assert!(window.verdict().starts_with("(1, 1) does not win"));
    assert!(window.save_and_reopen().verdict().starts_with("(1, 1) does not win"));
    window.click("Clear my reply");
    assert!(window.verdict().starts_with("Yes: (2, 3)"));
}

#[test]
fn the_chart_lists_first_moves_and_opens_a_bar() {
    let mut window = tab("Chart");
    let table = window.explorer().tables().remove(0);
    let rows: Vec<_> = (0..table.length).map(|index| (table.row)(index)).collect();
    for known in [[3, 4, 1, 2], [6, 13, 3, 11], [6, 13, 4, 8], [8, 8, 1, 1]] {
        assert!(rows.contains(&known.map(Datum::Whole).into()), "{known:?}");
    }
    window.enter("Size", "20");
    assert!(window.shows("past the solver's limit"));
    window.hover_board((9.5, 7.5));
    assert_eq!(window.verdict(), "On 8×10 Player 1 wins by biting at (3, 8) or (4, 5).");
    window.click_board((9.5, 7.5));
    assert_eq!(window.readout(), "80");
}

#[test]
fn play_starts_from_any_position_and_lists_the_losing_ones() {
    let mut window = Window::holding(r#"Scenario(version: 2, game: Chomp(Play(size: "4x7")))"#);
    window.enter("Size", "5, 5, 3");
    window.click("Show hints");
    assert_eq!(window.readout(), "13");
    assert!(window.verdict().contains("cannot force a win"));
    assert!(window.save_and_reopen().setup() == window.setup());
    window.click("P-positions");
    window.click("3,2");
    assert_eq!(window.readout(), "5");
}
