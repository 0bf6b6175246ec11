//! Asks the same questions of a whole family of rules.
//!
//! `family` numbers the triples of sets, or the members of a `parametric` family. `finding` studies
//! one of them, and `run` shares the work among threads.

pub mod family;
pub mod finding;
pub mod parametric;
pub mod run;
