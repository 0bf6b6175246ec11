//! The search for the best start, against trying every start.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use monovariant::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::zombies::board::Board;
use monovariant::internal::engine::zombies::rules::{Cell, Rules, Threshold, Topology};
use monovariant::internal::engine::zombies::search::{DEFAULT_BUDGET, Problem, Wanted};
use proptest::prelude::*;

use crate::support::seeded::cases;

/// Counts the generations that some zombies need to take the board, a cell at a time.
fn generations(size: Size, rules: Rules, mut zombies: BTreeSet<Cell>) -> Option<usize> {
    (0..).find_map(|count| {
        let before = zombies.clone();
        zombies.extend(iproduct!(0..size.rows, 0..size.columns).filter(|&cell| {
            let near = rules.topology.neighbours(size, cell).filter(|it| before.contains(it));
            near.count() >= rules.threshold.get() as usize
        }));
        (zombies == before).then_some((zombies.len() == size.cells()).then_some(count))
    })?
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_search_agrees_with_trying_every_start(
        (rows, columns) in (1usize..=3, 1usize..=4),
        threshold in prop::sample::select(&[0, 1, 1, 1, 2, 3][..]),
        is_torus in any::<bool>(),
        kinds in prop::collection::vec(0..8, 12),
        spare in 0usize..=5,
    ) {
        let size = Size::new(rows, columns);
        let topology = if is_torus { Topology::Torus } else { Topology::Plane };
        let rules = Rules { threshold: Threshold::ALL[threshold], topology };
        let cells = |wanted: fn(i32) -> bool| -> BTreeSet<Cell> {
            iproduct!(0..rows, 0..columns).zip(&kinds).filter(|(_, it)| wanted(**it)).map(|it| it.0).collect()
        };
        let (given, forbidden, free) = (cells(|it| it == 0), cells(|it| it == 1), cells(|it| it > 1));
        let time = |added: &[Cell]| generations(size, rules, given.iter().chain(added).copied().collect());
        let starts = (0..=spare).flat_map(|count| free.iter().copied().combinations(count));
        let winners = starts.filter_map(|added| Some((added.len(), time(&added)?))).collect_vec();

        let board = Board::with(size, given.iter().copied()).unwrap();
        let problem = Problem { given: &board, rules, forbidden: &forbidden, allowed: given.len() + spare };
        let [smallest, slowest] = [Wanted::Smallest, Wanted::Slowest]
            .map(|wanted| problem.solve(wanted, DEFAULT_BUDGET, &Work::default()).unwrap());
        prop_assert!(smallest.is_complete && slowest.is_complete);
        prop_assert_eq!(smallest.best.as_ref().map(Vec::len), winners.iter().map(|it| it.0).min());
        prop_assert_eq!(slowest.best.as_deref().and_then(time), winners.iter().map(|it| it.1).max());
        for added in [smallest.best, slowest.best].into_iter().flatten() {
            prop_assert!(time(&added).is_some() && added.iter().all(|cell| free.contains(cell)));
        }
    }
}

#[test]
fn a_search_that_runs_out_proves_nothing() {
    let (given, forbidden) = (Board::healthy(Size::square(6)).unwrap(), BTreeSet::new());
    let rules = Rules { topology: Topology::Torus, ..Rules::default() };
    let problem = Problem { given: &given, rules, forbidden: &forbidden, allowed: 4 };
    let solve = |budget| problem.solve(Wanted::Smallest, budget, &Work::default()).unwrap();
    assert!(!solve(1000).is_complete);
    // The n×n torus needs n − 1 zombies.
    assert!(solve(DEFAULT_BUDGET).is_complete && solve(DEFAULT_BUDGET).best.is_none());
}
