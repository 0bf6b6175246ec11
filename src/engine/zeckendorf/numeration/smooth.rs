//! Lower bounds for a recurrence that has roots of unity among its roots.
//!
//! Such roots add a small periodic ripple to the terms: 1, 1, 3, 5, 11, … is (2ⁱ⁺¹ ± 1)/3. Without
//! it the terms are smooth, their digits have a `DigitCap`, and few remainders occur. A sum of w
//! terms is within w ripples of the same sum of smooth terms, so the shortest smooth sum that comes
//! that close is a lower bound. It is seldom out by more than two or three.

use std::f64::consts::TAU;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::Zero;
use rustc_hash::FxHashMap;

use super::budget::{StepBudget, Stop};
use super::fewest::DigitCap;
use super::signature::{Signature, quotient};

/// A root of unity of degree at most 20 has at most this order.
const MAX_PERIOD: u32 = 66;
const MAX_SCALE: u32 = 100_000;
const UNPAYABLE: u32 = u32::MAX;

pub struct Smooth {
    /// For each i, `scale` × Hᵢ = `terms[i]` + `ripples[i]`.
    scale: u32,
    terms: Vec<BigUint>,
    ripples: Vec<i64>,
    cap: DigitCap,
    ceiling: u32,
    /// The ripples of a whole sum add up to between `lowest` and `lowest + tolerance`.
    lowest: i64,
    tolerance: BigUint,
    /// Entry i is the most that can be paid with the terms below level i.
    reach: Vec<BigUint>,
    /// Entry i is the least term from level i upwards, since the first few need not rise.
    floors: Vec<BigUint>,
    /// Entry i maps each remainder met so far to the fewest terms below level i that pay it.
    known: Vec<FxHashMap<BigUint, u32>>,
    held: usize,
}

impl Smooth {
    pub fn suits(signature: &Signature) -> bool {
        ripples(signature, DigitCap::TERMS_NEEDED).is_some()
    }

    /// Prepares bounds for sums of at most `ceiling` of the first `length` terms, where it can.
    pub fn new(
        signature: &Signature,
        length: usize,
        ceiling: u32,
        budget: &mut StepBudget,
    ) -> Result<Option<Self>, Stop> {
        let Some((scale, ripples)) = ripples(signature, length + DigitCap::TERMS_NEEDED) else {
            return Ok(None);
        };
        let terms = signature.terms().zip(&ripples).map(|(term, ripple)| {
            (BigInt::from(term * scale) - ripple).to_biguint().filter(|term| !term.is_zero())
        });
        let Some(terms) = terms.collect::<Option<Vec<_>>>() else { return Ok(None) };
        let Some(cap) = DigitCap::find(signature, &terms, budget)? else { return Ok(None) };
        let [lowest, highest] = [i64::min, i64::max]
            .map(|extreme| ripples.iter().copied().fold(0, extreme) * i64::from(ceiling));
        let tolerance = BigUint::from(highest.abs_diff(lowest));
        let mut reach = vec![tolerance.clone()];
        for (level, term) in terms.iter().enumerate() {
            reach.push(&reach[level] + term * cap.at(level).unwrap_or(ceiling));
        }
        let mut floors = terms.clone();
        for level in (1..floors.len()).rev() {
            floors[level - 1] = (&floors[level - 1]).min(&floors[level]).clone();
        }
        let known = vec![FxHashMap::default(); reach.len()];
        Ok(Some(Self {
            scale,
            terms,
            ripples,
            cap,
            ceiling,
            lowest,
            tolerance,
            reach,
            floors,
            known,
            held: 0,
        }))
    }

    pub fn ripple(&self, level: usize) -> i64 {
        self.ripples[level]
    }

