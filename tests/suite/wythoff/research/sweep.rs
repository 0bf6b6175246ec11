use std::collections::HashSet;

use itertools::Itertools;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::research::budget::ProofBudget;
use monovariant::internal::engine::wythoff::research::sweep::family::{Family, Shard};
use monovariant::internal::engine::wythoff::research::sweep::finding::Finding;
use monovariant::internal::engine::wythoff::research::sweep::run::{Plan, SweepError};
use monovariant::internal::games::wythoff::research::sweep::report::summary;

use super::{by_definition, pile_by_definition, rules, set};

fn sweep(family: Family, rows: usize) -> Plan {
    Plan { family, rows, budget: ProofBudget::SMALL, outcomes: false, shard: Shard::default() }
}

fn findings(sweep: &Plan) -> Vec<Finding> {
    let mut all = Vec::new();
    let keep = |batch| {
        all.extend(batch);
        Ok(())
    };
    sweep.run(None, &Work::default(), keep).unwrap();
    all
}

#[test]
fn the_longest_single_pile_periods_are_those_of_a389690() {
    let family = Family {
        up_to: 12,
        s1: Some(set("{}")),
        s3: Some(set("{}")),
        nonempty: true,
        ..Family::default()
    };
    let mut longest = [0; 12];
    for finding in findings(&sweep(family, 1)) {
        let slot = &mut longest[finding.rules.s2.as_finite().unwrap().last().unwrap() - 1];
        *slot = finding.values.longest_period.unwrap().max(*slot);
    }
    assert_eq!(longest, [2, 4, 6, 8, 10, 12, 22, 25, 28, 58, 54, 87]);
}

#[test]
fn a_sweep_finds_the_counterexample_and_the_papers_finite_pair() {
    let find = |family, wanted| {
        findings(&sweep(family, 16))
            .into_iter()
            .find(|finding| finding.rules == rules(wanted))
            .unwrap()
    };
    let misled = find(Family { s3: Some(set("{1}")), ..Family::default() }, "({1,2,4},{1,4},{1})");
    assert_eq!((misled.corollary_period, misled.corollary_misleads), (Some(5), Some(true)));
    assert_eq!(
        (misled.values.first_row_with_preperiod, misled.values.purely_periodic()),
        (Some(13), Some(false))
    );

    let held = Some(set("{1,2,3}"));
    let pair = find(
        Family { up_to: 5, s1: held.clone(), s3: held, ..Family::default() },
        "({1,2,3},{1,2,3,5},{1,2,3})",
    );
    assert_eq!(pair.equivalent_to, rules("{1,2,3}"));
    // Their first difference within the printed 4×8 tables is (3,6).
    let [left, right] =
        [&pair.rules, &pair.equivalent_to].map(|rules| by_definition(rules, 16, 200));
    let first = (0..16).cartesian_product(0..200).find(|&(m, n)| left[m][n] != right[m][n]);
    assert_eq!((pair.first_difference, pair.grid_differs), (first, Some(true)));
}

#[test]
fn every_triple_up_to_3_agrees_with_the_definition() {
    let found = findings(&sweep(Family { up_to: 3, ..Family::default() }, 8));
    assert_eq!(found.iter().map(|it| it.rules.clone()).collect::<HashSet<_>>().len(), 512);
    let piles = |finding: &Finding| finding.rules.sets().map(|set| pile_by_definition(set, 60));
    let piles: Vec<_> = found.iter().map(piles).collect();
    let grids: Vec<_> = found.iter().map(|finding| by_definition(&finding.rules, 8, 200)).collect();
    for (index, (finding, grid)) in found.iter().zip(&grids).enumerate() {
        let twin = piles.iter().position(|other| *other == piles[index]).unwrap();
        let tall = [finding, &found[twin]].map(|it| by_definition(&it.rules, 60, 120));
        let first =
            (0..60).cartesian_product(0..120).find(|&(m, n)| tall[0][m][n] != tall[1][m][n]);
        assert_eq!((finding.index, finding.values.rows_proved), (index as u64, 8));
        assert_eq!(finding.equivalent_to, found[twin].rules);
        assert_eq!(finding.first_difference, first);
        assert_eq!(finding.grid_differs == Some(true), first.is_some());
        assert_eq!(finding.largest_value.as_ref(), grid.iter().flatten().max());
        let alike = grids.iter().position(|other| other == grid);
        assert_eq!(
            found.iter().position(|other| other.grid_fingerprint == finding.grid_fingerprint),
            alike
        );
    }
}

