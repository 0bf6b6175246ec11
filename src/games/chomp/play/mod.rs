//! Chomp against a person or the computer.

mod figure;
mod panel;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::chomp::rules::{Bar, Bite, IllegalBite};
use crate::engine::chomp::solver::{Solution, Solvable};
use crate::engine::size::Size;
use crate::explorer::players::{Outlook, Players, Seat};
use crate::explorer::{Invalid, Position, Stored, Timeline};
use crate::figure::Series;
use crate::jobs::{Job, Memo, Status};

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

    fn play(&mut self, bite: &Bite) -> Result<(), IllegalBite> {
        *self = self.after(*bite)?;
        Ok(())
    }
}

#[derive(Clone)]
pub struct Play {
    players: Players,
    pub(super) timeline: Timeline<Bar>,
    /// The first step at which the bar is small enough to solve. One search serves all later steps.
    solvable_from: Option<(usize, Solvable)>,
    search: Memo<Solvable, Job<Solution>>,
    winning: Memo<Arc<Bar>, Vec<Bite>>,
    areas: Memo<Setup, Series>,
    hover: Option<Bite>,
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

    /// The search that covers a step, if the hints or a player need one.
    fn search(&self, step: usize) -> Option<Job<Solution>> {
        let wanted = self.players.hints || self.players.seats.contains(&Seat::Perfect);
        let (_, solvable) = self.solvable_from.filter(|&(from, _)| wanted && from <= step)?;
        Some(
            self.search.get(solvable, |_| {
                Job::new("Solving the bar", move |work, _| solvable.solve(work))
            }),
        )
    }

    fn winning_bites(&self, step: usize) -> Option<Vec<Bite>> {
        let solution = self.search(step)?.finished()?;
        let bites = |bar: &Arc<Bar>| solution.winning_bites(bar).unwrap_or_default();
        Some(self.winning.get(self.timeline.at(step), bites))
    }

    fn outlook(&self, step: usize) -> Outlook {
        match (self.search(step).map(|job| job.status()), self.winning_bites(step)) {
            (_, Some(bites)) if bites.is_empty() => Outlook::Losing,
            (_, Some(_)) => Outlook::Winning,
            (Some(Status::Running), _) => Outlook::Thinking,
            _ => Outlook::Unknown,
        }
    }

    /// Returns the step to show.
    fn bite(&mut self, step: usize, bite: Bite) -> Result<usize, Invalid> {
        let step = self.timeline.play(step, bite)?;
        self.solvable_from = first_solvable(&self.timeline);
        Ok(step)
    }

    /// `None` while the computer is still thinking.
    fn computers_bite(&self) -> Option<Bite> {
        let (step, bar) = (self.timeline.steps(), self.timeline.end());
        if self.players.seat_to_move(step) == Seat::Perfect
            && self.outlook(step) == Outlook::Thinking
        {
            return None;
        }
        // With no win in sight it eats one square, which leaves the most room for a mistake.
        let winning = self.winning_bites(step).filter(|bites| !bites.is_empty());
        let best = winning.unwrap_or_else(|| bar.corners().collect());
        self.players.choose(step, &bar.bites().collect::<Vec<_>>(), &best)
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
        players.check(2, Seat::USUAL)?;
        let timeline = Timeline::replay(bar, moves, "moves")?;
        Ok(Self {
            players,
            solvable_from: first_solvable(&timeline),
            timeline,
            search: Memo::default(),
            winning: Memo::default(),
            areas: Memo::default(),
            hover: None,
        })
    }

    fn reopen(&self, setup: Setup) -> Result<Self, Invalid> {
        // Another size's table would only hold on to memory.
        let search = if setup.size == self.size() { self.search.clone() } else { Memo::default() };
        Ok(Self { search, ..Self::open(setup)? })
    }

    fn setup(&self) -> Setup {
        let (players, moves) = (self.players.clone(), self.timeline.moves().clone());
        Setup { size: self.size(), players, moves }
    }
}
