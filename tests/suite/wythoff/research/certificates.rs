//! A slow checker of every kind of certificate, which follows the manual and not the provers, and
//! rules that are built to change late.

use std::collections::BTreeSet;

use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;
use monovariant::internal::engine::wythoff::research::budget::ProofBudget;
use monovariant::internal::engine::wythoff::research::difference::Likeness;
use monovariant::internal::engine::wythoff::research::equivalence::Equivalence;
use monovariant::internal::engine::wythoff::research::pattern::Pattern;
use monovariant::internal::engine::wythoff::research::prover::Certificate;
use monovariant::internal::engine::wythoff::research::survey::Survey;
use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::table::Entries;
use proptest::prelude::*;

use super::{pile_by_definition, rules, set};
use crate::support::command::json;
use crate::support::seeded::cases;
use crate::wythoff::definition::{self, FINITE, PERIODIC, any_rules};

/// The definition is too slow for a certificate that reaches further.
const FURTHEST: usize = 350;

fn proofs(entries: Entries, rules: &Rules, rows: usize) -> Vec<(Pattern, Certificate)> {
    let (size, budget) = (Size::new(rows, 1), ProofBudget::try_from(5).unwrap());
    let survey = Work::to_the_end(|work| Survey::of(entries, rules, size, budget, work, |_| {}));
    let proved =
        survey.rows.iter().map_while(|row| row.pattern.zip(row.certificate.as_deref().cloned()));
    proved.collect()
}

/// Checks each certificate's conditions, and then its claim on a table four times as wide. Returns
/// how many rows were checked.
fn check(entries: Entries, rules: &Rules, rows: usize) -> usize {
    let end = |proof: &Certificate| proof.column + proof.shift + proof.window.len();
    let mut proofs = proofs(entries, rules, rows);
    proofs.truncate(proofs.iter().take_while(|(_, proof)| end(proof) <= FURTHEST).count());
    let columns = 4 * proofs.iter().map(|(_, proof)| end(proof)).max().unwrap_or(0) + 200;
    let table = match entries {
        Entries::Values => definition::values(rules, proofs.len(), columns),
        Entries::Outcomes => definition::outcomes(rules, proofs.len(), columns),
    };
    let moves = definition::moves(rules, proofs.len(), columns);
    let along: BTreeSet<usize> = moves.iter().filter(|(a, _)| *a == 0).map(|(_, b)| *b).collect();
    for (m, (row, (pattern, proof))) in table.iter().zip(&proofs).enumerate() {
        let row: Vec<u32> = row.iter().map(|&value| value.into()).collect();
        let (&Certificate { column, shift, .. }, width) = (proof, proof.window.len());
        let rise = proof.reached.as_ref().map_or(0, |reached| reached.rise);
        assert_eq!(row[column..][..width], proof.window, "{rules} row {m}");
        assert!((column..column + width).all(|n| row[n + shift] == row[n] + rise));
        for &(a, b) in moves.iter().filter(|(a, _)| (1..=m).contains(a)) {
            let Pattern { preperiod, period, saltus } = proofs[m - a].0;
            assert!(column >= preperiod + b && shift % period == 0, "{rules} row {m}");
            assert_eq!(shift / period * saltus, rise as usize, "{rules} row {m}");
        }
        // Moves that are longer than the window must repeat with the shift.
        assert!(
            (width + 1..columns - shift)
                .all(|s| along.contains(&s) == along.contains(&(s + shift)))
        );
        let reached_before = |start: usize, n: usize| -> BTreeSet<u32> {
            (0..start).filter(|earlier| along.contains(&(n - earlier))).map(|it| row[it]).collect()
        };
        for n in (column + width..).take(64) {
            let [early, late] = [0, shift].map(|by| reached_before(column + by, n + by));
            if entries == Entries::Outcomes {
                assert_eq!(early.contains(&0), late.contains(&0), "{rules} row {m}");
            }
        }
        let repeats = |from: usize, period: usize| {
            let gain = i64::from(row[from + period]) - i64::from(row[from]);
            let holds = (from..columns - period)
                .all(|n| i64::from(row[n]) + gain == i64::from(row[n + period]));
            holds.then_some(gain)
        };
        let &Pattern { preperiod, period, saltus } = pattern;
        assert_eq!(repeats(preperiod, period), Some(saltus as i64), "{rules} row {m}");
        assert!(preperiod == 0 || repeats(preperiod - 1, period).is_none(), "{rules} row {m}");
        assert!(
            (1..period).all(|shorter| repeats(preperiod, shorter).is_none()),
            "{rules} row {m}"
        );
        check_reached(&row, &along, proof);
    }
    proofs.len()
}

