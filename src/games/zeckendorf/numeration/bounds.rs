//! Lower bounds on the summands that a remainder still needs, and the budget of the search.
//!
//! Remainders that differ by a tiny part of the current term face the same choices for a long time.
//! Merging them into ranges gives a much smaller search that can only flatter each of them, so its
//! costs are lower bounds for the real one.

use num_bigint::BigUint;
use num_traits::Zero;

use super::signature::quotient;
use crate::math::work::Work;

pub enum Stop {
    Spent,
    Cancelled,
}

pub struct Budget<'a> {
    total: u64,
    left: u64,
    work: &'a Work,
}

impl<'a> Budget<'a> {
    pub fn new(total: u64, work: &'a Work) -> Self {
        Self { total, left: total, work }
    }

    /// Pays for examining a remainder about the size of `term`, while `held` others are in memory.
    pub fn spend(&mut self, term: &BigUint, held: usize) -> Result<(), Stop> {
        const OVERHEAD: u64 = 16;
        const MOST_WORDS_HELD: u64 = 12_000_000;
        let words = OVERHEAD + term.bits() / 64;
        self.left = self.left.checked_sub(words).ok_or(Stop::Spent)?;
        if held as u64 * words > MOST_WORDS_HELD {
            return Err(Stop::Spent);
        }
        let (done, total) = ((self.total - self.left) >> 10, self.total >> 10);
        self.work.advance(done as usize, total as usize).map_err(|_| Stop::Cancelled)
    }
}

#[derive(Clone)]
struct Cluster {
    low: BigUint,
    high: BigUint,
    /// The least cost of reaching it, and later the least cost of finishing from it.
    cost: u32,
}

/// For each level, disjoint ranges of what can be left after its digit, in rising order.
pub struct Bounds(Vec<Vec<Cluster>>);

impl Bounds {
    /// Covers every sum for `number` that has at most `ceiling` summands.
    pub fn new(
        terms: &[BigUint],
        number: &BigUint,
        ceiling: u32,
        budget: &mut Budget,
    ) -> Result<Self, Stop> {
        let mut levels = vec![Vec::new(); terms.len()];
        levels.push(vec![Cluster { low: number.clone(), high: number.clone(), cost: 0 }]);
        let mut held = 0;
        for level in (0..terms.len()).rev() {
            let mut next = Vec::new();
            for cluster in &levels[level + 1] {
                for child in cluster.children(terms, level, ceiling) {
                    budget.spend(&terms[level], 2 * (held + next.len()))?;
                    next.push(child);
                }
            }
            next.sort_by(|a, b| a.low.cmp(&b.low));
            let close = &terms[level] >> 24;
            next.dedup_by(|later, kept| {
                let merges = later.low <= &kept.high + &close;
                if merges {
                    kept.high = std::mem::take(&mut kept.high).max(std::mem::take(&mut later.high));
                    kept.cost = kept.cost.min(later.cost);
                }
                merges
            });
            next.shrink_to_fit();
            held += next.len();
            levels[level] = next;
        }
        let mut bounds = Self(levels);
        bounds.0[0].iter_mut().for_each(|cluster| cluster.cost = 0);
        for level in 0..terms.len() {
            let mut above = std::mem::take(&mut bounds.0[level + 1]);
            for cluster in &mut above {
                let mut least = u32::MAX;
                for child in cluster.children(terms, level, ceiling) {
                    budget.spend(&terms[level], 0)?;
                    let digit = child.cost - cluster.cost;
                    least = least.min(bounds.to_pay(level, &child.low).saturating_add(digit));
                }
                cluster.cost = least;
            }
            bounds.0[level + 1] = above;
        }
        Ok(bounds)
    }

    /// At least how many more summands a sum within the ceiling needs, with `rest` left after the
    /// digit at `level`.
    pub fn to_pay(&self, level: usize, rest: &BigUint) -> u32 {
        let clusters = &self.0[level];
        let found = clusters.get(clusters.partition_point(|cluster| cluster.high < *rest));
        found.filter(|cluster| cluster.low <= *rest).map_or(u32::MAX, |cluster| cluster.cost)
    }
}

impl Cluster {
    /// What each digit at `level` leaves, as far as the summands still allowed could pay it.
    fn children(
        &self,
        terms: &[BigUint],
        level: usize,
        ceiling: u32,
    ) -> impl Iterator<Item = Self> {
        let most = quotient(&self.high, &terms[level]).min(ceiling - self.cost);
        (0..=most).rev().map_while(move |digit| {
            let (taken, cost) = (&terms[level] * digit, self.cost + digit);
            let payable = match level {
                0 => BigUint::zero(),
                _ => &terms[level - 1] * (ceiling - cost),
            };
            let low = if self.low > taken { &self.low - &taken } else { BigUint::zero() };
            (low <= payable).then(|| Self { low, high: (&self.high - taken).min(payable), cost })
        })
    }
}
