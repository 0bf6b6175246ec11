//! Numbers a + bφ with rational a and b, reduced modulo a large prime.
//!
//! Ranges cannot tell φ² − φ − 1 from 10⁻³⁰, since both are lost in rounding. Their residues can:
//! arithmetic on them is exact, and only one number in 4 × 10¹⁸ shares its residue with zero.

/// 5 is a square modulo this prime, so φ has a residue.
const PRIME: u64 = 4_611_686_018_427_387_751;

/// A residue is kept as a fraction, so that division needs no modular inverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Residue {
    numerator: u64,
    denominator: u64,
}

fn product(a: u64, b: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(PRIME)) as u64
}

impl Residue {
    /// This is a root of x² = x + 1 modulo the prime.
    pub const PHI: Self = Self::whole(4_055_890_081_190_244_231);

    const fn whole(number: u64) -> Self {
        Self { numerator: number % PRIME, denominator: 1 }
    }

    /// A finite float has a residue because it is a whole number times a power of two.
    pub fn of(value: f64) -> Self {
        let (mut size, mut scale) = (value.abs(), Self::whole(1));
        while size.fract() != 0.0 {
            (size, scale) = (size * 256.0, scale.over(Self::whole(256)));
        }
        while size >= 2f64.powi(63) {
            (size, scale) = (size / 256.0, scale.times(Self::whole(256)));
        }
        let size = Self::whole(size as u64).times(scale);
        if value < 0.0 { size.negated() } else { size }
    }

    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub fn negated(self) -> Self {
        Self { numerator: (PRIME - self.numerator) % PRIME, ..self }
    }

    pub fn plus(self, other: Self) -> Self {
        let numerator =
            product(self.numerator, other.denominator) + product(other.numerator, self.denominator);
        let denominator = product(self.denominator, other.denominator);
        Self { numerator: numerator % PRIME, denominator }
    }

    pub fn times(self, other: Self) -> Self {
        Self {
            numerator: product(self.numerator, other.numerator),
            denominator: product(self.denominator, other.denominator),
        }
    }

    pub fn over(self, other: Self) -> Self {
        self.times(Self { numerator: other.denominator, denominator: other.numerator })
    }
}
