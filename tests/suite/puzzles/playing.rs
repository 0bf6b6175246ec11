//! A winnable and an impossible puzzle of each kind, through the real app.

use egui::Key;
use monovariant::internal::figure::{Layer, Purpose, Shape};

use super::{ZOMBIES, assert_says, click_cells, open_set, playing, set};
use crate::registry::texts;
use crate::support::folder::Folder;
use crate::support::window::Window;

const CLAIM: &str = "It can’t be done";
const RELEASE: &str = "Release the zombies";
const DIAGONAL: [(usize, usize); 3] = [(0, 0), (1, 1), (2, 2)];

fn seen(window: &Window) -> String {
    texts(&window.app().running_talk().unwrap().live_slide().live("", None)).join(" ")
}

/// Claims that the puzzle is impossible, which must leave the attempt on the board with its marks.
fn prove(window: &mut Window, reason: &str) {
    let steps = window.explorer().activity().steps();
    assert!(!window.shows(reason) && !window.shows("Because."));
    window.click(CLAIM);
    ["You’re right!", reason, "Because.", "Next puzzle"]
        .iter()
        .for_each(|it| assert_says(window, it));
    assert!(steps > 0 && window.explorer().step() == steps);
    assert!(window.explorer().switches.shows(Layer::Marks));
}

fn jump(window: &mut Window, from: (i32, i32), to: (i32, i32)) {
    for (x, height) in [from, to] {
        window.click_board((x.into(), (-height).into()));
    }
}

/// Clicks the button of a trade under the Zeckendorf bins.
fn trade(window: &mut Window, label: &str) {
    fn find(shapes: &[Shape], label: &str) -> Option<monovariant::internal::figure::Point> {
        shapes.iter().find_map(|shape| match shape {
            Shape::Text(text) if text.text == label.replace(" + ", "+") => Some(text.at),
            Shape::Group { shapes, .. } => find(shapes, label),
            _ => None,
        })
    }
    let explorer = window.explorer();
    let size = explorer.shown_frame().unwrap().page.size().to_vec2();
    let figure =
        explorer.activity().figure(&explorer.frame(size, explorer.moment(), Purpose::Live));
    let at =
        find(&figure.shapes, label).unwrap_or_else(|| panic!("no {label} in {:?}", texts(&figure)));
    window.click_at(window.page_to_screen(at));
}