#[test]
fn grids_that_first_differ_below_the_rows_asked_for_are_not_called_the_same() {
    let (s1, s2) = (Some(set("{1,2}")), Some(set("{3}")));
    let found = findings(&sweep(Family { up_to: 5, s1, s2, ..Family::default() }, 32));
    let late = found.iter().find(|finding| finding.rules.s3 == set("{1,3,4,5}")).unwrap();
    assert_eq!(late.equivalent_to.s3, set("{1,4,5}"));
    assert_eq!((late.grid_differs, late.first_difference), (Some(true), Some((68, 64))));

    let is_proved_same =
        |it: &&Finding| it.grid_differs == Some(false) && it.rules != it.equivalent_to;
    assert!(found.iter().any(|finding| is_proved_same(&finding)));
    for finding in found.iter().filter(is_proved_same) {
        let [own, twin] =
            [&finding.rules, &finding.equivalent_to].map(|it| by_definition(it, 300, 300));
        assert!(own == twin, "{}", finding.rules);
    }
}

#[test]
fn grids_with_no_end_to_their_moves_are_never_proved_the_same() {
    let (s1, s3) = (Some(set("{1000, 2000, ...}")), Some(set("{}")));
    let plan = sweep(Family { up_to: 3, s1, s3, ..Family::default() }, 4);
    let odd = findings(&plan).into_iter().find(|finding| finding.rules.s2 == set("{1,3}")).unwrap();
    assert_eq!((odd.equivalent_to.s2, odd.grid_differs), (set("{1}"), None));
    let tally = plan.run(None, &Work::default(), |_| Ok(())).unwrap();
    assert!(
        summary(&plan, &tally).contains("another grid: 0, and 1 not known"),
        "{}",
        summary(&plan, &tally)
    );
}

#[test]
fn shards_together_are_the_whole_sweep() {
    let whole = sweep(Family { up_to: 2, nonempty: true, ..Family::default() }, 6);
    for count in [4, 40] {
        let part = |number| {
            findings(&Plan { shard: format!("{number}/{count}").parse().unwrap(), ..whole.clone() })
        };
        let joined = (1..=count).flat_map(part).sorted_by_key(|finding| finding.index);
        assert_eq!(joined.collect_vec(), findings(&whole));
    }
    for wrong in ["0/4", "5/4", "1/0", "3", "a/b"] {
        assert!(wrong.parse::<Shard>().is_err(), "{wrong}");
    }
}

#[test]
fn one_subset_can_serve_for_all_three_sets() {
    let found = findings(&sweep(Family { up_to: 2, same: true, ..Family::default() }, 4));
    assert_eq!(
        found.iter().map(|it| it.rules.clone()).collect_vec(),
        ["{}", "{1}", "{2}", "{1,2}"].map(rules)
    );
}

#[test]
fn a_cancelled_sweep_has_handed_over_its_first_findings() {
    let (work, mut kept) = (Work::default(), Vec::new());
    let ending = sweep(Family { up_to: 8, ..Family::default() }, 8).run(None, &work, |batch| {
        kept.extend(batch.iter().map(|finding| finding.index));
        work.cancel();
        Ok(())
    });
    assert!(matches!(ending, Err(SweepError::Cancelled(_))));
    assert!(kept.len() > 1 && kept.iter().copied().eq(0..kept.len() as u64));
}
