//! Periods, the corollary, equivalence, comparisons and sweeps.

mod certificates;
mod commands;
mod corollary;
mod equivalence;
mod parametric;
mod periods;
mod sweep;
mod window;

use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::sets::MoveSet;
use proptest::prelude::*;

use super::definition::values as by_definition;

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn set(text: &str) -> MoveSet {
    text.parse().unwrap()
}

fn pile_by_definition(set: &MoveSet, length: usize) -> Vec<u16> {
    by_definition(&Rules::uniform(set.clone()), 1, length).remove(0)
}

fn finite_set(largest: usize) -> impl Strategy<Value = MoveSet> {
    prop::collection::vec(1..=largest, 0..=4).prop_map(MoveSet::finite)
}

fn finite_rules(largest: usize) -> impl Strategy<Value = Rules> {
    [(); 3].map(|()| finite_set(largest)).prop_map(|[s1, s2, s3]| Rules::new(s1, s2, s3))
}
