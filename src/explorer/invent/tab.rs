//! The tab: a game's own playable board, a candidate, and the jobs that test it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::invent::candidate::{Candidate, Change, Reading, Vocabulary};
use crate::engine::invent::formula::FormulaError;
use crate::engine::invent::hunt::{Case, Findings, hunt};
use crate::engine::invent::interval::Interval;
use crate::engine::work::{Cancelled, Work};
use crate::explorer::{Invalid, PathSegment, Stored};
use crate::jobs::{Job, Memo, Sink};

/// What a playable tab tells [`Invent`]. Readings and cases are asked for off the UI thread.
pub trait Inventable: Stored {
    /// Whatever decides which moves are legal, or `()`. A change starts a new hunt.
    type Rules: Clone + PartialEq + Send + Sync + 'static;
    /// A position and a move from it.
    type Example: Send + Sync + 'static;

    const VOCABULARY: Vocabulary;
    /// Three to six short formulas to offer. The tab opens on the first.
    const SUGGESTIONS: &'static [&'static str];
    /// The name of the game's own monovariant.
    const BUILT_IN: &'static str;

    /// The board that the tab opens on, best with some moves already made.
    fn sample() -> Self::Setup;

    fn rules(&self) -> Self::Rules;

    fn reading(&self, step: usize) -> Reading;

    /// What follows "The sum of … over the", for a board whose readings list something else.
    fn summed_over(&self) -> &'static str {
        Self::VOCABULARY.pieces
    }

    fn built_in(&self, step: usize) -> f64;

    /// Distinct moves, smallest first and the same each time. The hunt takes as many as it wants.
    fn cases(rules: &Self::Rules) -> impl Iterator<Item = Case<Self::Example>>;

    /// Sets up a board whose last step is the example's move, with no computer due to play on.
    fn put_on_board(setup: &mut Self::Setup, example: &Self::Example);
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup<B> {
    pub formula: String,
    pub board: B,
}

/// The candidate and the built-in monovariant at one step.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub value: Interval,
    /// From the step before; `None` at the start.
    pub change: Option<Change>,
    pub built_in: f64,
}

type Hunt<T> = Job<Findings<<T as Inventable>::Example>>;
type Trace = Job<Vec<Sample>>;

#[derive(Clone)]
pub struct Invent<T: Inventable> {
    pub(super) board: T,
    pub(super) formula: String,
    pub(super) candidate: Arc<Candidate>,
    /// Whether a refutation of the formula just entered is still to be put on the board.
    pub(super) awaiting_verdict: bool,
    /// The board as a refutation left it.
    pub(super) counterexample: Option<T::Setup>,
    hunt: Memo<(String, T::Rules), Hunt<T>>,
    trace: Memo<(Setup<T::Setup>, usize), Trace>,
}

impl<T: Inventable> Invent<T> {
    fn around(board: T, formula: String) -> Result<Self, Invalid> {
        let candidate = Candidate::parse(&formula, T::VOCABULARY)
            .map_err(|error| Invalid::at("formula", error))?;
        Ok(Self {
            board,
            formula,
            candidate: Arc::new(candidate),
            awaiting_verdict: false,
            counterexample: None,
            hunt: Memo::default(),
            trace: Memo::default(),
        })
    }

    pub(super) fn propose(&mut self, formula: &str) -> Result<(), FormulaError> {
        self.candidate = Arc::new(Candidate::parse(formula, T::VOCABULARY)?);
        (self.formula, self.awaiting_verdict) = (formula.trim().to_owned(), true);
        self.counterexample = None;
        Ok(())
    }

    pub(super) fn hunt(&self) -> Hunt<T> {
        self.hunt.get((self.formula.clone(), self.board.rules()), |(_, rules)| {
            let (candidate, rules) = (self.candidate.clone(), rules.clone());
            Job::new("Hunting", move |work, _| hunt(&candidate, T::cases(&rules), work))
        })
    }

    pub(super) fn trace(&self) -> Trace {
        self.trace.get((self.setup(), self.board.steps()), |&(_, steps)| {
            let (candidate, board) = (self.candidate.clone(), self.board.clone());
            Job::new("Plotting", move |work, sink| follow(&candidate, &board, steps, work, sink))
        })
    }
}

fn follow<T: Inventable>(
    candidate: &Candidate,
    board: &T,
    steps: usize,
    work: &Work,
    sink: Sink<Vec<Sample>>,
) -> Result<Vec<Sample>, Cancelled> {
    let (mut samples, mut before) = (Vec::new(), None);
    for step in 0..=steps {
        work.advance(step, steps)?;
        let reading = board.reading(step);
        samples.push(Sample {
            value: candidate.value(&reading),
            change: before.map(|before| candidate.change(&before, &reading)),
            built_in: board.built_in(step),
        });
        before = Some(reading);
        if step.is_power_of_two() {
            sink(samples.clone());
        }
    }
    Ok(samples)
}

fn in_board(mut invalid: Invalid) -> Invalid {
    invalid.path.insert(0, PathSegment::Field("board"));
    invalid
}

impl<T: Inventable> Stored for Invent<T> {
    type Setup = Setup<T::Setup>;
    type Game = T::Game;

    fn opening() -> Self::Setup {
        Setup { formula: T::SUGGESTIONS[0].to_owned(), board: T::sample() }
    }

    fn open(setup: Self::Setup) -> Result<Self, Invalid> {
        Self::around(T::open(setup.board).map_err(in_board)?, setup.formula)
    }

    fn reopen(&self, setup: Self::Setup) -> Result<Self, Invalid> {
        let board = self.board.reopen(setup.board).map_err(in_board)?;
        Ok(Self { hunt: self.hunt.clone(), ..Self::around(board, setup.formula)? })
    }

    fn setup(&self) -> Self::Setup {
        Setup { formula: self.formula.clone(), board: self.board.setup() }
    }

    fn handover(&mut self) -> Option<T::Game> {
        self.board.handover()
    }
}
