//! Chomp.

mod reference;
mod solver;
