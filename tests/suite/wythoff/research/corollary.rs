use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::research::budget::{ProofBudget, Shortfall};
use monovariant::internal::engine::wythoff::research::corollary::{
    Break, InfiniteSet, PaperTest, Periodicity, SoundTest,
};
use monovariant::internal::engine::wythoff::rules::Rules;
use proptest::prelude::*;

use super::{by_definition, finite_rules, rules};
use crate::support::seeded::cases;

fn verdict(rules: &Rules, rows: usize) -> Result<Periodicity, InfiniteSet> {
    Work::to_the_end(|work| Periodicity::of(rules, rows, ProofBudget::default(), work))
}

#[test]
fn the_counterexample_passes_the_papers_test_and_fails_at_row_13() {
    let verdict = verdict(&rules("({1,2,4},{1,4},{1})"), 100).unwrap();
    let cell = Break { m: 13, n: 0, shift: 5, value: 1, shifted: 3 };
    assert_eq!(verdict.paper, PaperTest::Passes { period: 5 });
    assert_eq!(verdict.sound, SoundTest::NotPurelyPeriodic { cell });
    assert_eq!((verdict.counterexample, verdict.misleads()), (Some(cell), Some(true)));
}

#[test]
fn the_papers_table_1_is_proved_purely_periodic() {
    let verdict = verdict(&rules("{1,2}"), 100).unwrap();
    assert_eq!(verdict.paper, PaperTest::Passes { period: 3 });
    assert_eq!(
        verdict.sound,
        SoundTest::PurelyPeriodic { period: 3, band: 2, first_row: 0, again_row: 3 }
    );
    assert_eq!(verdict.misleads(), Some(false));
}

#[test]
fn too_few_rows_decide_nothing() {
    let verdict = verdict(&rules("({1,2,4},{1,4},{1})"), 12).unwrap();
    assert_eq!(verdict.sound, SoundTest::NotKnown { rows: 12, reason: Shortfall::Rows });
    assert_eq!(verdict.misleads(), None);
}

#[test]
fn an_infinite_set_is_named() {
    assert_eq!(verdict(&rules("({1},{1},N)"), 10), Err(InfiniteSet::Numbered(3)));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn both_tests_agree_with_the_definition(rules in finite_rules(5)) {
        const LONGEST: usize = 60;
        let verdict = verdict(&rules, 512).unwrap();
        let g = by_definition(&rules, 90, 220);
        let passes = |&p: &usize| {
            let side = verdict.largest_move + p;
            g[..=side].iter().all(|row| row[..=side] == row[p..=side + p])
        };
        let first_break = |p: usize| {
            g.iter().enumerate().find_map(|(m, row)| Some((m, (0..row.len() - p).find(|&n| row[n] != row[n + p])?)))
        };
        match verdict.paper {
            PaperTest::Passes { period } if period <= LONGEST => {
                prop_assert_eq!((1..=LONGEST).find(passes), Some(period));
                let claimed = verdict.counterexample.map(|cell| (cell.m, cell.n));
                prop_assert_eq!(claimed.filter(|&(m, _)| m < g.len()), first_break(period));
            }
            _ => prop_assert_eq!((1..=LONGEST).find(passes), None),
        }
        match verdict.sound {
            SoundTest::PurelyPeriodic { period, first_row, again_row, .. } => {
                prop_assert_eq!((1..=LONGEST).find(|&p| first_break(p).is_none()), Some(period));
                prop_assert!(g[again_row..].iter().zip(&g[first_row..]).all(|(a, b)| a == b));
            }
            SoundTest::NotPurelyPeriodic { cell } => {
                let is_pure = |row: &[u16]| (1..=row.len() / 3).any(|p| row[p..] == row[..row.len() - p]);
                let g = by_definition(&rules, cell.m + 1, 600.max(4 * cell.shift));
                prop_assert_eq!(g.iter().position(|row| !is_pure(row)), Some(cell.m));
                prop_assert_eq!((g[cell.m][cell.n], g[cell.m][cell.n + cell.shift]), (cell.value, cell.shifted));
            }
            SoundTest::NotKnown { .. } => prop_assert!(false, "{} is undecided", rules),
        }
    }
}
