//! The tab: a game's own playable board, a candidate, and the queries that test it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::queries::{Hunt, Trace};
use crate::engine::invent::candidate::{Candidate, Reading, Vocabulary};
use crate::engine::invent::formula::FormulaError;
use crate::engine::invent::hunt::Case;
use crate::explorer::{Invalid, Panel, Stored};

/// This is what a playable tab tells [`Invent`]. Readings and cases are asked for off the UI
/// thread.
pub trait Inventable: Stored + Panel {
    /// This is whatever decides which moves are legal, or `()`. A change starts a new hunt.
    type Rules: Clone + PartialEq + Send + Sync + 'static;
    /// An example is a position and a move from it.
    type Example: Send + Sync + 'static;

    const VOCABULARY: Vocabulary;
    /// The tab offers these three to six short formulas, and opens on the first.
    const SUGGESTIONS: &'static [&'static str];
    /// This names the game's own monovariant.
    const BUILT_IN: &'static str;

    /// The tab opens on this board, which is best with some moves already made.
    fn sample() -> Self::Setup;

    fn rules(&self) -> Self::Rules;

    fn reading(&self, step: usize) -> Reading;

    /// Override this if readings list other things than the pieces. It ends "The sum of … over
    /// the".
    fn summed_over(&self) -> &'static str {
        Self::VOCABULARY.pieces
    }

    fn built_in(&self, step: usize) -> f64;

    /// Yields distinct moves, smallest first and the same each time. The hunt takes as many as it
    /// wants.
    fn cases(rules: &Self::Rules) -> impl Iterator<Item = Case<Self::Example>>;

    /// Sets up a board whose last step is the example's move, with no computer due to play on.
    fn put_on_board(setup: &mut Self::Setup, example: &Self::Example);

    /// Returns moves that lead back to where they began, if the rules allow any.
    fn round_trip(&self) -> Option<Self::Example> {
        None
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup<B> {
    pub formula: String,
    pub board: B,
}

/// A candidate is compared by the text that it was read from.
#[derive(Clone)]
pub(super) struct Typed {
    pub text: String,
    pub parsed: Arc<Candidate>,
}

impl Typed {
    fn read<T: Inventable>(text: &str) -> Result<Self, FormulaError> {
        Ok(Self { parsed: Candidate::parse(text, T::VOCABULARY)?.into(), text: text.to_owned() })
    }
}

#[derive(Clone)]
pub struct Invent<T: Inventable> {
    pub(super) board: T,
    pub(super) candidate: Typed,
    /// This is set while a refutation of the formula just entered is still to be put on the board.
    pub(super) awaiting_verdict: bool,
    /// This is the board as a refutation left it.
    pub(super) counterexample: Option<T::Setup>,
}

impl<T: Inventable> Invent<T> {
    pub(super) fn propose(&mut self, formula: &str) -> Result<(), FormulaError> {
        self.candidate = Typed::read::<T>(formula.trim())?;
        (self.awaiting_verdict, self.counterexample) = (true, None);
        Ok(())
    }

    pub(super) fn hunt(&self) -> Hunt<T> {
        Hunt { candidate: self.candidate.clone(), rules: self.board.rules() }
    }

    pub(super) fn trace(&self) -> Trace<T> {
        let (candidate, board) = (self.candidate.clone(), self.board.clone());
        Trace { candidate, steps: board.steps(), board }
    }
}

impl<T: Inventable> Stored for Invent<T> {
    type Setup = Setup<T::Setup>;
    type Game = T::Game;

    fn opening() -> Self::Setup {
        Setup { formula: T::SUGGESTIONS[0].to_owned(), board: T::sample() }
    }

    fn open(setup: Self::Setup) -> Result<Self, Invalid> {
        let board = T::open(setup.board).map_err(|invalid| invalid.within("board"))?;
        let candidate =
            Typed::read::<T>(&setup.formula).map_err(|error| Invalid::at("formula", error))?;
        Ok(Self { board, candidate, awaiting_verdict: false, counterexample: None })
    }

    fn carry_over(&mut self, before: &Self) {
        self.board.carry_over(&before.board);
    }

    fn setup(&self) -> Self::Setup {
        Setup { formula: self.candidate.text.clone(), board: self.board.setup() }
    }

    fn opens_with_marks(setup: &Self::Setup) -> bool {
        T::opens_with_marks(&setup.board)
    }

    fn bulk(setup: &Self::Setup) -> Option<&[u8]> {
        T::bulk(&setup.board)
    }

    fn handover(&mut self) -> Option<T::Game> {
        self.board.handover()
    }
}
