//! Questions about whole rows and grids: their periods, and when two sets of rules agree. "The
//! paper" is Katayama and Kubo's, and its theorems keep their numbers.
//!
//! - `prover` proves that a row repeats when S2 is finite.
//! - `additive` observes patterns where nothing is proved, and `survey` reports either kind.
//! - `corollary` asks whether the whole grid repeats from its first column.
//! - `equivalence` and `addable` compare sets on one pile, and `difference` compares grids.
//! - `sweep` asks these questions of a whole family of rules.
//! - `bfile` lists a row's terms for the OEIS.

pub mod addable;
mod additive;
pub mod bfile;
pub mod corollary;
pub mod difference;
pub mod equivalence;
pub mod prover;
mod recurrence;
pub mod survey;
pub mod sweep;
