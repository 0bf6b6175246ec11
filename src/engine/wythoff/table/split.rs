//! Finds the repeating tail of the moves that fit in a table.

/// A set splits into the `listed` moves below `from`, and a tail that repeats with this `period`.
pub struct Split {
    pub listed: Vec<usize>,
    pub from: usize,
    pub period: usize,
    /// Each member of the first period feeds the bitset that lies this many words ahead.
    pub ahead: Vec<usize>,
}

impl Split {
    /// Finds the cheapest split per cell of the moves up to `longest`, given bitsets of `words`.
    pub fn cheapest(takes: &[usize], longest: usize, longest_period: usize, words: usize) -> Self {
        let mut member = vec![false; longest + 1];
        takes.iter().for_each(|&take| member[take] = true);
        let before = |end: usize| takes.partition_point(|&take| take < end);
        let tails = (1..=longest_period.min(longest)).map(|period| {
            let breaks = |&take: &usize| member[take] != member[take + period];
            ((1..=longest - period).rfind(breaks).map_or(1, |take| take + 1), period)
        });
        let (from, period) =
            tails.min_by_key(|&(from, period)| before(from + period)).unwrap_or((1, 1));
        let one_period = takes[before(from)..before(from + period)].iter();
        Self {
            listed: takes[..before(from)].to_vec(),
            from,
            period,
            ahead: one_period.map(|take| (take + 1 - from) * words).collect(),
        }
    }

    /// Says whether the set is aℕ + b, for which the inner loop is a good deal shorter.
    pub fn is_progression(&self) -> bool {
        self.listed.is_empty() && self.ahead.len() == 1
    }

    /// Says whether the set is ℕ.
    pub fn is_everything(&self) -> bool {
        self.is_progression() && (self.from, self.period) == (1, 1)
    }

    pub fn cost(&self) -> usize {
        self.listed.len() + self.ahead.len()
    }
}
