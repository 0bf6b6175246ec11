//! Each tab, driven through the real app.

use egui::Key;
use monovariant::internal::games::{Setup, zeckendorf};

use crate::support::window::Window;

fn on(name: &str) -> Window {
    Window::on(&format!("zeckendorf/{name}.ron"))
}

fn steps(window: &Window) -> usize {
    window.explorer().activity().steps()
}

/// The middle of the button under a bin, counted from 1, in board units.
fn combine(bin: u32) -> (f64, f64) {
    (f64::from(2 * bin - 1), 1.5)
}

fn split(bin: u32) -> (f64, f64) {
    (f64::from(2 * bin - 1), 2.2)
}

fn seat_computers(window: &mut Window, first: &str, second: &str) {
    window.choose("Player 2", &format!("Computer, {second}"));
    window.choose("Player 1", &format!("Computer, {first}"));
}

#[test]
fn two_people_play_to_the_end_then_undo_and_save() {
    let mut window = on("05-ten-moves");
    window.enter("Pieces n", "4");
    assert_eq!((steps(&window), window.readout().as_str()), (0, "4.000"));
    window.click_board(split(2));
    assert_eq!(steps(&window), 0, "there are no twos to split yet");
    for button in [combine(1), combine(1), split(2)] {
        window.click_board(button);
    }
    assert_eq!(window.readout(), "2.732");
    assert!(window.verdict().starts_with("Player 1 wins: after 3 moves, 4 = 3 + 1"));

    window.undo();
    assert_eq!(window.verdict(), "Player 1 to move.");
    window.click_board(combine(1));
    window.key(Key::ArrowLeft);
    window.click_board(combine(2));
    assert!(window.verdict().starts_with("Player 2 wins: after 2 moves"), "{}", window.verdict());
    assert_eq!(window.save_and_reopen().verdict(), window.verdict());
}

#[test]
fn following_the_hints_beats_the_perfect_computer() {
    let mut window = on("06-challenge");
    window.click("Moves");
    assert!(!window.shows("✓"));
    window.click("Show hints");
    while let Some(hint) = window.labels().into_iter().find(|label| label.starts_with('✓')) {
        assert_eq!(window.verdict(), "Player 2 to move, and can force a win.");
        window.click(&hint);
    }
    assert!(window.verdict().starts_with("Player 2 wins"), "{}", window.verdict());
}

#[test]
fn computers_play_the_shortest_and_the_longest_game() {
    for (pace, moves) in [("fastest", 8), ("slowest", 13)] {
        let mut window = on("05-ten-moves");
        window.click("Clear moves");
        seat_computers(&mut window, pace, pace);
        assert_eq!(steps(&window), moves);
    }
}

#[test]
fn a_perfect_first_player_wins_the_reversed_game_of_ten() {
    let mut window = on("05-ten-moves");
    window.click("Rules");
    window.click("Reversed");
    seat_computers(&mut window, "perfect", "random");
    assert!(window.verdict().starts_with("Player 1 (computer) wins"), "{}", window.verdict());
}

#[test]
fn past_the_limit_the_computer_plays_and_says_that_it_guesses() {
    let mut window = on("06-challenge");
    window.enter("Pieces n", "501");
    assert_eq!(steps(&window), 1);
    assert!(window.verdict().contains("the computer is guessing"));
}

#[test]
fn the_graph_shows_both_parities_and_hands_its_path_to_the_game() {
    let mut window = on("02-stealing");
    assert!(window.shows("856 possible games"));
    assert!(window.verdict().contains("after 2 moves and Player 2 after 3"));
    // The other position of the third row, two twos and six ones, and back across from it.
    window.click_board((-1.75, 2.3));
    window.click_board((1.75, 2.3));
    window.click("Play from here");
    assert_eq!((steps(&window), window.readout().as_str()), (3, "8.732"));
    window.click("See the graph");
    assert_eq!((steps(&window), window.readout().as_str()), (3, "22"));
    window.save_and_reopen();
}

#[test]
fn a_square_of_the_winners_opens_its_game() {
    let mut window = on("16-three-players");
    assert_eq!(window.verdict(), "Nobody can force a win from $n = 5$ on, observed up to 40.");
    window.click_board((1.5, 1.5));
    let Setup::Zeckendorf(zeckendorf::Setup::Play(game)) = window.setup() else { panic!() };
    assert_eq!((game.n, game.players.seats.len()), (12, 3));
    window.click("Show hints");
    assert!(window.verdict().ends_with("Nobody can, against all the others."));
}

#[test]
fn the_plots_of_lengths_give_the_known_values() {
    let mut window = on("03-random-games");
    assert!((window.readout().parse::<f64>().unwrap() - 69.99378).abs() < 0.15);
    window.choose("Plot", "Exact distribution");
    assert_eq!(window.readout(), "69.994");
    window.choose("Plot", "Shortest and longest");
    assert_eq!(window.readout(), "58 to 127");
    assert!(window.verdict().ends_with("up to 60."));
    window.undo();
    assert_eq!(window.save_and_reopen().readout(), "69.994");
}

#[test]
fn a_half_typed_number_keeps_the_last_decomposition() {
    let mut window = on("04-greedy");
    assert_eq!(window.readout(), "6");
    window.type_in("Number", "10^2");
    assert_eq!(window.readout(), "3");
    window.type_in("Number", "10^");
    assert!(window.shows("number is missing"));
    assert_eq!(window.save_and_reopen().readout(), "3");
}

#[test]
fn any_sum_is_tidied_and_the_sequence_builds_itself() {
    let mut window = on("09-no-sum-is-shorter");
    window.enter("Sum", "13 + 3 + 2");
    window.key(Key::End);
    assert_eq!(window.verdict(), "The Zeckendorf form: 2 summands, against 3 at the start.");

    window.choose("Show", "Building the sequence");
    for term in ["1", "2", "3", "5", "8", "13", "21"] {
        assert_eq!(window.readout(), term);
        window.key(Key::ArrowRight);
    }
}

#[test]
fn a_signature_shows_its_first_counterexample() {
    let mut window = on("10-not-minimal");
    window.type_in("Signature c", "2,0,2");
    assert!(window.verdict().ends_with("The first is 72, with 4 summands against 3."));
    window.click("Show the first counterexample");
    assert_eq!(window.readout(), "4");
    assert!(window.shows("The fewest possible is 3"));
    window.type_in("Signature c", "2,1");
    assert!(window.verdict().starts_with("Weakly decreasing"));
    window.save_and_reopen();
}

#[test]
fn invented_weights_get_their_verdicts() {
    let mut window = on("18-invent");
    assert!(window.verdict().starts_with("Weakly decreasing"));
    for (formula, verdict) in [
        ("sqrt(k)", "Strictly decreasing"),
        ("pieces", "Weakly decreasing"),
        ("value", "Constant"),
        // Only the bins far beyond the small games show this one up.
        ("sqrt(k) + max(0, k - 12)^3", "Refuted"),
        ("k^2", "Refuted"),
    ] {
        window.enter("Candidate", formula);
        assert!(window.verdict().starts_with(verdict), "{formula}: {}", window.verdict());
    }
    window.click("Up");
    assert_eq!((steps(&window), window.readout().as_str()), (1, "4"));
}
