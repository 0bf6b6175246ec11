//! A teacher writes a puzzle in the window, and shares it.

use super::{assert_says, click_cells};
use crate::support::command::json;
use crate::support::window::Window;

fn claim(window: &Window) -> (Option<usize>, bool) {
    let puzzle = window.talk().slides[0].puzzle.clone().unwrap();
    (puzzle.par, puzzle.impossible)
}

#[test]
fn a_board_becomes_a_puzzle_whose_par_the_solver_sets() {
    let board = r#"Scenario(version: 2, game: Zombies(Spread(size: "4x4", start: Diagonal)))"#;
    let mut window = Window::holding(board);
    window.click("Edit");
    window.click("Make a puzzle of this board");
    assert_eq!(claim(&window), (Some(4), false));
    window.click("Decrease Par");
    assert_says(&window, "nothing beats 4 zombies");
    window.click("Take the solver’s answer");
    window.click("Set a limit");
    window.click("Decrease At most");
    assert_eq!(claim(&window), (None, true));
    window.click("Hints");
    window.type_in("Hints, one to a line", "Count the edges.");

    let path = window.save_as("mine.ron");
    assert_eq!(json(&["check", path.to_str().unwrap()])["files"][0]["puzzles"], 1);
    let mut student = Window::start();
    student.open(&path);
    assert_says(&student, "with at most 3 zombies");
    assert!(!student.shows("impossible"));
    click_cells(&mut student, &[(0, 0)]);
    student.click("Hint");
    assert_says(&student, "Count the edges.");
    student.click("For teachers");
    student.click("Edit this set");
    assert!(student.talk() == window.talk());
}
