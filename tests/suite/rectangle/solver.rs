//! The rules, the solver and `rectangle solve`.

use std::collections::HashMap;

use monovariant::internal::engine::rectangle::rules::{Bar, Break, IllegalBreak, Piece};
use monovariant::internal::engine::rectangle::solver::{Solution, Solvable};
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use proptest::prelude::*;

use crate::support::command::{json, printed, refusal};
use crate::support::seeded::cases;

fn solve(size: Size) -> Solution {
    Work::to_the_end(|work| Solvable::new(size).unwrap().solve(work))
}

/// Whole positions, with no use of Grundy values.
fn mover_wins(bar: &Bar, known: &mut HashMap<Bar, bool>) -> bool {
    if let Some(&wins) = known.get(bar) {
        return wins;
    }
    let wins = bar.breaks().any(|line| !mover_wins(&bar.after(line).unwrap(), known));
    known.insert(bar.clone(), wins);
    wins
}

#[test]
fn the_search_finds_what_the_piece_count_predicts() {
    let solution = solve(Size::new(25, 40));
    for (rows, columns) in itertools::iproduct!(1..=25, 1..=40) {
        let (bar, squares) = (solution.piece(Size::new(rows, columns)).unwrap(), rows * columns);
        assert_eq!([bar.shortest, bar.longest], [squares as u32 - 1; 2]);
        assert_eq!(bar.winner(), if squares % 2 == 0 { 1 } else { 2 });
    }
    assert_eq!(solution.piece(Size::new(26, 1)), None);
}

#[test]
fn a_break_runs_across_one_piece_only() {
    let bar = Bar::whole(Size::new(2, 3)).unwrap().after(Break::RightOf(1, 0)).unwrap();
    let bar = bar.after(Break::Below(0, 2)).unwrap();
    let piece = |top, left, rows, columns| Piece { top, left, size: Size::new(rows, columns) };
    assert_eq!(bar.pieces(), [piece(0, 0, 2, 1), piece(0, 1, 1, 2), piece(1, 1, 1, 2)]);
    for line in [Break::Below(0, 1), Break::RightOf(0, 0), Break::Below(1, 0)] {
        assert_eq!(bar.after(line), Err(IllegalBreak::AlreadyAnEdge(line)));
    }
    let far = Break::Below(usize::MAX, 0);
    assert_eq!(bar.after(far), Err(IllegalBreak::OffTheBar(far)));
}

#[test]
fn the_command_line() {
    for (size, winner, moves) in [("2x3", 1, 5), ("3x5", 2, 14), ("1", 2, 0), ("1000x2", 1, 1999)] {
        let answer = json(&["rectangle", "solve", size]);
        assert_eq!([&answer["winner"], &answer["moves"]], [winner, moves]);
    }
    assert!(printed(&["rectangle", "solve", "3×3"]).starts_with("Player 2 wins"));
    assert!(refusal(&["rectangle", "solve", "1001x2"]).contains("limit of 1000"));
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn each_break_adds_a_piece_and_the_solver_agrees_with_plain_search(
        rows in 1..=3usize,
        columns in 1..=4usize,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 11),
    ) {
        let size = Size::new(rows, columns);
        let (solution, mut known) = (solve(size), HashMap::new());
        let mut bar = Bar::whole(size).unwrap();
        for (played, choice) in choices[..size.cells() - 1].iter().enumerate() {
            let breaks: Vec<Break> = bar.breaks().collect();
            let mut winning = breaks.clone();
            winning.retain(|&line| !mover_wins(&bar.after(line).unwrap(), &mut known));
            prop_assert_eq!(solution.winning_breaks(&bar), Some(winning));
            bar = bar.after(*choice.get(&breaks)).unwrap();
            prop_assert_eq!(bar.pieces().len(), played + 2);
        }
        prop_assert!(bar.is_finished());
    }
}
