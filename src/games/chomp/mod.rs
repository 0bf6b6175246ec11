//! Chomp.

pub mod rules;
pub mod solver;
