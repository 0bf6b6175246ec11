//! Puzzles: played in the window, written in the editor, checked, and printed.

mod checking;
mod opponent;
mod paper;
mod playing;
mod search;
mod writing;

use crate::support::window::Window;

const ZOMBIES: &str = r#"Zombies(Spread(size: "3x3"))"#;

/// Writes a set whose slides each have a puzzle's fields and a game.
fn set(puzzles: &[(&str, &str)]) -> String {
    let slide = |(puzzle, game): &(&str, &str)| {
        format!(
            r#"(title: "Try", answer: "Because.", puzzle: ({puzzle}), show: Board(game: {game})),"#
        )
    };
    format!("Talk(version: 2, slides: [{}])", puzzles.iter().map(slide).collect::<String>())
}

fn open_set(window: &mut Window, text: &str) {
    let path = window.folder.path().join("set.ron");
    std::fs::write(&path, text).unwrap();
    window.open(&path);
}

fn playing(puzzle: &str, game: &str) -> Window {
    let mut window = Window::start_at([1366.0, 768.0], None);
    open_set(&mut window, &set(&[(puzzle, game), ("goal: Fewest, par: 3", ZOMBIES)]));
    window
}

/// Clicks cells, each given as a row and a column.
fn click_cells(window: &mut Window, cells: &[(usize, usize)]) {
    for &(row, column) in cells {
        window.click_board((column as f64 + 0.5, row as f64 + 0.5));
    }
}

#[track_caller]
fn assert_says(window: &Window, words: &str) {
    assert!(window.shows(words), "{words:?} is not among {:?}", window.labels());
}
