//! Asking the solver, and what it said.

use super::Play;
use crate::engine::soldiers::rules::{Jump, Position};
use crate::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem, Solution};
use crate::engine::work::{Cancelled, Work};
use crate::explorer::{Edit, Verdict};
use crate::figure::{Switches, counted};
use crate::games::soldiers::words;
use crate::store::{Query, Sink};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Show the next jump from here.
    Hint,
    /// Add the remaining jumps to the timeline.
    Finish,
    /// Replace the game by the smallest army that can be found.
    FindArmy,
}

#[derive(Clone)]
pub struct Search {
    question: Question,
    step: usize,
    query: Solve,
}

#[derive(Clone, PartialEq)]
struct Solve(Problem, Goal);

impl Query for Solve {
    type Answer = Answer;
    const LABEL: Option<&str> = Some("Searching");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        self.0.solve(self.1, DEFAULT_BUDGET, work)
    }
}

/// Advice applies at one step, and lasts until the game is edited.
#[derive(Clone)]
pub struct Advice {
    question: Question,
    step: usize,
    answer: Answer,
}

impl Advice {
    pub fn hint(&self, step: usize) -> Option<Jump> {
        match &self.answer {
            Answer::Found(solution) if (self.question, self.step) == (Question::Hint, step) => {
                solution.jumps.first().copied()
            }
            _ => None,
        }
    }

    /// Someone who follows a hint is shown the next one.
    pub fn after(&self, step: usize, made: &[Jump]) -> Option<Self> {
        let Answer::Found(solution) = &self.answer else { return None };
        self.hint(step)?;
        let jumps = solution.jumps.strip_prefix(made)?.to_vec();
        let answer = Answer::Found(Solution { jumps, ..solution.clone() });
        Some(Self { question: Question::Hint, step: step + made.len(), answer })
    }

    pub fn verdict(&self, step: usize, switches: Switches) -> Option<Verdict> {
        Some(match (&self.answer, self.question) {
            _ if step != self.step => return None,
            (Answer::Found(solution), _) if solution.jumps.is_empty() => return None,
            (Answer::Found(solution), Question::Hint) => Verdict::good(format!(
                "Hint: follow the arrow. The target can be reached in {} from here.",
                counted(solution.jumps.len(), "jump")
            )),
            (Answer::Found(solution), Question::Finish) => Verdict::good(format!(
                "Found {} from here to the target.",
                counted(solution.jumps.len(), "jump")
            )),
            (Answer::Found(Solution { army, minimum, .. }), Question::FindArmy) => {
                let claim = match minimum {
                    true => "It is a minimum: an exhaustive search rules out fewer.",
                    false => "The search was not exhaustive, so fewer may do.",
                };
                Verdict::good(format!("Found an army of {}. {claim}", army.len()))
            }
            (Answer::Impossible(obstacle), Question::FindArmy) => Verdict::finding(format!(
                "Impossible even for the full army.{}",
                words::reason(*obstacle, switches)
            )),
            (Answer::Impossible(obstacle), _) => Verdict::finding(format!(
                "Impossible from here.{}",
                words::reason(*obstacle, switches)
            )),
            (Answer::NotFound, _) => Verdict::neutral(
                "Not found. The search ran out, so whether the target can be reached is not known.",
            ),
        })
    }
}

impl Play {
    pub(super) fn ask(&mut self, question: Question, step: usize) {
        let (goal, position) = match question {
            Question::FindArmy => (Goal::SmallestArmy, Position::full_army()),
            Question::Hint | Question::Finish => {
                (Goal::AnyArmy, self.timeline.at(step).position.clone())
            }
        };
        let problem = Problem { rules: self.rules, target: self.target, position };
        let query = Solve(problem, goal);
        query.revive();
        (self.search, self.advice, self.selected) =
            (Some(Search { question, step, query }), None, None);
    }

    pub(super) fn take_answer(&mut self, edit: &mut Edit) {
        let Some(Search { question, mut step, query }) = self.search.clone() else { return };
        let Some(answer) = query.finished() else { return };
        self.search = None;
        match (&*answer, question) {
            (Answer::Found(solution), Question::FindArmy) => {
                if !edit.report(self.replace(self.rules, Some(&solution.army), &solution.jumps)) {
                    return;
                }
                step = 0;
                edit.rest();
                edit.fit();
            }
            (Answer::Found(solution), Question::Finish) => {
                if !edit.report(self.play(step, &solution.jumps)) {
                    return;
                }
                edit.show_step(step);
                edit.play();
            }
            (_, Question::FindArmy) => step = edit.step(),
            _ => edit.show_step(step),
        }
        self.pointer.tool = super::Tool::Jump;
        self.advice = Some(Advice { question, step, answer: Answer::clone(&answer) });
    }
}
