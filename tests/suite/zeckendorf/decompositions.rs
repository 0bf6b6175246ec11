//! Greedy and legal decompositions, fewest summands, and the text that describes them.

use itertools::Itertools;
use monovariant::internal::engine::fibonacci::{fibonacci, zeckendorf};
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::zeckendorf::numeration::budget::StepBudget;
use monovariant::internal::engine::zeckendorf::numeration::fewest::{BUDGET, Fewest, fewest};
use monovariant::internal::engine::zeckendorf::numeration::number::{Number, NumberError};
use monovariant::internal::engine::zeckendorf::numeration::signature::{
    Counterexample, Digits, Signature, SignatureError,
};
use monovariant::internal::engine::zeckendorf::numeration::smooth::Smooth;
use monovariant::internal::engine::zeckendorf::numeration::sum::{Sum, SumError};
use num_bigint::BigUint;
use proptest::prelude::*;

use super::reference;
use crate::support::seeded::cases;

/// Signatures with −1, ±i, or cube or sixth roots of unity among their roots.
const RIPPLING: [&str; 7] = ["1,1,0,1", "1,0,1,1", "1,0,0,0,1", "1,2", "2,3", "1,1,2", "1,3,1"];

fn signature(text: &str) -> Signature {
    text.parse().unwrap()
}

fn total(signature: &Signature, digits: &Digits) -> BigUint {
    signature.summands(digits).map(|(term, count)| term * count).sum()
}

fn signatures() -> impl Strategy<Value = Signature> {
    prop::collection::vec(0..=3u32, 1..=4).prop_filter_map("valid", |c| Signature::new(c).ok())
}

fn search(signature: &Signature, number: &BigUint) -> Fewest {
    let found = fewest(signature, number, BUDGET, &Work::default()).unwrap();
    assert_eq!(&total(signature, found.digits()), number);
    found
}

fn assert_matches_slow_search(signature: &Signature, number: u64) {
    let legal = signature.legal(&number.into(), &Work::default()).unwrap().digits.summands();
    let terms = reference::terms(signature.entries(), number);
    let expected = reference::fewest(&terms, number, legal.into()) as u32;
    let found = search(signature, &number.into()).proved_count();
    assert_eq!(found, Some(expected), "{number} for {signature}");
}

#[test]
fn the_greedy_steps_for_2020() {
    let steps = zeckendorf(&2020u32.into());
    let steps = steps.map(|step| format!("F{} {} {}", step.index, step.summand, step.remainder));
    let expected = ["F16 1597 423", "F13 377 46", "F8 34 12", "F5 8 4", "F3 3 1", "F1 1 0"];
    assert_eq!(steps.collect_vec(), expected);
    assert_eq!(zeckendorf(&BigUint::ZERO).count(), 0);
    assert_eq!(fibonacci(99).to_string(), "354224848179261915075");
}

#[test]
fn ten_thousand_digits_decompose_without_neighbours() {
    let number: Number = "9".repeat(10_000).parse().unwrap();
    let (mut sum, mut above) = (BigUint::ZERO, usize::MAX);
    for step in zeckendorf(number.value()) {
        assert!(step.index + 1 < above);
        (sum, above) = (sum + step.summand, step.index);
    }
    assert_eq!(&sum, number.value());
}

#[test]
fn the_legal_digits_of_100() {
    for (text, expected) in [
        ("1,1", "10000101000"),
        ("2,1", "110001"),
        ("3,2,1", "2130"),
        ("1,2", "10010110"),
        ("2,3", "11221"),
    ] {
        let legal = signature(text).legal(&100u32.into(), &Work::default()).unwrap();
        assert_eq!(legal.block_digits().flatten().join(""), expected);
    }
}

#[test]
fn the_first_counterexamples() {
    let first = |text| signature(text).first_counterexample(5000, &Work::default()).unwrap();
    for (text, number, legal, fewest) in
        [("1,2", 10, 4, 2), ("2,3", 6, 4, 3), ("1,1,2", 4, 3, 2), ("2,0,2", 72, 4, 3)]
    {
        assert_eq!(first(text), Some(Counterexample { number, legal, fewest }));
        assert_eq!(search(&signature(text), &number.into()).proved_count(), Some(fewest));
    }
    for text in ["1,1", "3,2,1", "2,2,2", "10"] {
        assert!(signature(text).is_weakly_decreasing());
        assert_eq!(first(text), None);
    }
}

