//! Conway's soldiers and their variants, with the weight that limits how far they can go.

pub mod kind;
pub mod lattice;
pub mod reachability;
pub mod rules;
pub mod solver;
mod tribonacci;
pub mod weight;