#[test]
fn the_fewest_zombies_are_found_after_a_miss_and_a_try_over_par() {
    let mut window = playing(r#"goal: Fewest, limit: 4, par: 3, hints: "One\nTwo""#, ZOMBIES);
    for secret in ["Because.", "Par", "par", "erimeter", "One"] {
        assert!(!seen(&window).contains(secret), "{secret}");
    }
    window.click("Hint");
    assert!(seen(&window).contains("One") && !seen(&window).contains("Two"));
    window.click("Hint 1/2");
    assert!(seen(&window).contains("Two"));

    click_cells(&mut window, &DIAGONAL[..2]);
    window.click(RELEASE);
    assert_says(&window, "4 cells fall, and 5 survive");
    window.click(CLAIM);
    assert_says(&window, "Keep looking");
    click_cells(&mut window, &[(2, 0), (0, 2)]);
    window.click(RELEASE);
    assert_says(&window, "Solved! 4 zombies. Par is 3.");
    assert!(!window.shows("Because."));
    window.click("Explain");
    assert_says(&window, "Because.");

    window.click("Try again");
    click_cells(&mut window, &DIAGONAL);
    window.click(RELEASE);
    assert_says(&window, "Solved! 3 zombies. That is par. Because.");
    window.click("Next puzzle");
    assert_eq!(window.cue(), (1, 0));
}

#[test]
fn one_zombie_short_is_proved_on_the_last_attempt_even_after_a_restart() {
    let mut window = playing("goal: Fewest, limit: 2, impossible: true", ZOMBIES);
    window.click(CLAIM);
    assert_says(&window, "Have a go first");
    click_cells(&mut window, &DIAGONAL);
    assert_says(&window, "allows 2 zombies");
    window.click(RELEASE);
    window.click("Restart");
    window.click(CLAIM);
    assert_says(&window, "starts at 8 or less, and it never rises. The full board’s is 12.");
    assert_eq!((window.explorer().step(), &*window.readout()), (1, "8"));
}

#[test]
fn the_slowest_start_must_reach_its_limit() {
    let game = r#"Zombies(Spread(size: "3x3", challenge: 3))"#;
    let mut window = playing("goal: Longest, limit: 3, par: 4", game);
    click_cells(&mut window, &DIAGONAL);
    window.click(RELEASE);
    assert_says(&window, "That took 2 generations, and the puzzle asks for at least 3");
    window.click("Restart");
    // The top row closes, then the middle cell of the right side, and so on round.
    click_cells(&mut window, &[(0, 0), (0, 2), (2, 0)]);
    window.click(RELEASE);
    assert_says(&window, "Solved! 4 generations. That is par.");

    let mut window = playing("goal: Longest, limit: 7, impossible: true", game);
    click_cells(&mut window, &DIAGONAL);
    window.click(RELEASE);
    prove(&mut window, "leaves 6 cells healthy");
}

#[test]
fn given_zombies_and_crossed_cells_are_locked() {
    let game = r#"Zombies(Spread(size: "3x3", infected: [(0, 0)], forbidden: [(1, 1)]))"#;
    let mut window = playing("goal: Fewest, limit: 3, par: 3", game);
    let start = window.setup();
    click_cells(&mut window, &[(0, 0)]);
    assert_says(&window, "part of the puzzle");
    window.drag_board((0.5, 0.5), (2.5, 0.5));
    click_cells(&mut window, &[(1, 1)]);
    assert_says(&window, "crossed cell");
    assert!(window.setup() == start);
    click_cells(&mut window, &[(0, 2), (2, 2)]);
    window.click(RELEASE);
    assert_says(&window, "Solved! 3 zombies.");
}

#[test]
fn soldiers_reach_a_locked_target_and_undo_is_free() {
    let mut window = playing("goal: Fewest, par: 4", "Soldiers(Play(target: (0, 2)))");
    let start = window.setup();
    window.drag_board((0.0, -2.0), (0.0, -1.0));
    assert!(window.setup() == start);
    jump(&mut window, (3, -1), (3, 1));
    window.click("Undo");
    assert!(window.setup() == start);
    jump(&mut window, (3, -1), (3, 1));
    window.undo();
    for (from, to) in [((0, -1), (0, 1)), ((2, 0), (0, 0)), ((0, 0), (0, 2))] {
        jump(&mut window, from, to);
    }
    assert_says(&window, "Solved! 4 soldiers. That is par.");
}

#[test]
fn a_light_army_and_level_5_are_weighed_on_the_attempt() {
    let light = "Soldiers(Play(target: (0, 2), army: [(0, 0), (0, -1)]))";
    let mut window = playing("goal: Fewest, impossible: true", light);
    jump(&mut window, (0, -1), (0, 1));
    assert_says(&window, "No soldier can jump. You came within 1 step");
    // They weigh x² + x³ = x.
    prove(&mut window, "weighs only 0.618");

    let mut window = playing("goal: Fewest, impossible: true", "Soldiers(Play(target: (0, 5)))");
    jump(&mut window, (0, -1), (0, 1));
    prove(&mut window, "weighs exactly 1");
}

#[test]
fn the_computer_is_beaten_by_choosing_to_go_second() {
    // Wythoff's (1, 2) is lost for the player to move.
    let game = "Wythoff(Play(start: (1, 2), players: (seats: [Person, Perfect])))";
    let mut window = playing("goal: Win", game);
    click_cells(&mut window, &[(1, 1)]);
    assert_says(&window, "slipped away when you chose who starts");
    window.click("Restart");
    window.click("Let the computer start");
    click_cells(&mut window, &[(0, 0)]);
    assert_says(&window, "You win! No slips. That is par. Because.");
}

#[test]
fn a_loss_shows_the_move_where_the_win_slipped_away() {
    // On 2×2 only the corner wins.
    let mut window = playing("goal: WinFirst", r#"Chomp(Play(size: "2x2"))"#);
    click_cells(&mut window, &[(0, 1)]);
    assert_says(&window, "Your win slipped away at move 1.");
    window.click("Show where it slipped");
    assert_eq!(window.explorer().step(), 0);
    assert_says(&window, "The winning moves are marked");
    click_cells(&mut window, &[(1, 1)]);
    assert!(!window.shows("marked"));
    // The computer has eaten one of the two squares beside the poison.
    click_cells(&mut window, &[(0, 1), (1, 0)]);
    assert_says(&window, "You win!");
}

#[test]
fn a_lost_turn_is_proved_lost() {
    let mut window = playing("goal: WinFirst, impossible: true", "Wythoff(Play(start: (3, 5)))");
    click_cells(&mut window, &[(3, 4)]);
    prove(&mut window, "You start on one");

    let mut window =
        playing("goal: WinSecond, impossible: true", r#"Rectangle(Play(size: "2x2"))"#);
    window.click("Let the computer start");
    prove(&mut window, "From 1 to 4 takes 3 breaks");
}

#[test]
fn going_second_can_win() {
    let mut window = playing("goal: WinSecond", "Wythoff(Play(start: (2, 1)))");
    click_cells(&mut window, &[(1, 1)]);
    assert_says(&window, "It is the computer's turn.");
    window.click("Let the computer start");
    click_cells(&mut window, &[(0, 0)]);
    assert_says(&window, "You win!");
}

#[test]
fn zeckendorf_games_are_played_short_and_long() {
    let game = "Zeckendorf(Play(n: 4))";
    let mut window = playing("goal: Fewest, par: 2", game);
    ["1 + 1 → 2", "1 + 2 → 3"].iter().for_each(|label| trade(&mut window, label));
    assert_says(&window, "Solved! 2 moves. That is par.");
    assert!(!seen(&window).contains("Player"));

    let mut window = playing("goal: Longest, par: 3", game);
    ["1 + 1 → 2", "1 + 1 → 2", "2 + 2 → 1 + 3"].iter().for_each(|label| trade(&mut window, label));
    assert_says(&window, "Solved! 3 moves. That is par.");

    let mut window = playing("goal: Fewest, limit: 1, impossible: true", game);
    trade(&mut window, "1 + 1 → 2");
    prove(&mut window, "Count the pieces: 4, 3.");
    let mut window = playing("goal: Longest, limit: 4, impossible: true", game);
    trade(&mut window, "1 + 1 → 2");
    prove(&mut window, "none of at least 4 moves");
}

#[test]
fn a_monovariant_is_invented_unless_a_position_can_come_back() {
    let mut window =
        playing("goal: Invent", r#"Zeckendorf(Invent(formula: "sqrt(k)", board: (n: 8)))"#);
    assert!(!seen(&window).contains("sqrt"));
    for (formula, reply) in [
        ("value", "That is an invariant"),
        ("k", "Nearly"),
        ("k^2", "raise it and"),
        ("sqrt(k)", "Solved!"),
    ] {
        window.enter("Your formula", formula);
        assert_says(&window, reply);
    }

    let leapfrog = r#"Soldiers(Invent(formula: "0", board: (removal: Optional, target: (0, 3), army: [(0, 0)])))"#;
    let mut window = playing("goal: Invent, impossible: true", leapfrog);
    window.enter("Your formula", "2^-d");
    window.click(CLAIM);
    assert_says(&window, "lead back to where they began");
    assert_eq!(window.explorer().step(), 2);
}

#[test]
fn the_best_attempt_is_remembered_between_runs() {
    let (home, text) = (Folder::new(), set(&[("goal: Fewest, par: 3", ZOMBIES)]));
    let run = || {
        let mut window = Window::start_at([1366.0, 768.0], Some(&home.path("")));
        open_set(&mut window, &text);
        window
    };
    let over_par = [&DIAGONAL[..], &[(0, 2)]].concat();
    for (cells, best) in [(&over_par[..], 4), (&DIAGONAL, 3), (&over_par, 3)] {
        let mut window = run();
        click_cells(&mut window, cells);
        window.click(RELEASE);
        assert_says(&run(), &format!("Your best: {best} zombies"));
    }
    let mut window = run();
    assert_says(&window, "Puzzle 1, solved at par");
    window.click("Your best: 3 zombies");
    assert_says(&window, "Solved! 3 zombies.");
    window.click("For teachers");
    window.click("Forget its results");
    assert!(!run().shows("Your best"));
}

#[test]
fn the_start_page_leads_to_a_ladder_that_goes_on_with_the_room() {
    let mut window = Window::start_at([1366.0, 768.0], None);
    window.click("Solve puzzles");
    window.click("A 45-minute lesson");
    click_cells(&mut window, &DIAGONAL[..2]);
    let attempt = window.setup();
    window.key(Key::F5);
    assert!(window.setup() == attempt && !window.shows("All puzzles"));
    window.key(Key::D);
    assert!(!window.shows("Size"));
    window.click("Show the answer");
    assert_says(&window, "It can be done. Three are enough");
    assert!(window.explorer().ending().is_some());
    window.key(Key::Escape);
    window.click("All puzzles");
    assert!(!window.shows("1 of 8 solved"), "an answer that was shown was not earned");
    assert!(window.close());
}
