//! Periods, the corollary, equivalence, comparisons and sweeps.

mod commands;
mod corollary;
mod equivalence;
mod periods;
mod sweep;
mod window;

use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::sets::MoveSet;
use proptest::prelude::*;

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn set(text: &str) -> MoveSet {
    text.parse().unwrap()
}

/// The definition, sharing no code with what it checks.
fn by_definition(rules: &Rules, rows: usize, columns: usize) -> Vec<Vec<u16>> {
    let [s1, s2, s3] = rules.sets().map(|set| set.up_to(rows.max(columns)));
    let mut g = vec![vec![0u16; columns]; rows];
    let mut options = Vec::new();
    for m in 0..rows {
        for n in 0..columns {
            options.clear();
            options.extend(s1.iter().take_while(|&&s| s <= m).map(|s| g[m - s][n]));
            options.extend(s2.iter().take_while(|&&s| s <= n).map(|s| g[m][n - s]));
            options.extend(s3.iter().take_while(|&&s| s <= m.min(n)).map(|s| g[m - s][n - s]));
            g[m][n] = (0..).find(|value| !options.contains(value)).unwrap();
        }
    }
    g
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
