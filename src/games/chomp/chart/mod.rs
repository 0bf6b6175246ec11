//! The winning first moves of every bar up to some size.

mod figure;
mod panel;

use std::collections::BTreeMap;

use itertools::iproduct;
use serde::{Deserialize, Serialize};

use crate::engine::chomp::rules::{Bar, Bite};
use crate::engine::chomp::solver::Solvable;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::explorer::players::Players;
use crate::explorer::{Invalid, Stored};
use crate::jobs::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// The largest bar.
    pub size: Size,
}

type FirstMoves = BTreeMap<Size, Vec<Bite>>;

#[derive(Clone)]
pub struct Chart {
    size: Size,
    first_moves: Job<FirstMoves>,
    hover: Option<Size>,
    to_play: Option<Size>,
}

/// Every smaller bar is a position of the largest, so one search answers them all.
fn first_moves(solvable: Solvable, largest: Size, work: &Work) -> Result<FirstMoves, Cancelled> {
    let solution = solvable.solve(work)?;
    let sizes = iproduct!(1..=largest.rows, 1..=largest.columns).map(|(r, c)| Size::new(r, c));
    let bites = |size| Some((size, solution.winning_bites(&Bar::whole(size).ok()?)?));
    Ok(sizes.filter_map(bites).collect())
}

impl Stored for Chart {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup { size: Size::new(8, 13) }
    }

    fn open(Setup { size }: Setup) -> Result<Self, Invalid> {
        let solvable = Solvable::new(size).map_err(|error| Invalid::at("size", error))?;
        let job = Job::new("Solving the bars", move |work, _| first_moves(solvable, size, work));
        Ok(Self { size, first_moves: job, hover: None, to_play: None })
    }

    fn reopen(&self, setup: Setup) -> Result<Self, Invalid> {
        if setup.size == self.size {
            return Ok(self.clone());
        }
        let opened = Self::open(setup)?;
        Ok(Self { first_moves: opened.first_moves.after(&self.first_moves), ..opened })
    }

    fn setup(&self) -> Setup {
        Setup { size: self.size }
    }

    fn handover(&mut self) -> Option<super::Setup> {
        let players = Players { hints: true, ..Players::default() };
        let game = super::play::Setup::new(self.to_play.take()?);
        Some(super::Setup::Play(super::play::Setup { players, ..game }))
    }
}
