//! The threshold experiment, and the sets of n that take the n×n board.

use itertools::{Itertools, iproduct};
use monovariant::internal::engine::random::Random;
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::zombies::board::Board;
use monovariant::internal::engine::zombies::minimal::{MinimalSet, minimal_sets};
use monovariant::internal::engine::zombies::rules::{Rules, Topology};
use monovariant::internal::engine::zombies::threshold::{
    Curve, Densities, Experiment, confidence_interval,
};

use super::textbook::{self, rules};

fn sets(side: usize) -> Vec<MinimalSet> {
    Work::to_the_end(|work| minimal_sets(side.try_into().unwrap(), work))
}

fn curves(experiment: &Experiment) -> Vec<Curve> {
    Work::to_the_end(|work| experiment.run(work, |_| {}))
}

fn falls(board: &Board, rules: Rules) -> bool {
    textbook::generations(board, rules).last().unwrap().len() == board.size().cells()
}

#[test]
fn the_sets_match_the_published_counts() {
    let all = (1..=6).map(sets).collect_vec();
    assert_eq!(all.iter().map(Vec::len).collect_vec(), [1, 2, 14, 130, 1615, 23140]);
    let permutations = |sets: &Vec<MinimalSet>| sets.iter().filter(|s| s.is_permutation()).count();
    assert_eq!(all.iter().map(permutations).collect_vec(), [1, 2, 6, 22, 90, 394]);
    assert_eq!(all[3..].iter().map(|sets| sets[0].steps).collect_vec(), [9, 14, 21]);
}

#[test]
fn every_listed_set_takes_the_board_in_its_stated_time() {
    let listed = sets(4);
    assert!(listed.iter().map(|set| set.board()).all_unique());
    for set in listed {
        let generations = textbook::generations(&set.board(), Rules::default());
        assert_eq!((generations.len() - 1, generations[set.steps].len()), (set.steps, 16));
    }
}

#[test]
fn one_rising_trial_equals_separate_boards_at_each_density() {
    for rules in [Rules::default(), rules(2, Topology::Torus), rules(3, Topology::Plane)] {
        let densities = Densities::new(0.0, 1.0, 11).unwrap();
        let experiment = Experiment::new(&[9, 4], densities, 12, 5, rules).unwrap();
        for estimate in curves(&experiment).iter().flat_map(Curve::estimates) {
            let board = |trial| {
                let random = experiment.random(estimate.size, trial);
                Board::random(Size::square(estimate.size), estimate.density, random).unwrap()
            };
            assert_eq!(
                estimate.fallen,
                (0..12).filter(|&trial| falls(&board(trial), rules)).count()
            );
        }
    }
}

#[test]
fn the_estimate_is_near_the_exact_chance_on_three_by_three() {
    let weight = |zombies: usize| 0.3f64.powi(zombies as i32) * 0.7f64.powi(9 - zombies as i32);
    let boards = iproduct!(0..3, 0..3).powerset().map(|cells| Board::with(Size::square(3), cells));
    let fallen = boards.flatten().filter(|board| falls(board, Rules::default()));
    let exact: f64 = fallen.map(|board| weight(board.infected())).sum();
    let densities = Densities::new(0.3, 1.0, 2).unwrap();
    let experiment = Experiment::new(&[3], densities, 4000, 1, Rules::default()).unwrap();
    let estimate = curves(&experiment)[0].estimates().next().unwrap();
    assert!((estimate.chance - exact).abs() < 0.025, "{estimate:?} against {exact}");
}

#[test]
fn intervals_are_wilsons() {
    for (successes, trials, low, high) in [(5, 10, 0.2366, 0.7634), (0, 20, 0.0, 0.1611)] {
        let found = confidence_interval(successes, trials);
        assert!((found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4, "{found:?}");
    }
}

#[test]
fn real_boards_fall_at_about_half_of_holroyds_density() {
    let densities = Densities::new(0.0, 0.2, 21).unwrap();
    let curve = &curves(&Experiment::new(&[64], densities, 40, 1, Rules::default()).unwrap())[0];
    assert!((curve.holroyd.unwrap() - 0.131_841).abs() < 1e-6);
    assert!((0.4..0.65).contains(&(curve.half_way().unwrap() / curve.holroyd.unwrap())));
}

#[test]
fn a_seed_draws_half_a_word_for_each_cell_in_row_order() {
    let (board, mut words) = (Board::random(Size::new(40, 3), 0.5, Random::new(7)), Random::new(7));
    let mut expected = Vec::new();
    for row in 0..40 {
        let (first, second) = (words.word(), words.word());
        let top_bits = [first >> 31 & 1, first >> 63, second >> 31 & 1];
        expected.extend((0..3).filter(|&column| top_bits[column] == 0).map(|column| (row, column)));
    }
    assert_eq!(board.unwrap().zombies().collect_vec(), expected);
}
