//! The rectangle game, in which two players break a bar into squares.
//!
//! - `rules` defines pieces and breaks, and says why counting the pieces decides the game.
//! - `solver` finds the same winner by search, as a check on that argument.

pub mod rules;
pub mod solver;
