//! The zombie tabs, in the real app.

use egui::{Event, Key};

use super::patterns::{DIAGONAL, gzipped};
use crate::support::window::Window;

fn middle(row: usize, column: usize) -> (f64, f64) {
    (column as f64 + 0.5, row as f64 + 0.5)
}

fn says(window: &Window, words: &str) {
    assert!(window.verdict().contains(words), "{:?} lacks {words:?}", window.verdict());
}

fn steps(window: &Window) -> usize {
    window.explorer().activity().steps()
}

#[test]
fn edit_step_undo_save_and_reopen() {
    let mut window = Window::on("zombies/02-diagonal.ron");
    window.enter("Size", "5");
    assert_eq!((window.readout().as_str(), steps(&window)), ("20", 4));
    window.key(Key::End);
    says(&window, "falls to 5 zombies in 4 generations. Fewer could not");

    window.click_board(middle(4, 4));
    assert_eq!((window.readout().as_str(), window.explorer().step()), ("16", 0));
    window.key(Key::End);
    says(&window, "9 cells healthy");
    says(&window, "short of the 20 needed");
    window.undo();
    assert_eq!(window.readout(), "20");
    window.redo();

    window.key(Key::Home);
    window.key(Key::ArrowRight);
    let reopened = window.save_and_reopen();
    assert_eq!((reopened.readout().as_str(), reopened.explorer().step()), ("16", 1));
}

#[test]
fn one_drag_paints_a_line_and_is_one_undo() {
    let mut window = Window::on("zombies/02-diagonal.ron");
    window.click("Empty");
    window.drag_board(middle(2, 0), middle(2, 6));
    assert_eq!(window.readout(), "16");
    window.drag_board(middle(2, 6), middle(2, 4));
    assert_eq!(window.readout(), "10");
    window.undo();
    window.undo();
    says(&window, "no zombies");
}

#[test]
fn a_class_tries_five_zombies_and_is_then_shown_why_not() {
    let mut window = Window::on("zombies/01-five-zombies.ron");
    for place in 0..6 {
        window.click_board(middle(place, place));
    }
    assert_eq!(window.readout(), "5 of 5");
    assert!(window.shows("The challenge allows 5 zombies"));
    window.click("Release the zombies");
    says(&window, "11 cells healthy");
    assert!(!window.verdict().contains("perimeter"));
    // A refused sixth zombie leaves the attempt on show.
    window.click_board(middle(5, 0));
    assert_eq!((window.readout().as_str(), window.explorer().step()), ("25 of 36", 4));

    window.drag_board(middle(4, 4), middle(3, 5));
    assert_eq!((window.readout().as_str(), window.explorer().step()), ("5 of 5", 0));
    window.click("Release the zombies");
    says(&window, "12 cells healthy");

    window.click("Show the perimeter argument");
    assert_eq!(window.readout(), "20");
    says(&window, "4 × 5 = 20");
    says(&window, "24, so 5 zombies can never take it");

    window.click("Increase Allowed");
    window.click_board(middle(5, 0));
    window.click("Release the zombies");
    says(&window, "The whole board falls to 6 zombies");
    window.save_and_reopen();
}

#[test]
fn a_waiting_zombie_can_be_dragged_on_to_the_board() {
    let mut window = Window::on("zombies/01-five-zombies.ron");
    let lens = *window.explorer().shown_frame().unwrap().lens();
    let waiting = window.page_to_screen(lens.at((6.0, 3.0)) + (38.0, 0.0));
    window.drag(waiting, window.to_screen(middle(1, 1)));
    assert_eq!(window.readout(), "1 of 5");
    window.click_board(middle(1, 1));
    assert_eq!(window.readout(), "0 of 5");

    window.drag_board((-0.5, 3.0), middle(1, 1));
    assert_eq!((window.readout().as_str(), window.explorer().view), ("0 of 5", None));
}

#[test]
fn a_hidden_perimeter_is_not_mentioned_until_it_is_shown() {
    let mut window = Window::on("zombies/09-chequerboard.ron");
    for (key, infected) in [(Key::Home, "18 of 36"), (Key::End, "36 of 36")] {
        window.key(key);
        assert_eq!(window.readout(), infected);
        assert!(!window.shows("erimeter"));
    }
    assert_eq!(window.save_and_reopen().readout(), "36 of 36");
    window.click("What is shown");
    window.click("Perimeter");
    assert_eq!(window.readout(), "24");
}

#[test]
fn each_infection_shows_its_change() {
    let mut window = Window::on("zombies/05-three-cases.ron");
    for (change, perimeter) in [("by 0", "44"), ("by 0", "44"), ("by −2", "42"), ("by −4", "38")]
    {
        window.key(Key::ArrowRight);
        says(&window, change);
        assert_eq!(window.readout(), perimeter);
    }
}

