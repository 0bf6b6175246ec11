//! Writes numbers as sums of the terms of a recurrence.
//!
//! - `signature` defines a recurrence and its legal decompositions.
//! - `fewest` searches for the shortest sum, within a `budget`. `patterns` and `smooth`
//!   prune that search.
//! - `number` and `sum` read a number and a sum of Fibonacci numbers from text.

pub mod budget;
pub mod fewest;
pub mod number;
mod patterns;
pub mod signature;
pub mod smooth;
pub mod sum;
