//! Questions about whole rows and grids: their periods, and when two sets of rules agree. "The
//! paper" is Katayama and Kubo's, and its theorems keep their numbers.
//!
//! - `prover` proves that a row repeats when S2 is finite, and `additive` that it repeats with a gain
//!   when S2 is eventually periodic. Both work from `row_moves`, within a `budget`.
//! - `pattern` observes repeats where nothing is proved, and `survey` reports either kind.
//! - `corollary` asks whether the whole grid repeats from its first column.
//! - `equivalence` and `addable` compare sets on one pile, and `difference` compares grids.
//! - `sweep` asks these questions of a whole family of rules.
//! - `bfile` lists a row's terms for the OEIS.

pub mod addable;
pub mod additive;
pub mod bfile;
pub mod budget;
pub mod corollary;
pub mod difference;
pub mod equivalence;
pub mod pattern;
pub mod prover;
mod recurrence;
mod row_moves;
pub mod survey;
pub mod sweep;
