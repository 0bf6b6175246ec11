//! Exact numbers (a + bx + cx²)/2ᵏ, where x + x² + x³ = 1. They are the weights when every jump
//! passes over two soldiers.

use std::ops::{Add, Mul};

use num_bigint::BigInt;
use num_traits::One;

use crate::engine::golden::{Scientific, leading_bits};

/// This is the real root of x + x² + x³ = 1.
pub const ROOT: f64 = 0.543_689_012_692_076_4;

#[derive(Clone, Debug)]
pub struct Tribonacci {
    pub coefficients: [BigInt; 3],
    pub halvings: u32,
}

impl Tribonacci {
    /// Reduces the number to lowest terms.
    pub fn new(coefficients: [impl Into<BigInt>; 3], halvings: u32) -> Self {
        let coefficients: [BigInt; 3] = coefficients.map(Into::into);
        let twos = coefficients.iter().filter_map(BigInt::trailing_zeros);
        let common = twos.fold(u64::from(halvings), u64::min) as u32;
        Self { coefficients: coefficients.map(|term| term >> common), halvings: halvings - common }
    }

    pub fn approximate(&self) -> Scientific {
        let [a, b, c] = &self.coefficients;
        let ([p, q, r], shift) = leading_bits([a, b, c]);
        let halvings = i64::from(self.halvings);
        let direct = p + q * ROOT + r * ROOT * ROOT;
        if direct.abs() >= 0.1 * (p.abs() + q.abs() + r.abs()) {
            return Scientific::new(direct, shift - halvings);
        }
        // The terms cancel, so divide the norm by the two complex conjugates, which do not.
        let [d, e, f] = &times_x(&self.coefficients);
        let [g, h, i] = &times_x(&[d.clone(), e.clone(), f.clone()]);
        let norm = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
        let ([norm], norm_shift) = leading_bits([&norm]);
        let (sum, product) = (-1.0 - ROOT, 1.0 / ROOT);
        let (constant, linear) = (p - r * product, q + r * sum);
        let conjugates = constant * constant + constant * linear * sum + linear * linear * product;
        Scientific::new(norm / conjugates, norm_shift - 2 * shift - halvings)
    }
}

fn times_x([a, b, c]: &[BigInt; 3]) -> [BigInt; 3] {
    [c.clone(), a - c, b - c]
}

fn product(one: &Tribonacci, other: &Tribonacci) -> Tribonacci {
    let [a, b, c] = &other.coefficients;
    let once = times_x(&one.coefficients);
    let twice = times_x(&once);
    let term = |index: usize| a * &one.coefficients[index] + b * &once[index] + c * &twice[index];
    Tribonacci::new([0, 1, 2].map(term), one.halvings + other.halvings)
}

impl From<i64> for Tribonacci {
    fn from(integer: i64) -> Self {
        Self::new([integer, 0, 0], 0)
    }
}

impl Add for Tribonacci {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let halvings = self.halvings.max(other.halvings);
        let term = |of: &Self, index: usize| &of.coefficients[index] << (halvings - of.halvings);
        Self::new([0, 1, 2].map(|index| term(&self, index) + term(&other, index)), halvings)
    }
}

impl Mul for Tribonacci {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        product(&self, &other)
    }
}

impl One for Tribonacci {
    fn one() -> Self {
        Self::from(1)
    }
}
