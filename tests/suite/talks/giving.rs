//! Giving talks.

use egui::{Event, Key, Modifiers};
use monovariant::internal::document::{Pace, gallery};
use monovariant::internal::games::Setup;
use monovariant::internal::typeset;

use super::TALK;
use crate::support::window::{Window, shipped};

fn presenting() -> Window {
    let mut window = Window::holding(TALK);
    window.key(Key::F5);
    window
}

type State = ((usize, usize), Option<(Setup, usize)>, Vec<String>);

fn state(window: &Window) -> State {
    (
        window.cue(),
        window.app().explorer().map(|explorer| (explorer.setup(), explorer.step())),
        window.on_slide(),
    )
}

#[test]
fn every_shipped_talk_meets_the_same_states_forward_and_back() {
    let talks: Vec<_> = gallery::gallery().talks().collect();
    assert_eq!(talks.len(), 3);
    for example in talks {
        let mut window = Window::start_at([1024.0, 768.0], None);
        window.open(&shipped(example.path.to_str().unwrap()));
        window.key(Key::F5);
        let mut states = vec![state(&window)];
        for key in [Key::PageDown, Key::ArrowRight, Key::ArrowDown, Key::Space, Key::Enter]
            .into_iter()
            .cycle()
        {
            if window.app().running_talk().unwrap().is_at_end() {
                break;
            }
            window.key(key);
            let (now, before) = (state(&window), states.last().unwrap());
            assert!(
                now.0 > before.0 && (now.1 != before.1 || now.2 != before.2),
                "a press did nothing at {:?}",
                now.0
            );
            assert_eq!(now.2.iter().flat_map(|text| typeset::problems(text)).next(), None);
            states.push(now);
        }
        assert!(states.len() > 20);
        let keys = [Key::PageUp, Key::ArrowLeft, Key::ArrowUp, Key::Backspace].into_iter().cycle();
        for (expected, key) in states.iter().rev().skip(1).zip(keys) {
            window.key(key);
            // Of two boards, the one that moved last is the one in focus.
            let (now, slide) = (state(&window), &window.talk().slides[expected.0.0]);
            assert!(
                (now.0, &now.2) == (expected.0, &expected.2)
                    && (now.1 == expected.1 || slide.second.is_some()),
                "back reached {:?}, not {:?}",
                window.cue(),
                expected.0
            );
        }
        assert!(window.app().document().as_ref() == Some(&example.document));
    }
}

#[test]
fn presses_reveal_lines_then_step_then_run() {
    let mut window = presenting();
    for revealed in [&["one"][..], &["one", r"two $\frac{$"], &["one", r"two $\frac{$", "three"]] {
        assert_eq!(window.on_slide()[1..], *revealed);
        window.key(Key::PageDown);
    }
    for expected in [((2, 0), 1), ((2, 1), 2), ((2, 2), 3), ((3, 0), 0), ((3, 1), 4)] {
        assert_eq!((window.cue(), window.explorer().step()), expected);
        window.key(Key::PageDown);
    }
    window.key(Key::PageDown);
    assert_eq!(window.cue(), (4, 0));
}

#[test]
fn a_remote_out_of_step_does_no_harm() {
    let mut window = presenting();
    for key in
        [Key::Space, Key::F5, Key::F5, Key::Period, Key::Space, Key::Escape, Key::Escape, Key::F5]
    {
        window.key(key);
    }
    assert_eq!(window.cue(), (0, 1));
    assert!(!window.has_closed());
}

#[test]
fn the_overview_reaches_a_skipped_slide_and_back_returns_through_it() {
    let mut window = presenting();
    for (key, expected) in [
        (Key::End, (4, 0)),
        (Key::Home, (0, 0)),
        (Key::O, (0, 0)),
        (Key::ArrowRight, (0, 0)),
        (Key::Enter, (1, 0)),
        (Key::Space, (2, 0)),
        (Key::Backspace, (1, 0)),
    ] {
        window.key(key);
        assert_eq!(window.cue(), expected, "{key:?}");
    }
}

