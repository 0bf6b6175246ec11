//! Questions about whole rows and grids: their periods, and when two sets of rules agree.

pub mod addable;
mod additive;
pub mod bfile;
pub mod corollary;
pub mod difference;
pub mod equivalence;
pub mod prover;
pub mod repeating;
pub mod survey;
pub mod sweep;
