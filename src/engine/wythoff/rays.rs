//! Moves as vectors, and the rays that they lie on.
//!
//! Any move is a pair: so many tokens from the first pile and so many from the second. The sets S1,
//! S2 and S3 are the rays along (1,0), (0,1) and (1,1), and rules may add others.

use std::fmt;
use std::ops::{Add, Mul};
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::sets::{Cycle, MoveSet, SetError, Shape, rays};
use crate::engine::text::stored_as_text;

pub const MAX_RAYS: usize = 256;

/// A move takes `m` tokens from the first pile and `n` from the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    pub m: usize,
    pub n: usize,
}

/// A ray is the moves `offset + k·step`, for each k in `multiples`. Its step is never (0,0).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ray {
    pub offset: Move,
    pub step: Move,
    pub multiples: MoveSet,
}

/// A list of rays is read from text such as `(1,2), (2,1)N, (0,1)+(1,1)N`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rays(Vec<Ray>);

/// A progression is the moves `first`, `first + step`, `first + 2·step`, and so on without end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Progression {
    pub first: Move,
    pub step: Move,
}

impl Move {
    pub const NONE: Self = Self::new(0, 0);
    /// Every move fits within this one.
    pub const ANY: Self = Self::new(usize::MAX, usize::MAX);

    pub const fn new(m: usize, n: usize) -> Self {
        Self { m, n }
    }

    pub fn tokens(self) -> usize {
        self.m + self.n
    }

    pub fn fits(self, most: Self) -> bool {
        self.m <= most.m && self.n <= most.n
    }

    /// Returns the least move that both fit within.
    pub fn covering(self, other: Self) -> Self {
        Self::new(self.m.max(other.m), self.n.max(other.n))
    }

    pub fn less(self, other: Self) -> Option<Self> {
        other.fits(self).then(|| Self::new(self.m - other.m, self.n - other.n))
    }

    /// Counts how many times `step` fits within this move.
    fn holds(self, step: Self) -> usize {
        let times = |room: usize, step| room.checked_div(step).unwrap_or(usize::MAX);
        times(self.m, step.m).min(times(self.n, step.n))
    }

    fn as_pair(self) -> String {
        format!("({},{})", self.m, self.n)
    }
}

impl Add for Move {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.m + other.m, self.n + other.n)
    }
}

impl Mul<usize> for Move {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self::new(self.m * times, self.n * times)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { m, n: 0 } => write!(f, "take {m} from the first pile"),
            Self { m: 0, n } => write!(f, "take {n} from the second pile"),
            Self { m, n } if m == n => write!(f, "take {m} from both piles"),
            Self { m, n } => write!(f, "take {m} from the first pile and {n} from the second"),
        }
    }
}

impl Ray {
    pub fn along(step: Move, multiples: MoveSet) -> Self {
        Self { offset: Move::NONE, step, multiples }
    }

    pub fn single(only: Move) -> Self {
        Self::along(only, MoveSet::finite([1]))
    }

    fn at(&self, multiple: usize) -> Move {
        self.offset + self.step * multiple
    }

    /// Lists the moves that fit within `most`, smallest first. If the ray is infinite, `most` must
    /// cut it short.
    pub fn within(&self, most: Move) -> impl Iterator<Item = Move> + use<> {
        let (offset, step) = (self.offset, self.step);
        let multiples = self.multiples.up_to(most.less(offset).map_or(0, |room| room.holds(step)));
        multiples.into_iter().map(move |multiple| offset + step * multiple)
    }

    pub fn contains(&self, made: Move) -> bool {
        let multiple = made.less(self.offset).map_or(0, |room| room.holds(self.step));
        multiple > 0 && self.at(multiple) == made && self.multiples.contains(multiple)
    }

    /// Returns the longest move, or `None` if the ray is infinite.
    pub fn longest(&self) -> Option<Move> {
        Some(self.multiples.as_finite()?.last().map_or(Move::NONE, |&last| self.at(last)))
    }

    /// Says whether every move stays in its own row of the grid.
    pub fn is_level(&self) -> bool {
        self.offset.m == 0 && self.step.m == 0
    }

    /// Splits the moves that fit within `most` into single moves and progressions. A ray that is not
    /// known to repeat is all single moves.
    pub fn pieces(&self, most: Move) -> (Vec<Move>, Vec<Progression>) {
        let Shape::Periodic(Cycle { from, period }) = self.multiples.shape() else {
            return (self.within(most).collect(), Vec::new());
        };
        let cycle_end = self.at(from + period - 1);
        let (start, step) = (self.at(from), self.step * period);
        let head = self.within(Move::new(most.m.min(cycle_end.m), most.n.min(cycle_end.n)));
        let (firsts, singles): (Vec<_>, _) = head.partition(|&made| start.fits(made));
        (singles, firsts.into_iter().map(|first| Progression { first, step }).collect())
    }

    fn written(&self, set: impl Fn(&MoveSet) -> String) -> String {
        let offset = (self.offset != Move::NONE).then(|| self.offset.as_pair() + "+");
        let multiples = (self.multiples.as_finite() != Some(&[1])).then(|| set(&self.multiples));
        [offset, Some(self.step.as_pair()), multiples].into_iter().flatten().collect()
    }
}

impl Progression {
    pub fn within(self, most: Move) -> impl Iterator<Item = Move> {
        let moves = std::iter::successors(Some(self.first), move |&made| Some(made + self.step));
        moves.take_while(move |made| made.fits(most))
    }
}

impl Rays {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Ray> {
        self.0.iter()
    }

    pub fn contains(&self, made: Move) -> bool {
        self.iter().any(|ray| ray.contains(made))
    }

    /// Removes `ray` if it is listed, and adds it if it is not and there is room.
    pub fn toggled(&self, ray: Ray) -> Self {
        let mut rays = self.0.clone();
        match rays.iter().position(|listed| *listed == ray) {
            Some(place) => drop(rays.remove(place)),
            None => rays.extend((rays.len() < MAX_RAYS).then_some(ray)),
        }
        Self(rays)
    }

    /// Removes every ray that `made` lies on.
    pub fn without(&self, made: Move) -> Self {
        Self(self.iter().filter(|ray| !ray.contains(made)).cloned().collect())
    }

    /// Writes at most `most` of the rays as TeX, without dollar signs.
    pub fn tex(&self, most: usize) -> String {
        let rays = self.iter().take(most).map(|ray| ray.written(MoveSet::brief_tex));
        rays.chain((self.0.len() > most).then(|| r"\ldots".to_owned())).join(r",\ ")
    }
}

/// The text reads back as the same rays.
impl fmt::Display for Rays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|ray| ray.written(MoveSet::to_string)).join(", "))
    }
}

impl FromStr for Rays {
    type Err = SetError;

    fn from_str(text: &str) -> Result<Self, SetError> {
        rays(text).map(|rays| Self(rays.into_iter().unique().collect()))
    }
}

stored_as_text!(Rays);
