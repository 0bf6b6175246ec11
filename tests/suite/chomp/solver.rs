//! The rules, the solver and `chomp solve`.

use monovariant::internal::engine::chomp::rules::{Bar, Bite, IllegalBite};
use monovariant::internal::engine::chomp::solver::{Solution, Solvable, Unsolvable};
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use proptest::prelude::*;
use serde_json::json;

use super::reference::Search;
use crate::support::command::{json, printed, refusal};
use crate::support::seeded::cases;

fn solve(rows: usize, columns: usize) -> Solution {
    Work::to_the_end(|work| Solvable::new(Size::new(rows, columns)).unwrap().solve(work))
}

fn whole(rows: usize, columns: usize) -> Bar {
    Bar::whole(Size::new(rows, columns)).unwrap()
}

fn winning(solution: &Solution, bar: &Bar) -> Vec<(usize, usize)> {
    solution.winning_bites(bar).unwrap().into_iter().map(Into::into).collect()
}

#[test]
fn known_first_moves() {
    let solution = solve(11, 13);
    assert_eq!(winning(&solution, &whole(1, 1)), []);
    assert_eq!(winning(&solution, &whole(3, 4)), [(1, 2)]);
    assert_eq!(winning(&solution, &whole(4, 7)), [(2, 3)]);
    assert_eq!(winning(&solution, &whole(6, 13)), [(3, 11), (4, 8)]);
    assert_eq!(winning(&solution, &whole(13, 6)), [(8, 4), (11, 3)]);
    assert_eq!(winning(&solution, &whole(8, 10)), [(3, 8), (4, 5)]);
    assert_eq!(winning(&solution, &whole(11, 13)), [(4, 5)]);
    for side in 2..=11 {
        assert_eq!(winning(&solution, &whole(side, side)), [(1, 1)]);
    }
    assert_eq!(solution.winning_bites(&whole(12, 12)), None);
}

#[test]
fn known_first_move_of_a_large_bar() {
    assert_eq!(winning(&solve(14, 15), &whole(14, 15)), [(2, 6)]);
}

#[test]
fn long_bars() {
    let solution = solve(100, 2);
    for length in 2..=100 {
        assert_eq!(winning(&solution, &whole(2, length)), [(1, length - 1)]);
        assert_eq!(winning(&solution, &whole(length, 1)), [(1, 0)]);
    }
}

#[test]
fn a_bite_eats_the_squares_beyond_it_and_never_the_poison() {
    let bar = whole(3, 4).after(Bite::new(1, 2)).unwrap();
    assert_eq!(bar.rows(), [4, 2, 2]);
    assert_eq!(bar.corners().collect::<Vec<_>>(), [Bite::new(0, 3), Bite::new(2, 1)]);
    assert_eq!(bar.after(Bite::new(1, 0)).unwrap().rows(), [4]);
    assert_eq!(bar.after(Bite::POISON), Err(IllegalBite::Poison));
    for missing in [Bite::new(2, 2), Bite::new(usize::MAX, 0)] {
        assert_eq!(bar.after(missing), Err(IllegalBite::Missing(missing)));
    }
}

#[test]
fn the_limit_is_checked_before_searching_and_a_search_can_be_cancelled() {
    let largest = Solvable::new(Size::new(16, 17)).unwrap();
    let (size, nearest) = (Size::square(17), Size::new(17, 16));
    assert_eq!(Solvable::new(size), Err(Unsolvable::TooLarge { size, megabytes: 200, nearest }));
    for (rows, columns) in
        [(10, 33), (5, 100), (100, 5), (3, 2000), (14, 20), (15, 18), (6, 58), (7, 45)]
    {
        assert!(Solvable::new(Size::new(rows, columns)).is_ok());
    }
    assert!(Solvable::new(Size::new(10, 42)).is_err());
    assert!(Solvable::within(Size::new(10, 42), 2200).is_ok());
    let work = Work::default();
    work.cancel();
    assert!(largest.solve(&work).is_err());
}

#[test]
fn the_command_line() {
    assert_eq!(json(&["chomp", "solve", "6x13"])["winning_moves"], json!([[3, 11], [4, 8]]));
    assert_eq!(json(&["chomp", "solve", "1"])["winning_moves"], json!([]));
    assert!(printed(&["chomp", "solve", "8 × 10"]).contains("(3, 8) or (4, 5)"));
    assert!(refusal(&["chomp", "solve", "100x100"]).contains("past the solver's limit"));
    assert!(refusal(&["chomp", "solve", "2x2001"]).contains("limit of 2000"));
    assert!(refusal(&["chomp", "solve", "8x8", "--memory", "0"]).contains("from 1 to"));
    assert!(refusal(&["chomp", "solve", "14x15", "--memory", "2"]).contains("2 MB"));
    assert!(refusal(&["chomp", "solve", "3,5"]).contains("longest first"));
    assert!(refusal(&["chomp", "solve", "0x3"]).contains("at least one row"));
}

#[test]
fn any_position_is_solved_and_the_losing_ones_are_listed() {
    let listed = json(&["chomp", "positions", "3x500"])["positions"].take();
    let ending_in_three = listed.as_array().unwrap().iter().filter(|rows| rows[2] == 3);
    assert!(ending_in_three.eq(&[json!([5, 5, 3]), json!([6, 3, 3]), json!([7, 4, 3])]));
    assert_eq!(json(&["chomp", "solve", "(5, 5, 3, 0)"])["winner"], 2);
    assert_eq!(json(&["chomp", "solve", "5,5,4"])["winning_moves"][0], json!([2, 3]));
    // With two rows, the first is one longer than the second.
    assert_eq!(json(&["chomp", "positions", "2x2000", "--summary"])["count"], 2000);
    assert_eq!(json(&["chomp", "positions", "3x2"])["positions"], json!([[1], [2, 1], [2, 2, 1]]));
}

#[test]
fn the_losing_positions_are_those_with_no_bite_to_another() {
    for (rows, columns) in [(7, 16), (3, 110), (10, 10)] {
        let solution = solve(rows, columns);
        let mut bars = vec![whole(rows, columns)];
        for losing in solution.losing() {
            assert_eq!(winning(&solution, &losing), []);
            // The neighbours that a square is missing from must all win.
            bars.extend(losing.corners().filter_map(|corner| losing.after(corner).ok()));
        }
        assert!(bars.iter().all(|bar| !winning(&solution, bar).is_empty()));
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn agrees_with_depth_first_search_all_through_a_game(
        (rows, columns) in prop_oneof![(1..=8usize, 1..=8usize), (1..=3usize, 9..=30usize), (9..=16usize, 1..=4usize)],
        choices in prop::collection::vec(any::<prop::sample::Index>(), 8),
    ) {
        let (solution, mut search) = (solve(rows, columns), Search::default());
        let mut bar = whole(rows, columns);
        for choice in choices {
            let lengths = std::array::from_fn(|row| bar.rows().get(row).map_or(0, |&n| n as u8));
            prop_assert_eq!(winning(&solution, &bar), search.winning_moves(lengths));
            let bites: Vec<Bite> = bar.bites().collect();
            if bites.is_empty() {
                break;
            }
            bar = bar.after(*choice.get(&bites)).unwrap();
        }
    }
}
