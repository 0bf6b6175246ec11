//! Conway's monovariant.
//!
//! A soldier d steps from the target weighs x^d. The base x is chosen so that the best jump, the
//! one straight at the target, keeps the sum; every other jump lowers it. A soldier on the target
//! weighs 1, so an army lighter than that never gets there.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::{Add, Mul};

use num_bigint::BigInt;
use num_traits::{One, pow};

use super::lattice::{Cell, Lattice};
use super::rules::{Jump, Over, Position, Removal, Rules};
use super::tribonacci::{self, Tribonacci};
use crate::engine::golden::{Golden, PHI, Scientific, combination};
use crate::engine::text::SUPERSCRIPT_DIGITS;

/// The base is the x that makes the best jump keep the sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// When a jump can pass over one soldier, x + x² = 1, so x = φ − 1.
    Golden,
    /// When every jump passes over two soldiers, x + x² + x³ = 1.
    Tribonacci,
}

impl Base {
    pub fn of(rules: Rules) -> Self {
        if rules.over == Over::Two { Self::Tribonacci } else { Self::Golden }
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Golden => PHI - 1.0,
            Self::Tribonacci => tribonacci::ROOT,
        }
    }
}

/// This is a sum of powers of x, with x left open. It may include a full army's infinite series.
#[derive(Clone, Debug, Default)]
pub struct Sum {
    /// The series depends on the lattice, and on the level of the target above the army.
    full_army: Option<(Lattice, u32)>,
    multiples: BTreeMap<u32, i64>,
}

impl Sum {
    /// Weighs the full army for a target that is `level` rows above it.
    pub fn full_army(lattice: Lattice, level: u32) -> Self {
        Self { full_army: Some((lattice, level)), multiples: BTreeMap::new() }
    }

    /// The target must be above the line.
    pub fn of_position(lattice: Lattice, target: Cell, position: &Position) -> Self {
        let full_army = position.is_infinite().then_some((lattice, target.height.unsigned_abs()));
        let distance = |cell| lattice.distance(cell, target);
        Self { full_army, ..Self::default() }
            .with(1, position.extras().map(distance))
            .with(-1, position.gaps().map(distance))
    }

    /// Returns what a jump adds to the weight.
    pub fn of_jump(lattice: Lattice, target: Cell, jump: Jump) -> Self {
        let distance = |cell| lattice.distance(cell, target);
        Self::default().with(1, [distance(jump.to)]).with(-1, jump.vacated().map(distance))
    }

    /// Adds `times` × x^d for each d.
    pub fn with(mut self, times: i64, distances: impl IntoIterator<Item = u32>) -> Self {
        for distance in distances {
            *self.multiples.entry(distance).or_default() += times;
        }
        self
    }

    /// Evaluates the sum in floats, for any x between 0 and 1.
    pub fn at(&self, x: f64) -> f64 {
        self.evaluate(x, 1.0 / (1.0 - x), |integer| integer as f64)
    }

    pub fn exactly(&self, base: Base) -> Weight {
        Weight(match base {
            Base::Golden => Exact::Golden(self.golden()),
            Base::Tribonacci => Exact::Tribonacci(self.tribonacci()),
        })
    }

    fn golden(&self) -> Golden {
        self.evaluate(Golden::new(-1, 1), Golden::new(1, 1), From::from)
    }

    fn tribonacci(&self) -> Tribonacci {
        self.evaluate(Tribonacci::new([0, 1, 0], 0), Tribonacci::new([3, 2, 1], 1), From::from)
    }

    /// `series` is 1 + x + x² + … = 1/(1 − x).
    fn evaluate<N>(&self, x: N, series: N, integer: impl Fn(i64) -> N) -> N
    where
        N: Clone + One + Add<Output = N> + Mul<Output = N>,
    {
        let power = |exponent: u32| pow(x.clone(), exponent as usize);
        let mut terms = self.multiples.iter().rev().peekable();
        let mut total = integer(0);
        while let Some((&distance, &times)) = terms.next() {
            let nearer = terms.peek().map_or(0, |&(&nearer, _)| nearer);
            total = (total + integer(times)) * power(distance - nearer);
        }
        let Some((lattice, level)) = self.full_army else { return total };
        // A line of cells weighs 1 + 2x + 2x² + …, in units of its heaviest cell.
        let line = (N::one() + x.clone()) * series.clone();
        // In a row n steps below the target, each slant gives n more cells the greatest weight.
        let slants = integer(lattice.variant().slants() as i64);
        let plateaus = slants * (integer(level.into()) + x.clone() * series.clone());
        total + power(level) * series * (pow(line, lattice.dimensions() - 1) + plateaus)
    }
}

