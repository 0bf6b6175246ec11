//! Every fast method gives the textbook's table.

use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::{Cancelled, Work};
use monovariant::internal::engine::wythoff::rules::{Position, Rules};
use monovariant::internal::engine::wythoff::table::{Method, Table, textbook};
use proptest::prelude::*;

use super::arbitrary::{any_set, finite_set, rules};
use crate::support::seeded::cases;

/// Returns the table, and how many methods could take the rules.
fn assert_methods_agree(rules: &Rules, size: Size, threads: usize) -> (Table, usize) {
    let expected = textbook(rules, size, &Work::default()).unwrap();
    let mut methods = 0;
    for method in [Method::Masks, Method::Lines, Method::Layers] {
        if let Some(table) = Table::compute_by(method, threads, rules, size) {
            assert!(table == expected, "{method:?} on {threads} threads, {rules} at {size}");
            methods += 1;
        }
    }
    (expected, methods)
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn on_mixed_sets(rules in rules(any_set), rows in 1..140usize, columns in 1..200usize, threads in 1..4usize) {
        assert_methods_agree(&rules, Size::new(rows, columns), threads);
    }

    #[test]
    fn on_finite_sets(rules in rules(finite_set), rows in 1..200usize, columns in 1..140usize, threads in 1..4usize) {
        prop_assert_eq!(assert_methods_agree(&rules, Size::new(rows, columns), threads).1, 3);
    }

    #[test]
    fn the_textbook_takes_the_mex_of_the_options(rules in rules(any_set), m in 0..30usize, n in 0..30usize) {
        let table = textbook(&rules, Size::new(m + 1, n + 1), &Work::default()).unwrap();
        let value = |at: Position| usize::from(table.get(at.m, at.n).unwrap());
        let options = rules.moves(Position::new(m, n)).map(|(_, option)| value(option));
        let options: Vec<usize> = options.collect();
        prop_assert_eq!(Some(value(Position::new(m, n))), (0..).find(|least| !options.contains(least)));
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn on_long_thin_tables(rules in rules(any_set), short in 1..12usize, long in 513..700usize) {
        assert_methods_agree(&rules, Size::new(short, long), 2);
        assert_methods_agree(&rules, Size::new(long, short), 2);
    }
}

#[test]
fn with_values_past_each_width() {
    for (rules, size, past) in [
        ("({1..7},{1..8},{})", "70x70", 14),
        ("({1..20},{1..21},{1..21})", "70x90", 32),
        ("({},{1..63},{})", "3x200", 62),
        ("(N,N-{2},odd)", "66x400", 255),
        ("(N - {7},2N,primes)", "600x9", 255),
        ("N", "2x4200", 4096),
    ] {
        let (table, _) = assert_methods_agree(&rules.parse().unwrap(), size.parse().unwrap(), 2);
        assert!(table.summary().max >= past, "{rules} reaches only {}", table.summary().max);
    }
}

#[test]
fn with_diagonals_that_cross_several_blocks() {
    let rules = "({1,600},squares,cubes | {515,530})".parse().unwrap();
    assert_methods_agree(&rules, Size::new(1040, 560), 2);
}

#[test]
fn a_growing_table_shows_true_corners_first() {
    let (rules, mut corners) = ("{1,2,5}".parse().unwrap(), Vec::new());
    let size = Size::new(700, 1300);
    let whole = Table::grow(&rules, size, &Work::default(), |part| corners.push(part)).unwrap();
    assert_eq!(corners.iter().map(|part| part.size().rows).collect::<Vec<_>>(), [128, 512]);
    assert!(corners.iter().all(|part| part.row(127).zip(whole.row(127)).all(|(a, b)| a == b)));
}

#[test]
fn every_method_stops_when_cancelled() {
    for rules in ["N", "{1,2,3}", "primes"] {
        let work = Work::default();
        let cancel_after_the_first_corner = |_| work.cancel();
        let grown = Table::grow(
            &rules.parse().unwrap(),
            Size::square(4096),
            &work,
            cancel_after_the_first_corner,
        );
        assert!(matches!(grown, Err(Cancelled)));
        let computed = Table::compute(&rules.parse().unwrap(), Size::square(1024), &work);
        assert!(matches!(computed, Err(Cancelled)));
    }
}
