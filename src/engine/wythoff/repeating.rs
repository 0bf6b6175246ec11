//! Endless sequences that repeat from some point on, and how to spot a repeat.

use std::ops::Range;
use std::sync::Arc;

/// An endless sequence is held as its least preperiod and one least period. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Repeating<T> {
    values: Arc<[T]>,
    preperiod: usize,
}

impl<T: Copy + Eq> Repeating<T> {
    /// Makes the sequence that starts with `values` and repeats their last `shift` for ever.
    pub fn new(values: &[T], shift: usize) -> Self {
        let start = values.len() - shift;
        let cycle = &values[start..];
        let repeats = |&period: &usize| {
            shift.is_multiple_of(period) && cycle[period..] == cycle[..shift - period]
        };
        let period = (1..=shift / 2).find(repeats).unwrap_or(shift);
        let last_break = (0..start).rfind(|&n| values[n] != values[n + period]);
        let preperiod = last_break.map_or(0, |n| n + 1);
        Self { values: values[..preperiod + period].into(), preperiod }
    }

    /// Counts the terms before the repetition starts.
    pub fn preperiod(&self) -> usize {
        self.preperiod
    }

    pub fn period(&self) -> usize {
        self.values.len() - self.preperiod
    }

    /// The head is the preperiod and one period, so it holds every value that ever occurs.
    pub fn head(&self) -> &[T] {
        &self.values
    }

    fn place(&self, n: usize) -> usize {
        if n < self.values.len() {
            n
        } else {
            self.preperiod + (n - self.preperiod) % self.period()
        }
    }

    pub fn get(&self, n: usize) -> T {
        self.values[self.place(n)]
    }

    /// Lists the terms from `n` on, without end.
    pub fn terms_from(&self, n: usize) -> impl Iterator<Item = T> {
        let cycle = &self.values[self.preperiod..];
        self.values[self.place(n)..].iter().chain(cycle.iter().cycle()).copied()
    }

    /// Lists the terms in `range` as consecutive slices, which inner loops read faster.
    pub(super) fn slices(&self, range: Range<usize>) -> impl Iterator<Item = &[T]> {
        let (mut place, mut left) = (self.place(range.start), range.len());
        std::iter::from_fn(move || {
            let slice = &self.values[place..self.values.len().min(place + left)];
            (place, left) = (self.preperiod, left - slice.len());
            (!slice.is_empty()).then_some(slice)
        })
    }

    /// Finds the first `n` at which term `n + shift` is not term `n`.
    pub fn first_break(&self, shift: usize) -> Option<usize> {
        let reach = if shift.is_multiple_of(self.period()) { self.preperiod } else { usize::MAX };
        self.values.iter().zip(self.terms_from(shift)).take(reach).position(|(&a, b)| a != b)
    }

    /// Finds the first place where two sequences differ. Both are in least terms, so if they are
    /// not held alike there is one.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        if self == other {
            return None;
        }
        self.terms_from(0).zip(other.terms_from(0)).position(|(a, b)| a != b)
    }
}

/// Counts, for each shift from 0 to the length, how many of the last terms equal the term that far
/// before them. This is the Z algorithm read backwards, so it takes linear time.
pub(super) fn matching_tails<T: Eq>(values: &[T]) -> Vec<u32> {
    let length = values.len();
    let back = |steps: usize| &values[length - 1 - steps];
    let mut matches = vec![0; length + 1];
    let mut furthest = 0..0;
    for shift in 1..length {
        let mut count = if furthest.contains(&shift) {
            (matches[shift - furthest.start] as usize).min(furthest.end - shift)
        } else {
            0
        };
        while shift + count < length && back(count) == back(shift + count) {
            count += 1;
        }
        if shift + count > furthest.end {
            furthest = shift..shift + count;
        }
        matches[shift] = count as u32;
    }
    matches
}
