//! The period of each row: proved when S2 is finite, observed when it is not.

mod additive;
pub mod survey;
