//! What can be said about reaching the target without searching.

use std::cmp::Ordering;

use super::lattice::Cell;
use super::rules::{Position, Removal, Rules};
use super::weight::Weight;

/// An obstacle is a proof that the target is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The sum is below 1.
    TooLight,
    /// The sum of an infinite army is exactly 1.
    SoldiersLeftBehind,
    NoJumps,
    /// A search tried everything.
    Exhausted,
}

impl Obstacle {
    /// The target must be empty, and `weight` must be that of the position.
    pub fn of(rules: Rules, position: &Position, weight: &Weight) -> Option<Self> {
        let weight_never_rises = rules.removal == Removal::Always;
        match weight.against_one() {
            Ordering::Less if weight_never_rises => Some(Self::TooLight),
            Ordering::Equal if weight_never_rises && position.is_infinite() => {
                Some(Self::SoldiersLeftBehind)
            }
            _ => (!position.can_jump(rules)).then_some(Self::NoJumps),
        }
    }

    pub fn reason(self) -> &'static str {
        match self {
            Self::TooLight => {
                "The sum is below 1, the weight of a soldier on the target, and no jump raises it."
            }
            Self::SoldiersLeftBehind => {
                "The sum is exactly 1, so the target needs the weight of every soldier. \
                 Any finite play leaves some behind."
            }
            Self::NoJumps => "No soldier can jump.",
            Self::Exhausted => "An exhaustive search finds no jumps that lead there.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reachability {
    Reached,
    Impossible(Obstacle),
    /// The weight does not decide.
    Open,
}

impl Reachability {
    pub fn of(rules: Rules, target: Cell, position: &Position, weight: &Weight) -> Self {
        if position.holds(target) {
            return Self::Reached;
        }
        Obstacle::of(rules, position, weight).map_or(Self::Open, Self::Impossible)
    }
}