/// A weight is the exact value of a [`Sum`] at one of the two bases.
#[derive(Clone, Debug)]
pub struct Weight(Exact);

#[derive(Clone, Debug)]
enum Exact {
    Golden(Golden),
    Tribonacci(Tribonacci),
}

impl Weight {
    pub fn approximate(&self) -> Scientific {
        match &self.0 {
            Exact::Golden(number) => number.approximate(),
            Exact::Tribonacci(number) => number.approximate(),
        }
    }

    pub fn plus(&self, sum: &Sum) -> Self {
        Self(match self.0.clone() {
            Exact::Golden(number) => Exact::Golden(number + sum.golden()),
            Exact::Tribonacci(number) => Exact::Tribonacci(number + sum.tribonacci()),
        })
    }

    /// Subtracts 1, the weight of a soldier on the target.
    fn surplus(&self) -> Self {
        self.plus(&Sum::default().with(-1, [0]))
    }

    pub fn against_one(&self) -> Ordering {
        self.surplus().approximate().sign()
    }

    /// Writes six decimals, except that a weight which is not 0 or 1 never reads as 0 or 1.
    pub fn decimal(&self) -> String {
        let surplus = self.surplus().approximate();
        if surplus.sign().is_ne() && surplus.to_f64().abs() < 1e-6 {
            let (mantissa, exponent) = surplus.decimal(3);
            let sign = if mantissa < 0.0 { '−' } else { '+' };
            return format!("1 {sign} {:.2} × 10{}", mantissa.abs(), superscript(exponent));
        }
        rounded(self.approximate(), 6)
    }

    /// Writes a + bφ, or powers of x. Integers too long to read lose their middle digits.
    pub fn exact(&self) -> String {
        self.written(abridged)
    }

    /// Writes the same as [`Self::exact`], but with every digit.
    pub fn in_full(&self) -> String {
        self.written(BigInt::to_string)
    }

    fn written(&self, digits: fn(&BigInt) -> String) -> String {
        match &self.0 {
            Exact::Golden(Golden { a, b }) => combination([(a, ""), (b, "φ")], digits),
            Exact::Tribonacci(Tribonacci { coefficients, halvings }) => {
                let sum = combination(coefficients.iter().zip(["", "x", "x²"]), digits);
                match halvings {
                    0 => sum,
                    _ => format!("({sum})/{}", BigInt::one() << *halvings),
                }
            }
        }
    }
}

/// Writes `places` decimals, or that many digits and a power of ten if the number is tiny or huge.
pub fn rounded(number: Scientific, places: u8) -> String {
    let (mantissa, exponent) = number.decimal(places);
    let places = usize::from(places);
    let text = if (-2..6).contains(&exponent) {
        format!("{:.places$}", number.to_f64())
    } else {
        format!("{mantissa:.0$} × 10{1}", places.saturating_sub(1), superscript(exponent))
    };
    text.replace('-', "−")
}

pub fn superscript(exponent: i64) -> String {
    let raised = |symbol: char| {
        symbol.to_digit(10).map_or('⁻', |digit| SUPERSCRIPT_DIGITS[digit as usize])
    };
    exponent.to_string().chars().map(raised).collect()
}

fn abridged(integer: &BigInt) -> String {
    let digits = integer.to_string();
    match digits.len() {
        ..=18 => digits,
        length => format!("{}…{} [{length} digits]", &digits[..3], &digits[length - 3..]),
    }
}

/// Finds the lowest level at which the full army weighs 1 or less, and so the lowest that the
/// weight argument rules out. There is none if jumped soldiers may stay, as the weight can rise.
pub fn first_level_ruled_out(rules: Rules) -> Option<u32> {
    if rules.removal == Removal::Optional {
        return None;
    }
    let heavy_enough = |&level: &u32| {
        Sum::full_army(rules.lattice, level).exactly(Base::of(rules)).against_one().is_gt()
    };
    let levels: Vec<u32> = (1..3 * rules.lattice.dimensions() as u32 + 10).collect();
    Some(levels.partition_point(heavy_enough) as u32 + 1)
}
