//! Asking the solver, and what it said.

use super::Play;
use crate::engine::soldiers::rules::{Jump, Position};
use crate::engine::soldiers::solver::{Answer, DEFAULT_BUDGET, Goal, Problem, Solution};
use crate::explorer::{Edit, Verdict};
use crate::games::soldiers::words::count;
use crate::jobs::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    /// Show the next jump from here.
    Hint,
    /// Add the remaining jumps to the timeline.
    Finish,
    /// Replace the game by the smallest army that can be found.
    FindArmy,
}

#[derive(Clone)]
pub struct Search {
    task: Task,
    step: usize,
    pub job: Job<Answer>,
}

/// It applies at one step, and lasts until the game is edited.
#[derive(Clone)]
pub struct Advice {
    task: Task,
    step: usize,
    answer: Answer,
}

impl Advice {
    pub fn hint(&self, step: usize) -> Option<Jump> {
        match &self.answer {
            Answer::Found(solution) if (self.task, self.step) == (Task::Hint, step) => {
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
        Some(Self { task: Task::Hint, step: step + made.len(), answer })
    }

    pub fn verdict(&self, step: usize) -> Option<Verdict> {
        let verdict = match (&self.answer, self.task) {
            _ if step != self.step => return None,
            (Answer::Found(solution), _) if solution.jumps.is_empty() => return None,
            (Answer::Found(solution), Task::Hint) => Verdict::good(format!(
                "Hint: follow the arrow. The target can be reached in {} from here.",
                count(solution.jumps.len(), "jump")
            )),
            (Answer::Found(solution), Task::Finish) => Verdict::good(format!(
                "Found {} from here to the target.",
                count(solution.jumps.len(), "jump")
            )),
            (Answer::Found(Solution { army, minimum: true, .. }), Task::FindArmy) => {
                Verdict::good(format!(
                    "Found an army of {}. It is a minimum: an exhaustive search rules out fewer.",
                    army.len()
                ))
            }
            (Answer::Found(Solution { army, .. }), Task::FindArmy) => Verdict::good(format!(
                "Found an army of {}. The search was not exhaustive, so fewer may do.",
                army.len()
            )),
            (Answer::Impossible(obstacle), Task::FindArmy) => {
                Verdict::bad(format!("Impossible even for the full army. {}", obstacle.reason()))
            }
            (Answer::Impossible(obstacle), _) => {
                Verdict::bad(format!("Impossible from here. {}", obstacle.reason()))
            }
            (Answer::NotFound, _) => Verdict::neutral(
                "Not found. The search ran out, so whether the target can be reached is not known.",
            ),
        };
        Some(verdict)
    }
}

impl Play {
    pub(super) fn ask(&mut self, task: Task, step: usize) {
        let (goal, position) = match task {
            Task::FindArmy => (Goal::SmallestArmy, Position::full_army()),
            Task::Hint | Task::Finish => (Goal::AnyArmy, self.timeline.at(step).position.clone()),
        };
        let problem = Problem { rules: self.rules, target: self.target, position };
        let job = Job::new("Searching", move |work, _| problem.solve(goal, DEFAULT_BUDGET, work));
        (self.search, self.advice, self.selected) = (Some(Search { task, step, job }), None, None);
    }

    pub(super) fn take_answer(&mut self, edit: &mut Edit) {
        let Some(Search { task, mut step, job }) = self.search.clone() else { return };
        let Some(answer) = job.finished() else { return };
        self.search = None;
        match (&*answer, task) {
            (Answer::Found(solution), Task::FindArmy) => {
                if !edit.report(self.replace(self.rules, Some(&solution.army), &solution.jumps)) {
                    return;
                }
                step = 0;
                edit.rest();
                edit.fit();
            }
            (Answer::Found(solution), Task::Finish) => {
                if !edit.report(self.play(step, &solution.jumps)) {
                    return;
                }
                edit.show_step(step);
                edit.play();
            }
            (_, Task::FindArmy) => step = edit.step(),
            _ => edit.show_step(step),
        }
        self.hand.tool = super::Tool::Jump;
        self.advice = Some(Advice { task, step, answer: Answer::clone(&answer) });
    }
}
