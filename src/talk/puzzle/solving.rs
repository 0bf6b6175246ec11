//! Asks the solvers about a puzzle, and compares their answer with what the puzzle claims.

use crate::document::{Board, Puzzle};
use crate::engine::work::{Cancelled, Work};
use crate::explorer::puzzle::{Goal, Judgement, Truth};
use crate::figure::counted;
use crate::games::Explorer;
use crate::store::{Query, Sink};

/// The question leaves out the claims, so that changing one does not start another search.
#[derive(Clone, PartialEq)]
pub struct Solve {
    puzzle: Puzzle,
    board: Board,
}

pub struct Solved {
    /// A score here meets the limit.
    pub truth: Truth,
    /// This holds the solution, if there is one, and otherwise the puzzle's start.
    pub board: Explorer,
    /// This says what a score counts.
    unit: &'static str,
}

/// This is how a puzzle's claim stands up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    Confirmed(String),
    /// The puzzle can be played, but the claim is not the whole truth, or could not be checked.
    Doubtful(String),
    False(String),
}

impl Solve {
    pub fn new(puzzle: &Puzzle, board: &Board) -> Self {
        let puzzle = Puzzle { goal: puzzle.goal, limit: puzzle.limit, ..Puzzle::default() };
        Self { puzzle, board: board.clone() }
    }
}

impl Query for Solve {
    /// The error says why the board makes no such puzzle.
    type Answer = Result<Solved, &'static str>;
    const LABEL: Option<&str> = Some("Solving the puzzle");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Some((start, aim)) = self.puzzle.begin(&self.board) else {
            return Ok(Err("this board cannot be played for that goal"));
        };
        let (mut board, unit) = (start.fork(), start.puzzling().map_or("", |it| it.unit(aim.goal)));
        let opening = start.puzzling().map(|board| board.judge(aim, start.step()));
        let is_played_out =
            aim.goal != Goal::Invent && start.ending().is_some_and(|_| aim.given > 0);
        if matches!(opening, Some(Judgement::Solved(_))) || is_played_out {
            return Ok(Err(
                "the game is over before the puzzle starts; start from an earlier step",
            ));
        }
        let truth = match board.act_on_puzzle(|board, _| board.solve(aim, work)).transpose()? {
            Some(Truth::Best(score)) if !aim.allows(score) => Truth::Impossible,
            Some(Truth::Found(score)) if !aim.allows(score) => Truth::NotKnown,
            truth => truth.unwrap_or(Truth::NotKnown),
        };
        work.check()?;
        let is_solved = matches!(truth, Truth::Best(_) | Truth::Found(_));
        Ok(Ok(Solved { truth, board: if is_solved { board.fork() } else { start }, unit }))
    }

    fn bytes(&self, _: &Self::Answer) -> usize {
        64 * 1024
    }
}

impl Solved {
    /// Returns the puzzle with the par, or the claim of impossibility, that the solver found.
    pub fn corrected(&self, puzzle: &Puzzle) -> Puzzle {
        let (par, impossible) = match self.truth {
            Truth::Best(score) | Truth::Found(score) => (Some(score), false),
            Truth::Impossible => (None, true),
            Truth::NotKnown => (puzzle.par, puzzle.impossible),
        };
        let par = par.filter(|&par| puzzle.goal.is_counted() && par > 0);
        Puzzle { par, impossible, ..puzzle.clone() }
    }

    pub fn review(&self, puzzle: &Puzzle) -> Review {
        const RAN_OUT: &str = "the search ran out";
        let amount = |score| counted(score, self.unit);
        let (score, is_best) = match self.truth {
            Truth::Impossible if puzzle.impossible => {
                return Review::Confirmed("it is impossible, as it claims".to_owned());
            }
            Truth::Impossible => {
                return Review::False("it is impossible, but is not marked so".to_owned());
            }
            Truth::NotKnown => {
                return Review::Doubtful(format!(
                    "{RAN_OUT}, so whether it can be done is not known"
                ));
            }
            Truth::Best(score) => (score, true),
            Truth::Found(score) => (score, false),
        };
        let (found, is_counted) = (amount(score), puzzle.goal.is_counted());
        let misses_limit =
            |par| puzzle.limit.is_some_and(|limit| puzzle.goal.is_better(limit, par));
        match puzzle.par {
            _ if puzzle.impossible => {
                let how = if is_counted { format!(" with {found}") } else { String::new() };
                Review::False(format!("it is marked impossible, but can be done{how}"))
            }
            _ if puzzle.goal == Goal::Invent => {
                Review::Confirmed("a formula was observed to do it".to_owned())
            }
            _ if !is_counted => Review::Confirmed("a win can be forced".to_owned()),
            None => Review::Doubtful(format!("it has no par, and can be done with {found}")),
            Some(par) if misses_limit(par) => {
                Review::False(format!("its par of {} is outside its own limit", amount(par)))
            }
            Some(par) if par == score => {
                Review::Confirmed(format!("it can be done at par, with {found}"))
            }
            Some(par) if puzzle.meets_par(score) => {
                Review::Doubtful(format!("its par is {par}, but it can be done with {found}"))
            }
            Some(par) if is_best => {
                Review::False(format!("its par is {par}, but nothing beats {found}"))
            }
            Some(par) => Review::Doubtful(format!(
                "{RAN_OUT} at {found}, so whether its par of {par} can be met is not known"
            )),
        }
    }
}
