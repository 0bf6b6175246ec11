//! Digit patterns that the best sum never contains, learnt while searching.
//!
//! Call a sum best if it has the fewest summands and, among those, the largest leading digits.
//! When two starts leave the same remainder, the worse holds a pattern that can be traded for a
//! better one. If the trade follows from the recurrence it works at every level, and from then on
//! the pattern can be dropped as soon as it is written.

use super::signature::Signature;

const RECENT_DIGITS: usize = 32;
const MAX_PATTERNS: usize = 400;

/// These are the latest digits of a sum, lowest level first. Digits past 255 count as 255.
#[derive(Clone, Copy, Default)]
pub struct RecentDigits([u8; RECENT_DIGITS]);

impl RecentDigits {
    pub fn followed_by(self, digit: u32) -> Self {
        let mut digits = [digit.min(255) as u8; RECENT_DIGITS];
        digits[1..].copy_from_slice(&self.0[..RECENT_DIGITS - 1]);
        Self(digits)
    }

    fn contains(&self, pattern: &Self) -> bool {
        // Without an early exit this compiles to a few vector instructions.
        let pairs = self.0.iter().zip(pattern.0);
        pairs.fold(0, |short, (&have, need)| short | need.saturating_sub(have)) == 0
    }
}

pub struct Patterns<'a> {
    signature: &'a Signature,
    /// Each pattern comes with the number of levels that its trade needs below it.
    known: Vec<(RecentDigits, usize)>,
}

impl<'a> Patterns<'a> {
    pub fn new(signature: &'a Signature) -> Self {
        Self { signature, known: Vec::new() }
    }

    /// Says whether a known pattern ends at the latest digit, which is at `level`.
    pub fn forbid(&self, recent: &RecentDigits, level: usize) -> bool {
        recent.0[0] > 0
            && self.known.iter().any(|(pattern, depth)| *depth <= level && recent.contains(pattern))
    }

    /// Learns from two starts that leave the same remainder.
    pub fn learn(&mut self, one: &RecentDigits, other: &RecentDigits) {
        let mut excess: [i64; RECENT_DIGITS] =
            std::array::from_fn(|at| i64::from(one.0[at]) - i64::from(other.0[at]));
        let Some(&leading) = excess.iter().rfind(|&&digit| digit != 0) else { return };
        if (excess.iter().sum::<i64>(), -leading) < (0, 0) {
            excess = excess.map(|digit| -digit);
        }
        // If the pattern reaches as low as its trade, comparing remainders catches it anyway.
        let Some(depth @ 1..) = excess.iter().position(|&digit| digit > 0) else { return };
        let digit = |at: usize| excess.get(at + depth).map_or(0, |&digit| digit.max(0) as u8);
        let pattern = RecentDigits(std::array::from_fn(digit));
        if !self.forbid(&pattern, usize::MAX) && self.follows_from_recurrence(excess) {
            self.known.retain(|(longer, _)| !longer.contains(&pattern));
            let size = |pattern: &RecentDigits| pattern.0.iter().rposition(|&digit| digit > 0);
            let place = self.known.partition_point(|(known, _)| size(known) <= size(&pattern));
            self.known.insert(place, (pattern, depth));
            self.known.truncate(MAX_PATTERNS);
        }
    }

    /// A trade follows from the recurrence if using that to rewrite it from the top leaves nothing.
    fn follows_from_recurrence(&self, mut digits: [i64; RECENT_DIGITS]) -> bool {
        let entries = self.signature.entries();
        for top in (entries.len()..RECENT_DIGITS).rev() {
            let carried = std::mem::take(&mut digits[top]);
            if carried.abs() > 1 << 32 {
                return false;
            }
            for (below, &entry) in entries.iter().enumerate() {
                digits[top - 1 - below] += carried * i64::from(entry);
            }
        }
        digits == [0; RECENT_DIGITS]
    }
}
