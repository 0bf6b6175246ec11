//! The rectangle game, in which two players break a bar into squares.

pub mod rules;
pub mod solver;
