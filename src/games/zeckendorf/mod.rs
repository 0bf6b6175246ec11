//! Zeckendorf decompositions and the Zeckendorf game.

pub mod engine;
pub mod numeration;
pub mod rules;

crate::explorer::tabs! {}
