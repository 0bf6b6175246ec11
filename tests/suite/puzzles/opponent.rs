//! The computer that can be beaten.

use monovariant::internal::document::Document;
use monovariant::internal::games::Explorer;
use monovariant::internal::ui::transport::Transport;

use super::{assert_says, click_cells};
use crate::support::window::Window;

/// Counts the games of a hundred that the first seat wins, from a start that it should win.
fn wins(start: &str, seats: &str) -> usize {
    let is_won = |seed: &usize| {
        let game =
            format!("Wythoff(Play(start: {start}, players: (seats: [{seats}], seed: {seed})))");
        let text = format!("Scenario(version: 2, game: {game})");
        let Ok(Document::Scenario(scenario)) = Document::parse(&text) else { panic!("{text}") };
        let mut explorer = Explorer::open(scenario).unwrap();
        explorer.transport(Transport::Forward);
        while explorer.is_in_motion() {
            explorer.advance(1.0);
        }
        assert!(explorer.ending().is_some());
        explorer.step() % 2 == 1
    };
    (0..100).filter(is_won).count()
}

#[test]
fn it_plays_between_random_and_perfect_and_takes_a_win_in_one() {
    let [random, beatable, perfect] =
        ["Random", "Beatable", "Perfect"].map(|seat| wins("(11, 15)", &format!("{seat}, Perfect")));
    assert!(random + 10 < beatable && beatable + 10 < perfect, "{random}, {beatable}, {perfect}");
    assert_eq!(wins("(9, 9)", "Beatable, Perfect"), 100);
}

#[test]
fn a_game_in_its_own_tab_shows_where_the_win_slipped_away() {
    let mut window = Window::holding(r#"Scenario(version: 2, game: Chomp(Play(size: "2x2")))"#);
    click_cells(&mut window, &[(0, 1)]);
    assert_says(&window, "The win slipped away at move 1.");
    window.click("Show where it slipped");
    assert_says(&window, "Winning bite: (1, 1)");
}
