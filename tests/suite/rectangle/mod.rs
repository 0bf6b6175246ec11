//! The rectangle game.

mod solver;
