//! Tests of restricted Wythoff's Nim.

mod arbitrary;
mod board;
mod command;
mod known;
mod methods;
mod piles;
mod research;
mod sets;
mod window;
