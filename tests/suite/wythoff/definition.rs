//! The definition of the game, sharing no code with what it checks, and random rules to try it on.

use monovariant::internal::engine::wythoff::rules::Rules;
use proptest::prelude::*;

/// Lists every move that takes fewer than `rows` from one pile and `columns` from the other.
pub fn moves(rules: &Rules, rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let sets = rules.sets().into_iter().zip([(1, 0), (0, 1), (1, 1)]);
    let sets = sets.map(|(set, step)| ((0, 0), step, set));
    let rays = rules.also.iter();
    let rays = rays.map(|it| ((it.offset.m, it.offset.n), (it.step.m, it.step.n), &it.multiples));
    let all = sets.chain(rays).flat_map(|((c, d), (a, b), set)| {
        set.up_to(rows.max(columns)).into_iter().map(move |k| (c + k * a, d + k * b))
    });
    all.filter(|&(a, b)| a < rows && b < columns).collect()
}

pub fn values(rules: &Rules, rows: usize, columns: usize) -> Vec<Vec<u16>> {
    let moves = moves(rules, rows, columns);
    let mut g = vec![vec![0u16; columns]; rows];
    for m in 0..rows {
        for n in 0..columns {
            let options = moves.iter().filter(|&&(a, b)| a <= m && b <= n);
            let mut seen = vec![false; m + n + 3];
            options.for_each(|(a, b)| seen[usize::from(g[m - a][n - b])] = true);
            let mex = seen.iter().position(|seen| !seen).unwrap() as u16;
            g[m][n] = if rules.misere && !seen.contains(&true) { 1 } else { mex };
        }
    }
    g
}

pub fn outcomes(rules: &Rules, rows: usize, columns: usize) -> Vec<Vec<u16>> {
    let outcomes = |row: Vec<u16>| row.into_iter().map(|value| value.min(1)).collect();
    values(rules, rows, columns).into_iter().map(outcomes).collect()
}

pub const FINITE: &[&str] =
    &["{}", "{}", "{1}", "{2}", "{1,2}", "{1,3,4}", "{2,5}", "{3}", "{1,6}"];
pub const PERIODIC: &[&str] =
    &["{}", "{1}", "{2,3}", "N", "N", "2N", "odd", "N - {1}", "3N+1", "N - 3N", "{1} | 4N+3"];
pub const ANY: &[&str] = &["{}", "{1}", "{2,70}", "N", "2N", "odd", "N - {2}", "5N+61", "primes"];

/// Sets and multiples are drawn from `sets`, and the numbers in pairs are at most `longest`.
pub fn any_rules(sets: &'static [&str], longest: usize) -> impl Strategy<Value = Rules> {
    let set = move || prop::sample::select(sets);
    let pair = move || (0..=longest, 0..=longest);
    let step = pair().prop_filter("a move takes a token", |&step| step != (0, 0));
    let multiples = prop_oneof![Just(""), set()];
    let ray = (prop_oneof![Just((0, 0)), pair()], step, multiples)
        .prop_map(|((c, d), (a, b), multiples)| format!("({c},{d})+({a},{b}){multiples}"));
    let parts = ([set(), set(), set()], prop::collection::vec(ray, 0..4), any::<bool>());
    parts.prop_map(|([s1, s2, s3], rays, misere)| {
        let convention = if misere { "misère" } else { "" };
        format!("({s1}, {s2}, {s3}) also {} {convention}", rays.join(", ")).parse().unwrap()
    })
}
