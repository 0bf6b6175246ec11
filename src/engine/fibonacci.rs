//! Fibonacci numbers, indexed so that F₁ = 1 and F₂ = 2, and Zeckendorf decompositions.
//!
//! Every positive integer is, in exactly one way, a sum of Fibonacci numbers of which no two are
//! equal or neighbours. Taking the largest that fits, again and again, finds it.

use num_bigint::BigUint;
use num_traits::{One, Zero};

/// The sequence runs 1, 2, 3, 5, 8, … from index 1, and has 1 at index 0.
pub fn fibonacci(index: usize) -> BigUint {
    // These are the doubling formulas, for the usual numbering 0, 1, 1, 2, …, which is one ahead.
    let (mut low, mut high) = (BigUint::zero(), BigUint::one());
    for bit in (0..usize::BITS - index.leading_zeros()).rev() {
        let even = &low * (&high * 2u32 - &low);
        let odd = &low * &low + &high * &high;
        (low, high) = if index >> bit & 1 == 0 { (even, odd) } else { (odd.clone(), even + odd) };
    }
    high
}

/// A step takes the largest Fibonacci number that fits, and leaves a remainder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GreedyStep {
    pub index: usize,
    pub summand: BigUint,
    pub remainder: BigUint,
}

/// Lists the summands of a number's Zeckendorf decomposition, largest first. Zero has none.
///
/// It holds three numbers at a time, however many summands there are.
pub fn zeckendorf(number: &BigUint) -> impl Iterator<Item = GreedyStep> + use<> {
    // Each index adds log₂ φ ≈ 0.694 bits, so this is a little above the first summand.
    let mut index = number.bits() as usize * 1441 / 1000 + 1;
    let (mut term, mut above) = (fibonacci(index), fibonacci(index + 1));
    let mut remainder = number.clone();
    std::iter::from_fn(move || {
        if remainder.is_zero() {
            return None;
        }
        while term > remainder {
            above -= &term;
            std::mem::swap(&mut term, &mut above);
            index -= 1;
        }
        remainder -= &term;
        Some(GreedyStep { index, summand: term.clone(), remainder: remainder.clone() })
    })
}
