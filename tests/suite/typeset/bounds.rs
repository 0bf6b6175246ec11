//! No formula takes unbounded work or memory. Both are counted as bytes allocated.

use proptest::prelude::*;

use super::{set, words};
use crate::support::allocation::allocated;
use crate::support::seeded::cases;

const BYTES_FOR_ANY: usize = 16 << 20;
const BYTES_PER_BYTE: usize = 32 << 10;

fn assert_bounded(formula: &str) {
    // Fonts and the crates' tables are made once, and are not the formula's work.
    set(r"$\ce{H2O} \text{ж} \mathbb{N}$", None);
    for text in [format!("${formula}$"), format!("$${formula}$$")] {
        let allowed = BYTES_FOR_ANY + BYTES_PER_BYTE * text.len();
        let bytes = allocated(|| set(&text, Some(20.0)));
        assert!(bytes < allowed, "{bytes} bytes for {text:.300}");
    }
}

#[test]
fn a_huge_count_of_columns_is_shown_as_typed_at_once() {
    for formula in [
        r"\begin{alignat}{999999999}a&b\end{alignat}",
        r"\begin {alignedat} {+999999999}a&b\end{alignedat}",
        r"\def\n{999}\begin{alignat*}{\n\n\n}a&b\end{alignat*}",
        r"\def\a{align}\let\b\begin\b{\a at}{999999999}a&b\end{alignat}",
    ] {
        assert_bounded(formula);
        let block = set(&format!("$${formula}$$"), None);
        assert_eq!(words(&block), format!("$${formula}$$"));
        assert!(block.problems[0].contains("at most 100"), "{:?}", block.problems);
    }
}

/// The parser compiles a regular expression for every length, so these cost more than the rest.
#[test]
fn work_on_lengths_grows_no_faster_than_their_number() {
    for length in [r"\,", r"\LaTeX"] {
        let work = |count| allocated(|| set(&format!("${}$", length.repeat(count)), None));
        assert!(work(300) < 11 * work(30), "{length}");
    }
}

const WRAPPERS: &[(&str, &str)] = &[
    ("", ""),
    ("{", "}"),
    (r"\pmb{", "}"),
    (r"\frac{1}{", "}"),
    (r"\sqrt[", "]{x}"),
    ("x^{", "}"),
    (r"\sum\limits_{", "}"),
    (r"\left(", r"\middle|\right)"),
    (r"\left\{", r"\right."),
    (r"\text{ж$", "$}"),
    (r"\mathbf{\textcolor{red}{", "}}"),
    (r"\colorbox{red!5}{$", "$}"),
    (r"\widehat{", "}"),
    (r"\underbrace{", "}_1"),
    (r"\xrightarrow{", "}"),
    (r"\cancel{", "}"),
    (r"\smash{", "}"),
    (r"\boxed{", "}"),
    (r"\href{a}{", "}"),
    (r"\tag{$", "$}"),
    (r"\Set{", "}"),
    (r"\ce{", "}"),
    (r"\substack{", "}"),
    (r"\begin{array}{:c:c:}", r"\end{array}"),
    (r"\begin{pmatrix}", r"\end{pmatrix}"),
    (r"\begin{CD}@>", r">>\end{CD}"),
    (r"\begin{alignedat}{100}", r"\end{alignedat}"),
    (r"\begin{alignedat}{", r"}a\end{alignedat}"),
    (r"\def\a{", r"}\a\a\a\a"),
    (r"\def\b#1{#1#1#1}\b{", "}"),
    (r"\kern", "em"),
    (r"\rule{1em}{", "em}"),
    (r"\char", ""),
];

const FILLERS: &[&str] = &[
    "x",
    "9",
    "1+",
    "&",
    r"\\",
    "|",
    "'",
    "²",
    "é",
    "ж",
    "\u{301}",
    "%",
    "{",
    "$",
    r"\a",
    r"\dots",
    r"\mex",
    r"\hdashline",
    r"\kern1em",
    r"\rule{0pt}{900em}",
    r"\color{red}",
    r"\quad",
    "H2O->",
];

/// Fills a formula with as many of `count` repeats as fit.
fn repeated(piece: &str, count: usize) -> String {
    piece.repeat(count.min(3000 / piece.len().max(1)))
}

#[test]
fn every_construct_is_bounded_when_nested_or_filled() {
    for (open, close) in WRAPPERS {
        for depth in [7, 15, 30, 300] {
            let depth = depth.min(3900 / (open.len() + close.len()).max(1));
            assert_bounded(&format!("{}x{}", open.repeat(depth), close.repeat(depth)));
        }
        for filler in FILLERS {
            assert_bounded(&format!("{open}{}{close}", repeated(filler, 1000)));
        }
    }
    assert_bounded(&format!(
        r"\begin{{matrix}}{}x{}x\end{{matrix}}",
        "&".repeat(250),
        r"\\".repeat(250)
    ));
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn work_and_memory_stay_in_proportion_to_a_formula(
        layers in prop::collection::vec((
            prop::sample::select(WRAPPERS),
            prop::sample::select(&[1, 1, 1, 2, 5, 12][..]),
            prop::sample::select(FILLERS),
            prop::sample::select(&[0, 0, 1, 9, 60, 500][..]),
        ), 1..5),
    ) {
        let mut formula = String::new();
        for ((open, close), depth, filler, count) in layers {
            formula = [open.repeat(depth), formula, repeated(filler, count), close.repeat(depth)].concat();
        }
        assert_bounded(&formula);
    }
}
