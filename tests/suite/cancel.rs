//! Cancel and Run again, in the real app.

use monovariant::internal::document::Document;

use crate::support::window::Window;

/// On a square bar the only winning bite leaves two equal arms, which are then mirrored.
const ANSWER: &str = "Winning bite: (1, 1)";

/// A window whose search of a square bar was cancelled, unless the search ended first.
fn cancelled(side: usize) -> Option<Window> {
    let game = format!(r#"Chomp(Play(size: "{side}", players: (hints: true)))"#);
    let scenario = Document::parse(&format!("Scenario(version: 1, game: {game})")).unwrap();
    let mut window = Window::start();
    window.harness.state_mut().open_fresh(scenario);
    // The button waits a moment of the window's own clock, which a few frames pass.
    window.harness.run_steps(4);
    window.shows("Cancel").then(|| window.click("Cancel"))?;
    window.shows("Run again").then_some(window)
}

#[test]
fn a_cancelled_search_shows_no_answer_until_it_is_run_again() {
    // Each bar takes four times as long as the last, so one of them outlasts the click.
    let mut window = (14..=16).find_map(cancelled).expect("no search could be cancelled");
    window.settle();
    assert!(window.shows("cancelled") && !window.shows(ANSWER), "{:?}", window.labels());
    window.click("Run again");
    assert!(window.shows(ANSWER), "{:?}", window.labels());
    assert!(!window.shows("Run again") && !window.shows("Cancel"));
}
