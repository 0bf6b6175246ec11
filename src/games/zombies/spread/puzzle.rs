//! Taking the board as a puzzle: with the fewest zombies, or as slowly as can be.

use std::sync::Arc;

use super::{Pace, Spread, Start};
use crate::engine::work::{Cancelled, Work};
use crate::engine::zombies::board::Board;
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::Topology;
use crate::engine::zombies::search::{DEFAULT_BUDGET, Outcome, Problem, Wanted};
use crate::explorer::puzzle::{Aim, Goal, Judgement, Prompt, Puzzling, Truth, Wording};
use crate::explorer::{Edit, Stored};
use crate::figure::{Mark, Sketch, counted};
use crate::games::zombies::drawing::{Colouring, Perimeter};
use crate::games::zombies::pattern::runs_of;
use crate::games::zombies::words;
use crate::store::Query;

/// Nobody would place zombies by hand on a board with a longer side.
const MAX_SIDE: usize = 32;

impl Spread {
    /// Returns the zombies that the student cannot move.
    fn given(&self) -> Option<Board> {
        self.setup.size.within(MAX_SIDE).ok()?;
        Result::clone(&self.setup.unpainted()).ok()
    }

    fn problem<'a>(&'a self, given: &'a Board) -> Problem<'a> {
        let allowed = self.setup.challenge.unwrap_or(self.setup.size.cells());
        Problem { given, rules: self.setup.rules(), forbidden: &self.setup.forbidden, allowed }
    }

    /// Returns the most that the perimeter of a small challenge can be, if that is not enough.
    pub(super) fn short_perimeter(&self) -> Option<usize> {
        self.problem(&self.given().filter(|_| self.setup.healthy.is_empty())?).short_perimeter()
    }

    fn score(history: &History, goal: Goal) -> usize {
        if goal == Goal::Longest { history.steps() } else { history.census(0).infected as usize }
    }
}

impl Puzzling for Spread {
    fn goals(&self) -> Vec<(Goal, &'static str)> {
        let goals =
            vec![(Goal::Fewest, "The fewest zombies"), (Goal::Longest, "The slowest start")];
        self.setup.size.within(MAX_SIDE).map_or(Vec::new(), |_| goals)
    }

