//! Interval arithmetic, in which a real number is a range of floats that is sure to hold it.
//!
//! Every operation rounds outwards, and only when it was inexact, so whole-number formulas stay
//! exact. A value that may not exist, or is too large, is undefined and spoils all that uses it.

use std::f64::consts;
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::str::FromStr;

use super::residue::Residue;

/// Below this, the remainders that show whether a result is exact can underflow.
const TINY: f64 = 1e-290;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interval {
    low: f64,
    high: f64,
    /// This is the true value's residue. It is kept where rounding has widened the range and only
    /// arithmetic led to it.
    residue: Option<Residue>,
}

impl Interval {
    pub const UNDEFINED: Self = Self { low: f64::NAN, high: f64::NAN, residue: None };
    pub const ZERO: Self = Self::exact(0.0);
    pub const ONE: Self = Self::exact(1.0);
    pub const PI: Self = Self::around(consts::PI);
    pub const E: Self = Self::around(consts::E);
    pub const PHI: Self =
        Self { residue: Some(Residue::PHI), ..Self::around(consts::GOLDEN_RATIO) };

    pub const fn exact(value: f64) -> Self {
        Self::between(value, value)
    }

    /// Returns a range that reaches two floats to each side of `value`.
    pub const fn around(value: f64) -> Self {
        Self::between(value.next_down().next_down(), value.next_up().next_up())
    }

    const fn between(low: f64, high: f64) -> Self {
        if low.is_finite() && high.is_finite() {
            Self { low, high, residue: None }
        } else {
            Self::UNDEFINED
        }
    }

    /// `value` is a rounded result, and `error` has the sign of the true result minus it.
    fn rounded(value: f64, error: f64) -> Self {
        Self::between(
            if error >= 0.0 { value } else { value.next_down() },
            if error <= 0.0 { value } else { value.next_up() },
        )
    }

    /// Returns the least and greatest values, unless the number is undefined.
    pub fn bounds(self) -> Option<(f64, f64)> {
        (!self.low.is_nan()).then_some((self.low, self.high))
    }

    pub fn middle(self) -> Option<f64> {
        self.bounds().map(|(low, high)| low.midpoint(high))
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    fn residue(self) -> Option<Residue> {
        if self.is_exact() { Some(Residue::of(self.low)) } else { self.residue }
    }

    /// Gives this range the residue that `operation` makes of the residues of its operands.
    fn with_residue(self, [a, b]: [Self; 2], operation: fn(Residue, Residue) -> Residue) -> Self {
        if self.low < self.high {
            Self { residue: a.residue().zip(b.residue()).map(|(a, b)| operation(a, b)), ..self }
        } else {
            self
        }
    }

    /// Returns `None` where rounding hides the answer, as it can after a root, logarithm or floor.
    pub fn is_zero(self) -> Option<bool> {
        self.bounds()?;
        if self.holds_zero() { self.residue().map(Residue::is_zero) } else { Some(false) }
    }

    fn holds_zero(self) -> bool {
        self.low <= 0.0 && 0.0 <= self.high
    }

    fn whole_number(self) -> Option<i32> {
        let number = self.low as i32;
        (self == Self::exact(number.into())).then_some(number)
    }

    /// Applies a function that never decreases, so that only the two ends matter.
    fn apply_increasing(self, function: impl Fn(f64) -> Self) -> Self {
        Self::between(function(self.low).low, function(self.high).high)
    }

    /// Applies a function whose extremes lie at the ends of its arguments' ranges.
    fn apply_at_ends(self, other: Self, function: impl Fn(f64, f64) -> Self) -> Self {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for a in [self.low, self.high] {
            for b in [other.low, other.high] {
                match function(a, b).bounds() {
                    Some(end) if !a.is_nan() && !b.is_nan() => {
                        (low, high) = (low.min(end.0), high.max(end.1));
                    }
                    _ => return Self::UNDEFINED,
                }
            }
        }
        Self::between(low, high)
    }

    pub fn min(self, other: Self) -> Self {
        -(-self).max(-other)
    }

    pub fn max(self, other: Self) -> Self {
        if self.low >= other.high {
            self
        } else if other.low >= self.high {
            other
        } else {
            self.apply_at_ends(other, |a, b| Self::exact(a.max(b)))
        }
    }

    pub fn abs(self) -> Self {
        self.max(-self).max(Self::ZERO)
    }

    pub fn floor(self) -> Self {
        self.apply_increasing(|value| Self::exact(value.floor()))
    }

    pub fn ceil(self) -> Self {
        -(-self).floor()
    }

    /// The result has the sign of the divisor, as in mathematics.
    pub fn modulo(self, divisor: Self) -> Self {
        self - divisor * (self / divisor).floor()
    }

    pub fn sqrt(self) -> Self {
        self.apply_increasing(|value| match value.sqrt() {
            root if value > 0.0 && value < TINY => Self::around(root),
            root => Self::rounded(root, libm::fma(-root, root, value)),
        })
    }

    // libm's exp and log are the same on every system, and err by less than one unit.
    pub fn exp(self) -> Self {
        self.apply_increasing(|value| match value {
            0.0 => Self::ONE,
            _ => Self::around(libm::exp(value)).max(Self::ZERO),
        })
    }

    pub fn ln(self) -> Self {
        self.apply_increasing(|value| {
            if value == 1.0 { Self::ZERO } else { Self::around(libm::log(value)) }
        })
    }

    /// The result is exact at powers of the base, so that its floor is too.
    pub fn log(self, base: Self) -> Self {
        let estimate = self.ln() / base.ln();
        let nearest = Self::exact(estimate.low.round());
        if self.is_exact() && base.pow(nearest) == self { nearest } else { estimate }
    }

    pub fn pow(self, exponent: Self) -> Self {
        match exponent.whole_number() {
            Some(power) if power < 0 => (Self::ONE / self).whole_power(power.unsigned_abs()),
            Some(power) => self.whole_power(power.unsigned_abs()),
            None if exponent == Self::exact(0.5) => self.sqrt(),
            None if self == Self::ZERO && exponent.low > 0.0 => Self::ZERO,
            None => (exponent * self.ln()).exp(),
        }
    }

    fn whole_power(self, power: u32) -> Self {
        match power {
            0 => self * Self::ZERO + Self::ONE,
            1 => self,
            _ => {
                let half = self.whole_power(power / 2);
                let square = half.abs().apply_at_ends(half.abs(), product);
                let square = square.with_residue([half, half], Residue::times);
                if power.is_multiple_of(2) { square } else { square * self }
            }
        }
    }
}

impl Neg for Interval {
    type Output = Self;