/// The sets of an additive certificate hold what the last column of each residue reaches by the
/// moves that go on repeating.
fn check_reached(row: &[u32], along: &BTreeSet<usize>, proof: &Certificate) {
    let Some(reached) = &proof.reached else { return };
    let (period, width) = (reached.above.len(), proof.window.len());
    for (shift, rise) in [(0, 0), (proof.shift, reached.rise)] {
        let end = proof.column + shift + width;
        for n in end.saturating_sub(period)..end {
            let claimed = reached.above[n % period].iter().map(|value| value + rise);
            let claimed: BTreeSet<u32> = (0..reached.floor + rise).chain(claimed).collect();
            let by = |takes: std::ops::RangeFrom<usize>| -> BTreeSet<u32> {
                along.range(takes).take_while(|&&s| s <= n).map(|s| row[n - s]).collect()
            };
            assert!(by(width + 1..).is_subset(&claimed) && claimed.is_subset(&by(1..)));
        }
    }
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn certificates_pass_the_slow_checker(
        rules in prop_oneof![any_rules(FINITE, 3), any_rules(PERIODIC, 2)],
        entries in prop::sample::select(&[Entries::Values, Entries::Outcomes][..]),
    ) {
        check(entries, &rules, 7);
    }

    #[test]
    fn whole_grids_are_as_alike_as_is_proved(left in any_rules(FINITE, 2), m in 0..9usize, n in 1..9usize) {
        let right = Rules { also: format!("({m},{n}) {}", left.also).parse().unwrap(), ..left.clone() };
        let likeness = Work::to_the_end(|work| Likeness::of(&left, &right, work));
        let [one, other] = [&left, &right].map(|rules| definition::values(rules, 60, 200));
        let seen = itertools::iproduct!(0..60, 0..200).find(|&(m, n)| one[m][n] != other[m][n]);
        prop_assert_eq!(likeness.first_difference().map(|cell| (cell.m, cell.n)), seen);
    }

    #[test]
    fn equivalence_of_periodic_sets_follows_the_definition(
        [left, right] in [(); 2].map(|()| prop::sample::select(PERIODIC)),
        late in 1..120usize,
    ) {
        let (left, right) = (set(left), set(right).toggled(late));
        let verdict = Work::to_the_end(|work| Equivalence::of(&left, &right, 1, ProofBudget::SMALL, work));
        let [one, other] = [&left, &right].map(|set| pile_by_definition(set, 900));
        let seen = (0..900).find(|&n| one[n] != other[n]);
        prop_assert_eq!(verdict.first_difference(), seen);
    }
}

#[test]
fn each_kind_of_certificate_is_found_and_checked() {
    for text in ["N", "2N", "N - {1}", "N misère", "N also (1,2), (2,1)", "{1,2} also (2,3) misère"]
    {
        assert_eq!(check(Entries::Values, &rules(text), 4), 4, "{text}");
        assert_eq!(check(Entries::Outcomes, &rules(text), 12), 12, "{text}");
    }
}

#[test]
fn known_outcomes_of_one_pile() {
    for (text, expected) in [("{2,4,7}", (4, 3)), ("{4,6,11,14}", (12, 17))] {
        let (pattern, _) = proofs(Entries::Outcomes, &rules(text), 1).remove(0);
        assert_eq!((pattern.preperiod, pattern.period), expected);
    }
}

#[test]
fn the_classic_game_is_proved_to_row_48() {
    let rows = json(&["wythoff", "periods", "N", "--rows", "49"])["rows"].take();
    assert!(rows.as_array().unwrap().iter().all(|row| row["proved"] == true));
    for (m, preperiod, period) in [(12, 347, 48), (21, 1252, 768), (32, 4419, 768)] {
        assert_eq!(
            ["preperiod", "period", "saltus"].map(|key| &rows[m][key]),
            [preperiod, period, period]
        );
    }
}

#[test]
fn sets_that_differ_late_are_never_proved_equivalent() {
    let verdict = |left: &str, right: &str| json(&["wythoff", "equivalence", left, right]);
    let papers = verdict("2N", "N - {1}");
    assert_eq!(papers["verdict"], "proved");
    assert_eq!([&papers["period"], &papers["saltus"]], [2, 1]);
    // Only that move reaches the pile of 0 in the first, and adding it joins two zeros in the second.
    for (left, right, n) in [("N", "N - {12000}", 12_000), ("odd", "odd | {14000}", 14_000)] {
        assert_eq!(verdict(left, right)["n"], n);
    }
}

#[test]
fn grids_that_differ_late_are_never_proved_equal() {
    let everywhere = |more: &[&str]| {
        json(&[&["wythoff", "compare", "{1,2}", "{1,2}"], more].concat())["everywhere"].take()
    };
    // The grid is (m + n) mod 3, so a move changes it exactly when it takes a multiple of 3.
    for (also, m, n) in [("(0,3000)", 0, 3000), ("(900,3)", 900, 3), ("(700,50000)", 700, 50_000)] {
        let found = everywhere(&["--also", also]);
        assert_ne!(found["verdict"], "equal");
        assert_eq!([&found["m"], &found["n"]], [m, n], "{also}");
    }
    assert_eq!(everywhere(&["--also", "(900,4), (0,3001)"])["verdict"], "equal");
    assert_eq!(everywhere(&["--also", "(9000,3)"])["verdict"], "not_known");
    assert_eq!(everywhere(&["--misere"])["verdict"], "different");
}
