//! Chomp, in which two players eat a bar and avoid its poisoned square.

pub mod rules;
pub mod solver;
