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
use crate::store::{Query, Sink};

/// The chart has a cell for every smaller bar.
const MAX_SIDE: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
}

#[derive(Clone)]
pub struct FirstMovesChart {
    size: Size,
    first_moves: FirstMoves,
    hover: Option<Size>,
    to_play: Option<Size>,
}

/// Every smaller bar is a position of the largest, so one search answers them all.
#[derive(Clone, PartialEq)]
struct FirstMoves {
    largest: Size,
    solvable: Solvable,
}

impl Query for FirstMoves {
    type Answer = BTreeMap<Size, Vec<Bite>>;
    const LABEL: Option<&str> = Some("Solving the bars");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let (solution, Size { rows, columns }) = (self.solvable.waited_for(work)?, self.largest);
        let sizes =
            iproduct!(1..=rows, 1..=columns).map(|(rows, columns)| Size::new(rows, columns));
        let bites = |size| Some((size, solution.winning_bites(&Bar::whole(size).ok()?)?));
        Ok(sizes.filter_map(bites).collect())
    }

    fn working_bytes(&self) -> usize {
        self.solvable.working_bytes()
    }
}

impl Stored for FirstMovesChart {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup { size: Size::new(8, 13) }
    }

    fn open(Setup { size }: Setup) -> Result<Self, Invalid> {
        size.within(MAX_SIDE).map_err(|error| Invalid::at("size", error))?;
        let solvable = Solvable::new(size).map_err(|error| Invalid::at("size", error))?;
        let first_moves = FirstMoves { largest: size, solvable };
        Ok(Self { size, first_moves, hover: None, to_play: None })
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