#[test]
fn a_side_line_is_played_and_left_without_touching_the_file() {
    let mut window = presenting();
    let file = window.app().document();
    window.key(Key::O);
    window.click("Slide 3");
    let prepared = state(&window);
    window.click_board((1.5, 0.5));
    assert_eq!(window.readout(), "3");
    window.key(Key::R);
    assert!(state(&window) == prepared);

    window.key(Key::End);
    let prepared = window.setup();
    window.key(Key::D);
    window.type_in("Size", "5x9");
    window.key(Key::Enter);
    assert!(window.setup() != prepared);
    window.type_in("Size", "");
    window.key(Key::PageUp);
    window.key(Key::ArrowLeft);
    assert_eq!(window.cue(), (3, 0));
    assert!(window.app().document() == file);
}

/// Presents one slide, whose fields are given.
fn presenting_slide(fields: &str) -> Window {
    let talk = format!(r#"Talk(version: 1, slides: [({fields}), (title: "Next")])"#);
    let mut window = Window::holding(&talk);
    window.key(Key::F5);
    window
}

#[test]
fn an_answer_appears_beside_the_rooms_attempt_and_back_undoes_each_press() {
    let mut window = presenting_slide(
        r#"title: "Try", answer: "Why?", show: Board(game: Zombies(Spread(size: "3x3")))"#,
    );
    for cell in [0.5, 1.5, 2.5] {
        window.click_board((cell, cell));
    }
    let attempt = window.setup();
    let mut states = vec![state(&window)];
    // The diagonal takes two generations; then comes the answer.
    for expected in [((0, 0), 1), ((0, 0), 2), ((0, 1), 2)] {
        window.key(Key::PageDown);
        assert_eq!((window.cue(), window.explorer().step()), expected);
        assert!(window.setup() == attempt);
        states.push(state(&window));
    }
    window.key(Key::PageDown);
    assert_eq!(window.cue(), (1, 0));
    for expected in states.iter().rev() {
        window.key(Key::PageUp);
        assert!(state(&window) == *expected);
    }
}

#[test]
fn a_long_side_line_takes_one_press_and_the_next_returns_to_the_prepared_position() {
    let mut window = presenting_slide(
        r#"title: "Long", show: Board(game: Zombies(Spread(size: "30x30", start: Diagonal)), from: 0)"#,
    );
    let prepared = state(&window);
    window.click_board((0.5, 0.5));
    window.key(Key::PageDown);
    // The 29 zombies that are left fill their own square in 28 generations.
    assert_eq!(window.explorer().step(), 28);
    window.key(Key::PageDown);
    assert!(state(&window) == prepared);
}

#[test]
fn a_long_timeline_is_added_as_one_run() {
    for (size, pace) in [("25x25", Pace::Step), ("26x26", Pace::Run)] {
        let game = format!(r#"Zombies(Spread(size: "{size}", start: Diagonal))"#);
        let scenario = format!("Scenario(version: 1, game: {game}, step: 0)");
        let mut window = Window::holding(&scenario);
        window.chord(Modifiers::COMMAND, Key::M);
        window.click("Talk");
        assert_eq!(window.talk().slides[0].board(0).unwrap().pace, pace);
    }
}

#[test]
fn words_go_beneath_a_wide_board_and_beside_a_square_one() {
    for (size, is_wide) in [("4x30", true), ("8x8", false)] {
        let window = presenting_slide(&format!(
            r#"title: "Grid", caption: "Words", show: Board(game: Wythoff(Grid(size: "{size}", rules: "N")), bare: true)"#
        ));
        let place = window.app().running_talk().unwrap().live_slide().board_places()[0];
        assert_eq!(place.size.x * place.on_page.scale > 0.9 * 960.0, is_wide, "{size}");
    }
}

#[test]
fn the_presenter_sees_notes_the_next_slide_and_the_position() {
    let mut window = presenting();
    assert!(!window.shows("Breathe"));
    window.key(Key::P);
    assert!(
        ["Breathe", "Revealed last: three", "2 more presses", "Next: Steps", "Slide 1 of 5", "0:0"]
            .iter()
            .all(|text| window.shows(text)),
        "{:?}",
        window.labels()
    );
}

#[test]
fn a_scenario_alone_is_presented_from_its_step() {
    let mut window = Window::on("chomp/05-mirror.ron");
    window.key(Key::F5);
    window.key(Key::PageUp);
    assert_eq!(window.explorer().step(), 2);
    window.key(Key::Escape);
    assert_eq!(window.explorer().step(), 2);
    assert!(window.close(), "stepping is no edit");
}

#[test]
fn what_is_played_on_a_board_alone_stays_in_its_tab() {
    let game = r#"Chomp(Play(size: "3x3", players: (seats: [Person, Person]), moves: [(2, 2)]))"#;
    let scenario = format!(r#"Scenario(version: 1, title: "Mine", game: {game})"#);
    let mut window = Window::holding(&scenario);
    let before = window.setup();
    window.key(Key::F5);
    window.click_board((1.5, 1.5));
    window.key(Key::R);
    assert!(window.setup() == before);

    window.click_board((2.5, 1.5));
    let one_move = window.setup();
    window.click_board((1.5, 1.5));
    let played = window.setup();
    assert!(before != one_move && one_move != played);
    for (key, step) in [
        (Key::PageDown, 3),
        (Key::PageUp, 2),
        (Key::Home, 0),
        (Key::PageUp, 0),
        (Key::End, 3),
        (Key::PageUp, 2),
        (Key::Escape, 2),
    ] {
        window.key(key);
        assert!(window.setup() == played, "{key:?} dropped the moves");
        assert_eq!(window.explorer().step(), step, "{key:?}");
    }
    assert!(window.app().running_talk().is_none() && window.explorer().title == "Mine");
    window.undo();
    assert!(window.setup() == one_move);
    window.key(Key::F5);
    assert!(!window.close(), "closing must ask about the move");
}

#[test]
fn a_number_and_enter_go_to_the_slide_that_the_editor_gives_that_number() {
    let mut window = presenting();
    for (keys, expected) in [
        (&[Key::Num4][..], (3, 0)),
        (&[Key::Num2], (1, 0)),
        (&[Key::Num9, Key::Num9], (1, 0)),
        (&[Key::Num3], (2, 0)),
    ] {
        for &key in keys {
            window.harness.key_press(key);
            window.send(Event::Text(key.name().to_owned()));
        }
        window.key(Key::Enter);
        assert_eq!(window.cue(), expected, "{keys:?}");
    }
}

#[test]
fn a_click_goes_forward_except_on_a_board() {
    let mut window = presenting_slide(
        r#"title: "Try", answer: "Why?", show: Board(game: Zombies(Spread(size: "3x3")))"#,
    );
    let empty = window.setup();
    window.click_board((0.5, 0.5));
    assert!(window.cue() == (0, 0) && window.setup() != empty);
    window.key(Key::R);
    window.click_at(egui::pos2(600.0, 330.0));
    assert_eq!(window.cue(), (0, 1));
}

#[test]
fn ink_goes_over_a_board_and_stays_with_its_slide() {
    let mut window =
        presenting_slide(r#"title: "Try", show: Board(game: Zombies(Spread(size: "3x3")))"#);
    let (empty, file) = (window.setup(), window.talk());
    let [from, to] = [(0.5, 0.5), (2.5, 2.5)].map(|cell| window.to_screen(cell));
    for nib in [Key::W, Key::H] {
        window.key(nib);
        window.drag(from, to);
    }
    assert!(window.setup() == empty && window.cue() == (0, 0));
    for (key, strokes) in
        [(Key::Escape, 2), (Key::PageDown, 0), (Key::PageUp, 2), (Key::U, 1), (Key::E, 0)]
    {
        window.key(key);
        assert_eq!(window.app().strokes_on_the_slide(), strokes, "{key:?}");
    }
    assert!(window.talk() == file);
}

#[test]
fn a_list_is_revealed_an_item_at_a_time_and_a_pause_waits() {
    for words in [
        r#"caption: "- one\n- two\n- three", reveal: ByLine"#,
        r#"caption: r"\begin{itemize}[<+->] \item one \item two \item three \end{itemize}""#,
        r#"caption: r"one \par \pause two \par \pause three""#,
    ] {
        let mut window =
            Window::holding(&format!(r#"Talk(version: 2, slides: [(title: "List", {words})])"#));
        window.key(Key::F5);
        for shown in 1..=3 {
            let seen = ["one", "two", "three"].map(|it| window.on_slide().concat().contains(it));
            assert_eq!(seen, [true, shown > 1, shown > 2], "{words}");
            window.key(Key::PageDown);
        }
    }
}
