//! Grundy tables beside the textbook method: one mex per cell over every legal move.

use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::{Cancelled, Work};
use monovariant::internal::engine::wythoff::rules::Rules;
use monovariant::internal::engine::wythoff::table::{Entries, Table, textbook};

use crate::measure::{Measured, measure, report_memory, report_ratio};

type Method = fn(&Rules, Size, &Work) -> Result<Table, Cancelled>;

fn timed(method: Method, rules: &str, side: usize) -> Measured<Table> {
    let rules = rules.parse().unwrap();
    measure(|| Work::to_the_end(|work| method(&rules, Size::square(side), work)))
}

/// Both methods on one table, which they must agree on.
fn race(rules: &str, side: usize, target: f64) -> [Measured<Table>; 2] {
    let (ours, baseline) = (timed(Table::compute, rules, side), timed(textbook, rules, side));
    assert!(ours.result == baseline.result, "{rules} differs from the textbook");
    report_ratio(&format!("{rules} at {side}²"), ours.time, baseline.time, target);
    [ours, baseline]
}

pub fn run() {
    let [_, classic] = race("N", 1024, 100.0);
    for rules in ["N", "2N", "N - {1}"] {
        let ours = timed(Table::compute, rules, 8192);
        let case = format!("{rules} at 8192²");
        report_ratio(&format!("{case}, beside N at 1024²"), ours.time, classic.time, 1.0);
        report_memory(&case, &ours, 400.0);
    }
    let [finite, finite_textbook] = race("({1,2,3},{1,2,3,5},{1,2,3})", 8192, 12.0);
    report_memory("the same", &finite, 100.0);
    race("primes", 2048, 10.0);
    race("N also (1,2), (2,1)", 1024, 50.0);
    race("N also (1,2)N, (2,1)N", 1024, 10.0);
    race("{} also (1,3), (4,2), (2,0)", 8192, 10.0);
    let outcomes: Method = |rules, size, work| Table::of(Entries::Outcomes, rules, size, work);
    for rules in ["N", "({1,2,3},{1,2,3,5},{1,2,3})", "{} also (1,3), (4,2), (2,0)"] {
        let (ours, case) =
            (timed(outcomes, rules, 32_768), format!("Outcomes of {rules} at 32768²"));
        let beside = format!("{case}, beside the finite table at 8192²");
        report_ratio(&beside, ours.time, finite_textbook.time, 1.0);
        report_memory(&case, &ours, 200.0);
    }
}
