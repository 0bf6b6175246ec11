//! The subcommands' keys, words and refusals.

use serde_json::json;

use crate::support::command;

fn words(line: &str) -> Vec<&str> {
    ["zeckendorf"].into_iter().chain(line.split(' ')).collect()
}

fn run(line: &str) -> serde_json::Value {
    command::json(&words(line))
}

#[test]
fn decompose_lists_summands_largest_first() {
    assert_eq!(run("decompose 2020")["summands"], json!(["1597", "377", "34", "8", "3", "1"]));
    assert_eq!(run("decompose 0")["summands"], json!([]));
    assert!(command::printed(&words("decompose 18")).starts_with("13 + 5\n"));
}

#[test]
fn a_signature_lists_repeats_and_the_fewest() {
    let six = run("decompose 6 --signature 2,3");
    assert_eq!(six["summands"], json!(["2", "2", "1", "1"]));
    assert_eq!((&six["fewest"], &six["weakly_decreasing"]), (&json!(3), &json!(false)));
    assert_eq!(run("decompose 0 --signature 2,3")["fewest"], 0);
    assert_eq!(run("decompose 10^1001+12 --signature 10")["fewest"], json!(null));
}

#[test]
fn solve_names_the_winner() {
    for (line, winner) in [
        ("solve 1", json!(2)),
        ("solve 2", json!(1)),
        ("solve 50", json!(2)),
        ("solve 10 --reversed", json!(1)),
        ("solve 7 --k 3", json!(1)),
        ("solve 10 --players 3", json!(null)),
    ] {
        assert_eq!(run(line)["winner"], winner, "{line}");
    }
}

#[test]
fn lengths_are_exact() {
    assert_eq!(
        run("lengths 4"),
        json!({"n": 4, "k": 1, "reversed": false, "shortest": 2, "longest": 3, "mean": 2.5})
    );
    assert_eq!(
        run("lengths 1"),
        json!({"n": 1, "k": 1, "reversed": false, "shortest": 0, "longest": 0, "mean": 0.0})
    );
    let full = run("lengths 4 --distribution --sample 100");
    assert_eq!(full["distribution"]["chances"], json!([[2, 0.5], [3, 0.5]]));
    assert_eq!(full["sample"]["chances"][1][0], 3);
}

#[test]
fn refusals_name_the_cause() {
    for (line, cause) in [
        ("decompose -4", "negative"),
        ("decompose 1.5", "“.”"),
        ("decompose 10^10000", "10,000 digits"),
        ("decompose 5 --signature 0,1", "first and last"),
        ("solve 0", "at least 1"),
        ("solve 501", "limit of 500"),
        ("solve 4000000000", "limit of 500"),
        ("solve 9 --k 0", "k must be"),
        ("solve 9 --players 1", "players"),
        ("lengths 251", "limit of 250"),
        ("lengths 161 --distribution", "limit of 160"),
    ] {
        let message = command::refusal(&words(line));
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn any_position_and_a_range_are_solved() {
    // From 2 + 1 + 1, making 3 + 1 ends the game, and making 2 + 2 leaves one more move.
    let position = command::json(&["zeckendorf", "solve", "2+1+1"]);
    assert_eq!(position["winning_moves"], json!([[3, 1]]));
    assert_eq!([&position["n"], &position["winner"]], [4, 1]);
    assert_eq!(command::json(&["zeckendorf", "solve", "2"])["winning_moves"], json!([[2]]));
    assert_eq!(command::json(&["zeckendorf", "solve", "4 + 4", "--k", "2"])["winner"], 1);
    let games = command::json(&["zeckendorf", "solve", "3..20", "--reversed"])["games"].take();
    let second = games.as_array().unwrap().iter().filter(|game| game["winner"] == 2);
    assert!(second.map(|game| &game["n"]).eq([3, 5, 8, 9, 11, 13, 14, 19, 20].iter()));
    assert!(command::refusal(&["zeckendorf", "solve", "4+1"]).contains("not one of the Fibonacci"));
    assert!(command::refusal(&["zeckendorf", "solve", "1..501"]).contains("limit of 500"));
}

#[test]
fn the_graph_is_exported_with_its_winning_moves() {
    let folder = crate::support::folder::Folder::new();
    let written = |name: &str| {
        command::json(&["zeckendorf", "graph", "4", "--out", &folder.name(name)]);
        std::fs::read_to_string(folder.path(name)).unwrap()
    };
    let winning: Vec<_> = written("a.csv").lines().map(|line| line.ends_with("yes")).collect();
    assert_eq!(winning, [false, false, false, true, true]);
    assert!(written("a.dot").contains(r#""2 + 2×1" -> "3 + 1" [label="1 + 2 → 3", winning=true"#));
}
