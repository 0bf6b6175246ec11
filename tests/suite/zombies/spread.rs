//! The spread and its perimeter, against the definition and published values.

use itertools::{Itertools, iproduct};
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::{Cancelled, Work};
use monovariant::internal::engine::zombies::board::Board;
use monovariant::internal::engine::zombies::history::History;
use monovariant::internal::engine::zombies::rules::{Cell, Rules, Topology};
use proptest::prelude::*;

use super::textbook::{self, Zombies, any_game, rules};
use crate::support::seeded::cases;

fn by_generation(board: &Board, rules: Rules) -> History {
    Work::to_the_end(|work| History::by_generation(board.clone(), rules, work))
}

fn by_cell(board: &Board, rules: Rules) -> History {
    Work::to_the_end(|work| History::by_cell(board.clone(), rules, work))
}

fn perimeters(history: &History) -> Vec<u32> {
    history.censuses().iter().map(|census| census.perimeter).collect()
}

#[test]
fn the_diagonal_takes_five_by_five_at_constant_perimeter() {
    let history = by_generation(&Board::diagonal(Size::square(5)).unwrap(), Rules::default());
    let infected = history.censuses().iter().map(|census| census.infected).collect_vec();
    assert_eq!(infected, [5, 13, 19, 23, 25]);
    assert_eq!(perimeters(&history), [20; 5]);
}

#[test]
fn two_three_and_four_neighbours_cost_nothing_two_and_four() {
    let around = [(0, 1), (1, 0), (1, 2), (2, 1)];
    for (neighbours, change) in [(2, 0), (3, -2), (4, -4)] {
        let board = Board::with(Size::square(3), around[..neighbours].to_vec()).unwrap();
        let history = by_cell(&board, Rules::default());
        let step = history.fell_at((1, 1)).unwrap();
        let [before, after] = [step - 1, step].map(|step| history.census(step).perimeter as i32);
        assert_eq!((history.victim(step), after - before), (Some((1, 1)), change));
    }
}

#[test]
fn half_the_sum_of_the_sides_is_enough() {
    for (rows, columns) in iproduct!(1..12, 1..12) {
        let (size, fewest) = (Size::new(rows, columns), (rows + columns).div_ceil(2));
        let board = Board::diagonal(size).unwrap();
        assert_eq!(
            (board.infected(), Rules::default().zombies_needed(size)),
            (fewest, Some(fewest))
        );
        assert!(by_generation(&board, Rules::default()).takes_the_board(), "{size}");
    }
}

#[test]
fn no_board_falls_to_fewer_zombies_than_the_bound() {
    let size = Size::new(3, 4);
    for (threshold, topology) in iproduct!(2..=4, [Topology::Plane, Topology::Torus]) {
        let rules = rules(threshold, topology);
        let Some(needed) = rules.zombies_needed(size) else {
            assert_eq!((threshold, topology), (2, Topology::Torus));
            continue;
        };
        for cells in iproduct!(0..3, 0..4).combinations(needed - 1) {
            assert!(!by_generation(&Board::with(size, cells).unwrap(), rules).takes_the_board());
        }
    }
}

#[test]
fn one_fewer_takes_the_torus() {
    for side in 3..20 {
        let board = Board::with(Size::square(side), (0..side - 1).map(|at| (at, at))).unwrap();
        let history = by_generation(&board, rules(2, Topology::Torus));
        assert!(history.takes_the_board());
        assert_eq!(perimeters(&history).last(), Some(&0));
    }
}

#[test]
fn with_threshold_one_the_perimeter_can_rise() {
    let board = Board::with(Size::square(3), [(1, 1)]).unwrap();
    let rules = rules(1, Topology::Plane);
    assert_eq!(perimeters(&by_generation(&board, rules)), [4, 12, 12]);
    assert_eq!(rules.zombies_needed(board.size()), None);
}

#[test]
fn steps_past_sixteen_bits_are_kept() {
    let history = by_cell(&Board::diagonal(Size::square(258)).unwrap(), Rules::default());
    assert_eq!(history.steps(), 258 * 257);
    for step in [1, 65_534, 65_535, 65_536, 258 * 257] {
        assert_eq!(history.fell_at(history.victim(step).unwrap()), Some(step));
    }
    assert_eq!(history.fell_at((0, 0)), Some(0));
}

#[test]
fn clusters_join_across_a_torus() {
    let cells: [Cell; 4] = [(0, 0), (0, 3), (1, 1), (2, 1)];
    let board = Board::with(Size::square(4), cells).unwrap();
    assert_eq!((board.clusters(Topology::Plane), board.clusters(Topology::Torus)), (3, 2));
}

#[test]
fn sides_are_limited_and_work_can_be_cancelled() {
    assert!(Board::healthy(Size::new(1, 8192)).is_ok());
    assert!(Board::diagonal(Size::new(usize::MAX, 1)).unwrap_err().to_string().contains("8192"));
    let (board, work) = (Board::diagonal(Size::square(9)).unwrap(), Work::default());
    work.cancel();
    assert_eq!(History::by_generation(board, Rules::default(), &work).err(), Some(Cancelled));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn every_generation_matches_the_definition((board, rules) in any_game()) {
        let (history, expected) = (by_generation(&board, rules), textbook::generations(&board, rules));
        prop_assert_eq!(history.steps(), expected.len() - 1);
        for (step, zombies) in expected.iter().enumerate() {
            prop_assert_eq!(&history.board_at(step).zombies().collect::<Zombies>(), zombies);
            let perimeter = textbook::perimeter(zombies, board.size(), rules.topology);
            let census = history.census(step);
            prop_assert_eq!((census.infected as usize, census.perimeter), (zombies.len(), perimeter));
        }
    }

    #[test]
    fn no_step_raises_the_perimeter((board, rules) in any_game()) {
        for history in [by_generation(&board, rules), by_cell(&board, rules)] {
            for (before, after) in history.censuses().iter().tuple_windows() {
                let most_each = [2, 0, -2, -4][rules.threshold.get() as usize - 1];
                let most = most_each * (after.infected - before.infected) as i32;
                prop_assert!(after.perimeter as i32 - before.perimeter as i32 <= most);
            }
        }
    }

    #[test]
    fn single_cells_fall_legally_and_end_alike((board, rules) in any_game()) {
        let (history, size) = (by_cell(&board, rules), board.size());
        let mut zombies: Zombies = board.zombies().collect();
        for step in 1..=history.steps() {
            let cell = history.victim(step).unwrap();
            let neighbours = textbook::infected_neighbours(&zombies, size, rules.topology, cell);
            prop_assert!(neighbours >= rules.threshold.get() && zombies.insert(cell));
            if step % 7 == 1 || step == history.steps() {
                let perimeter = textbook::perimeter(&zombies, size, rules.topology);
                prop_assert_eq!(history.census(step).perimeter, perimeter);
            }
        }
        let end = by_generation(&board, rules).board_at(usize::MAX);
        prop_assert_eq!(zombies, end.zombies().collect::<Zombies>());
    }
}
