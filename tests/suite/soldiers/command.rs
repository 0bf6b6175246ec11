use std::collections::HashSet;

use serde_json::{Value, from_value, json as value};

use crate::support::command::{json, printed, refusal};

fn solve(options: &str) -> Value {
    json(&["soldiers", "solve"].into_iter().chain(options.split(' ')).collect::<Vec<_>>())
}

/// Replays an answer with no help from the product, and gives the army's size and the top height.
fn replay(answer: &Value, dimensions: usize) -> (usize, i32) {
    let mut army: HashSet<Vec<i32>> = from_value(answer["army"].clone()).unwrap();
    let size = army.len();
    assert!(army.iter().all(|cell| cell.len() == dimensions && cell[dimensions - 1] <= 0));
    for [from, to] in from_value::<Vec<[Vec<i32>; 2]>>(answer["jumps"].clone()).unwrap() {
        assert!(from.iter().zip(&to).all(|(a, b)| [-2, 0, 2].contains(&(a - b))));
        let over: Vec<i32> = from.iter().zip(&to).map(|(a, b)| (a + b) / 2).collect();
        assert!(army.remove(&from) && army.remove(&over) && army.insert(to));
    }
    (size, army.iter().map(|cell| cell[dimensions - 1]).max().unwrap())
}

#[test]
fn solutions_replay() {
    assert_eq!(replay(&solve("--level 4"), 2), (20, 4));
    assert_eq!(replay(&solve("--level 0"), 2), (1, 0));
    assert_eq!(replay(&solve("--level 5 --variant diagonal"), 2), (13, 5));
    assert_eq!(replay(&solve("--level 4 --variant Hexagonal"), 2), (9, 4));
    assert_eq!(replay(&solve("--level 1 --dimensions 1"), 1), (2, 1));
    assert_eq!(replay(&solve("--level 2 --dimensions 3"), 3), (4, 2));
    assert_eq!(replay(&solve("--level 2 --dimensions 6"), 6), (4, 2));
}

#[test]
fn an_impossible_level_says_why() {
    let answer = solve("--level 5");
    assert_eq!([&answer["reachable"], &answer["army"]], [&value!(false), &value!([])]);
    assert_eq!(answer["full_army_weight"]["exact"], "1");
    assert_eq!(solve("--level 29 --dimensions 10")["reachable"], false);
    assert_eq!(solve("--level 4 --over two")["reachable"], false);
    assert_eq!(solve("--level 9 --keep")["reachable"], true);
    assert!(printed(&["soldiers", "solve", "--level", "6"]).contains("below 1"));
}

#[test]
fn bad_options_name_the_cause() {
    for (options, cause) in [
        (&["--level", "-1"][..], "0..=10000"),
        (&["--level", "10001"], "0..=10000"),
        (&["--level", "1", "--dimensions", "0"], "from 1 to 1000"),
        (&["--level", "1", "--dimensions", "3", "--variant", "hexagonal"], "2 dimensions"),
    ] {
        let message = refusal(&[&["soldiers", "solve"], options].concat());
        assert!(message.contains(cause), "{message}");
    }
}
