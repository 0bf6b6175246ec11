//! Numbers the positions in dictionary order of their rows, so that every bite leads to an earlier
//! one. A position's number is its *rank*. Those of a narrower rectangle come first, so a rank does
//! not depend on the rectangle's width.

/// This table counts the staircases that fit in each rectangle, the empty one included.
pub struct Staircases {
    stride: usize,
    counts: Vec<usize>,
}

impl Staircases {
    pub fn new(rows: usize, columns: usize) -> Self {
        let stride = columns + 1;
        let mut counts = vec![1usize; (rows + 1) * stride];
        for at in (stride..counts.len()).filter(|at| at % stride > 0) {
            counts[at] = counts[at - 1].saturating_add(counts[at - stride]);
        }
        Self { stride, counts }
    }

    #[inline(always)]
    pub fn inside(&self, rows: usize, columns: usize) -> usize {
        self.counts[rows * self.stride + columns]
    }

    /// Counts the staircases of `rows` rows whose first row is shorter than `length`.
    #[inline(always)]
    pub fn shorter(&self, rows: usize, length: usize) -> usize {
        length.checked_sub(1).map_or(0, |columns| self.inside(rows, columns))
    }

    /// Any of the `rows` rows that `lengths` leaves out are empty.
    pub fn rank(&self, rows: usize, lengths: impl Iterator<Item = usize>) -> usize {
        lengths.enumerate().map(|(row, length)| self.shorter(rows - row, length)).sum()
    }

    /// Returns the lengths of the rows that are not empty.
    pub fn with_rank(&self, rows: usize, mut rank: usize) -> Vec<usize> {
        let lengths = (1..=rows).rev().map(|rows| {
            let counts = &self.counts[rows * self.stride..][..self.stride];
            let length = counts.partition_point(|&count| count <= rank);
            rank -= self.shorter(rows, length);
            length
        });
        lengths.take_while(|&length| length > 0).collect()
    }
}
