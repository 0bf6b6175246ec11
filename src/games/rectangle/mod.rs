//! The rectangle game.

pub mod rules;
pub mod solver;

crate::explorer::tabs! {}
