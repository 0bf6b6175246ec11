//! The rectangle game.

pub mod rules;
pub mod solver;
