//! Every position and move of a small game.

mod figure;
mod map;
mod panel;
mod setup;

pub use map::MAX_N;
pub use setup::{Graph, Setup};
