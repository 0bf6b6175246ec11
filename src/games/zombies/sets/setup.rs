//! What a file keeps of a walk through the sets, and the list that it walks.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::engine::work::{Cancelled, Work};
use crate::engine::zombies::board::Board;
use crate::engine::zombies::minimal::{MinimalSet, SmallSide, minimal_sets};
use crate::store::{Query, Sink};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub n: SmallSide,
    /// This lists only the sets with one zombie in each row and column.
    pub permutations: bool,
    /// This set is on show, counting from the slowest. A number past the end means the last.
    pub set: NonZeroUsize,
}

impl Default for Setup {
    fn default() -> Self {
        Self { n: SmallSide::default(), permutations: false, set: NonZeroUsize::MIN }
    }
}

/// A list is never empty, since the diagonal is on every one.
pub struct SetList {
    pub sets: Vec<MinimalSet>,
    /// Each pair is a number of generations, and how many sets take that long.
    pub times: Vec<(usize, usize)>,
}

#[derive(Clone, PartialEq)]
pub struct SetsQuery {
    n: SmallSide,
    permutations: bool,
}

impl Query for SetsQuery {
    type Answer = SetList;
    const LABEL: Option<&str> = Some("Listing the sets");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let mut sets = minimal_sets(self.n, work)?;
        sets.retain(|set| !self.permutations || set.is_permutation());
        let equally_slow = sets.chunk_by(|set, other| set.steps == other.steps).rev();
        let times = equally_slow.map(|sets| (sets[0].steps, sets.len())).collect();
        Ok(SetList { sets, times })
    }

    fn bytes(&self, list: &Self::Answer) -> usize {
        size_of_val(&*list.sets)
    }
}

impl Setup {
    pub fn query(self) -> SetsQuery {
        SetsQuery { n: self.n, permutations: self.permutations }
    }

    /// The index counts from 0.
    pub fn index_in(self, list: &SetList) -> usize {
        self.set.get().min(list.sets.len()) - 1
    }

    pub fn first_zombies(self) -> Board {
        let list = Work::to_the_end(|work| self.query().waited_for(work));
        list.sets[self.index_in(&list)].board()
    }
}
