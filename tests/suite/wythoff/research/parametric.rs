//! Families with a parameter, and narrowing a sweep on the command line.

use monovariant::internal::engine::wythoff::research::sweep::parametric::Parametric;
use serde_json::json;

use super::rules;
use crate::support::command::{json, printed, refusal};
use crate::support::window::Window;
use crate::wythoff::definition;

#[test]
fn expressions_in_the_parameter_are_worked_out() {
    for (typed, expected) in [
        ("{1..k}", "{1,2,3}"),
        ("{k, 4k, 12k+1, 16k + 1}", "{3,12,37,49}"),
        ("{k k+1 k^2}", "{3,4,9}"),
        ("{k(k+1)/2, 2*k-1..2k}", "{5,6}"),
        ("(kN, {k}, (k+1)N)", "(3N, {3}, 4N)"),
        ("(5N-k+1, {1}, N - {k})", "(5N-2, {1}, N - {3})"),
        ("{1} also (1,k), (k,1)+(1,k-1)N misère", "{1} also (1,3), (3,1)+(1,2)N misère"),
    ] {
        let family = Parametric { rules: typed.to_owned(), parameter: "k = 1..9".parse().unwrap() };
        assert_eq!(family.member(3), Ok(rules(expected)), "{typed}");
    }
}

#[test]
fn a_family_that_cannot_be_swept_says_why() {
    for (rules, range, cause) in [
        ("{1..5}", "k=1..3", "do not use k"),
        ("{k-1}", "k=1..3", "for k = 1"),
        ("{k/2}", "k=2..4", "for k = 3, “k/2” is not a whole number"),
        ("kN", "k=1..3", "S2 must be finite"),
        ("{1..k}", "k=3..1", "backwards"),
        ("{1..k}", "1..3", "as in k=1..200"),
        ("{1..n}", "n=1..3", "another letter"),
        ("{1..k}", "k=1..99999999999999999999999", "too large"),
    ] {
        let refusal = refusal(&["wythoff", "sweep", rules, "--for", range]);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_published_family_has_its_periods() {
    let family = ["wythoff", "sweep", "{k, 4k, 12k+1, 16k+1}", "--for", "k=1..3", "--rows", "1"];
    let csv =
        printed(&[&family[..], &["--columns", "k,outcome_period", "--budget", "20"]].concat());
    assert_eq!(csv, "k,outcome_period\n1,118\n2,675\n3,2008\n");
}

#[test]
fn findings_agree_with_the_definition() {
    let found = json(&["wythoff", "sweep", "{1..k}", "--for", "k=1..12"])["findings"].take();
    for (finding, k) in found.as_array().unwrap().iter().zip(1..) {
        assert_eq!(finding["k"], k);
        assert!(finding["equivalent_to"].is_null() && finding["grid_differs"].is_null());
        let rules = rules(&format!("1..{k}"));
        let grids = [definition::values(&rules, 150, 600), definition::outcomes(&rules, 150, 600)];
        for (grid, key) in grids.iter().zip(["grid_period", "outcome_grid_period"]) {
            let repeats =
                |&period: &usize| grid.iter().all(|row| row[period..] == row[..600 - period]);
            assert_eq!(finding[key], json!((1..200).find(repeats)), "{key} for k = {k}");
        }
    }
}

#[test]
fn a_sweep_is_filtered_counted_and_sharded() {
    let sweep = |more: &[&str]| {
        printed(&[&["wythoff", "sweep", "{1..k}", "--for", "k=1..6", "--no-header"], more].concat())
    };
    assert_eq!(sweep(&["--columns", "k", "--shard", "2/3"]), "2\n5\n");
    assert_eq!(
        sweep(&["--columns", "s1,k", "--where", "k<=2", "--where", "s1 != {1}"]),
        "\"{1,2}\",2\n"
    );
    assert_eq!(json(&["wythoff", "sweep", "--up-to", "12", "--count"])["count"], 1u64 << 36);
    assert!(refusal(&["wythoff", "sweep", "--where", "pure"]).contains("purely_periodic"));
    assert!(refusal(&["wythoff", "sweep", "--where", "longest_period=long"]).contains("numbers"));
}

#[test]
fn the_window_sweeps_a_parameter_and_saves_it() {
    let mut window = Window::on("wythoff/28-sweep-corollary.ron");
    window.click("A parameter");
    window.enter("For", "j=1..4");
    assert_eq!(window.readout(), "4");
    assert!(window.shows("Open ({1,2,3,4}, {1,2,3,4}, {1,2,3,4})"));
    assert_eq!(window.explorer().charts().len(), 3);
    assert!(window.save_and_reopen().setup() == window.setup());
}
