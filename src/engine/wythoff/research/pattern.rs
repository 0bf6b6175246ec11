//! How a row repeats, perhaps gaining a fixed amount each time, and how to spot that it does.

use crate::engine::wythoff::repeating::{Repeating, matching_tails};

/// A pattern is reported once it has come this many times and covers half of the values.
const MIN_REPEATS: usize = 4;

/// A row has this pattern if g(n + period) = g(n) + saltus for every n from the preperiod on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub preperiod: usize,
    pub period: usize,
    /// The saltus is 0 when the row is plainly periodic.
    pub saltus: usize,
}

impl Pattern {
    pub fn of<T: Copy + Eq>(row: &Repeating<T>) -> Self {
        Self { preperiod: row.preperiod(), period: row.period(), saltus: 0 }
    }

    /// Finds the shortest pattern that the end of `values` shows convincingly.
    pub fn observe(values: &[u16]) -> Option<Self> {
        // The values gain a constant over each period exactly when their steps repeat.
        let steps: Vec<u16> = values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
        let matches = matching_tails(&steps);
        (1..=steps.len() / MIN_REPEATS).find_map(|period| {
            let covered = matches[period] as usize + period;
            let preperiod = steps.len() - covered;
            let saltus = values[preperiod + period].checked_sub(values[preperiod])?.into();
            let convincing = covered >= MIN_REPEATS * period && covered >= preperiod;
            convincing.then_some(Self { preperiod, period, saltus })
        })
    }
}

/// An endless row is held as its least pattern, with the preperiod and one period. So two are equal
/// exactly when all their terms are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndlessRow {
    head: Vec<u32>,
    pub pattern: Pattern,
}

impl EndlessRow {
    /// Makes the row that starts with `values` and repeats their last `shift` steps for ever.
    /// Returns `None` if it would fall.
    pub(super) fn new(values: &[u32], shift: usize) -> Option<Self> {
        let steps = Repeating::new(&steps(values), shift);
        let (preperiod, period) = (steps.preperiod(), steps.period());
        let saltus = values[preperiod + period].checked_sub(values[preperiod])? as usize;
        let head = values[..preperiod + period].to_vec();
        Some(Self { head, pattern: Pattern { preperiod, period, saltus } })
    }

    /// Counts the terms that are held.
    pub(super) fn held(&self) -> usize {
        self.head.len()
    }

    /// Lists the terms from `n` on, without end.
    pub fn terms_from(&self, n: usize) -> impl Iterator<Item = u32> {
        let Pattern { preperiod, period, saltus } = self.pattern;
        let laps = n.saturating_sub(preperiod) / period;
        let (mut place, mut gain) = (n - laps * period, (laps * saltus) as u32);
        std::iter::repeat_with(move || {
            if place == self.head.len() {
                (place, gain) = (preperiod, gain + saltus as u32);
            }
            place += 1;
            self.head[place - 1] + gain
        })
    }

    /// Finds the first place where two rows differ, and their terms there.
    pub fn first_difference(&self, other: &Self) -> Option<(usize, (u32, u32))> {
        let mut pairs = self.terms_from(0).zip(other.terms_from(0)).enumerate();
        (self != other).then(|| pairs.find(|(_, (own, other))| own != other))?
    }
}

impl From<&Repeating<u16>> for EndlessRow {
    fn from(row: &Repeating<u16>) -> Self {
        Self {
            head: row.head().iter().map(|&value| value.into()).collect(),
            pattern: Pattern::of(row),
        }
    }
}

pub(super) fn steps(values: &[u32]) -> Vec<u32> {
    values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect()
}