#[test]
fn other_rules_say_what_is_left_of_the_argument() {
    let mut window = Window::on("zombies/11-torus.ron");
    says(&window, "the bound is gone");
    window.key(Key::End);
    says(&window, "The whole torus falls to 7 zombies");
    window.click("Rules");
    window.click("1");
    says(&window, "no monovariant");

    let mut window = Window::on("zombies/12-threshold-three.ron");
    says(&window, "at least 21 zombies");
    window.key(Key::End);
    says(&window, "falls to 21 zombies");
}

#[test]
fn patterns_are_pasted_copied_and_opened() {
    let mut window = Window::on("zombies/07-the-rule.ron");
    let before = window.setup();
    window.send(Event::Paste("#Life 1.05\n*.*".into()));
    assert!(window.shows("Life 1.05") && window.setup() == before);
    window.send(Event::Paste("O\r\n.O\r\n..O\r\n...O\r\n....O\r\n".into()));
    window.send(Event::Copy);
    assert_eq!(window.clipboard, DIAGONAL);
    window.save_and_reopen();

    let path = window.folder.path().join("GLIDER.RLE");
    std::fs::write(&path, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!").unwrap();
    window.open(&path);
    assert!(window.shows("B3/S23"));
    assert_eq!(window.readout(), "14");
}

#[test]
fn a_pattern_reads_alike_when_pasted_opened_and_dropped() {
    let text = "x = 8, y = 8, rule = B34/S01234V:P4,4,\no$bo$2bo$3b2o";
    let check = |window: &mut Window| {
        assert!(window.shows("was dropped") && window.shows("cut short"), "{:?}", window.labels());
        window.send(Event::Copy);
        let diagonal = "#CXRLE Pos=-2,-2\nx = 4, y = 4, rule = B34/S01234V:P4,4\no$bo$2bo$3bo!\n";
        assert_eq!(window.clipboard, diagonal);
    };
    let mut pasted = Window::on("zombies/07-the-rule.ron");
    pasted.send(Event::Paste(text.into()));
    check(&mut pasted);

    let path = pasted.folder.path().join("Diagonal.rle.gz");
    std::fs::write(&path, gzipped([b"#O Andr\xe9\n", text.as_bytes()].concat())).unwrap();
    let mut opened = Window::start();
    opened.open(&path);
    check(&mut opened);
    assert_eq!(opened.explorer().scenario().title, "Diagonal");

    let mut dropped = Window::start();
    dropped.drop_file(&path);
    check(&mut dropped);
}

#[test]
fn a_refused_size_leaves_the_board_and_a_smaller_one_crops_it() {
    let mut window = Window::on("zombies/06-one-short.ron");
    window.enter("Size", "8193x2");
    assert!(window.shows("8192") && window.readout() == "20");
    window.enter("Size", "2 × 3");
    assert_eq!(window.readout(), "8");
    window.save_and_reopen();
}

#[test]
fn the_experiment_follows_its_fields_and_hands_a_board_over() {
    let mut window = Window::on("zombies/04-threshold.ron");
    window.enter("Sizes", "8, 9000");
    assert!(window.shows("8192"));
    window.enter("Sizes", "2");
    window.enter("To density", "100%");
    // Two by two falls with chance 2p² − p⁴, which is one half at p = 0.541.
    assert!((window.readout().parse::<f64>().unwrap() - 0.541).abs() < 0.05);
    assert_eq!(window.explorer().tables()[0].length, 51);
    window.save_and_reopen();
    window.click("Watch a board at that density");
    assert_eq!(window.explorer().activity().about().tab, "Spread");
}

#[test]
fn the_sets_are_counted_and_browsed() {
    let mut window = Window::on("zombies/10-slowest.ron");
    assert_eq!((window.readout().as_str(), steps(&window)), ("23,140", 21));
    window.click("Decrease Size");
    window.click("Next page");
    says(&window, "Set 21 of 1,615");
    window.click("One in each row and column");
    assert_eq!(window.readout(), "90");
    window.undo();
    window.save_and_reopen();
    window.click("Slowest");
    window.click("Open in Spread");
    assert_eq!((window.readout().as_str(), steps(&window)), ("20", 14));
}

#[test]
fn an_invented_monovariant_is_judged_under_the_rules_in_force() {
    let mut window = Window::on("zombies/14-invent.ron");
    says(&window, "Weakly decreasing: of 5,000 moves");
    window.enter("Candidate", "area");
    says(&window, "Strictly increasing");

    let own_board = window.setup();
    window.enter("Candidate", "doomed");
    says(&window, "Refuted");
    assert!(window.setup() != own_board);
    assert_eq!((window.explorer().step(), steps(&window)), (1, 1));
    let readout = window.explorer().activity().readout(1, Default::default()).unwrap();
    assert!(readout.detail.starts_with("up by"), "{readout:?}");
    window.save_and_reopen();

    window.click("perimeter - 4 clusters");
    says(&window, "Refuted");
    window.enter("Candidate", "perimeter");
    says(&window, "Weakly decreasing");
    window.click("The board");
    window.click("Rules");
    window.click("1");
    says(&window, "Refuted");
}
