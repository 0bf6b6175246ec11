//! Zeckendorf decompositions and the Zeckendorf game.

pub mod numeration;
pub mod rules;
pub mod search;
