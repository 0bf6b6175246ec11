//! Reads a formula that someone proposes as a monovariant, and tries it on many moves.
//!
//! - `tokens` splits the text, `notation` settles how it groups, and `formula` evaluates it.
//! - `interval` and `residue` are the arithmetic, in which rounding never passes for a change.
//! - `candidate` applies a formula to a position or a move.
//! - `hunt` looks for moves that refute it.

pub mod candidate;
pub mod formula;
pub mod hunt;
pub mod interval;
pub mod notation;
mod residue;
mod tokens;
