//! Asks the same questions of a whole family of rules.
//!
//! `family` numbers the triples of sets, `finding` studies one of them, and `run` shares the
//! work among threads.

pub mod family;
pub mod finding;
pub mod run;
