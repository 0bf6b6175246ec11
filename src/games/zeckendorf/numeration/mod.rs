//! Writing numbers as sums of the terms of a recurrence.

mod bounds;
pub mod fewest;
pub mod number;
mod patterns;
pub mod signature;
pub mod sum;
