//! Exact numbers a + bφ, where φ is the golden ratio and a and b are integers of any size.
//!
//! Small powers of φ have huge a and b of opposite signs, so a + bφ in floats is all rounding
//! error. Signs and decimals therefore come from the norm, an integer, where that would happen.

use std::cmp::Ordering;
use std::ops::{Add, Mul};

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

pub const PHI: f64 = 1.618_033_988_749_895;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Golden {
    pub a: BigInt,
    pub b: BigInt,
}

impl Golden {
    pub fn new(a: impl Into<BigInt>, b: impl Into<BigInt>) -> Self {
        Self { a: a.into(), b: b.into() }
    }

    /// Finds the value to about 15 significant digits, however large or small it is.
    pub fn approximate(&self) -> Scientific {
        let ([a, b], shift) = leading_bits([&self.a, &self.b]);
        if self.a.is_negative() == self.b.is_negative() {
            return Scientific::new(a + b * PHI, shift);
        }
        let norm = &self.a * (&self.a + &self.b) - &self.b * &self.b;
        let ([norm], norm_shift) = leading_bits([&norm]);
        let conjugate = a + b * (1.0 - PHI);
        Scientific::new(norm / conjugate, norm_shift - shift)
    }
}

impl From<i64> for Golden {
    fn from(integer: i64) -> Self {
        Self::new(integer, 0)
    }
}

impl Add for Golden {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { a: self.a + other.a, b: self.b + other.b }
    }
}

impl Mul for Golden {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        // The product reduces to this because φ² = 1 + φ.
        let squares = &self.b * &other.b;
        Self { a: &self.a * &other.a + &squares, b: self.a * other.b + self.b * other.a + squares }
    }
}

impl One for Golden {
    fn one() -> Self {
        Self::from(1)
    }
}

/// Writes a sum of multiples of symbols as people do, leaving out zero terms and coefficients of 1.
pub fn combination<'a>(
    terms: impl IntoIterator<Item = (&'a BigInt, &'a str)>,
    digits: impl Fn(&BigInt) -> String,
) -> String {
    let mut text = String::new();
    for (coefficient, symbol) in terms.into_iter().filter(|(number, _)| !number.is_zero()) {
        text += match (text.is_empty(), coefficient.is_negative()) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if symbol.is_empty() || !coefficient.magnitude().is_one() {
            text += &digits(&coefficient.abs());
        }
        text += symbol;
    }
    if text.is_empty() { "0".to_owned() } else { text }
}

/// Divides the integers by one power of two to fit floats, and also returns its exponent.
pub fn leading_bits<const N: usize>(integers: [&BigInt; N]) -> ([f64; N], i64) {
    let shift =
        integers.iter().map(|integer| integer.bits()).max().unwrap_or(0).saturating_sub(100);
    (integers.map(|integer| (integer >> shift).to_f64().unwrap_or_default()), shift as i64)
}

/// This is the number `factor` × 2^`power_of_two`, which unlike a float never overflows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scientific {
    factor: f64,
    power_of_two: i64,
}

impl Scientific {
    pub fn new(factor: f64, power_of_two: i64) -> Self {
        Self { factor, power_of_two }
    }

    pub fn sign(self) -> Ordering {
        self.factor.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
    }

    /// Outside the range of floats, the result is zero or infinite.
    pub fn to_f64(self) -> f64 {
        libm::scalbn(self.factor, self.power_of_two.clamp(-5000, 5000) as i32)
    }

    /// Writes the value as m × 10^e with 1 ≤ |m| < 10, and returns (m, e) with m rounded to
    /// `digits` digits.
    pub fn decimal(self, digits: u8) -> (f64, i64) {
        if self.sign().is_eq() {
            return (0.0, 0);
        }
        let logarithm =
            self.factor.abs().log10() + self.power_of_two as f64 * std::f64::consts::LOG10_2;
        let (exponent, unit) = (logarithm.floor(), 10f64.powi(i32::from(digits) - 1));
        let mantissa = (10f64.powf(logarithm - exponent) * unit).round() / unit;
        let (mantissa, carry) = if mantissa >= 10.0 { (1.0, 1) } else { (mantissa, 0) };
        (mantissa.copysign(self.factor), exponent as i64 + carry)
    }
}
