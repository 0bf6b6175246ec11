//! Every position and move of a small game.

mod figure;
mod map;
mod panel;
mod setup;

pub use map::LIMIT;
pub use setup::{Graph, Setup};
