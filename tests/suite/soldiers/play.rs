//! The Play tab, in the real app. A cell (x, height) is at (x, −height) in board units.

use egui::Key;
use monovariant::internal::engine::soldiers::lattice::{Cell, Lattice};
use monovariant::internal::games::soldiers::board::{cell_at, centre};

use super::{LATTICES, cells_within, drawn, window_on};
use crate::support::window::Window;

fn steps(window: &Window) -> usize {
    window.explorer().activity().steps()
}

fn text(window: &Window) -> String {
    window.app().document().unwrap().text()
}

#[test]
fn jumps_are_made_stepped_undone_saved_and_reopened() {
    let mut window = window_on("Play(target: (0, 2), weights: Areas)");
    assert_eq!(window.readout(), "4.236068");
    window.click_board((0.0, 1.0));
    assert!(drawn(&window).contains(&"free".to_owned()));
    window.click_board((0.0, -1.0));
    window.drag_board((2.0, 0.0), (2.0, -2.0));
    assert!(steps(&window) == 1 && window.shows("passes over an empty cell"));
    window.drag_board((2.0, 1.0), (0.0, 1.0));
    window.undo();
    assert_eq!(steps(&window), 1);
    window.redo();
    window.key(Key::ArrowLeft);
    assert_eq!((window.explorer().step(), steps(&window)), (1, 2));
    assert_eq!(steps(&window.save_and_reopen()), 2);
}

#[test]
fn a_placed_army_reaches_level_2() {
    let mut window = window_on("Play(target: (0, 2))");
    window.click("Placed");
    window.drag_board((0.0, 0.0), (2.0, 0.0));
    window.click_board((0.0, 1.0));
    window.click_board((0.0, -1.0));
    assert!(window.shows("start below the line"));
    assert_eq!(window.readout(), "1.000000");
    window.click("Jump");
    window.drag_board((0.0, 1.0), (0.0, -1.0));
    window.drag_board((2.0, 0.0), (0.0, 0.0));
    window.drag_board((0.0, 0.0), (0.0, -2.0));
    assert_eq!(window.verdict(), "Target reached in 3 jumps.");
    assert_eq!(window.save_and_reopen().verdict(), "Target reached in 3 jumps.");
}

#[test]
fn a_wasteful_jump_shows_its_cost_and_loses_the_target() {
    // A jump from x² over x³ to x⁴ loses 2x³.
    let mut window =
        window_on("Play(target: (0, 2), weights: Areas, army: [(0, 0), (1, 0), (2, 0), (0, -1)])");
    window.click_board((0.0, 0.0));
    assert!(drawn(&window).contains(&"−0.472".to_owned()));
    window.click_board((0.0, 2.0));
    assert_eq!(window.readout(), "0.527864");
    assert!(window.verdict().contains("below 1"));
}

#[test]
fn raising_the_target_keeps_the_jumps() {
    let mut window = Window::on("soldiers/07-level-2.ron");
    window.click("Increase Target level");
    assert_eq!((window.readout().as_str(), steps(&window)), ("0.618034", 3));
}

#[test]
fn level_5_points_to_the_soldiers_left_behind() {
    let mut window = Window::on("soldiers/02-level-5-attempt.ron");
    assert!(window.verdict().contains("exactly 1") && window.verdict().contains("behind"));
    assert!(drawn(&window).contains(&"Too far to take part".to_owned()));
    window.drag_board((0.0, -5.0), (0.0, -4.0));
    assert_eq!(window.verdict(), "Target reached in 30 jumps.");
}

#[test]
fn the_solver_finds_armies_hints_and_endings() {
    let mut window = window_on("Play(target: (0, 3))");
    window.click("Find an army");
    assert!(window.verdict().starts_with("Found an army of 8. It is a minimum"));
    window.click("Clear moves");
    window.click("Hint");
    assert!(window.verdict().contains("7 jumps"));
    window.click("More");
    window.click("Solve from here");
    assert_eq!(window.verdict(), "Target reached in 7 jumps.");

    let mut window =
        window_on("Play(target: (0, 2), army: [(-1, 0), (0, 0), (1, 0), (2, 0), (3, 0)])");
    window.click("Hint");
    assert!(window.verdict().contains("exhaustive search"), "{}", window.verdict());
}

#[test]
fn following_a_hint_brings_the_next() {
    // The first jump is forced: only the column can move without wasting weight.
    let mut window = window_on("Play(target: (0, 2), army: [(0, 0), (1, 0), (2, 0), (0, -1)])");
    window.click("Hint");
    window.drag_board((0.0, 1.0), (0.0, -1.0));
    assert!(window.verdict().starts_with("Hint") && window.verdict().contains("2 jumps"));
}

#[test]
fn changing_the_rules_keeps_the_jumps_that_stay_legal() {
    let mut window = Window::on("soldiers/08-level-3.ron");
    window.click("Rules");
    window.choose("Lattice", "Three dimensions");
    assert_eq!(steps(&window), 7);
    assert!(text(&window).contains("target: (0, 0, 3)") && window.shows("level 8 and above"));
    window.click("Two");
    assert!(steps(&window) == 0 && window.shows("Dropped 7 jumps"));
    window.undo();
    assert_eq!(steps(&window.save_and_reopen()), 7);
}

#[test]
fn a_jump_can_cross_slices_and_keep_its_soldier() {
    let mut window = window_on(
        "Play(dimensions: 3, removal: Optional, target: (0, 0, 2), army: [(0, -1, 0), (0, 0, 0)])",
    );
    window.click("Keep");
    let lenses = window.explorer().shown_frame().unwrap().lenses.clone();
    let [from, to] = [1, 3].map(|pane| window.page_to_screen(lenses[pane].at((0.0, 0.0))));
    window.drag(from, to);
    assert!(text(&window).contains("((0, -1, 0), (0, 1, 0), Kept)"), "{}", text(&window));
    assert_eq!(window.save_and_reopen().readout(), "0.618034");
}

#[test]
fn the_solid_is_played_by_clicking_and_saved() {
    let mut window =
        window_on("Play(dimensions: 3, target: (0, 0, 1), army: [(0, 0, 0), (0, 0, -1)])");
    let panes = |window: &Window| window.explorer().shown_frame().unwrap().lenses.len();
    window.click("Solid");
    assert_eq!(panes(&window), 1);
    // The target's column is upright through the origin, with levels a little over a unit apart.
    window.click_board((0.0, 1.0));
    window.click_board((0.0, -1.0));
    assert_eq!(window.verdict(), "Target reached in 1 jump.");
    assert_eq!(panes(&window.save_and_reopen()), 1);
    window.click("Place");
    assert_eq!(panes(&window), 5);
}

#[test]
fn a_point_near_a_centre_is_in_that_cell() {
    for lattice in LATTICES {
        for cell in cells_within(lattice, 3) {
            for nudge in [(0.45, 0.0), (-0.3, 0.35), (0.2, -0.42)] {
                assert_eq!(cell_at(lattice, cell.slice(), centre(lattice, cell) + nudge), cell);
            }
        }
    }
    let middle = centre(Lattice::HEXAGONAL, Cell::default());
    for step in Lattice::HEXAGONAL.steps() {
        assert!((centre(Lattice::HEXAGONAL, step).distance(middle) - 1.0).abs() < 1e-12);
    }
}
