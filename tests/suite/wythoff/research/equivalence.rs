use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::research::addable::Addable;
use monovariant::internal::engine::wythoff::research::budget::ProofBudget;
use monovariant::internal::engine::wythoff::research::equivalence::Equivalence;
use monovariant::internal::engine::wythoff::sets::MoveSet;
use proptest::prelude::*;

use super::{finite_set, pile_by_definition, set};
use crate::support::seeded::cases;

fn decide(left: &MoveSet, right: &MoveSet, largest_pile: usize) -> Equivalence {
    Work::to_the_end(|work| {
        Equivalence::of(left, right, largest_pile, ProofBudget::default(), work)
    })
}

fn addable(set: &MoveSet) -> Addable {
    Work::to_the_end(|work| Addable::to(set, ProofBudget::default(), work)).unwrap().unwrap()
}

#[test]
fn the_papers_pairs_are_proved_and_an_irregular_one_is_not() {
    assert_eq!(
        decide(&set("{1,2,3}"), &set("{1,2,3,5}"), 10),
        Equivalence::Proved { preperiod: 0, period: 4, saltus: 0 }
    );
    let halves = Equivalence::Proved { preperiod: 0, period: 2, saltus: 1 };
    assert_eq!(decide(&set("2N"), &set("N-{1}"), 500), halves);
    let far = decide(&set("squares"), &set("squares | {999}"), 500);
    assert_eq!(far, Equivalence::EqualUpTo { n: 500 });
}

#[test]
fn a_difference_past_the_piles_compared_is_still_found_for_finite_sets() {
    // With {1} the values are n mod 2, until the even move joins 0 to 50,000.
    let found = decide(&set("{1}"), &set("{1,50000}"), 100);
    assert_eq!(found, Equivalence::Different { n: 50_000, left: 0, right: 2 });
}

#[test]
fn addable_moves_come_as_residue_classes() {
    let expected = Addable { singles: vec![], modulus: 4, classes_from: vec![5, 6, 7] };
    assert_eq!(addable(&set("{1,2,3}")), expected);
    assert_eq!(addable(&set("{1}")).sentence(9), "These can be added: 3 plus any multiple of 2.");
    assert_eq!(addable(&set("{}")).sentence(9), "No move can be added.");
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn verdicts_agree_with_the_definition(left in finite_set(9), added in finite_set(14)) {
        let right = MoveSet::finite([left.up_to(9), added.up_to(14)].concat());
        let [a, b] = [&left, &right].map(|set| pile_by_definition(set, 2000));
        let found = decide(&left, &right, 1);
        match (0..a.len()).find(|&n| a[n] != b[n]) {
            Some(n) => prop_assert_eq!(found, Equivalence::Different { n, left: a[n].into(), right: b[n].into() }),
            None => prop_assert_eq!(found.holds(), Some(true)),
        }
    }

    #[test]
    fn exactly_the_listed_moves_can_be_added(set in finite_set(10)) {
        let sequence = pile_by_definition(&set, 400);
        let changes_nothing = |&take: &usize| !set.contains(take) && pile_by_definition(&set.toggled(take), 400) == sequence;
        let listed: Vec<usize> = addable(&set).moves().take_while(|&take| take < 100).collect();
        prop_assert_eq!(listed, (1..100).filter(changes_nothing).collect::<Vec<_>>());
    }
}
