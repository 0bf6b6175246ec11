//! Chomp against a person or the computer.

mod panel;
mod puzzle;
mod turns;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::chomp::rules::{Bar, Bite, IllegalBite};
use crate::engine::chomp::solver::{MEGABYTES, Solvable};
use crate::engine::size::Size;
use crate::explorer::players::Players;
use crate::explorer::{self, Invalid, Measure, Position, Stored, Timeline, TurnBased};
use crate::store::{Memo, Query};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    /// Play starts from rows of these lengths, if the bar is not whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rows: Option<Bar>,
    /// The solver may take this many megabytes, in place of its usual limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<usize>,
    #[serde(default)]
    pub players: Players,
    #[serde(default)]
    pub moves: Arc<Vec<Bite>>,
}

impl Setup {
    pub fn new(size: Size) -> Self {
        Self { size, rows: None, memory: None, players: Players::default(), moves: Arc::default() }
    }

    fn start_from(&mut self, bar: &Bar) {
        (self.size, self.rows) = (bar.extent(), (!bar.is_whole()).then(|| bar.clone()));
    }
}

impl Position for Bar {
    type Move = Bite;
    type Illegal = IllegalBite;

    const MEASURES: &[Measure<Self>] = &[("Squares left", |bar| bar.area() as f64)];

    fn play(&mut self, bite: &Bite) -> Result<(), IllegalBite> {
        *self = self.after(*bite)?;
        Ok(())
    }
}

pub type Play = explorer::Play<Bar, Solving>;

#[derive(Clone, Default)]
pub struct Solving {
    memory: Option<usize>,
    /// The bar is first small enough to solve at this step. One search serves all later steps.
    from: Option<(usize, Solvable)>,
    winning: Memo<Arc<Bar>, Vec<Bite>>,
}

fn first_solvable(timeline: &Timeline<Bar>, megabytes: usize) -> Option<(usize, Solvable)> {
    let solvable = |step| Solvable::within(timeline.at(step).extent(), megabytes).ok();
    let steps: Vec<usize> = (0..=timeline.steps()).collect();
    let step = steps.partition_point(|&step| solvable(step).is_none());
    Some((step, solvable(step)?))
}

impl Play {
    fn size(&self) -> Size {
        self.timeline.start().extent()
    }

    fn search(&self, step: usize) -> Option<Solvable> {
        let (from, solvable) = self.own.from?;
        (self.players.need_solution() && from <= step).then_some(solvable)
    }

    fn winning_bites(&self, step: usize) -> Option<Vec<Bite>> {
        let solution = self.search(step)?.finished()?;
        let bites = |bar: &Arc<Bar>| solution.winning_bites(bar).unwrap_or_default();
        Some(self.own.winning.get(self.timeline.at(step), bites))
    }
}

impl Stored for Play {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup::new(Size::new(4, 7))
    }

    fn open(Setup { size, rows, memory, players, moves }: Setup) -> Result<Self, Invalid> {
        let whole = Bar::whole(size).map_err(|error| Invalid::at("size", error))?;
        let bar = rows.unwrap_or(whole);
        if bar.extent() != size {
            return Err(Invalid::at(
                "rows",
                format!("these rows fill {}, not {size}", bar.extent()),
            ));
        }
        if let Some(memory) = memory.filter(|memory| !MEGABYTES.contains(memory)) {
            let (least, most) = MEGABYTES.into_inner();
            return Err(Invalid::at(
                "memory",
                format!("it is from {least} to {most} MB, not {memory}"),
            ));
        }
        let mut play = Self::resume(bar, moves, players, Solving { memory, ..Solving::default() })?;
        play.update_from_history();
        Ok(play)
    }

    fn setup(&self) -> Setup {
        let (players, moves) = (self.players.clone(), self.timeline.moves().clone());
        let mut setup =
            Setup { memory: self.own.memory, players, moves, ..Setup::new(self.size()) };
        setup.start_from(self.timeline.start());
        setup
    }
}
