//! Chomp against a person or the computer.

mod puzzle;
mod turns;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::chomp::rules::{Bar, Bite, IllegalBite};
use crate::engine::chomp::solver::Solvable;
use crate::engine::size::Size;
use crate::explorer::players::Players;
use crate::explorer::{self, Invalid, Measure, Position, Stored, Timeline, TurnBased};
use crate::store::{Memo, Query};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    #[serde(default)]
    pub players: Players,
    #[serde(default)]
    pub moves: Arc<Vec<Bite>>,
}

impl Setup {
    pub fn new(size: Size) -> Self {
        Self { size, players: Players::default(), moves: Arc::default() }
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
    /// The bar is first small enough to solve at this step. One search serves all later steps.
    from: Option<(usize, Solvable)>,
    winning: Memo<Arc<Bar>, Vec<Bite>>,
}

fn first_solvable(timeline: &Timeline<Bar>) -> Option<(usize, Solvable)> {
    let solvable = |step| Solvable::new(timeline.at(step).extent()).ok();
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

    fn open(Setup { size, players, moves }: Setup) -> Result<Self, Invalid> {
        let bar = Bar::whole(size).map_err(|error| Invalid::at("size", error))?;
        let mut play = Self::resume(bar, moves, players, Solving::default())?;
        play.update_from_history();
        Ok(play)
    }

    fn setup(&self) -> Setup {
        let (players, moves) = (self.players.clone(), self.timeline.moves().clone());
        Setup { size: self.size(), players, moves }
    }
}
