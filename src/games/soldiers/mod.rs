//! Conway's soldiers and their generalisations.

pub mod lattice;
pub mod rules;
pub mod solver;
mod tribonacci;
pub mod verdict;
pub mod weight;

crate::explorer::tabs! {}
