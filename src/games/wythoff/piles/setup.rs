//! What a scenario keeps of several piles.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Piles;
use crate::engine::wythoff::pile::{self, Pile, PilesError};
use crate::engine::wythoff::sets::MoveSet;
use crate::explorer::{Invalid, Position, Stored, Timeline};
use crate::store::Memo;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub piles: Arc<Vec<Pile>>,
    /// Each is a pile, counted from 1, and the number taken from it.
    #[serde(default)]
    pub moves: Arc<Vec<(usize, usize)>>,
}

#[derive(Clone)]
pub struct State {
    pub piles: Arc<Vec<Pile>>,
    pub tokens: Vec<usize>,
}

impl Position for State {
    type Move = (usize, usize);
    type Illegal = String;

    fn play(&mut self, &(pile, take): &(usize, usize)) -> Result<(), String> {
        let index = pile.wrapping_sub(1);
        let tokens =
            self.tokens.get_mut(index).ok_or_else(|| format!("there is no pile {pile}"))?;
        if take > *tokens {
            return Err(format!("pile {pile} holds only {tokens}, so {take} cannot be taken"));
        }
        if !self.piles[index].set.contains(take) {
            return Err(format!("the set of pile {pile} does not hold {take}"));
        }
        *tokens -= take;
        Ok(())
    }
}

impl Stored for Piles {
    type Setup = Setup;
    type Game = crate::games::wythoff::Setup;

    fn opening() -> Setup {
        let piles = [
            (11, MoveSet::finite([1, 2, 3])),
            (13, MoveSet::finite([2, 5, 7])),
            (6, MoveSet::all()),
        ];
        let piles = piles.map(|(tokens, set)| Pile { tokens, set });
        Setup { piles: Arc::new(piles.into()), moves: Arc::default() }
    }

    fn open(Setup { piles, moves }: Setup) -> Result<Self, Invalid> {
        pile::check(&piles).map_err(|error| match error {
            PilesError::Tokens { pile, .. } => Invalid::item("piles", pile - 1, error),
            _ => Invalid::at("piles", error),
        })?;
        let start =
            State { tokens: piles.iter().map(|pile| pile.tokens).collect(), piles: piles.clone() };
        Ok(Self {
            timeline: Timeline::replay(start, moves, "moves")?,
            analysis: Memo::default(),
            chosen: 0,
            aim: None,
        })
    }

    fn carry_over(&mut self, before: &Self) {
        self.chosen = before.chosen.min(self.piles().len() - 1);
    }

    fn setup(&self) -> Setup {
        Setup { piles: self.piles().clone(), moves: self.timeline.moves().clone() }
    }
}
