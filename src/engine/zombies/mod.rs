//! Bootstrap percolation on a grid, with the perimeter as its monovariant.

pub mod board;
pub mod history;
pub mod minimal;
pub mod outbreak;
pub mod rules;
pub mod threshold;
mod tile;
