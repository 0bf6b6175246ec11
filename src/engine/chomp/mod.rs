//! Chomp, in which two players eat a bar and avoid its poisoned square.
//!
//! - `rules` defines a bar and a bite.
//! - `solver` decides who wins from every position inside a rectangle.

pub mod rules;
pub mod solver;
