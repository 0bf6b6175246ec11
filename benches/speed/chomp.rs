//! Chomp's solver beside a memoised depth-first search with a hash map.

#[path = "../../tests/suite/chomp/reference.rs"]
mod reference;

use std::hint::black_box;

use monovariant::internal::engine::chomp::rules::Bar;
use monovariant::internal::engine::chomp::solver::Solvable;
use monovariant::internal::engine::size::Size;
use monovariant::internal::engine::work::Work;

use crate::measure::{measure, report_memory, report_ratio};

/// From nothing: every table is built inside the timed call.
fn winning_moves(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let size = black_box(Size::new(rows, columns));
    let solution = Work::to_the_end(|work| Solvable::within(size, 2200).unwrap().solve(work));
    let bites = solution.winning_bites(&Bar::whole(size).unwrap()).unwrap();
    bites.into_iter().map(Into::into).collect()
}

pub fn run() {
    let ours = measure(|| winning_moves(11, 12));
    let rows = std::array::from_fn(|row| if row < 11 { 12 } else { 0 });
    let baseline = measure(|| reference::Search::default().winning_moves(rows));
    assert_eq!(ours.result, baseline.result);
    report_ratio("11×12, all winning moves", ours.time, baseline.time, 300.0);

    let largest = measure(|| winning_moves(16, 17));
    assert_eq!(largest.result, [(8, 5)]);
    report_memory("16×17, all winning moves", &largest, 256.0);

    let long = measure(|| winning_moves(10, 42));
    assert_eq!(long.result.len(), 3);
    report_ratio("10×42, beside 40 times the baseline's 11×12", long.time, 40 * baseline.time, 1.0);
    report_memory("10×42, all winning moves", &long, 2200.0);
}
