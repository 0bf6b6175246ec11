//! `wythoff table`, `moves` and `piles`.

use std::io::Read;
use std::process::Stdio;

use monovariant::internal::engine::wythoff::sets::MoveSet;
use serde_json::json as value;

use crate::support::command::{json, monovariant, printed, refusal};

#[test]
fn a_table_in_each_form() {
    let table = ["wythoff", "table", "({1,2},{1,2},{1,2})", "--size", "2 × 4"];
    assert_eq!(json(&table)["values"], value!([[0, 1, 2, 0], [1, 2, 0, 1]]));
    assert_eq!(printed(&[&table[..], &["--csv"]].concat()), "0,1,2,0\n1,2,0,1\n");
    assert!(printed(&table).ends_with("   1 │ 1 2 0 1\n"));
    let totals = json(&["wythoff", "table", "squares", "--size", "128x200", "--summary"]);
    assert_eq!([&totals["sum"], &totals["max"], &totals["zeros"]], [127248, 18, 2876]);
}

#[test]
fn winning_moves() {
    let report = json(&["wythoff", "moves", "N", "4", "5"]);
    assert_eq!(report["winning_moves"], value!([[3, 5], [1, 2]]));
    let report = json(&["wythoff", "piles", "3", "4:N", "8:{1,2}"]);
    assert_eq!((&report["values"], &report["nim_sum"]), (&value!([3, 4, 2]), &value!(5)));
    assert_eq!(report["winning_moves"], value!([{"pile": 2, "take": 3}]));
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in [
        (&["table", "{0,1}"][..], "0 is not a move"),
        (&["table", "N", "--size", "8193x2"], "limit of 8192"),
        (&["table", "N", "--size", "0x2"], "at least one row"),
        (&["moves", "N", "8192", "1"], "8192"),
        (&["piles", "100001"], "limit of 100000"),
        (&["piles", "{1,2}"], "starts with its tokens"),
    ] {
        let message = refusal(&[&["wythoff"], arguments].concat());
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_ends_the_table_quietly() {
    let mut command = monovariant(&["wythoff", "table", "{1,2}", "--size", "600"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 16]).unwrap();
    let run = child.wait_with_output().unwrap();
    assert!(run.status.success() && run.stderr.is_empty());
}

#[test]
fn every_subcommand_echoes_the_rules_that_it_understood() {
    let (typed, understood) =
        ("1, 2, · · · , 4", "{1,2,3,4}".parse::<MoveSet>().unwrap().to_string());
    for arguments in [
        &["table", typed][..],
        &["table", typed, "--summary"],
        &["moves", typed, "3", "4"],
        &["periods", typed],
        &["corollary", typed],
        &["equivalence", "N", typed],
        &["addable", typed],
        &["compare", "N", typed],
        &["bfile", typed, "--terms", "3"],
    ] {
        let arguments = [&["wythoff"], arguments].concat();
        assert!(printed(&arguments).lines().next().unwrap().contains(&understood), "{arguments:?}");
        assert!(json(&arguments).to_string().contains(&understood), "{arguments:?}");
    }
}
