//! How long games last.

mod figure;
mod panel;
mod queries;
mod setup;

pub use setup::{Lengths, Plot};
