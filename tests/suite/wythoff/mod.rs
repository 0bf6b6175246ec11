//! Tests of restricted Wythoff's Nim.

mod arbitrary;
mod command;
pub mod definition;
mod files;
mod further;
mod known;
mod methods;
mod piles;
mod research;
mod sets;
mod window;
