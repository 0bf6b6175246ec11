//! Zeckendorf decompositions, and the game in which two players turn n ones into one of them.
//!
//! - `rules` defines the game, its variants and its monovariant.
//! - `search` visits every position, to find who wins and how long play lasts.
//! - `numeration` generalises the decomposition to other recurrences. The Fibonacci case is in
//!   [`fibonacci`](super::fibonacci).

pub mod numeration;
pub mod rules;
pub mod search;
