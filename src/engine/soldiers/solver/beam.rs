//! A beam search that works backwards from the target.
//!
//! Start by demanding a soldier on the target. A demand that the position cannot meet, because the
//! cell is empty or its soldier is already spoken for, must be met by a jump: replace it by demands
//! on the cells that the jump uses. A list of demands is a *draft*, and each generation keeps only
//! the `width` drafts that score best.
//!
//! Every real solution contains one of those jumps, so branching on just the nearest unmet demand
//! loses nothing, and a search that never drops a draft is exhaustive.

use rustc_hash::{FxHashMap, FxHashSet};

use super::order::{MAX_DEAD_ENDS, playable_order};
use super::region::{CellIndex, Region};
use crate::engine::soldiers::rules::Jump;
use crate::engine::work::{Cancelled, Work};

/// A draft's score is the number of soldiers that it is sure to need, plus these penalties.
#[derive(Clone, Copy, Debug)]
pub struct Penalties {
    /// This is paid for each pair of demands on one cell.
    pub crowding: f64,
    /// This is paid for each soldier that the demands would use up if they did not compete.
    pub cost: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub width: usize,
    pub max_soldiers: usize,
    pub penalties: Penalties,
}

/// The search's effort is counted in demands examined.
pub struct SearchBudget {
    pub spent: usize,
    pub total: usize,
}

/// Storing a draft costs about as much as examining this many demands.
const DRAFT_OVERHEAD: usize = 30;

pub enum Outcome {
    Found(Vec<Jump>),
    /// No solution with so few soldiers exists.
    Exhausted,
    GaveUp,
}

/// An arrival is one way for a soldier to jump onto a cell.
struct Arrival {
    jump: Jump,
    /// The jump empties these cells. It is `None` if one of them is outside the region.
    uses: Option<Vec<CellIndex>>,
}

/// A link names the draft of the previous generation that a draft extends, and the jump it adds.
type Link = (usize, Jump);

struct Draft {
    /// The demands are sorted, and a cell may be demanded more than once.
    demands: Vec<CellIndex>,
    /// This is the cell nearest the target that has an unmet demand.
    unmet: Option<CellIndex>,
    score: f64,
}

impl Beam {
    pub fn search(
        self,
        region: &Region,
        budget: &mut SearchBudget,
        work: &Work,
    ) -> Result<Outcome, Cancelled> {
        let mut arrivals: FxHashMap<CellIndex, Vec<Arrival>> = FxHashMap::default();
        let mut drafts: Vec<Draft> = self.scored_draft(region, vec![0]).into_iter().collect();
        let mut generations: Vec<Vec<Link>> = Vec::new();
        let mut exhaustive = true;
        let branches = region.rules.jumps_from(region.cells[0]).count();
        while !drafts.is_empty() {
            let mut seen = FxHashSet::default();
            let mut children: Vec<(Draft, Link)> = Vec::new();
            for (parent, draft) in drafts.iter().enumerate() {
                budget.spent += (draft.demands.len() + DRAFT_OVERHEAD) * branches;
                work.advance(budget.spent, budget.total)?;
                if budget.spent > budget.total {
                    return Ok(Outcome::GaveUp);
                }
                let Some(place) = draft.unmet else {
                    match playable_order(region, jumps_of(&generations, parent), work)? {
                        Some(jumps) => return Ok(Outcome::Found(jumps)),
                        None => exhaustive = false,
                    }
                    budget.spent += MAX_DEAD_ENDS * draft.demands.len();
                    continue;
                };
                for arrival in arrivals.entry(place).or_insert_with(|| arrivals_at(region, place)) {
                    let Some(uses) = &arrival.uses else {
                        exhaustive = false;
                        continue;
                    };
                    let child = self.scored_draft(region, replaced(&draft.demands, place, uses));
                    if let Some(child) = child.filter(|child| seen.insert(child.demands.clone())) {
                        children.push((child, (parent, arrival.jump)));
                    }
                }
            }
            children.sort_by(|(one, _), (other, _)| one.score.total_cmp(&other.score));
            exhaustive &= children.len() <= self.width;
            children.truncate(self.width);
            let links;
            (drafts, links) = children.into_iter().unzip();
            generations.push(links);
        }
        Ok(if exhaustive { Outcome::Exhausted } else { Outcome::GaveUp })
    }

    /// Scores a list of demands, unless it surely cannot be met within the limit.
    fn scored_draft(self, region: &Region, demands: Vec<CellIndex>) -> Option<Draft> {
        let (mut met, mut pairs, mut stacked, mut unmet) = (0, 0, 0, None);
        let (mut previous, mut cost, mut unmet_weight) = (None, 0, 0.0);
        for &place in &demands {
            stacked = if previous == Some(place) { stacked + 1 } else { 0 };
            previous = Some(place);
            pairs += stacked;
            if stacked == 0 && region.occupied[usize::from(place)] {
                met += 1;
            } else {
                unmet_weight += region.weights[usize::from(place)];
                cost += region.costs[usize::from(place)];
                unmet = unmet.or(Some(place));
            }
        }
        let needed = met as f64 + region.soldiers_to_supply(unmet_weight, &demands)?;
        if needed > self.max_soldiers as f64 || met + cost > self.max_soldiers {
            return None;
        }
        let penalty =
            self.penalties.crowding * f64::from(pairs) + self.penalties.cost * (met + cost) as f64;
        // A finished draft goes to the front of the beam.
        let score = if unmet.is_some() { needed + penalty } else { 0.0 };
        Some(Draft { demands, unmet, score })
    }
}

fn arrivals_at(region: &Region, place: CellIndex) -> Vec<Arrival> {
    let to = region.cells[usize::from(place)];
    let arrival = |reversed: Jump| {
        let jump = Jump::new(reversed.to, to);
        Arrival { jump, uses: jump.vacated().map(|cell| region.place(cell)).collect() }
    };
    region.rules.jumps_from(to).map(arrival).collect()
}

/// Replaces one demand on `place` by one on each of `uses`.
fn replaced(demands: &[CellIndex], place: CellIndex, uses: &[CellIndex]) -> Vec<CellIndex> {
    let mut result = Vec::with_capacity(demands.len() + uses.len());
    let index = demands.partition_point(|&other| other < place);
    result.extend_from_slice(&demands[..index]);
    result.extend_from_slice(&demands[index + 1..]);
    for &used in uses {
        result.insert(result.partition_point(|&other| other < used), used);
    }
    result
}

/// Traces the jumps behind a draft of the last generation. The jump onto the target comes last.
fn jumps_of(generations: &[Vec<Link>], mut index: usize) -> Vec<Jump> {
    let follow = |links: &Vec<Link>| {
        let jump;
        (index, jump) = links[index];
        jump
    };
    generations.iter().rev().map(follow).collect()
}
