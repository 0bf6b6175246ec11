//! Text with TeX.

mod bounds;
mod formulas;
mod scanning;

use monovariant::internal::typeset::{self, Align, Block, Content, Setting, Weight};
use proptest::prelude::*;

use crate::support::seeded::cases;

fn set(text: &str, wrap: Option<f64>) -> std::sync::Arc<Block> {
    typeset::layout(text, Weight::Regular, Align::Start, wrap)
}

fn words(block: &Block) -> String {
    let words = block.runs.iter().filter_map(|run| match &run.content {
        Content::Words { text, .. } => Some(text.as_str()),
        Content::Formula { .. } => None,
    });
    words.collect()
}

fn formulas(block: &Block) -> Vec<(&str, Setting)> {
    let formulas = block.runs.iter().filter_map(|run| match &run.content {
        Content::Formula { source, setting } => Some((source.as_str(), *setting)),
        Content::Words { .. } => None,
    });
    formulas.collect()
}

#[test]
fn all_four_delimiters_make_formulas() {
    let block = set(r"$a$ and \(b\), $$c$$ \[d\]", None);
    let expected = [
        ("a", Setting::Inline),
        ("b", Setting::Inline),
        ("c", Setting::Display),
        ("d", Setting::Display),
    ];
    assert_eq!(formulas(&block), expected);
    assert!(block.problems.is_empty());
}

#[test]
fn prices_and_escaped_dollars_stay_text() {
    for (typed, shown) in [
        ("$5 or $10", "$5 or $10"),
        (r"\$x\$", "$x$"),
        (r"C:\new <b> & 100%", r"C:\new <b> & 100%"),
    ] {
        let block = set(typed, None);
        assert_eq!((words(&block).as_str(), block.problems.len()), (shown, 0));
    }
    assert_eq!(formulas(&set("$2$ and $3$", None)).len(), 2);
}

#[test]
fn bad_tex_is_shown_as_typed_with_a_warning() {
    let nested = format!("${}x{}$", "{".repeat(500), "}".repeat(500));
    for typed in [
        r"$\frac{1$",
        r"$\nosuchcommand$",
        "an open $x",
        r"$\def\a{\a\a}\a$",
        r"$\rule{99999em}{1em}$",
        &nested,
    ] {
        let block = set(typed, None);
        assert_eq!((words(&block).as_str(), block.problems.len()), (typed, 1));
    }
}

#[test]
fn a_line_break_inside_a_formula_starts_no_line() {
    assert_eq!(typeset::lines("one\n$$a\n+b$$\nthree"), ["one", "$$a\n+b$$", "three"]);
}

#[test]
fn a_long_number_breaks_and_loses_no_digit() {
    let digits = "1234567890".repeat(30);
    let block = set(&digits, Some(20.0));
    assert!(block.width <= 20.0 && block.height > 10.0);
    assert_eq!(words(&block), digits);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn mangled_markup_always_fits_its_width(
        pieces in prop::collection::vec(prop::sample::select(&[
            "$", "$$", r"\(", r"\)", r"\[", r"\]", r"\", "{", "}", "^", "_", r"\frac", r"\sqrt", r"\left(", r"\right)",
            "&", r"\begin{matrix}", r"\end{matrix}", "x", "12", " ", "\n", "word ", "φ", "ℕ", "שלום", "\u{e000}", "\0",
        ][..]), 0..30),
    ) {
        let block = set(&pieces.concat(), Some(12.0));
        prop_assert!(block.width <= 12.5 && block.height.is_finite());
    }

    #[test]
    fn literal_text_is_shown_exactly(typed in r"[a-z$\\()\[\]{}1]{0,20}") {
        let block = set(&typeset::literal(&typed), None);
        prop_assert_eq!((words(&block), block.problems.len()), (typed, 0));
    }
}
