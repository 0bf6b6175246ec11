//! Restricted Wythoff's Nim, after Katayama and Kubo: two players take tokens from two piles, and
//! three sets say how many may be taken. Throughout, a *take* is a number of tokens removed.
//!
//! - `rules` defines the game and its Grundy values g(m, n).
//! - `rays` holds the moves of the neighbouring games, which take unequally from the two piles.
//! - `sets` reads and writes the sets of moves, which may be infinite.
//! - `table` computes a grid of Grundy values, or of outcomes alone.
//! - `pile` is the game on one pile, and on several independent piles.
//! - `research` proves periods and compares rules.
//! - `repeating` finds the least period of a set or of a row.

pub mod pile;
pub mod rays;
pub mod repeating;
pub mod research;
pub mod rules;
pub mod sets;
pub mod table;
