//! Random sets of every shape, and tables from text.

use itertools::Itertools;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::sets::MoveSet;
use monovariant::internal::engine::wythoff::table::Table;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub fn table(rules: &str, size: &str) -> Table {
    Table::compute(&rules.parse().unwrap(), size.parse().unwrap(), &Work::default()).unwrap()
}

fn list(largest: usize, most: usize) -> impl Strategy<Value = String> {
    vec(1..=largest, 0..=most).prop_map(|members| format!("{{{}}}", members.iter().join(",")))
}

fn progression() -> impl Strategy<Value = String> {
    (1..7, 1..12).prop_map(|(step, first)| format!("{{{first},{},...}}", first + step))
}

pub fn finite_set() -> impl Strategy<Value = MoveSet> {
    prop_oneof![list(6, 4), list(40, 12), list(150, 20)].prop_map(|text| text.parse().unwrap())
}

pub fn any_set() -> impl Strategy<Value = MoveSet> {
    let named =
        || select(&["primes", "squares", "cubes", "triangular", "fibonacci", "powers of 2"]);
    let infinite = prop_oneof![
        progression(),
        list(90, 3).prop_map(|holes| format!("N - {holes}")),
        (progression(), progression(), list(20, 3))
            .prop_map(|(a, b, c)| format!("{a} | {b} - {c}")),
        (list(20, 3), progression()).prop_map(|(a, b)| format!("{a} | {b}")),
        named().prop_map(String::from),
        named().prop_map(|name| format!("N - {name}")),
    ];
    prop_oneof![1 => finite_set(), 4 => infinite.prop_map(|text| text.parse().unwrap())]
}

pub fn rules<S: Strategy<Value = MoveSet>>(set: fn() -> S) -> impl Strategy<Value = Rules> {
    (set(), set(), set()).prop_map(|(s1, s2, s3)| Rules::new(s1, s2, s3))
}
