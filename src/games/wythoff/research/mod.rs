//! The questions that follow the paper: periods, equivalence, comparisons and sweeps.

pub mod bfile;
pub mod compare;
pub mod corollary;
pub mod equivalence;
pub mod links;
mod marks;
pub mod panel;
pub mod periods;
pub mod prover;
pub mod repeating;
pub mod sweep;
