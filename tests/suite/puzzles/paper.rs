//! Worksheets and their keys.

use super::{ZOMBIES, set};
use crate::support::command::{json, refusal};
use crate::support::folder::Folder;
use crate::support::programs::{drawn_pdf, words_of_pages};
use crate::support::window::shipped;

fn exported(file: &str, pages: &str, paper: &str) -> Vec<u8> {
    let folder = Folder::new();
    let out = folder.name("out.pdf");
    let report = json(&["export", file, "--out", &out, "--pages", pages, "--paper", paper]);
    assert!(report["pages"].as_u64() >= Some(1));
    std::fs::read(out).unwrap()
}

#[test]
#[ignore = "needs Poppler"]
fn a_worksheet_asks_in_black_and_white_and_its_key_answers() {
    let folder = Folder::new();
    let puzzles = [
        ("goal: Fewest, limit: 2, impossible: true", ZOMBIES),
        ("goal: Fewest, par: 2", "Soldiers(Play(target: (0, 1)))"),
    ];
    let file = folder.holding("set.ron", &set(&puzzles));
    for (paper, size) in [("a4", (595, 842)), ("letter", (612, 792))] {
        let sheet = drawn_pdf(&exported(&file, "worksheet", paper), 1);
        assert_eq!(sheet.dimensions(), size);
        assert!(sheet.pixels().all(|it| it[0].abs_diff(it[1]) < 3 && it[1].abs_diff(it[2]) < 3));
    }
    let [sheet, key] =
        ["worksheet", "key"].map(|it| words_of_pages(&exported(&file, it, "a4")).concat());
    for asked in ["Name", "1. Try", "2. Try", "Shade your first zombies", "Draw your army"] {
        assert!(sheet.contains(asked), "{asked}: {sheet}");
    }
    for told in ["Because.", "starts at 8 or less", "Par is 2", "c−1 to c1"] {
        assert!(key.contains(told) && !sheet.contains(told), "{told}: {key}");
    }
}

#[test]
#[ignore = "needs Poppler"]
fn no_shipped_worksheet_speaks_of_a_mouse() {
    for entry in std::fs::read_dir(shipped("puzzles")).unwrap() {
        let sheets = exported(entry.unwrap().path().to_str().unwrap(), "worksheet", "letter");
        let words = words_of_pages(&sheets).concat().to_lowercase();
        for word in ["click", "type ", "press", "under the bins", "perimeter"] {
            assert!(!words.contains(word), "{word}: {words}");
        }
    }
}

#[test]
fn there_is_no_key_to_a_false_puzzle_or_to_none() {
    let folder = Folder::new();
    for (text, cause) in [
        (set(&[("goal: Fewest, impossible: true", ZOMBIES)]), "marked impossible"),
        (r#"Talk(version: 2, slides: [(title: "Words")])"#.to_owned(), "no puzzles"),
    ] {
        let (file, out) = (folder.holding("set.ron", &text), folder.name("key.pdf"));
        assert!(refusal(&["export", &file, "--out", &out, "--pages", "key"]).contains(cause));
        assert_eq!(folder.count(), 1);
    }
}
