//! One pile and several, against a search of the whole game.

use std::collections::HashMap;

use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::pile::{Pile, Sum, Take, sequence};
use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::table::textbook;
use proptest::prelude::*;

use super::arbitrary::any_set;
use crate::support::seeded::cases;

fn winning_moves(
    piles: &[Pile],
    tokens: &[usize],
    lost: &mut HashMap<Vec<usize>, bool>,
) -> Vec<Take> {
    let mut winning = Vec::new();
    for (index, pile) in piles.iter().enumerate() {
        for take in pile.set.up_to(tokens[index]) {
            let mut after = tokens.to_vec();
            after[index] -= take;
            if !lost.contains_key(&after) {
                let is_lost = winning_moves(piles, &after, lost).is_empty();
                lost.insert(after.clone(), is_lost);
            }
            winning.extend(lost[&after].then_some(Take { pile: index + 1, take }));
        }
    }
    winning
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_sequence_is_row_zero(set in any_set(), length in 1..400usize) {
        let work = Work::default();
        let row = textbook(&Rules::uniform(set.clone()), Size::new(1, length), &work).unwrap();
        prop_assert!(sequence(&set, length, &work).unwrap().into_iter().eq(row.row(0).map(u32::from)));
    }

    #[test]
    fn the_nim_sum_finds_every_winning_move(piles in proptest::collection::vec((0..9usize, any_set()), 1..4)) {
        let piles: Vec<Pile> = piles.into_iter().map(|(tokens, set)| Pile { tokens, set }).collect();
        let tokens: Vec<usize> = piles.iter().map(|pile| pile.tokens).collect();
        let sum = Sum::compute(&piles, &Work::default()).unwrap();
        let expected = winning_moves(&piles, &tokens, &mut HashMap::new());
        prop_assert_eq!(sum.nim_sum(&tokens) == 0, expected.is_empty());
        prop_assert_eq!(sum.winning_moves(&tokens).collect::<Vec<_>>(), expected);
    }
}
