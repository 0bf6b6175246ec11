//! Tests of restricted Wythoff's Nim.

mod arbitrary;
mod command;
mod files;
mod known;
mod methods;
mod piles;
mod research;
mod sets;
mod window;
