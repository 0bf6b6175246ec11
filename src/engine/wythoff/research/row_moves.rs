//! The moves as a row's proof sees them: those within the row, and those to earlier rows.

use itertools::Itertools;
use num_integer::Integer;

use crate::engine::wythoff::rays::{Move, Ray};
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::Shape;
use crate::engine::wythoff::table::MAX_SIDE;

/// Endless moves within a row are followed if they repeat with a period of at most this.
const MAX_PERIOD: usize = 64;

pub struct RowMoves {
    /// These moves within the row are in rising order.
    pub listed: Vec<usize>,
    /// Each of these is a move within the row, and so is each plus any multiple of `period`.
    pub endless: Vec<usize>,
    pub period: usize,
    /// These moves lead to earlier rows, and are in rising order of the rows that they go up.
    upward: Vec<Move>,
    pub misere: bool,
}

impl RowMoves {
    /// Returns `None` if the moves within a row do not repeat, or if a cell can reach endlessly many
    /// cells of an earlier row. No certificate covers those.
    pub fn of(rules: &Rules) -> Option<Self> {
        let (level, upward): (Vec<Ray>, Vec<Ray>) = rules.rays().partition(Ray::is_level);
        if upward.iter().any(|ray| ray.step.m == 0 && ray.longest().is_none()) {
            return None;
        }
        let period =
            level.iter().try_fold(1, |period: usize, ray| match ray.multiples.shape() {
                Shape::Finite => Some(period),
                Shape::Periodic(cycle) => {
                    Some(period.lcm(&(cycle.period * ray.step.n))).filter(|&it| it <= MAX_PERIOD)
                }
                Shape::Irregular => None,
            })?;
        let (mut listed, mut endless) = (Vec::new(), Vec::new());
        for (singles, progressions) in level.iter().map(|ray| ray.pieces(Move::ANY)) {
            listed = listed.into_iter().merge(singles.iter().map(|it| it.n)).dedup().collect();
            for it in progressions {
                endless.extend((it.first.n..it.first.n + period).step_by(it.step.n));
            }
        }
        let endless = endless.into_iter().sorted_unstable().dedup().collect();
        // A row with more moves than two bytes can count is refused, so the rest need not be held.
        let moves = upward.iter().map(|ray| ray.within(Move::new(MAX_SIDE, usize::MAX)));
        let upward =
            moves.flat_map(|moves| moves.take(1 << 16)).sorted_unstable().dedup().collect();
        Some(Self { listed, endless, period, upward, misere: rules.misere })
    }

    /// Returns the moves from row `m` to earlier rows, unless with the rest they are too many.
    pub fn upward_from(&self, m: usize) -> Option<&[Move]> {
        let upward = &self.upward[..self.upward.partition_point(|made| made.m <= m)];
        (upward.len() + self.within_row() <= u16::MAX.into()).then_some(upward)
    }

    pub fn within_row(&self) -> usize {
        self.listed.len() + self.endless.len()
    }

    /// A cell looks this far back along its row, apart from where the endless moves lead.
    pub fn window(&self) -> usize {
        self.listed.last().max(self.endless.last()).copied().unwrap_or(0)
    }

    /// Counts the cells at the start of a row that misère play gives the value 1, since they have no
    /// move.
    pub fn misere_end(&self, upward: &[Move]) -> usize {
        let level = self.listed.iter().chain(&self.endless).copied();
        let shortest = level.chain(upward.iter().map(|made| made.n)).min();
        if self.misere { shortest.unwrap_or(usize::MAX) } else { 0 }
    }
}
