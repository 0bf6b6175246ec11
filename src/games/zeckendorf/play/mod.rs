//! The game itself, between people and computers.

mod adviser;
mod figure;
mod invent;
mod panel;
mod setup;

pub use setup::{Play, Setup};
