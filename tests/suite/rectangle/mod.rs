//! The rectangle game.

mod solver;
mod window;
