//! Published and independently computed values.

use itertools::Itertools;
use monovariant::internal::engine::wythoff::rules::golden_pairs;
use monovariant::internal::engine::wythoff::table::Summary;

use super::arbitrary::table;

fn assert_table(rules: &str, rows: &[&str]) {
    let table = table(rules, &format!("{}x{}", rows.len(), rows[0].len()));
    assert_eq!((0..rows.len()).map(|m| table.row(m).join("")).collect_vec(), rows, "{rules}");
}

#[test]
fn the_five_tables_of_katayama_and_kubo() {
    assert_table("{1,2}", &["012012012", "120120120", "201201201"].repeat(2));
    assert_table("2N", &["00112233", "00112233", "11220044", "11220044", "22001155", "22001155"]);
    assert_table(
        "N-{1}",
        &["00112233", "00112233", "11220044", "11223004", "22031455", "22004155"],
    );
    assert_table("{1,2,3}", &["01230123", "12041204", "20153012", "34562745"]);
    // The paper prints 4 at (3,6).
    assert_table("({1,2,3},{1,2,3,5},{1,2,3})", &["01230123", "12041204", "20153012", "34562756"]);
}

#[test]
fn totals_of_larger_tables() {
    for (rules, sum, max, zeros) in [
        ("N", 2665771, 262, 125),
        ("2N", 1325208, 130, 252),
        ("N - {1}", 1689555, 162, 208),
        ("squares", 127248, 18, 2876),
        ("({1,2,3},{1,2,3,5},{1,2,3})", 65184, 9, 4800),
        ("(N,{1,3,4},odd)", 1625963, 131, 200),
    ] {
        assert_eq!(table(rules, "128x200").summary(), Summary { sum, max, zeros }, "{rules}");
    }
}

#[test]
fn the_classic_game() {
    let classic = table("N", "1024");
    assert_eq!(classic.summary().sum, 669469906);
    // OEIS A004484.
    assert_eq!(classic.row(3).take(12).collect_vec(), [3, 4, 5, 6, 2, 0, 1, 9, 10, 12, 8, 7]);
    let pairs = golden_pairs().take_while(|pair| pair.n < 1024).collect_vec();
    assert!(pairs.iter().all(|pair| classic.get(pair.m, pair.n) == Some(0)));
    assert_eq!(classic.summary().zeros, 2 * pairs.len() - 1);
}

#[test]
fn the_classic_game_at_4096() {
    assert_eq!(table("N", "4096").summary().sum, 42919217587);
}
