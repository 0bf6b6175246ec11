//! The three kinds of jump on an orthogonal board.

use super::weight::Sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Toward,
    /// The jump passes over a soldier in line with the target, and lands no nearer than it began.
    Across,
    Away,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Toward, Self::Across, Self::Away];

    pub fn name(self) -> &'static str {
        match self {
            Self::Toward => "Toward",
            Self::Across => "Across",
            Self::Away => "Away",
        }
    }

    /// Says how much further from the target each of the jump's cells is than the nearest, in the
    /// order of the jump.
    pub fn distances(self) -> [u32; 3] {
        match self {
            Self::Toward => [2, 1, 0],
            Self::Across => [1, 0, 1],
            Self::Away => [0, 1, 2],
        }
    }

    /// Returns what the jump adds to the sum, in units of the weight of its heaviest cell.
    pub fn change(self) -> Sum {
        let [from, over, to] = self.distances();
        Sum::default().with(1, [to]).with(-1, [from, over])
    }
}