    /// Gives a lower bound on how many more summands a sum within the ceiling needs, when those
    /// chosen so far leave `rest` and their ripples add up to `ripple`.
    #[allow(clippy::wrong_self_convention, reason = "this is an amount to pay, not a conversion")]
    pub fn to_pay(
        &mut self,
        rest: &BigUint,
        ripple: i64,
        budget: &mut StepBudget,
    ) -> Result<u32, Stop> {
        let rest = rest * self.scale + ripple.abs_diff(self.lowest);
        // Trading down to the cap may bring in any term that fits.
        let level = self.floors.partition_point(|floor| *floor <= rest);
        if let Some(cost) = self.look_up(level, &rest) {
            return Ok(cost);
        }
        // There can be thousands of levels, so this keeps its own stack instead of recursing.
        let (mut waiting, mut least) = (vec![(level, rest)], UNPAYABLE);
        while let Some((level, rest)) = waiting.last().cloned() {
            let (term, before) = (&self.terms[level - 1], waiting.len());
            let most = quotient(&rest, term).min(self.cap.at(level - 1).unwrap_or(self.ceiling));
            let mut left = &rest - term * most;
            least = UNPAYABLE;
            for digit in (0..=most).rev() {
                budget.spend(term, self.held)?;
                if left > self.reach[level - 1] {
                    break;
                }
                match self.look_up(level - 1, &left) {
                    Some(cost) => least = least.min(cost.saturating_add(digit)),
                    None => waiting.push((level - 1, left.clone())),
                }
                left += term;
            }
            if waiting.len() == before {
                waiting.pop();
                self.known[level].insert(rest, least);
                self.held += 1;
            }
        }
        Ok(least)
    }

    fn look_up(&self, level: usize, rest: &BigUint) -> Option<u32> {
        if *rest <= self.tolerance {
            Some(0)
        } else if *rest > self.reach[level] {
            Some(UNPAYABLE)
        } else {
            self.known[level].get(rest).copied()
        }
    }
}

/// Finds what the roots of unity add to each of the first `length` terms, times the least scale
/// that makes it whole. Rounding cannot spoil a proof: any ripples do, as the cap's check is exact.
fn ripples(signature: &Signature, length: usize) -> Option<(u32, Vec<i64>)> {
    // The terms are the coefficients of 1/f, where f(z) = 1 − c₁z − … − c_t zᵗ. So a simple root z
    // of f adds z⁻ⁱ / (c₁z + 2c₂z² + … + t c_t zᵗ) to Hᵢ.
    let weighted = |angle: f64, power: u32| {
        signature.entries().iter().zip(1..).fold((0.0, 0.0), |(x, y), (&entry, back): (_, i32)| {
            let (size, turn) =
                (f64::from(entry) * f64::from(back.pow(power)), angle * f64::from(back));
            (x + size * libm::cos(turn), y + size * libm::sin(turn))
        })
    };
    let turns = (2..=MAX_PERIOD).flat_map(|order| {
        let coprime = (1..order).filter(move |step| step.gcd(&order) == 1);
        coprime.map(move |step| TAU * f64::from(step) / f64::from(order))
    });
    let is_root = |&angle: &f64| {
        let (x, y) = weighted(angle, 0);
        libm::hypot(x - 1.0, y) < 1e-9
    };
    let roots = turns.filter(is_root).map(|angle| (angle, weighted(angle, 1))).collect_vec();
    if roots.is_empty() {
        return None;
    }
    let ripple = |level: usize| -> f64 {
        let parts = roots.iter().map(|&(angle, (x, y))| {
            libm::cos(angle * level as f64 + libm::atan2(y, x)) / libm::hypot(x, y)
        });
        parts.sum()
    };
    let ripples = (0..length).map(ripple).collect_vec();
    // A repeated root makes the ripple grow, and shows here as a division by zero.
    let is_whole = |value: f64| value.abs() < 1e6 && (value - value.round()).abs() < 1e-6;
    let scale = (1..=MAX_SCALE)
        .find(|&scale| ripples.iter().all(|ripple| is_whole(ripple * f64::from(scale))))?;
    Some((scale, ripples.iter().map(|ripple| (ripple * f64::from(scale)).round() as i64).collect()))
}
