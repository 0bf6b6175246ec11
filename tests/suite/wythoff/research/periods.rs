use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::{Cancelled, Work};
use monovariant::internal::engine::wythoff::research::budget::{ProofBudget, Shortfall};
use monovariant::internal::engine::wythoff::research::pattern::Pattern;
use monovariant::internal::engine::wythoff::research::prover::Prover;
use monovariant::internal::engine::wythoff::research::survey::Survey;
use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::table::Entries;
use proptest::prelude::*;

use super::{by_definition, finite_set, rules, set};
use crate::support::seeded::cases;

fn survey(rules: &Rules, rows: usize) -> Survey {
    Work::to_the_end(|work| {
        Survey::of(
            Entries::Values,
            rules,
            Size::new(rows, 2500),
            ProofBudget::default(),
            work,
            |_| {},
        )
    })
}

fn patterns(text: &str, rows: usize) -> Vec<(usize, usize)> {
    let patterns = survey(&rules(text), rows).rows.into_iter().map(|row| row.pattern.unwrap());
    patterns.map(|pattern| (pattern.preperiod, pattern.period)).collect()
}

#[test]
fn known_rows_have_their_least_preperiod_and_period() {
    let found = patterns("{1,2,3}", 401);
    assert_eq!(found[..8], [(0, 4), (0, 4), (4, 4), (5, 4), (7, 4), (4, 4), (12, 4), (13, 4)]);
    assert_eq!(found[400].0, 799);
    assert_eq!(patterns("({1,2,4},{1,4},{1})", 14), [vec![(0, 5); 13], vec![(1, 5)]].concat());
}

#[test]
fn known_single_piles_have_their_least_preperiod_and_period() {
    for (set, expected) in [
        ("{2,5,7}", (0, 22)),
        ("{2,4,7}", (8, 3)),
        ("{1,4,10}", (16, 11)),
        ("{1,8,22,23}", (350, 118)),
        ("{1,8,31,38,39}", (57, 11757)),
        ("{}", (0, 1)),
        ("1..300", (0, 301)),
        ("{100000}", (0, 200_000)),
    ] {
        assert_eq!(patterns(set, 1), [expected], "{set}");
    }
}

#[test]
fn classic_rows_have_proved_additive_periods() {
    let expected = [(0, 1), (0, 3), (0, 3), (8, 6), (9, 12), (27, 24), (37, 12), (92, 24)];
    let survey = survey(&Rules::classic(), 8);
    for (row, (preperiod, period)) in survey.rows.iter().zip(expected) {
        assert_eq!(row.pattern, Some(Pattern { preperiod, period, saltus: period }));
        assert!(row.certificate.is_some());
    }
    assert!(!survey.summary().contains("not proved"));
}

#[test]
fn rules_that_no_certificate_covers_are_only_observed() {
    let survey = survey(&rules("{1} also (1,0)+(0,2)N"), 3);
    assert!(survey.rows.iter().all(|row| row.pattern.is_some() && row.certificate.is_none()));
    assert!(survey.summary().contains("Observed up to $n = 2499$, not proved"));
}

#[test]
fn no_period_is_claimed_for_squares() {
    assert_eq!(survey(&rules("squares"), 1).rows[0].pattern, None);
}

#[test]
fn the_summary_names_the_first_row_that_breaks_the_pattern() {
    assert_eq!(
        survey(&rules("({1,2,4},{1,4},{1})"), 20).summary(),
        "Rows 0 to 12 have period 5 from the start. Row 13 is the first to differ: period 5 from column 1."
    );
}

#[test]
fn a_spent_budget_leaves_later_rows_unknown() {
    let (rules, budget) = (rules("{1,2,3}"), ProofBudget::try_from(1).unwrap());
    let short = Work::to_the_end(|work| {
        Survey::of(Entries::Values, &rules, Size::new(2000, 1), budget, work, |_| {})
    });
    assert_eq!(short.shortfall, Some(Shortfall::ProofBudget));
    assert!((8..2000).contains(&short.rows.len()));
    assert_eq!(short.rows, survey(&rules, short.rows.len()).rows);
    assert!(short.summary().ends_with("not known: the budget ran out."));
}

#[test]
fn a_cancelled_proof_stops() {
    let work = Work::default();
    work.cancel();
    let mut prover = Prover::new(&rules("{1,2,3}"), ProofBudget::default()).unwrap();
    assert_eq!(prover.row(5, &work).err(), Some(Cancelled));
}

/// Checks what a reader would: each certificate's conditions, and then the claim itself, on a
/// table four times as wide as any certificate reaches.
fn check_against_the_definition(rules: &Rules, rows: usize) {
    let survey = survey(rules, rows);
    assert_eq!(survey.rows.len(), rows);
    let certificate = |m: usize| survey.rows[m].certificate.clone().unwrap();
    let pattern = |m: usize| survey.rows[m].pattern.unwrap();
    let width = rules.s2.as_finite().unwrap().last().copied().unwrap_or(0);
    let reach =
        (0..rows).map(|m| certificate(m).column + certificate(m).shift + width).max().unwrap();
    let g = by_definition(rules, rows, 4 * reach + 200);
    for (m, row) in g.iter().enumerate() {
        let (certificate, Pattern { preperiod, period, .. }) = (certificate(m), pattern(m));
        let (a, p) = (certificate.column, certificate.shift);
        let window =
            |n: usize| row[n..n + width].iter().map(|&it| u32::from(it)).collect::<Vec<_>>();
        assert_eq!([window(a), window(a + p)], [(); 2].map(|()| certificate.window.clone()));
        let straight = rules.s1.up_to(m).into_iter().map(|s| (s, 0));
        for (s, lag) in straight.chain(rules.s3.up_to(m).into_iter().map(|s| (s, s))) {
            assert_eq!(p % pattern(m - s).period, 0);
            assert!(a >= pattern(m - s).preperiod + lag);
        }

        let repeats =
            |from: usize, shift: usize| row[from + shift..] == row[from..row.len() - shift];
        assert!(repeats(preperiod, period), "{rules} row {m}");
        assert!(preperiod == 0 || !repeats(preperiod - 1, period), "{rules} row {m}");
        assert!(!(1..period).any(|shorter| repeats(preperiod, shorter)), "{rules} row {m}");
        assert_eq!(Some(&survey.rows[m].largest), row.iter().max());
        assert!(usize::from(survey.rows[m].largest) <= survey.bound(m).unwrap());
    }
}

#[test]
fn a_diagonal_move_that_starts_late_does_not_fool_the_proof() {
    let rules = rules("({1},{1},{3})");
    assert_eq!(by_definition(&rules, 4, 6)[3], [1, 0, 1, 2, 3, 2]);
    check_against_the_definition(&rules, 12);
}

#[test]
fn proofs_hold_with_values_past_one_word() {
    check_against_the_definition(&rules("(N,{1},{})"), 140);
    check_against_the_definition(&rules("({1},1..70,{2})"), 4);
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn proved_periods_hold_far_beyond_their_certificates(
        [s1, s3] in [(); 2].map(|()| prop_oneof![
            3 => finite_set(7),
            1 => prop::sample::select(vec!["N", "2N", "odd", "N-{1}", "primes", "squares"]).prop_map(set),
        ]),
        s2 in finite_set(7),
        rows in 1..14usize,
    ) {
        check_against_the_definition(&Rules::new(s1, s2, s3), rows);
    }
}
