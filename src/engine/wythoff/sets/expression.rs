//! A set as it was written: runs and named families, joined and subtracted.

use itertools::Itertools;
use num_integer::Integer;

use super::family::Family;
use super::{Cycle, MAX_LIST_LENGTH, MAX_MOVE};

/// A progression runs `first`, `first + step`, … up to `last`, or for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progression {
    pub first: usize,
    pub step: usize,
    pub last: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Union,
    Minus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Runs(Vec<Progression>),
    Family(Family),
    Combined(Box<Expression>, Operator, Box<Expression>),
}

/// A notation supplies the symbols that a set is written with.
pub struct Notation {
    naturals: &'static str,
    braces: [&'static str; 2],
    dots: &'static str,
    through: &'static str,
    union: &'static str,
    words: [&'static str; 2],
}

pub const PLAIN: Notation = Notation {
    naturals: "N",
    braces: ["{", "}"],
    dots: "...",
    through: "..",
    union: "∪",
    words: ["", ""],
};

pub const TEX: Notation = Notation {
    naturals: r"\mathbb{N}",
    braces: [r"\{", r"\}"],
    dots: r"\ldots",
    through: r",\ldots,",
    union: r"\cup",
    words: [r"\text{", "}"],
};

/// Shorter runs are written out in full.
const SHORTEST_ELIDED_RUN: usize = 7;

impl Progression {
    pub fn single(take: usize) -> Self {
        Self { first: take, step: 1, last: Some(take) }
    }

    fn contains(self, take: usize) -> bool {
        (self.first..=self.last.unwrap_or(take)).contains(&take)
            && (take - self.first).is_multiple_of(self.step)
    }

    fn cycle(self) -> Cycle {
        match self.last {
            Some(last) => Cycle { from: last + 1, period: 1 },
            None => Cycle { from: self.first, period: self.step },
        }
    }

    fn is_short(self) -> bool {
        self.last.is_some_and(|last| (last - self.first) / self.step + 1 < SHORTEST_ELIDED_RUN)
    }

    fn has_dots(self) -> bool {
        self.last.is_none() || self.step > 1 && !self.is_short()
    }

    fn written(self, notation: &Notation) -> String {
        let Self { first, step, last } = self;
        match last {
            None if step == 1 => format!("{first},{}", notation.dots),
            None => format!("{first},{},{}", first + step, notation.dots),
            Some(last) if self.is_short() => (first..=last).step_by(step).join(","),
            Some(last) if step == 1 => format!("{first}{}{last}", notation.through),
            Some(last) => format!("{first},{},{},{last}", first + step, notation.dots),
        }
    }

    /// Writes an endless run as aN + b.
    fn formula(self, notation: &Notation) -> String {
        let factor = if self.step == 1 { String::new() } else { self.step.to_string() };
        let offset = match self.first as isize - self.step as isize {
            0 => String::new(),
            offset => format!("{offset:+}"),
        };
        format!("{factor}{}{offset}", notation.naturals)
    }
}

/// Finds a cycle that both sets keep, unless it is too long to be of use.
fn common(left: Cycle, right: Cycle) -> Option<Cycle> {
    let period = (left.period as u64).lcm(&(right.period as u64));
    (period <= MAX_MOVE as u64)
        .then(|| Cycle { from: left.from.max(right.from), period: period as usize })
}

impl Expression {
    pub fn endless(first: usize, step: usize) -> Self {
        Self::Runs(vec![Progression { first, step, last: None }])
    }

    /// Turns rising members into one progression if they make one, or else into unbroken ranges.
    pub fn listing(members: &[usize]) -> Self {
        let run = |members: &[usize], step| Progression {
            first: members[0],
            step,
            last: members.last().copied(),
        };
        Self::Runs(match members.windows(2).map(|pair| pair[1] - pair[0]).all_equal_value() {
            Ok(step) => vec![run(members, step)],
            Err(_) => members.chunk_by(|a, b| a + 1 == *b).map(|range| run(range, 1)).collect(),
        })
    }

    pub fn combined(self, operator: Operator, other: Self) -> Self {
        Self::Combined(Box::new(self), operator, Box::new(other))
    }

    /// Adds some numbers to this set, or removes them.
    pub fn amended(self, operator: Operator, mut members: Vec<usize>) -> Self {
        members.sort_unstable();
        members.dedup();
        if members.is_empty() { self } else { self.combined(operator, Self::listing(&members)) }
    }

    /// Peels off the short lists added or removed last, and returns the rest with their members.
    pub fn without_exceptions(&self) -> (&Self, Vec<usize>) {
        if let Self::Combined(left, _, right) = self
            && let Some(end @ ..=MAX_LIST_LENGTH) = right.end()
        {
            let (base, mut exceptions) = left.without_exceptions();
            exceptions.extend(super::marked(&right.marks(end)));
            return (base, exceptions);
        }
        (self, Vec::new())
    }

    pub fn contains(&self, take: usize) -> bool {
        match self {
            Self::Runs(runs) => runs.iter().any(|run| run.contains(take)),
            Self::Family(family) => family.contains(take),
            Self::Combined(left, operator, right) => match operator {
                Operator::Union => left.contains(take) || right.contains(take),
                Operator::Minus => left.contains(take) && !right.contains(take),
            },
        }
    }

    /// Says for each number from 0 to `limit` whether it is a member.
    pub fn marks(&self, limit: usize) -> Vec<bool> {
        match self {
            Self::Runs(runs) => {
                let mut marks = vec![false; limit + 1];
                for run in runs.iter().filter(|run| run.first <= limit) {
                    let span = &mut marks[run.first..=run.last.unwrap_or(limit).min(limit)];
                    match run.step {
                        1 => span.fill(true),
                        step => span.iter_mut().step_by(step).for_each(|mark| *mark = true),
                    }
                }
                marks
            }
            Self::Family(family) => {
                let mut marks = vec![false; limit + 1];
                family.up_to(limit).into_iter().for_each(|take| marks[take] = true);
                marks
            }
            Self::Combined(left, operator, right) => {
                let mut marks = left.marks(limit);
                let wanted = *operator == Operator::Union;
                for (mark, other) in marks.iter_mut().zip(right.marks(limit)) {
                    *mark = if other { wanted } else { *mark };
                }
                marks
            }
        }
    }

    /// Returns a number that no member passes, if the way the set is written shows one.
    fn end(&self) -> Option<usize> {
        match self {
            Self::Runs(runs) => runs.iter().try_fold(0, |end, run| Some(run.last?.max(end))),
            Self::Family(_) => None,
            Self::Combined(left, Operator::Union, right) => Some(left.end()?.max(right.end()?)),
            Self::Combined(left, Operator::Minus, _) => left.end(),
        }
    }

    /// Finds a cycle that the set keeps, though perhaps not its least.
    pub fn cycle(&self) -> Option<Cycle> {
        if let Some(end) = self.end() {
            return Some(Cycle { from: end + 1, period: 1 });
        }
        match self {
            Self::Runs(runs) => {
                runs.iter().map(|run| run.cycle()).try_fold(Cycle { from: 1, period: 1 }, common)
            }
            Self::Family(_) => None,
            Self::Combined(left, _, right) => common(left.cycle()?, right.cycle()?),
        }
    }

    pub fn written(&self, notation: &Notation) -> String {
        match self {
            Self::Runs(runs) => match runs[..] {
                [run] if run.last.is_none() => run.formula(notation),
                // Dots would read as continuing the numbers before them too.
                [_, ..] if runs[1..].iter().any(|run| run.has_dots()) => {
                    let parts = runs.chunk_by(|_, next| !next.has_dots());
                    let mut parts = parts.map(|part| Self::Runs(part.to_vec()).written(notation));
                    format!("({})", parts.join(&format!(" {} ", notation.union)))
                }
                _ => {
                    let [open, close] = notation.braces;
                    let runs = runs.iter().map(|run| run.written(notation)).join(",");
                    format!("{open}{runs}{close}")
                }
            },
            Self::Family(family) => [notation.words[0], &family.name(), notation.words[1]].concat(),
            Self::Combined(left, operator, right) => {
                let symbol = if *operator == Operator::Union { notation.union } else { "-" };
                let (left, written) = (left.written(notation), right.written(notation));
                match **right {
                    Self::Combined(..) => format!("{left} {symbol} ({written})"),
                    _ => format!("{left} {symbol} {written}"),
                }
            }
        }
    }
}
