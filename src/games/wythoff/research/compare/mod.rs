//! Two rule sets side by side, the second on a map of where they differ.

mod figure;
mod panel;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::AsTyped;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::research::addable::{neighbour, one_move_away};
use crate::engine::wythoff::research::difference::{Comparison, Likeness, pile_by_pile};
use crate::engine::wythoff::research::equivalence::Equivalence;
use crate::engine::wythoff::rules::{Position, Rules, Source};
use crate::engine::wythoff::sets::MoveSet;
use crate::engine::wythoff::table::{Entries, MAX_SIDE, Table};
use crate::explorer::{Invalid, Stored};
use crate::games::wythoff::board::{Colouring, SolvedGrid};
use crate::store::{Query, Sink};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub left: Rules,
    pub right: Rules,
    pub size: Size,
    pub colouring: Colouring,
    /// This colours the second grid by how it differs from the first.
    pub map: bool,
}

impl Default for Setup {
    fn default() -> Self {
        let left = Rules::uniform(MoveSet::finite(1..=3));
        let right = Rules { s2: MoveSet::finite([1, 2, 3, 5]), ..left.clone() };
        Self { left, right, size: Size::new(8, 12), colouring: Colouring::Value, map: true }
    }
}

impl Setup {
    /// Returns these rules beside a neighbour, one move away, whose grid can be seen to differ. One
    /// that is equivalent pile by pile comes first, since that is the paper's question.
    pub fn around(left: Rules) -> Self {
        let size = Size::new(16, 20);
        let table = |rules: &Rules| Work::to_the_end(|work| Table::compute(rules, size, work));
        let alike = [Source::Second, Source::First, Source::Both].into_iter();
        let alike = alike.map(|source| left.with(source, neighbour(left.set(source))));
        let others = (1..size.columns).filter(|&take| !left.s2.contains(take)).chain([1]);
        let others = others.map(|take| left.with(Source::Second, one_move_away(&left.s2, take)));
        let own = table(&left);
        let right =
            alike.chain(others).find(|right| table(right) != own).unwrap_or_else(|| left.clone());
        Self { left, right, size, ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Compare {
    setup: Setup,
    query: AsTyped<Setup>,
    hovered: Option<Position>,
    handover: Option<crate::games::wythoff::Setup>,
}

#[derive(Clone)]
pub(super) struct ComparedGrids {
    sides: [Arc<SolvedGrid>; 2],
    comparison: Comparison,
    /// The proofs come after the grids, since they take longer.
    everywhere: Option<Likeness>,
    piles: Option<[Equivalence; 3]>,
}

impl Query for AsTyped<Setup> {
    type Answer = ComparedGrids;
    const LABEL: Option<&str> = Some("Comparing");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Setup { left, right, size, .. } = self.setup.clone();
        let comparison = Comparison::of(&left, &right, size, work)?;
        let [first, second] = comparison.tables.clone();
        let sides = [(&left, first), (&right, second)]
            .map(|(rules, table)| Arc::new(SolvedGrid::new(rules.clone(), table)));
        let grids = ComparedGrids { sides, comparison, everywhere: None, piles: None };
        show(grids.clone());
        let everywhere = Some(Likeness::of(&left, &right, work)?);
        Ok(ComparedGrids { everywhere, piles: Some(pile_by_pile(&left, &right, work)?), ..grids })
    }

    fn bytes(&self, found: &Self::Answer) -> usize {
        found.sides.iter().map(|side| side.bytes()).sum()
    }

    fn working_bytes(&self) -> usize {
        2 * Table::working_bytes(Entries::Values, self.setup.size)
    }
}

impl Stored for Compare {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        setup.size.within(MAX_SIDE).map_err(|error| Invalid::at("size", error))?;
        setup.colouring.check().map_err(|error| Invalid::at("colouring", error))?;
        // Colours are not part of the question.
        let grids = Setup { colouring: Colouring::Value, map: true, ..setup.clone() };
        Ok(Self { query: AsTyped::new(grids), setup, hovered: None, handover: None })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<Self::Game> {
        self.handover.take()
    }
}
