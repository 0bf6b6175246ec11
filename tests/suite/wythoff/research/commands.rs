use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use super::{by_definition, rules};
use crate::support::command::{json, monovariant, printed, refusal};

#[test]
fn periods_come_with_certificates() {
    let report = json(&["wythoff", "periods", "({1,2,4},{1,4},{1})", "--rows", "14"]);
    let row = &report["rows"][13];
    assert_eq!(
        json!([row["preperiod"], row["period"], row["saltus"], row["proved"]]),
        json!([1, 5, 0, true])
    );
    let column = row["certificate"]["column"].as_u64().unwrap() as usize;
    let g = by_definition(&rules("({1,2,4},{1,4},{1})"), 14, 40);
    assert_eq!(row["certificate"]["window"], json!(g[13][column..column + 4]));
    assert_eq!(report["first_row_to_differ"], 13);
}

#[test]
fn periods_that_are_not_proved_say_so() {
    let row =
        &json(&["wythoff", "periods", "N | primes", "--rows", "4", "--columns", "500"])["rows"][3];
    assert_eq!(
        json!([row["preperiod"], row["period"], row["saltus"], row["proved"]]),
        json!([8, 6, 6, false])
    );
    let spent = ["wythoff", "periods", "{1,2,3}", "--rows", "900", "--budget", "1"];
    assert_eq!(json(&spent)["shortfall"], "budget");
    let row = &json(&spent)["rows"][899];
    assert_eq!(json!([row["m"], row["period"], row["proved"]]), json!([899, null, false]));
    assert!(printed(&spent).contains("the budget ran out"));
}

#[test]
fn compare_finds_the_first_differences_of_the_papers_pairs() {
    let first = |left, right, size| {
        json(&["wythoff", "compare", left, right, "--size", size])["first_difference"].take()
    };
    assert_eq!(first("2N", "N-{1}", "6x8"), json!({"m": 3, "n": 4, "left": 0, "right": 3}));
    let longer = "({1,2,3},{1,2,3,5},{1,2,3})";
    assert_eq!(first("{1,2,3}", longer, "4x8"), json!({"m": 3, "n": 6, "left": 4, "right": 5}));
    assert_eq!(first("{1,2,3}", longer, "3x8"), json!(null));
}

#[test]
fn verdicts_are_printed_for_people_and_scripts() {
    let corollary = ["wythoff", "corollary", "({1,2,4},{1,4},{1})"];
    assert!(printed(&corollary).contains("wrong here: g(13, 0) = 1 and g(13, 5) = 3"));
    let report = json(&corollary);
    assert_eq!(
        (&report["paper"], &report["misleads"]),
        (&json!({"verdict": "passes", "period": 5}), &json!(true))
    );
    assert_eq!(
        json(&["wythoff", "equivalence", "2N", "N-{1}", "--up-to", "300"]),
        json!({
            "sets": ["2N", "N - {1}"], "up_to": 300, "budget": 4000, "equivalent": true,
            "verdict": "proved", "preperiod": 0, "period": 2, "saltus": 1,
        })
    );
    assert_eq!(
        json(&["wythoff", "addable", "{1,2}"]),
        json!({"singles": [], "modulus": 3, "classes_from": [4, 5], "set": "{1,2}", "shortfall": null})
    );
}

#[test]
fn a_b_file_is_a_comment_and_then_numbered_terms() {
    let text = printed(&["wythoff", "bfile", "N", "--row", "3", "--terms", "12"]);
    let terms = [3, 4, 5, 6, 2, 0, 1, 9, 10, 12, 8, 7].iter().enumerate();
    assert!(text.starts_with("# "));
    assert!(text.lines().skip(1).eq(terms.map(|(n, term)| format!("{n} {term}"))));
    assert!(printed(&["wythoff", "bfile", "{1} ∪ 3N", "--terms", "3"]).is_ascii());
    let long = json(&["wythoff", "bfile", "({1,2},{2,5,7},{3})", "--row", "4"]);
    assert_eq!(long["terms"], json!(by_definition(&rules("({1,2},{2,5,7},{3})"), 5, 10_001)[4]));
}

#[test]
fn a_sweep_writes_the_same_findings_as_csv_to_a_file_and_as_json() {
    let arguments = ["wythoff", "sweep", "--up-to", "2", "--rows", "6"];
    let (text, report) = (printed(&arguments), json(&arguments));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    assert!(reader.headers().unwrap().iter().eq(report["findings"][0].as_object().unwrap().keys()));
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!((records.len(), &report["summary"]["triples"]), (64, &json!(64)));
    assert_eq!(rules(&records[63][1]), rules("{1,2}"));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sweep.csv");
    printed(&[&arguments[..], &["--out", path.to_str().unwrap()]].concat());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    refusal(&["wythoff", "sweep", "--up-to", "99", "--out", path.to_str().unwrap()]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn an_endless_sweep_says_its_size_and_ends_quietly_when_its_reader_leaves() {
    let mut command = monovariant(&["wythoff", "sweep", "--up-to", "9"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 600]).unwrap();
    let run = child.wait_with_output().unwrap();
    let said = String::from_utf8(run.stderr).unwrap();
    assert!(run.status.success() && said.lines().count() == 1 && said.contains("134,217,728"));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        (&["periods", "N", "--rows", "8193"][..], "8192"),
        (&["periods", "N", "--budget", "0"], "budget"),
        (&["compare", "N", "2N", "--size", "9000"], "8192"),
        (&["corollary", "(N,{1},{1})"], "S1 is not finite"),
        (&["addable", "2N"], "not finite"),
        (&["sweep", "--up-to", "17"], "from 1 to 16"),
        (&["sweep", "--s2", "N"], "S2 must be finite"),
        (&["sweep", "--rows", "0"], "rows"),
        (&["sweep", "--shard", "0/4"], "from 1 to n"),
        (&["bfile", "N", "--row", "2", "--terms", "9000"], "8192"),
        (&["bfile", "N", "--row", "18446744073709551615"], "past the last row"),
    ] {
        let message = refusal(&[&["wythoff"], arguments].concat());
        assert!(message.contains(cause), "{arguments:?}: {message}");
    }
}