    fn unit(&self, goal: Goal) -> &'static str {
        if goal == Goal::Longest { "generation" } else { "zombie" }
    }

    fn wording(&self, aim: Aim) -> Wording {
        let enough = ["one or more", "two or more", "three or more", "four"];
        let mut rule = format!(
            "A cell that shares sides with {} zombies becomes one",
            enough[self.setup.threshold.get() as usize - 1]
        );
        if self.setup.topology == Topology::Torus {
            rule += ", and the board wraps round, top to bottom and left to right";
        }
        if !self.setup.forbidden.is_empty() {
            rule += ", but none may start on a cross";
        }
        let army = Aim { goal: Goal::Fewest, limit: self.setup.challenge, ..aim }.amount("zombie");
        let goal = match (aim.goal, self.setup.challenge) {
            (Goal::Longest, None) => {
                format!("Take the whole board in {}.", aim.amount("generation"))
            }
            (Goal::Longest, Some(_)) => {
                format!("With {army}, take the whole board in {}.", aim.amount("generation"))
            }
            _ if self.setup.start == Start::Empty => format!("Take the whole board with {army}."),
            _ => format!("Take the whole board with {army}, counting those that are there."),
        };
        let how = "Shade your first zombies, and write 1, 2, 3, … in the cells as they fall.";
        Wording { rule: rule + ".", pencil: format!("{goal} {how}"), goal }
    }

    /// Zombies that take the board are a solution, and are cleared. Any others are given.
    fn begin(&mut self, aim: Aim, edit: &mut Edit) {
        let history = Work::to_the_end(|work| self.history().waited_for(work));
        let given = Some(history.board_at(0)).filter(|it| it.infected() > 0);
        let given = given.filter(|_| !history.takes_the_board());
        self.is_forbidding = false;
        edit.report(self.change(|setup| {
            setup.restart(given.map_or(Start::Empty, |it| Start::Pattern(runs_of(&it).into())));
            (setup.pace, setup.perimeter, setup.argument) =
                (Pace::Generation, Perimeter::Hidden, false);
            let limit = aim.limit.filter(|_| aim.goal == Goal::Fewest);
            setup.challenge = limit.map(|it| it.clamp(1, setup.size.cells())).or(setup.challenge);
        }));
        edit.rest();
    }

    fn judge(&self, aim: Aim, step: usize) -> Judgement {
        let Some(history) = self.history().finished() else {
            return Judgement::Going(String::new());
        };
        let placed = history.census(0).infected as usize;
        let healthy = history.size().cells() - history.census(step).infected as usize;
        if healthy == 0 && self.setup.challenge.is_none_or(|allowed| placed <= allowed) {
            Judgement::Solved(Self::score(&history, aim.goal))
        } else if self.outcome(&history, step).is_some() {
            let fallen = history.size().cells() - healthy;
            Judgement::Missed(match healthy {
                _ if step == 0 => {
                    format!("Nothing can spread: no cell has {}.", words::enough(history.rules()))
                }
                1 => "So near: just one cell survives.".to_owned(),
                _ => format!("The spread stops: {fallen} cells fall, and {healthy} survive."),
            })
        } else if step > 0 {
            Judgement::Going(format!("Generation {step}"))
        } else if self.setup.infected.is_empty() {
            Judgement::Going("Click cells to place your zombies.".to_owned())
        } else {
            Judgement::Going(format!("{} placed.", counted(placed, "zombie")))
        }
    }

    fn prompt(&self, _: Aim, step: usize) -> Option<Prompt> {
        Some(Prompt::Button(if step == 0 { "Release the zombies" } else { "Change the start" }))
    }

    fn press(&mut self, _: Aim, edit: &mut Edit) {
        let is_still = self.history().finished().is_some_and(|history| history.steps() == 0);
        match edit.step() {
            0 if is_still => {
                let enough = words::enough(self.setup.rules());
                edit.notify(format!("Nothing can spread yet: no cell has {enough}."));
            }
            0 => edit.play(),
            _ => edit.rest(),
        }
    }

    fn solve(&mut self, aim: Aim, work: &Work) -> Result<Truth, Cancelled> {
        let Some(given) = self.given() else { return Ok(Truth::NotKnown) };
        let wanted = if aim.goal == Goal::Longest { Wanted::Slowest } else { Wanted::Smallest };
        let Outcome { best, is_complete } =
            self.problem(&given).solve(wanted, DEFAULT_BUDGET, work)?;
        let Some(best) = best else {
            return Ok(if is_complete { Truth::Impossible } else { Truth::NotKnown });
        };
        self.setup.infected = Arc::new(best.into_iter().collect());
        let score = Self::score(&*self.history().waited_for(work)?, aim.goal);
        Ok(if is_complete { Truth::Best(score) } else { Truth::Found(score) })
    }

    fn solution(&self, _: Aim) -> String {
        "The picture shows one way. The dark cells start as zombies, and each number is the \
         generation in which a cell falls."
            .to_owned()
    }

    fn expose(&mut self, aim: Aim, _: &mut Edit) {
        self.setup.argument = self.short_perimeter().is_some();
        if aim.goal == Goal::Longest && !self.setup.argument {
            self.setup.colouring = Colouring::Time;
        }
    }

    fn proof(&self, aim: Aim) -> String {
        let (size, rules) = (self.setup.size, self.setup.rules());
        let (allowed, needed) = (self.setup.challenge, rules.zombies_needed(size));
        if let Some(most) = self.short_perimeter() {
            return format!(
                "The perimeter of your zombies starts at {most} or less, and it never rises. The \
                 full board’s is {}.",
                rules.topology.full_perimeter(size)
            );
        }
        match (needed, allowed, aim.limit) {
            (Some(needed), Some(allowed), _) if allowed < needed => {
                words::argument(rules, size, allowed)
            }
            (Some(needed), _, Some(limit))
                if aim.goal == Goal::Longest && needed + limit > size.cells() =>
            {
                format!(
                    "The perimeter calls for {}, which leaves {} healthy. Every generation takes at \
                     least one of those.",
                    counted(needed, "zombie"),
                    counted(size.cells() - needed, "cell")
                )
            }
            _ => {
                "The perimeter does not rule this out, but a search of every start does.".to_owned()
            }
        }
    }

    fn sketch(&self, _: Aim) -> Option<Sketch> {
        let (mut sketch, history) = (Sketch::new(self.setup.size), self.history().finished()?);
        let is_solved = history.takes_the_board();
        let forbidden = self.setup.forbidden.iter().copied();
        sketch.mark(forbidden, if is_solved { &Mark::Shaded } else { &Mark::Crossed });
        for cell in super::invent::cells(self.setup.size) {
            match history.fell_at(cell) {
                Some(0) => sketch.mark([cell], &Mark::Dark),
                Some(generation) if is_solved => sketch.label(cell, generation),
                _ => {}
            }
        }
        Some(sketch)
    }
}
