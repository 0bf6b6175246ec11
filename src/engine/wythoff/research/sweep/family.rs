//! Families of triples, numbered from 0 so that a sweep can be split and merged.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::parametric::{MemberError, Parametric};
use crate::engine::wythoff::rays::Rays;
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::engine::wythoff::research::row_moves::RowMoves;
use crate::engine::wythoff::rules::Rules;
use crate::engine::wythoff::sets::MoveSet;

/// A family ranges over the subsets of {1..k} for k up to this.
pub const MAX_MOVE: usize = 16;

/// A family holds every triple whose sets, unless held fixed, are subsets of {1..`up_to`}. Or else
/// it is `parametric`, and then the other fields have no bearing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Family {
    pub up_to: usize,
    /// If a set is given here, S1 is held fixed at it, and likewise for S2 and S3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub s1: Option<MoveSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub s2: Option<MoveSet>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub s3: Option<MoveSet>,
    /// The sets that range are all the same set.
    pub same: bool,
    /// The empty set is left out of the range.
    pub nonempty: bool,
    /// Every triple has these further moves.
    #[serde(skip_serializing_if = "Rays::is_empty")]
    pub also: Rays,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub misere: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parametric: Option<Parametric>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FamilyError {
    #[error("a sweep takes subsets of 1 to k for k from 1 to {MAX_MOVE}, not {0}")]
    UpTo(usize),
    #[error("a sweep proves periods, so S2 must be finite")]
    InfiniteS2,
    #[error("a sweep proves periods, so a ray along the rows must be finite")]
    InfiniteRay,
    #[error(transparent)]
    Member(#[from] MemberError),
}

impl Default for Family {
    fn default() -> Self {
        Self {
            up_to: 4,
            s1: None,
            s2: None,
            s3: None,
            same: false,
            nonempty: false,
            also: Rays::default(),
            misere: false,
            parametric: None,
        }
    }
}

/// Bit s − 1 is set when s is a member.
pub type Subset = u32;

pub fn members(subset: Subset) -> MoveSet {
    MoveSet::finite((1..=MAX_MOVE).filter(|take| subset >> (take - 1) & 1 == 1))
}

impl Family {
    /// The other methods assume that this check has passed. Of a parametric family it looks only at
    /// the first and last members.
    pub fn check(&self) -> Result<(), FamilyError> {
        if self.parametric.is_some() {
            [0, self.count() - 1]
                .into_iter()
                .try_for_each(|index| self.member(index, &[]).map(drop))
        } else if (1..=MAX_MOVE).contains(&self.up_to) {
            provable(self.triple(0, &[members(0), members(1)])).map(drop)
        } else {
            Err(FamilyError::UpTo(self.up_to))
        }
    }

    /// Makes the rules with this number, given the set for each subset.
    pub fn member(&self, index: u64, sets: &[MoveSet]) -> Result<Rules, FamilyError> {
        match self.parametric.as_ref().zip(self.parameter_at(index)) {
            Some((family, value)) => provable(family.member(value)?),
            None => Ok(self.triple(index, sets)),
        }
    }

    pub fn parameter_at(&self, index: u64) -> Option<usize> {
        Some(self.parametric.as_ref()?.parameter.first + index as usize)
    }

    /// A parametric family has fewer members, with longer moves.
    pub fn usual_budget(&self) -> ProofBudget {
        if self.parametric.is_some() { ProofBudget::default() } else { ProofBudget::SMALL }
    }

    pub fn held(&self) -> [&Option<MoveSet>; 3] {
        [&self.s1, &self.s2, &self.s3]
    }

    /// Returns the subsets that a set ranges over.
    pub fn range(&self) -> std::ops::Range<Subset> {
        self.nonempty.into()..1 << self.up_to
    }

    /// Counts the triples.
    pub fn count(&self) -> u64 {
        if let Some(family) = &self.parametric {
            return family.count();
        }
        let ranging = self.held().iter().filter(|set| set.is_none()).count() as u32;
        (self.range().len() as u64).pow(if self.same { ranging.min(1) } else { ranging })
    }

    /// S3 changes fastest.
    fn triple(&self, mut index: u64, sets: &[MoveSet]) -> Rules {
        let (first, choices) = (u64::from(self.range().start), self.range().len() as u64);
        let [s3, s2, s1] = [&self.s3, &self.s2, &self.s1].map(|held| {
            held.clone().unwrap_or_else(|| {
                let subset = first + index % choices;
                index /= if self.same { 1 } else { choices };
                sets[subset as usize].clone()
            })
        });
        Rules { s1, s2, s3, also: self.also.clone(), misere: self.misere }
    }

    /// Describes a family of subsets. Formulas stand between dollar signs.
    pub fn description(&self) -> String {
        let (mut held, mut ranging) = (Vec::new(), Vec::new());
        for (number, set) in (1..).zip(self.held()) {
            match set {
                Some(set) => held.push(format!("$S_{number} = {}$", set.brief_tex())),
                None => ranging.push(format!("S_{number}")),
            }
        }
        if !ranging.is_empty() {
            let names = ranging.join(if self.same { " = " } else { ", " });
            let all = MoveSet::finite(1..=self.up_to).tex();
            let nonempty = if self.nonempty { "nonempty " } else { "" };
            let every = if held.is_empty() { "Every" } else { "every" };
            held.push(format!(r"{every} {nonempty}${names} \subseteq {all}$"));
        }
        held.extend((!self.also.is_empty()).then(|| format!("also ${}$", self.also.tex(6))));
        held.extend(self.misere.then(|| "misère".to_owned()));
        held.join(", ")
    }
}

fn provable(rules: Rules) -> Result<Rules, FamilyError> {
    if rules.s2.as_finite().is_none() {
        Err(FamilyError::InfiniteS2)
    } else if RowMoves::of(&rules).is_some_and(|moves| moves.endless.is_empty()) {
        Ok(rules)
    } else {
        Err(FamilyError::InfiniteRay)
    }
}

/// A shard is part `number` of `count`, counted from 1. It takes every `count`-th triple, so the
/// parts take about as long as each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    number: u64,
    count: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a shard: write i/n with i from 1 to n, as in 2/8")]
pub struct ShardError(String);

impl Default for Shard {
    fn default() -> Self {
        Self { number: 1, count: 1 }
    }
}

impl Shard {
    /// Counts how many of a family's `triples` fall to this part.
    pub fn share(self, triples: u64) -> u64 {
        triples.saturating_sub(self.number - 1).div_ceil(self.count)
    }

    /// Turns a triple's `place` within this part into its number in the family.
    pub fn index(self, place: u64) -> u64 {
        self.number - 1 + place * self.count
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let read = || {
            let (number, count) = text.split_once('/')?;
            let (number, count) = (number.trim().parse().ok()?, count.trim().parse().ok()?);
            (1..=count).contains(&number).then_some(Self { number, count })
        };
        read().ok_or_else(|| ShardError(text.to_owned()))
    }
}
