//! Chomp.

mod reference;
mod solver;
mod window;
