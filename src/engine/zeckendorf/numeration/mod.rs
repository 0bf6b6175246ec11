//! Writing numbers as sums of the terms of a recurrence.

pub mod budget;
pub mod fewest;
pub mod number;
mod patterns;
pub mod signature;
pub mod smooth;
pub mod sum;
