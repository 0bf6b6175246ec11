use std::collections::{BTreeSet, HashSet};

use monovariant::internal::engine::soldiers::lattice::{Cell, Lattice};
use monovariant::internal::engine::soldiers::reachability::Obstacle;
use monovariant::internal::engine::soldiers::rules::*;
use monovariant::internal::engine::soldiers::solver::*;
use monovariant::internal::engine::work::{Cancelled, Work};
use proptest::prelude::*;
use proptest::sample::select;

use super::LATTICES;
use crate::support::seeded::cases;

const QUICK: usize = DEFAULT_BUDGET / 40;

fn answer(problem: &Problem, goal: Goal) -> Answer {
    Work::to_the_end(|work| problem.solve(goal, QUICK, work))
}

/// The solution, replayed both from the problem's position and from its own army alone.
fn replayed(problem: &Problem, answer: Answer) -> Solution {
    let Answer::Found(solution) = answer else { panic!("{problem:?}: {answer:?}") };
    assert!(solution.army.iter().all(|&cell| problem.position.holds(cell)));
    for mut position in [problem.position.clone(), Position::placed(solution.army.clone())] {
        solution.jumps.iter().for_each(|&jump| position.play(problem.rules, jump).unwrap());
        assert!(position.holds(problem.target));
    }
    solution
}

fn solved(rules: Rules, level: i32, goal: Goal) -> Solution {
    let problem = Problem::level(rules, level);
    replayed(&problem, answer(&problem, goal))
}

#[test]
fn it_finds_the_published_minimum_armies() {
    for (lattice, sizes) in [
        (Lattice::SQUARE, &[2, 4, 8, 20][..]),
        (Lattice::DIAGONAL, &[2, 3, 5, 8, 13, 23]),
        (Lattice::HEXAGONAL, &[2, 3, 5, 9, 17]),
    ] {
        for (level, &size) in (1..).zip(sizes) {
            let solution = solved(Rules::on(lattice), level, Goal::SmallestArmy);
            assert_eq!((solution.army.len(), solution.jumps.len()), (size, size - 1));
            assert_eq!(solution.minimum, size != 23, "{lattice:?}, level {level}");
        }
    }
}

#[test]
fn it_finds_some_army_for_the_high_levels() {
    for (lattice, level) in [(Lattice::DIAGONAL, 7), (Lattice::HEXAGONAL, 6), (Lattice::CUBIC, 7)] {
        let problem = Problem::level(Rules::on(lattice), level);
        let answer = Work::to_the_end(|work| problem.solve(Goal::AnyArmy, DEFAULT_BUDGET, work));
        assert!(!replayed(&problem, answer).minimum);
    }
}

#[test]
fn it_tells_impossible_from_not_found() {
    let level = |lattice, level| answer(&Problem::level(Rules::on(lattice), level), Goal::AnyArmy);
    assert_eq!(level(Lattice::SQUARE, 5), Answer::Impossible(Obstacle::SoldiersLeftBehind));
    assert_eq!(level(Lattice::CUBIC, 8), Answer::Impossible(Obstacle::SoldiersLeftBehind));
    assert_eq!(level(Lattice::DIAGONAL, 9), Answer::Impossible(Obstacle::TooLight));
    assert_eq!(level(Lattice::HEXAGONAL, 7), Answer::NotFound);
}

#[test]
fn jumps_over_two_reach_the_level_below_their_bound() {
    let rules = Rules { over: Over::Two, ..Rules::default() };
    let solution = solved(rules, 3, Goal::AnyArmy);
    assert_eq!(solution.army.len(), 2 * solution.jumps.len() + 1);
}

#[test]
fn two_soldiers_leapfrog_to_any_level() {
    let rules = Rules { removal: Removal::Optional, ..Rules::default() };
    let solution = solved(rules, 500, Goal::SmallestArmy);
    assert_eq!((solution.army.len(), solution.jumps.len(), solution.minimum), (2, 500, true));
}

#[test]
fn a_cancelled_search_stops() {
    let work = Work::default();
    work.cancel();
    let problem = Problem::level(Rules::default(), 4);
    assert_eq!(problem.solve(Goal::AnyArmy, DEFAULT_BUDGET, &work), Err(Cancelled));
}

/// Plays every game forward.
fn reachable(rules: Rules, target: Cell, army: BTreeSet<Cell>) -> bool {
    let (mut seen, mut open) = (HashSet::new(), vec![army]);
    while let Some(army) = open.pop() {
        if army.contains(&target) {
            return true;
        }
        let position = Position::placed(army.iter().copied());
        for jump in army.iter().flat_map(|&from| position.legal_jumps_from(rules, from)) {
            let mut next = position.clone();
            next.flip(jump);
            let next: BTreeSet<Cell> = next.extras().collect();
            if seen.insert(next.clone()) {
                open.push(next);
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn hints_agree_with_playing_every_game(
        lattice in select(&LATTICES[..3]),
        over in select(&[Over::One, Over::Two, Over::OneOrTwo][..]),
        level in 2..4,
        cells in prop::collection::btree_set((-2..3, -1..2), 4..11),
    ) {
        let army: BTreeSet<Cell> = cells.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
        let (rules, target) = (Rules { over, ..Rules::on(lattice) }, Cell::new(0, level));
        let problem = Problem { rules, target, position: Position::placed(army.clone()) };
        let answer = answer(&problem, Goal::AnyArmy);
        if reachable(rules, target, army) {
            replayed(&problem, answer);
        } else {
            prop_assert!(matches!(answer, Answer::Impossible(_)), "{answer:?}");
        }
    }
}
