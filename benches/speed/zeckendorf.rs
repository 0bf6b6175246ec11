//! The Zeckendorf game's solver beside a memoised search, and the cost of the other searches.

use monovariant::internal::engine::fibonacci::zeckendorf;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::zeckendorf::numeration::fewest::{BUDGET, fewest};
use monovariant::internal::engine::zeckendorf::rules::Game;
use monovariant::internal::engine::zeckendorf::search::distribution::Distribution;
use monovariant::internal::engine::zeckendorf::search::winners::Winners;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::measure::{Measured, measure, report_memory, report_ratio};

/// The baseline: depth first with a hash map, stopping at the first winning move. A position is
/// one byte per bin in a single integer, so nothing is allocated but the map.
fn mover_wins(position: u128, known: &mut FxHashMap<u128, bool>) -> bool {
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let piece = |bin: usize| 1u128 << (8 * bin);
    let counts = position.to_le_bytes();
    let wins = (0..12usize).any(|bin| {
        let change = if bin == 0 { 0 } else { piece(bin.saturating_sub(2)) };
        let split = || position - 2 * piece(bin) + piece(bin + 1) + change;
        let combine = || position - piece(bin) - piece(bin + 1) + piece(bin + 2);
        counts[bin] >= 2 && !mover_wins(split(), known)
            || counts[bin] >= 1 && counts[bin + 1] >= 1 && !mover_wins(combine(), known)
    });
    known.insert(position, wins);
    wins
}

fn report<T>(case: &str, measured: &Measured<T>) {
    println!("  {case}: {:.2?}, {:.1} MB", measured.time, measured.megabytes);
}

pub fn run() {
    let work = &Work::default();
    let game = |n| Game::classic(n).unwrap();
    let winner = |n| Winners::solve(game(n), work).unwrap().winner();

    let ours = measure(|| winner(200));
    let baseline = measure(|| if mover_wins(200, &mut FxHashMap::default()) { 1 } else { 2 });
    assert_eq!(ours.result, baseline.result);
    report_ratio("winner for n = 200", ours.time, baseline.time, 30.0);
    report_memory("winner for n = 300", &measure(|| winner(300)), 64.0);
    report("winner for n = 500", &measure(|| winner(500)));
    report("exact distribution for n = 120", &measure(|| Distribution::exact(game(120), work)));

    let long = BigUint::from(10u32).pow(10_000) - 1u32;
    report("decomposition of 10,000 digits", &measure(|| zeckendorf(&long).count()));
    let number = BigUint::from(7u32).pow(118);
    for signature in ["1,2", "1,1,2", "2,0,2"] {
        let parsed = signature.parse().unwrap();
        let search = measure(|| fewest(&parsed, &number, BUDGET, work).unwrap());
        assert!(search.result.proved_count().is_some());
        report(&format!("fewest summands of 100 digits for ({signature})"), &search);
    }
}
