//! Verdicts on candidates whose behaviour is known.

use monovariant::internal::engine::invent::candidate::{
    Candidate, Effect, Pieces, Reading, Variable, Vocabulary,
};
use monovariant::internal::engine::invent::hunt::Direction::{Down, Up};
use monovariant::internal::engine::invent::hunt::{Case, Findings, MAX_CASES, Trend, hunt};
use monovariant::internal::engine::work::Work;
use monovariant::internal::explorer::invent::Inventable;
use monovariant::internal::games::{chomp, rectangle};

const ON_A_LINE: Vocabulary =
    Vocabulary { measures: &[], per_piece: &[Variable::new("k", "its place")], pieces: "pieces" };

fn pieces(places: &[i64]) -> Reading {
    Reading { measures: Vec::new(), pieces: places.iter().map(|&k| Pieces::one([k])).collect() }
}

/// Pieces at k and k + 1 become one at k + 2, for k from 1 to 30.
fn merging(formula: &str) -> Findings<i64> {
    let cases =
        (1..=30).map(|k| Case { before: pieces(&[k, k + 1]), after: pieces(&[k + 2]), example: k });
    let candidate = Candidate::parse(formula, ON_A_LINE).unwrap();
    Work::to_the_end(|work| hunt(&candidate, cases, work))
}

fn verdict<T: Inventable<Rules = ()>>(formula: &str) -> Trend {
    let candidate = Candidate::parse(formula, T::VOCABULARY).unwrap();
    Work::to_the_end(|work| hunt(&candidate, T::cases(&()).take(600), work)).trend()
}

#[test]
fn each_verdict() {
    for (formula, expected) in [
        ("0", Trend::Constant),
        ("1", Trend::Strict(Down)),
        ("-√k", Trend::Strict(Up)),
        ("k", Trend::Weak(Down)),
        ("2^k", Trend::Strict(Up)),
        ("k^2", Trend::Refuted),
        ("1/(k-5)^0.5", Trend::NotKnown),
        ("floor(sqrt(k)^2)", Trend::NotKnown),
    ] {
        assert_eq!(merging(formula).trend(), expected, "{formula}");
    }
}

#[test]
fn the_counterexample_is_the_smallest_that_goes_the_rarer_way() {
    // (k + 2)² − k² − (k + 1)² = (3 − k)(k + 1)
    let findings = merging("k^2");
    let found = findings.counterexample().unwrap();
    assert_eq!((found.example, found.count), (1, 2));
    assert_eq!((findings.keeps.unwrap().example, findings.falls.unwrap().example), (3, 4));
}

#[test]
fn rounding_never_refutes() {
    for formula in ["phi^k", "((1+√5)/2)^k", "exp(k ln φ)", "(-1/phi)^k", "0.1k - k/10", "(√k)^2-k"]
    {
        assert_ne!(merging(formula).trend(), Trend::Refuted, "{formula}");
    }
    assert_eq!(merging("1.618033988^k").trend(), Trend::Strict(Down));
    assert_eq!(merging("1.618033989^k").trend(), Trend::Strict(Up));
}

#[test]
fn a_small_change_is_not_lost_beside_a_large_total() {
    let candidate = Candidate::parse("phi^-k", ON_A_LINE).unwrap();
    let change = candidate.change(&pieces(&[0, 300]), &pieces(&[0, 301]));
    assert_eq!(change.effect, Effect::Falls);
}

#[test]
fn an_identity_is_level_at_every_scale() {
    for scale in ["1", "10^-200", "0.3", "2^70", "10^200"] {
        for (formula, rounded) in [
            ("phi^k", false),
            ("(-1/phi)^k", false),
            ("max(abs(-phi^k), 0.1)", false),
            ("0.1k - k/10", false),
            ("0.125k - phi k/(8phi)", false),
            ("((1+√5)/2)^k", true),
            ("exp(k ln φ)", true),
        ] {
            let findings = merging(&format!("{scale} * ({formula})"));
            assert_eq!(findings.trend(), Trend::Constant, "{scale} × {formula}");
            assert_eq!(findings.rounded > 0, rounded, "{scale} × {formula}");
        }
    }
}

#[test]
fn a_real_change_that_rounding_hides_is_not_called_level() {
    for formula in [
        "10^-9 floor(sqrt(k)^2)",
        "10^-400 k^2",
        "phi^(-5000 - k)",
        "exp(-1000 k)",
        "1.6180339887498949^k",
        "phi^k + 10^-30 k^2",
        "(10^10 + 10^-9 k^2) - 10^10",
    ] {
        assert_eq!(merging(formula).trend(), Trend::NotKnown, "{formula}");
    }
}

#[test]
fn chomp() {
    let verdict = verdict::<chomp::play::Play>;
    assert_eq!(verdict("area"), Trend::Strict(Down));
    assert_eq!(verdict("r + c"), Trend::Strict(Down));
    assert_eq!(verdict("perimeter"), Trend::Weak(Down));
    assert_eq!(verdict("corners"), Trend::Refuted);
    assert_eq!(verdict("(1 + 0r) / area"), Trend::Constant);
    assert!(chomp::play::Play::cases(&()).nth(MAX_CASES).is_some());
}

#[test]
fn the_rectangle_game() {
    let verdict = verdict::<rectangle::play::Play>;
    assert_eq!(verdict("pieces"), Trend::Strict(Up));
    assert_eq!(verdict("wh"), Trend::Constant);
    assert_eq!(verdict("2w + 2h - perimeter / pieces"), Trend::Constant);
    assert_eq!(verdict("singles"), Trend::Weak(Up));
    assert_eq!(verdict("moves"), Trend::Refuted);
    assert!(rectangle::play::Play::cases(&()).nth(MAX_CASES).is_some());
}