    fn neg(self) -> Self {
        Self { low: -self.high, high: -self.low, residue: self.residue.map(Residue::negated) }
    }
}

impl Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::between(sum(self.low, other.low).low, sum(self.high, other.high).high)
            .with_residue([self, other], Residue::plus)
    }
}

impl Sub for Interval {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }
}

impl Mul for Interval {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.apply_at_ends(other, product).with_residue([self, other], Residue::times)
    }
}

impl Div for Interval {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.holds_zero() {
            return Self::UNDEFINED;
        }
        self.apply_at_ends(other, quotient).with_residue([self, other], Residue::over)
    }
}

/// Knuth's two-sum gives the rounding error exactly.
fn sum(a: f64, b: f64) -> Interval {
    let sum = a + b;
    let from_b = sum - a;
    Interval::rounded(sum, (a - (sum - from_b)) + (b - from_b))
}

fn product(a: f64, b: f64) -> Interval {
    match a * b {
        product if product.abs() < TINY && a != 0.0 && b != 0.0 => Interval::around(product),
        product => Interval::rounded(product, libm::fma(a, b, -product)),
    }
}

fn quotient(a: f64, b: f64) -> Interval {
    match a / b {
        quotient if a.abs().min(quotient.abs()) < TINY && a != 0.0 => Interval::around(quotient),
        quotient => Interval::rounded(quotient, libm::fma(-quotient, b, a) * b.signum()),
    }
}

impl From<i64> for Interval {
    fn from(number: i64) -> Self {
        let nearest = number as f64;
        Self::rounded(nearest, (i128::from(number) - nearest as i128) as f64)
    }
}

impl From<usize> for Interval {
    fn from(number: usize) -> Self {
        i64::try_from(number).map_or(Self::around(number as f64), Self::from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a number")]
pub struct NotANumber;

/// Reads plain decimals. `0.5` is exact, and `0.1` is a range around the true tenth.
impl FromStr for Interval {
    type Err = NotANumber;

    fn from_str(text: &str) -> Result<Self, NotANumber> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let ten = Self::exact(10.0);
        let mut digits = Self::ZERO;
        for digit in whole.chars().chain(fraction.chars()) {
            digits = digits * ten + Self::exact(digit.to_digit(10).ok_or(NotANumber)?.into());
        }
        Ok(digits / ten.pow(fraction.len().into()))
    }
}
