//! Reads a formula that someone proposes as a monovariant, and tries it on many moves.

pub mod candidate;
pub mod formula;
pub mod hunt;
pub mod interval;
pub mod notation;
mod residue;
mod tokens;
