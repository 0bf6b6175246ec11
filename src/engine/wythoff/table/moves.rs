//! The moves that are small enough to matter in a table of one size.

use itertools::Itertools;

use super::MAX_SIDE;
use crate::engine::size::Size;
use crate::engine::wythoff::rays::{Move, Progression, Ray};
use crate::engine::wythoff::rules::{Rules, Source};

/// Following a progression costs about as much as looking up this many moves.
const MIN_PROGRESSION_LENGTH: usize = 8;

pub struct TableMoves<'a> {
    pub rules: &'a Rules,
    pub size: Size,
    /// These are the moves up a column, along a row and up a diagonal, whichever route allows them.
    pub sets: [Vec<usize>; 3],
    /// These moves go in other directions.
    pub further: Vec<Move>,
    /// This is what [`misere_ends`] returns.
    pub misere_ends: Vec<usize>,
}

impl<'a> TableMoves<'a> {
    pub fn new(rules: &'a Rules, size: Size) -> Self {
        assert!(size.within(MAX_SIDE).is_ok(), "no table is {size}");
        let (mut sets, mut further) = (<[Vec<usize>; 3]>::default(), Vec::new());
        for made in rules.rays().flat_map(|ray| ray.within(longest_move(size))) {
            match Source::of(made) {
                Some((source, take)) => sets[source as usize].push(take),
                None => further.push(made),
            }
        }
        let sets = sets.map(|set| set.into_iter().sorted_unstable().dedup().collect());
        let further = further.into_iter().sorted_unstable().dedup().collect();
        Self { rules, size, sets, further, misere_ends: misere_ends(rules, size) }
    }

    /// Counts the most options that a cell can have.
    pub fn count(&self) -> usize {
        self.sets.iter().map(Vec::len).sum::<usize>() + self.further.len()
    }

    /// No value is larger. A mex is at most the number of options, and at most one more than the
    /// largest of them, which has fewer tokens.
    pub fn largest_value(&self) -> usize {
        self.count().clamp(self.rules.misere.into(), self.size.rows + self.size.columns - 1)
    }

    pub fn all(&self) -> impl Iterator<Item = Move> {
        let sets = self.sets.iter().zip(Source::ALL);
        let straight = sets.flat_map(|(set, source)| set.iter().map(move |&s| source.step() * s));
        straight.chain(self.further.iter().copied())
    }
}

fn longest_move(size: Size) -> Move {
    Move::new(size.rows - 1, size.columns - 1)
}

/// Counts, for each row, the cells that misère play gives the value 1 since they have no move. They
/// stand at the start of the row. In normal play there are none.
pub fn misere_ends(rules: &Rules, size: Size) -> Vec<usize> {
    let mut ends = vec![if rules.misere { size.columns } else { 0 }; size.rows];
    let shortest = |ray: Ray| ray.within(longest_move(size)).next();
    for Move { m, n } in rules.rays().filter(|_| rules.misere).filter_map(shortest) {
        ends[m..].iter_mut().for_each(|end| *end = n.min(*end));
    }
    ends
}

/// Splits the moves into progressions and single moves. A progression is kept if it is long enough
/// to be worth following, and while the `bytes` that each takes add up to no more than `room`.
pub fn pieces(
    rules: &Rules,
    size: Size,
    mut room: usize,
    bytes: impl Fn(Progression) -> usize,
) -> (Vec<Move>, Vec<Progression>) {
    let (most, mut singles, mut kept) = (longest_move(size), Vec::new(), Vec::new());
    for (listed, progressions) in rules.rays().map(|ray| ray.pieces(most)) {
        singles.extend(listed);
        for progression in progressions {
            let is_long = progression.within(most).nth(MIN_PROGRESSION_LENGTH).is_some();
            if is_long && bytes(progression) <= room {
                room -= bytes(progression);
                kept.push(progression);
            } else {
                singles.extend(progression.within(most));
            }
        }
    }
    (singles.into_iter().sorted_unstable().dedup().collect(), kept)
}
