//! Puts a set of jumps into an order that never lands on a soldier, by depth-first search.
//!
//! The backward search makes sure that each jump has its soldiers, but not that its landing cell is
//! empty in time. So play any jump that is legal, and take it back at a dead end. The position
//! depends only on which jumps were made, so each dead end is remembered as that set.

use rustc_hash::FxHashSet;

use super::region::Region;
use crate::engine::soldiers::rules::{Jump, Position};
use crate::engine::work::{Cancelled, Work};

/// A good set needs almost no backtracking, and the search has other sets to offer.
pub const MAX_DEAD_ENDS: usize = 2_000;

pub fn playable_order(
    region: &Region,
    jumps: Vec<Jump>,
    work: &Work,
) -> Result<Option<Vec<Jump>>, Cancelled> {
    let stands = |&cell: &_| region.place(cell).is_some_and(|at| region.occupied[usize::from(at)]);
    let mut position =
        Position::placed(jumps.iter().flat_map(|jump| jump.vacated()).filter(stands));
    let mut made = vec![false; jumps.len()];
    let mut order: Vec<usize> = Vec::new();
    let mut dead_ends: FxHashSet<Vec<bool>> = FxHashSet::default();
    let mut first_untried = 0;
    while order.len() < jumps.len() {
        work.check()?;
        let playable = |&index: &usize| !made[index] && position.check_cells(jumps[index]).is_ok();
        let next =
            (first_untried..jumps.len()).find(playable).filter(|_| !dead_ends.contains(&made));
        let flipped = if let Some(index) = next {
            order.push(index);
            first_untried = 0;
            index
        } else {
            dead_ends.insert(made.clone());
            let Some(index) = order.pop().filter(|_| dead_ends.len() <= MAX_DEAD_ENDS) else {
                return Ok(None);
            };
            first_untried = index + 1;
            index
        };
        made[flipped] = !made[flipped];
        position.flip(jumps[flipped]);
    }
    Ok(Some(order.into_iter().map(|index| jumps[index]).collect()))
}
