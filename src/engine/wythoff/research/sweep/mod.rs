//! Asks the same questions of a whole family of rules.

pub mod family;
pub mod finding;
pub mod run;
