//! Candidate monovariants for soldiers.

use monovariant::internal::engine::invent::candidate::{Candidate, Reading};
use monovariant::internal::engine::invent::hunt::Direction::Down;
use monovariant::internal::engine::invent::hunt::{Trend, hunt};
use monovariant::internal::engine::soldiers::lattice::{Cell, FURTHEST, Lattice};
use monovariant::internal::engine::soldiers::rules::{Over, Removal, Rules};
use monovariant::internal::engine::work::Work;
use monovariant::internal::explorer::invent::Inventable;
use monovariant::internal::explorer::{Activity, Stored};
use monovariant::internal::games::soldiers::play::Play;
use monovariant::internal::games::soldiers::play::setup::Setup;

use super::{LATTICES, drawn, window_on};
use crate::support::window::Window;

fn value(formula: &str, reading: &Reading) -> f64 {
    Candidate::parse(formula, Play::VOCABULARY).unwrap().value(reading).middle().unwrap()
}

#[test]
fn known_candidates_get_their_verdicts() {
    let conway = Rules::default();
    let over_two = Rules { over: Over::Two, ..conway };
    for (rules, formula, verdict) in [
        (conway, "phi^-d", Trend::Weak(Down)),
        (conway, "0.7^d", Trend::Strict(Down)),
        (conway, "0.618^d", Trend::Refuted),
        (conway, "pieces", Trend::Strict(Down)),
        (conway, "clusters", Trend::Refuted),
        (Rules::on(Lattice::HEXAGONAL), "x^d", Trend::Weak(Down)),
        (over_two, "x^d", Trend::Weak(Down)),
        (Rules { removal: Removal::Optional, ..conway }, "phi^-d", Trend::Refuted),
    ] {
        let candidate = Candidate::parse(formula, Play::VOCABULARY).unwrap();
        let game = (rules, Cell::new(0, 4));
        let findings =
            Work::to_the_end(|work| hunt(&candidate, Play::cases(&game).take(700), work));
        assert_eq!(findings.trend(), verdict, "{formula} under {rules:?}");
    }
}

#[test]
fn weights_too_small_for_a_float_are_not_called_constant() {
    for formula in ["phi^-d", "x^d"] {
        let candidate = Candidate::parse(formula, Play::VOCABULARY).unwrap();
        for (level, verdict) in [(1000, Trend::Weak(Down)), (5000, Trend::NotKnown)] {
            let game = (Rules::default(), Cell::new(0, level));
            let findings =
                Work::to_the_end(|work| hunt(&candidate, Play::cases(&game).take(100), work));
            assert_eq!(findings.trend(), verdict, "{formula} at level {level}");
        }
    }
}

#[test]
fn every_kind_of_case_goes_on_the_board_as_it_was_read() {
    let targets = [Cell::new(0, 4), Cell::new(2, 3), Cell::new(FURTHEST, 2), Cell::new(0, 3)];
    for (lattice, target) in LATTICES.into_iter().zip(targets) {
        let rules = Rules::on(lattice);
        for case in Play::cases(&(rules, target)).take(3500).step_by(50) {
            let mut setup = Setup::new(rules, target);
            Play::put_on_board(&mut setup, &case.example);
            let play = Play::open(setup).unwrap();
            for (step, reading) in [(play.steps() - 1, case.before), (play.steps(), case.after)] {
                assert_eq!(value("d + 9h", &play.reading(step)), value("d + 9h", &reading));
            }
        }
    }
}

#[test]
fn measures_match_a_count_by_eye() {
    // A row of five on top of a row of three.
    let reading = Play::open(Play::sample()).unwrap().reading(0);
    let values =
        ["pieces", "perimeter", "clusters", "top", "i", "j"].map(|name| value(name, &reading));
    assert_eq!(values, [8.0, 14.0, 1.0, 0.0, 3.0, 27.0]);
}

#[test]
fn a_refutation_is_one_jump_of_two_soldiers() {
    let mut window = Window::on("soldiers/26-invent.ron");
    window.enter("Candidate", "0.6^d");
    assert!(window.verdict().starts_with("Refuted"));
    assert_eq!(window.save_and_reopen().explorer().activity().steps(), 1);
}

#[test]
fn an_infinite_army_is_measured_from_the_full_one() {
    // The jump trades heights −1 and 0 for 1.
    let board = "(target: (0, 2), jumps: [((0, -1), (0, 1))])";
    let mut window = window_on(&format!(r#"Invent(formula: "h", board: {board})"#));
    window.key(egui::Key::ArrowRight);
    assert!(drawn(&window).iter().any(|line| line.contains("for the full army, is $2$")));
}