#[test]
fn a_hundred_digits_are_searched_to_the_end() {
    let number = BigUint::from(7u32).pow(118);
    let longest = number.pow(10);
    let greedy = zeckendorf(&longest).count() as u32;
    assert_eq!(search(&signature("1,1"), &longest).proved_count(), Some(greedy));

    // For (1, 2) twice an odd-numbered term is one short of the next, so its legal form is long.
    let jacobsthal = signature("1,2");
    let twice = jacobsthal.terms().nth(331).unwrap() * 2u32;
    let legal = jacobsthal.legal(&twice, &Work::default()).unwrap();
    assert!(legal.digits.summands() > 100);
    assert_eq!(search(&jacobsthal, &twice).proved_count(), Some(2));
}

#[test]
fn roots_of_unity_do_not_stop_a_hundred_digits() {
    let number = BigUint::from(10u32).pow(100);
    for text in &RIPPLING[..3] {
        assert!(search(&signature(text), &number).proved_count().is_some(), "{text}");
    }
}

#[test]
fn long_numbers_agree_with_the_slow_search() {
    for (text, number) in RIPPLING.iter().chain(&["2,0,2"]).zip(1..) {
        assert_matches_slow_search(&signature(text), 9_876_543_213 * number + 7);
    }
}

/// The narrow pass alone solves small numbers, so it would hide a bound that is too high.
#[test]
fn smooth_bounds_never_exceed_the_plain_table() {
    const LAST: usize = 20_000;
    let work = Work::default();
    for signature in RIPPLING.map(signature) {
        let table = reference::fewest_table(signature.entries(), LAST);
        let length = reference::terms(signature.entries(), LAST as u64).len();
        let ceiling = table.iter().max().unwrap() + 1;
        let budget = &mut StepBudget::new(u64::MAX, &work);
        let mut smooth = Smooth::new(&signature, length, ceiling, budget).unwrap().unwrap();
        let mut highest = 0;
        for (rest, &least) in table.iter().enumerate() {
            // As if all the summands to spare had gone on one term.
            let ripple = smooth.ripple(rest % length) * i64::from(ceiling - least);
            let bound = smooth.to_pay(&rest.into(), ripple, budget).unwrap();
            assert!(bound <= least, "{rest} for {signature}");
            highest = highest.max(bound);
        }
        assert!(2 * highest >= ceiling - 1, "the bounds for {signature} say little");
    }
}

#[test]
fn a_spent_budget_is_not_a_proof() {
    let (hard, number) = (signature("1,3"), BigUint::from(7u32).pow(118));
    let found = fewest(&hard, &number, 100_000, &Work::default()).unwrap();
    assert_eq!(found.proved_count(), None);
    assert_eq!(total(&hard, found.digits()), number);
}

#[test]
fn numbers_are_read_as_people_write_them() {
    for text in [
        "1000000",
        " 1,000,000\r\n",
        "1 000 000",
        "1_000_000",
        "10^6",
        "$10^{6}$",
        "10**6",
        "1e6",
        "1E+6",
        "+1000000",
        "1000\\\n000",
        "1\\,000\\,000",
        "2^20 − 48576",
        "0001000000",
    ] {
        assert_eq!(text.parse::<Number>().unwrap().value(), &1_000_000u32.into(), "{text}");
    }
    assert!("10^10000 - 1".parse::<Number>().is_ok());
    for (text, error) in [
        ("", NumberError::Missing),
        ("-5", NumberError::Negative),
        ("1.5", NumberError::Stray('.')),
        ("1,5", NumberError::Grouping),
        ("ten", NumberError::Stray('t')),
        ("10^10000", NumberError::TooLong),
        ("9^99999999999", NumberError::TooLong),
    ] {
        assert_eq!(text.parse::<Number>(), Err(error), "{text}");
    }
}

