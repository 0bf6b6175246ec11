//! `check` holds each puzzle's claim against the solvers.

use monovariant::internal::document::gallery::gallery;
use monovariant::internal::talk::puzzle::Trial;

use super::{ZOMBIES, set};
use crate::support::command::{json, refusal};
use crate::support::folder::Folder;
use crate::support::window::shipped;

#[test]
fn every_shipped_puzzle_is_confirmed() {
    let mut count = 0;
    for (example, talk) in gallery().ladders() {
        let path = shipped(example.path.to_str().unwrap());
        let finding = &json(&["check", path.to_str().unwrap()])["files"][0];
        assert_eq!(finding["warnings"], serde_json::json!([]), "{}", path.display());
        assert_eq!(finding["puzzles"], talk.puzzles().len());
        assert!(!talk.slides[talk.puzzles()[0]].puzzle.as_ref().unwrap().impossible);
        for slide in talk.puzzles().into_iter().map(|index| &talk.slides[index]) {
            let trial = Trial::new(slide, "").unwrap();
            assert!(!trial.explanation().is_empty() && !trial.puzzle().hints.is_empty());
            count += 1;
        }
    }
    assert!(count >= 30);
}

/// Levels 2 and 3 need 4 and 8 soldiers, n×n needs n zombies, and ten ones last 8 to 13 moves.
#[test]
fn a_false_claim_is_rejected_with_the_truth() {
    let folder = Folder::new();
    let (level_3, ten) = ("Soldiers(Play(target: (0, 3)))", "Zeckendorf(Play(n: 10))");
    for (puzzle, game, cause) in [
        ("goal: Fewest, par: 2", ZOMBIES, "its par is 2, but nothing beats 3 zombies"),
        ("goal: Fewest, limit: 3, impossible: true", ZOMBIES, "can be done with 3 zombies"),
        ("goal: Fewest, limit: 2, par: 2", ZOMBIES, "it is impossible, but is not marked so"),
        ("goal: Fewest, limit: 3, par: 4", ZOMBIES, "outside its own limit"),
        ("goal: Fewest, par: 7", level_3, "nothing beats 8 soldiers"),
        ("goal: Fewest, impossible: true", level_3, "can be done with 8 soldiers"),
        ("goal: Fewest, par: 100", "Soldiers(Play(target: (0, 5)))", "is impossible"),
        ("goal: Longest, par: 14", ten, "nothing beats 13 moves"),
        ("goal: Fewest, par: 7", ten, "nothing beats 8 moves"),
        ("goal: WinFirst", "Wythoff(Play(start: (3, 5)))", "is impossible"),
        ("goal: WinFirst, impossible: true", r#"Chomp(Play(size: "3x4"))"#, "can be done"),
        ("goal: Win, impossible: true", r#"Rectangle(Play(size: "3x3"))"#, "can be done"),
        (
            "goal: Invent, impossible: true",
            r#"Chomp(Invent(formula: "0", board: (size: "2x2")))"#,
            "can be done",
        ),
        ("goal: Win", ZOMBIES, "cannot be played for that goal"),
        (
            "goal: Win",
            r#"Chomp(Play(size: "1x2", moves: [(0, 1)]))"#,
            "over before the puzzle starts",
        ),
        ("goal: Fewest, par: 0", ZOMBIES, "from 1 to 9999"),
    ] {
        let file =
            folder.holding("set.ron", &set(&[("goal: Fewest, par: 3", ZOMBIES), (puzzle, game)]));
        let message = refusal(&["check", &file]);
        assert!(message.contains("slide 2") && message.contains(cause), "{puzzle}: {message}");
    }
}

#[test]
fn what_cannot_be_settled_is_a_warning() {
    let folder = Folder::new();
    for (puzzle, game, warning) in [
        ("goal: Fewest, par: 4", ZOMBIES, "its par is 4, but it can be done with 3 zombies"),
        ("goal: Longest, par: 200", r#"Zombies(Spread(size: "20x20", challenge: 20))"#, "ran out"),
        ("goal: WinSecond, impossible: true", r#"Chomp(Play(size: "30x30"))"#, "is not known"),
    ] {
        let report = json(&["check", &folder.holding("set.ron", &set(&[(puzzle, game)]))]);
        let warnings = report["files"][0]["warnings"].to_string();
        assert!(report["sound"] == true && warnings.contains(warning), "{puzzle}: {warnings}");
    }
}
