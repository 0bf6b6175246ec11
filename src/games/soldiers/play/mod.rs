//! The tab in which soldiers are placed and jump.

mod activity;
mod advice;
mod edits;
mod figure;
mod gauge;
mod gestures;
mod invent;
mod jumps;
mod panel;
mod puzzle;
pub mod setup;
mod solid;
mod survey;
mod trials;
mod weighing;

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::engine::soldiers::lattice::{Cell, Lattice};
use crate::engine::soldiers::reachability::Reachability;
use crate::engine::soldiers::rules::{Jump, Jumped, Rules};
use crate::engine::soldiers::weight::{Base, Sum, Weight};
use crate::explorer::{Invalid, Stored, Timeline};
use crate::figure::Rect;
use crate::store::Memo;
use advice::{Advice, Search};
use gestures::{Dragged, Tool};
use setup::{Drawing, Setup, State, Weights};
use survey::Survey;

#[derive(Clone)]
pub struct Play {
    setup: Setup,
    rules: Rules,
    target: Cell,
    slices: RangeInclusive<i32>,
    timeline: Timeline<State>,
    survey: Arc<Survey>,
    standing: Memo<usize, Arc<Standing>>,
    heaviest: Memo<usize, Arc<[Cell]>>,
    pointer: Pointer,
    selected: Option<(usize, Cell)>,
    search: Option<Search>,
    advice: Option<Advice>,
}

/// The pointer's state and tools outlast edits, and are not saved.
#[derive(Clone, Default)]
struct Pointer {
    tool: Tool,
    jumped: Jumped,
    hover: Option<Cell>,
    dragged: Option<Dragged>,
}

struct Standing {
    weight: Weight,
    reachability: Reachability,
    is_stuck: bool,
}

impl Play {
    fn with_timeline(setup: Setup, timeline: Timeline<State>) -> Result<Self, Invalid> {
        let rules = timeline.start().rules;
        let target = setup.target(rules.lattice)?;
        let chosen = setup.chosen_slices()?.filter(|_| rules.lattice.dimensions() == 3);
        let survey = Arc::new(Survey::of(&timeline, target));
        Ok(Self {
            slices: chosen.unwrap_or_else(|| survey.slices.clone()),
            setup,
            rules,
            target,
            timeline,
            survey,
            standing: Memo::default(),
            heaviest: Memo::default(),
            pointer: Pointer::default(),
            selected: None,
            search: None,
            advice: None,
        })
    }

    fn standing(&self, step: usize) -> Arc<Standing> {
        self.standing.get(step, |_| {
            let position = &self.timeline.at(step).position;
            let sum = Sum::of_position(self.rules.lattice, self.target, position);
            let weight = sum.exactly(Base::of(self.rules));
            let reachability = Reachability::of(self.rules, self.target, position, &weight);
            Arc::new(Standing { weight, reachability, is_stuck: !position.can_jump(self.rules) })
        })
    }

    /// An infinite army would hide everything, and soldiers cannot be placed in depth.
    fn may_be_solid(&self) -> bool {
        self.rules.lattice == Lattice::CUBIC
            && self.setup.army.is_some()
            && self.pointer.tool == Tool::Jump
    }

    fn is_solid(&self) -> bool {
        self.setup.drawing == Drawing::Solid && self.may_be_solid()
    }

    fn extent(&self) -> Rect {
        if self.is_solid() { self.survey.solid_extent } else { self.survey.extent }
    }

    fn change_by(&self, jump: Jump) -> Weight {
        Sum::of_jump(self.rules.lattice, self.target, jump).exactly(Base::of(self.rules))
    }

    fn jump_into(&self, step: usize) -> Option<Jump> {
        self.survey.jumps.get(step.checked_sub(1)?).copied()
    }

    fn selection(&self, step: usize) -> Option<Cell> {
        self.selected.filter(|&(when, _)| when == step).map(|(_, cell)| cell)
    }
}

impl Stored for Play {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup { weights: Weights::Areas, ..Setup::new(Rules::default(), Cell::new(0, 3)) }
    }

    fn opens_with_marks(setup: &Setup) -> bool {
        setup.weights != Weights::Hidden
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let rules = setup.rules()?;
        let start = State { rules, position: setup.start(rules.lattice)? };
        let timeline = Timeline::replay(start, setup.jumps.clone(), "jumps")?;
        Self::with_timeline(setup, timeline)
    }

    fn carry_over(&mut self, before: &Self) {
        self.pointer = before.pointer.clone();
        // Placing takes the board back to the start, which would hide a history that has arrived.
        if self.setup.army.is_none() || self.timeline.steps() > before.timeline.steps() {
            self.pointer.tool = Tool::Jump;
        }
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }
}
