//! The `zombies` subcommands, through the real binary.

use serde_json::{Value, json};

use super::patterns::{DIAGONAL, gzipped};
use crate::support::command::{json, printed, refusal};
use crate::support::window::shipped;

fn with_file<T>(name: &str, contents: impl AsRef<[u8]>, run: impl FnOnce(&str) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    run(path.to_str().unwrap())
}

fn run(name: &str, contents: impl AsRef<[u8]>) -> Value {
    with_file(name, contents, |path| json(&["zombies", "run", path]))
}

#[test]
fn run_reports_every_state() {
    for report in [run("a.rle", DIAGONAL), run("A.CELLS", "O\n.O\n..O\n...O\n....O\n")] {
        assert_eq!((&report["steps"], &report["full"]), (&json!(4), &json!(true)));
        assert_eq!(report["infected"], json!([5, 13, 19, 23, 25]));
        assert_eq!(report["perimeter"], json!([20, 20, 20, 20, 20]));
    }
}

#[test]
fn run_takes_other_rules_and_says_when_the_spread_stops() {
    with_file("a.rle", "x = 4, y = 4, rule = B3/S23\no$bo$2bo!", |path| {
        let text = printed(&["zombies", "run", path]);
        assert!(text.contains("B3/S23") && text.contains("7 of 16 cells healthy"), "{text}");
        assert_eq!(json(&["zombies", "run", path, "--torus"])["full"], true);
        assert_eq!(json(&["zombies", "run", path, "--threshold", "3"])["steps"], 0);
    });
}

/// The counts are those that bgolly prints.
#[test]
fn run_reads_rules_and_cells_as_golly_does() {
    let comma = run("a.rle", "x = 3, y = 3, rule = B34/S01234V,\no$bo$2bo!");
    assert_eq!((&comma["threshold"], &comma["infected"]), (&json!(3), &json!([3])));
    let large = run("a.rle", "x = 8, y = 8, rule = B234/S01234V:P4,4\no$bo$2bo$3bo!");
    assert_eq!((&large["infected"], &large["notes"]), (&json!([4, 10, 14, 16]), &json!([])));
    let cut = run("a.rle", "x = 3, y = 3\no$bo$2");
    assert!(cut["notes"][0].as_str().unwrap().contains("cut short"), "{cut}");
}

#[test]
fn a_pattern_may_be_compressed_and_have_comments_in_any_encoding() {
    let latin = [DIAGONAL.as_bytes(), b"Gr\xf6\xdfe"].concat();
    let latin = [b"#O Andr\xe9\n", &latin[..]].concat();
    let clean = run("a.rle", DIAGONAL);
    for name in ["a.rle", "a.RLE.GZ"] {
        assert_eq!([run(name, &latin), run(name, gzipped(&latin))], [clean.clone(), clean.clone()]);
    }
    assert_eq!(run("a.cells.gz", gzipped(b"!Andr\xe9\nO\n.O\n..O\n...O\n....O")), clean);

    let packed = gzipped(DIAGONAL);
    let endless = gzipped(vec![b'\n'; 1_000_000]).repeat(257);
    for (bytes, cause) in [
        (&packed[..packed.len() - 12], "damaged or cut short"),
        (&endless, "past the limit of 256 MB"),
        (b"%PDF-1.5\n", "this is a PDF"),
    ] {
        let message = with_file("a.rle.gz", bytes, |path| refusal(&["zombies", "run", path]));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn threshold_writes_a_line_for_each_size_and_density() {
    let words = "zombies threshold --sizes 8,4 --from 0 --to 1 --points 3 --trials 20";
    let words: Vec<&str> = words.split(' ').collect();
    let table = printed(&words);
    let lines: Vec<&str> = table.lines().collect();
    assert_eq!((lines.len(), lines[0]), (7, "size,density,trials,fallen,chance,low,high,holroyd"));
    assert!(
        lines[1].starts_with("4,0.0,20,0,0.0,0.0,0.161") && lines[6].starts_with("8,1.0,20,20,")
    );
    assert_eq!(json(&words)["rows"][5]["fallen"], 20);
}

#[test]
fn sets_are_counted_and_listed() {
    let report = json(&["zombies", "sets", "4", "--list"]);
    assert_eq!((&report["count"], &report["permutations"]), (&json!(130), &json!(22)));
    assert_eq!(report["slowest"]["steps"], 9);
    assert_eq!(report["sets"].as_array().unwrap().len(), 130);
}

#[test]
fn a_random_board_can_be_run() {
    let rle = printed(&["zombies", "random", "3x20", "--density", "1", "--torus"]);
    let report = run("a.rle", rle);
    assert_eq!((&report["infected"], &report["perimeter"]), (&json!([60]), &json!([0])));
}

#[test]
fn bad_arguments_name_their_cause() {
    for (words, cause) in [
        ("threshold --sizes 8193", "8192"),
        ("threshold --trials 0", "trials"),
        ("threshold --to 2", "density"),
        ("threshold --to NaN", "density"),
        ("threshold --from 0.5", "must rise"),
        ("threshold --threshold 5", "1, 2, 3 or 4"),
        ("sets 8", "1 to 7"),
        ("random 9000 --density 0.1", "8192"),
    ] {
        let words: Vec<&str> = ["zombies"].into_iter().chain(words.split(' ')).collect();
        assert!(refusal(&words).contains(cause), "{words:?}");
    }
}

#[test]
fn run_takes_scenarios_and_text_from_other_systems() {
    let scenario = |name: &str| shipped(&format!("zombies/{name}.ron")).display().to_string();
    let report = json(&["zombies", "run", &scenario("06-one-short")]);
    assert_eq!(
        (&report["infected"], &report["full"]),
        (&json!([5, 13, 19, 23, 25]), &json!(false))
    );
    assert_eq!(json(&["zombies", "run", &scenario("10-slowest")])["steps"], 21);
    assert!(refusal(&["zombies", "run", &scenario("04-threshold")]).contains("zombies threshold"));

    let notepad = format!("\u{feff}{}", DIAGONAL.replace('\n', "\r\n"));
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("講演 φ.rle", utf16), run("a.rle", DIAGONAL));
    let message = with_file("old.lif", "#Life 1.05", |path| refusal(&["zombies", "run", path]));
    assert!(message.contains("old.lif: this is a Life 1.05 pattern"), "{message}");
}
