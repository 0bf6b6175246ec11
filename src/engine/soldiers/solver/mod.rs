//! Finds jumps that reach the target, or proves that there are none.
//!
//! The weight is tried first, since it settles many problems at once. Otherwise `beam` works
//! backwards from the target to a set of jumps, within the cells that `region` numbers, and
//! `order` finds an order in which they can be played. Rules that let jumped soldiers stay have a
//! direct answer in `leapfrog`.

mod beam;
mod leapfrog;
mod order;
mod region;

use itertools::iproduct;

use super::lattice::{CELL_AXES, Cell};
use super::reachability::{Obstacle, Reachability};
use super::rules::{Jump, Position, Removal, Rules};
use super::weight::{Base, Sum};
use crate::engine::work::{Cancelled, Work};
use beam::{Beam, Outcome, Penalties, SearchBudget};
use region::Region;

/// This allows a second or two of search.
pub const DEFAULT_BUDGET: usize = 200_000_000;
/// The search looks for no larger army.
pub const MAX_SOLDIERS: usize = 1_000;

const WIDTHS: [usize; 4] = [25, 200, 1_500, 15_000];
const PENALTIES: [Penalties; 3] = [
    Penalties { crowding: 2.0, cost: 10.0 },
    Penalties { crowding: 2.0, cost: 2.0 },
    Penalties { crowding: 0.5, cost: 0.7 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The search stops at its first solution.
    AnyArmy,
    /// The search keeps looking for smaller armies.
    SmallestArmy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// These are the soldiers of the position that take part, top row first.
    pub army: Vec<Cell>,
    pub jumps: Vec<Jump>,
    /// This is true when it has been proved that fewer soldiers cannot reach the target.
    pub minimum: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Found(Solution),
    Impossible(Obstacle),
    /// Nothing is known either way.
    NotFound,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub rules: Rules,
    /// The target must be above the line.
    pub target: Cell,
    pub position: Position,
}

impl Problem {
    /// Poses the problem of reaching a level with soldiers drawn from the full army.
    pub fn level(rules: Rules, level: i32) -> Self {
        Self { rules, target: Cell::new(0, level), position: Position::full_army() }
    }

    pub fn solve(&self, goal: Goal, budget: usize, work: &Work) -> Result<Answer, Cancelled> {
        let Self { rules, target, position } = self;
        let weight = Sum::of_position(rules.lattice, *target, position).exactly(Base::of(*rules));
        match Reachability::of(*rules, *target, position, &weight) {
            Reachability::Impossible(obstacle) => return Ok(Answer::Impossible(obstacle)),
            Reachability::Reached => {
                let solution = Solution { army: vec![*target], jumps: Vec::new(), minimum: true };
                return Ok(Answer::Found(solution));
            }
            Reachability::Open => {}
        }
        if let Some(solution) = leapfrog::solve(self) {
            return Ok(Answer::Found(solution));
        }
        self.search(goal, budget, work)
    }

    /// Widens the beam, asking each time for a smaller army than the best so far.
    fn search(&self, goal: Goal, budget: usize, work: &Work) -> Result<Answer, Cancelled> {
        let mut budget = SearchBudget { spent: 0, total: budget };
        let region = Region::new(self.rules, self.target, &self.position);
        // The search leaves out jumps that keep a soldier, and axes that a cell has no room for.
        let sees_every_jump =
            self.rules.removal == Removal::Always && self.rules.lattice.dimensions() <= CELL_AXES;
        let available = self.position.count().unwrap_or(usize::MAX);
        let mut best: Option<Solution> = None;
        for (width, penalties) in iproduct!(WIDTHS, PENALTIES) {
            loop {
                let max_soldiers =
                    best.as_ref().map_or(available.min(MAX_SOLDIERS), |best| best.army.len() - 1);
                let beam = Beam { width, max_soldiers, penalties };
                match beam.search(&region, &mut budget, work)? {
                    Outcome::Found(jumps) if goal == Goal::AnyArmy => {
                        return Ok(Answer::Found(self.solution(jumps)));
                    }
                    Outcome::Found(jumps) => best = Some(self.solution(jumps)),
                    Outcome::GaveUp => break,
                    Outcome::Exhausted => {
                        return Ok(match best {
                            Some(best) => {
                                Answer::Found(Solution { minimum: sees_every_jump, ..best })
                            }
                            None if sees_every_jump && max_soldiers == available => {
                                Answer::Impossible(Obstacle::Exhausted)
                            }
                            None => Answer::NotFound,
                        });
                    }
                }
            }
        }
        Ok(best.map_or(Answer::NotFound, Answer::Found))
    }

    fn solution(&self, jumps: Vec<Jump>) -> Solution {
        Solution { army: self.position.used_by(jumps.iter().copied()), jumps, minimum: false }
    }
}