#[test]
fn signatures_are_read_as_people_write_them() {
    for text in ["1,2", "(1, 2)", "[1 2]", "$(1,2)$", "1;2", "1,2,"] {
        assert_eq!(signature(text).entries(), [1, 2]);
    }
    for (text, error) in [
        ("()", SignatureError::Empty),
        ("0,1", SignatureError::ZeroAtAnEnd),
        ("1,0", SignatureError::ZeroAtAnEnd),
        ("1", SignatureError::Constant),
        ("1,-2", SignatureError::Entry("-2".into())),
        ("1,1001", SignatureError::Entry("1001".into())),
        (&"1,".repeat(21), SignatureError::TooLong),
    ] {
        assert_eq!(text.parse::<Signature>(), Err(error), "{text}");
    }
}

#[test]
fn sums_are_read_as_people_write_them() {
    for text in [
        "13 + 3 + 1 + 1",
        "13,3,1,1",
        "1 1 3 13",
        "18 = 13 + 3 + 2×1",
        "13 + 3 + 2 x 1",
        "13 + 3 + 2(1)",
        "[13 + (3) + (1)*2]",
        "F(6) + F[3] + 1 + 1 = 18 = 13 + 3 + 1 + 1",
        "F6 + F3 + 2F1",
        "$F_{6} + F_3 + 2 \\cdot F_1$",
        "f₆ + f₃ + 2*1",
    ] {
        assert_eq!(text.parse::<Sum>().unwrap().position().0, [2, 0, 1, 0, 0, 1], "{text}");
    }
    for (text, total) in
        [("2*(3 + 5)", 16), ("2(1 + 3(2)) + 1", 15), ("(1)(3)", 4), ("(2+3)×3", 15)]
    {
        assert_eq!(text.parse::<Sum>().unwrap().total(), total, "{text}");
    }
    assert_eq!("8 + 5 = 13".parse::<Sum>().unwrap().position().pieces(), 2);
    for (text, error) in [
        ("13 = 9 + 4", SumError::NotFibonacci("9".into())),
        ("99(99(99(1)))", SumError::TooMany),
        (" ", SumError::Empty),
        ("5 + 4", SumError::NotFibonacci("4".into())),
        ("F0", SumError::NotFibonacci("F0".into())),
        ("5 + two", SumError::Unreadable("two".into())),
        ("F99", SumError::TooLarge("F99".into())),
        ("201×1", SumError::TooMany),
        ("1 + 99999999999999999999×1", SumError::TooMany),
    ] {
        assert_eq!(text.parse::<Sum>(), Err(error), "{text}");
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn legal_decompositions_are_whole_blocks(signature in signatures(), number: u64) {
        let legal = signature.legal(&number.into(), &Work::default()).unwrap();
        prop_assert_eq!(total(&signature, &legal.digits), number.into());
        prop_assert_eq!(legal.blocks.iter().sum::<usize>(), legal.digits.0.len());
        for block in legal.block_digits() {
            let (last, start) = block.split_last().unwrap();
            prop_assert!(signature.entries().starts_with(start));
            prop_assert!(*last < signature.entries()[start.len()]);
        }
    }

    #[test]
    fn fewest_summands_agree_with_the_slow_search(signature in signatures(), n in 0..3_000_000u64) {
        assert_matches_slow_search(&signature, n);
    }

    #[test]
    fn rippling_signatures_agree_with_the_plain_table(
        text in prop::sample::select(&RIPPLING[..]),
        number in 70_000..200_000usize,
    ) {
        let signature = signature(text);
        let expected = reference::fewest_table(signature.entries(), number)[number];
        prop_assert_eq!(search(&signature, &number.into()).proved_count(), Some(expected));
    }

    #[test]
    fn mangled_text_never_panics(text in "[0-9eEF×=^*+,{}() _.\\\\−é-]{0,12}") {
        if let Ok(number) = text.parse::<Number>() {
            prop_assert_eq!(number.to_string().parse(), Ok(number));
        }
        if let Ok(sum) = text.parse::<Sum>() {
            prop_assert_eq!(sum.rules().total(&sum.position()), sum.total());
        }
        if let Ok(signature) = text.parse::<Signature>() {
            prop_assert_eq!(signature.to_string().parse(), Ok(signature));
        }
    }
}
