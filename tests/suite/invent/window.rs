//! The Invent tab in the real app.

use monovariant::internal::document::Document;

use crate::support::window::Window;

#[test]
fn a_refuted_candidate_puts_its_counterexample_on_the_board_and_is_saved() {
    let mut window = Window::on("chomp/07-invent.ron");
    assert!(window.verdict().starts_with("Weakly decreasing: of 5,000 moves tried"));
    window.enter("Candidate", "corners");
    assert!(window.verdict().starts_with("Refuted"));
    // Only the far corner of a 2×2 bar adds a step to so small a staircase.
    assert_eq!((window.explorer().step(), window.readout().as_str()), (1, "2"));
    assert!(window.shows("up by 1") && window.verdict().contains("is on the board"));
    window.click("Down");
    assert!(!window.verdict().contains("is on the board"));
    assert!(window.shows("down by 1"));
    assert!(window.save_and_reopen().verdict().starts_with("Refuted"));

    window.undo();
    window.undo();
    assert_eq!(window.explorer().activity().steps(), 5);
    assert!(window.verdict().starts_with("Refuted"));
}

#[test]
fn the_board_stays_playable_and_the_plot_follows() {
    let mut window = Window::on("rectangle/04-invent.ron");
    assert!(window.verdict().starts_with("Strictly decreasing"));
    window.click_board((1.2, 1.2));
    let charts = window.explorer().charts();
    let heights =
        |at: usize| charts[at].series[0].points.iter().map(|point| point.y).collect::<Vec<_>>();
    assert_eq!(heights(0), [23.0, 22.0, 21.0, 20.0, 19.0, 18.0, 17.0]);
    assert_eq!(heights(1), [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
}

#[test]
fn a_mistake_keeps_the_last_candidate() {
    let mut window = Window::on("rectangle/04-invent.ron");
    window.enter("Candidate", "2 × widht");
    assert!(window.shows("“widht” is not a name here"));
    assert_eq!(window.readout(), "18");
    window.enter("Candidate", "1/(w − 1)");
    assert!(window.verdict().starts_with("Not known"));
    assert_eq!(window.readout(), "no value");
    window.enter("Candidate", "area/7");
    assert_eq!(window.readout(), "3.42857");
    assert!(window.verdict().starts_with("Constant over all 5,000"));
}

#[test]
fn a_bad_formula_in_a_file_is_refused_with_its_cause() {
    let text = r#"Scenario(version: 1, game: Chomp(Invent(formula: "r +", board: (size: "3"))))"#;
    let error = Document::parse(text).err().unwrap().to_string();
    assert!(error.contains("something must follow"), "{error}");
}
