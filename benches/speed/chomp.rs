//! Chomp's solver beside a memoised depth-first search with a hash map.

#[path = "../../tests/suite/chomp/reference.rs"]
mod reference;

use std::hint::black_box;

use monovariant::internal::engine::chomp::rules::Bar;
use monovariant::internal::engine::chomp::solver::Solvable;
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;

use crate::measure::{Measured, measure, report_memory, report_ratio};

/// From nothing: every table is built inside the timed call.
fn timed(rows: usize, columns: usize) -> Measured<Vec<(usize, usize)>> {
    let size = Size::new(rows, columns);
    let solvable = Solvable::within(size, 2200).unwrap();
    measure(|| {
        let solution = Work::to_the_end(|work| black_box(solvable).solve(work));
        let bites = solution.winning_bites(&Bar::whole(size).unwrap()).unwrap();
        bites.into_iter().map(Into::into).collect()
    })
}

pub fn run() {
    let ours = timed(11, 12);
    let rows = std::array::from_fn(|row| if row < 11 { 12 } else { 0 });
    let baseline = measure(|| reference::Search::default().winning_moves(rows));
    assert_eq!(ours.result, baseline.result);
    report_ratio("11×12, all winning moves", ours.time, baseline.time, 300.0);

    let largest = timed(16, 17);
    assert_eq!(largest.result, [(8, 5)]);
    report_memory("16×17, all winning moves", &largest, 256.0);

    let long = timed(10, 42);
    assert_eq!(long.result.len(), 3);
    report_ratio("10×42, beside 40 times the baseline's 11×12", long.time, 40 * baseline.time, 1.0);
    report_memory("10×42, all winning moves", &long, 2200.0);
}
