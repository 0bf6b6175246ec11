//! Zombies spread over a grid, in the process known as bootstrap percolation. The perimeter of the
//! infected region is its monovariant.
//!
//! - `rules` defines the spread and gives the perimeter argument.
//! - `board` stores the cells, 64 to a `tile`.
//! - `outbreak` runs the spread, and `history` remembers every step of it.
//! - `minimal` lists the smallest sets of zombies that take a square board.
//! - `threshold` estimates the chance that a random board is taken.

pub mod board;
pub mod history;
pub mod minimal;
pub mod outbreak;
pub mod rules;
pub mod search;
pub mod threshold;
mod tile;
