//! Inventing as a puzzle: find a formula that every move changes in the same direction.

use itertools::Itertools;

use super::report::count;
use super::tab::{Invent, Inventable};
use crate::engine::invent::candidate::Variable;
use crate::engine::invent::hunt::Trend;
use crate::engine::invent::notation::variable_tex;
use crate::engine::work::{Cancelled, Work};
use crate::explorer::Edit;
use crate::explorer::puzzle::{Aim, Goal, Judgement, Prompt, Puzzling, Truth, Wording};
use crate::figure::{Sketch, grouped};
use crate::store::Query;

/// This formula stands for none at all.
const BLANK: &str = "0";

fn listed(variables: &[Variable]) -> String {
    let described = |it: &Variable| format!("${}$ ({})", variable_tex(it.name), it.meaning);
    variables.iter().take(2).map(described).join(" or ")
}

impl<T: Inventable> Invent<T> {
    pub(super) fn is_blank(&self) -> bool {
        self.candidate.text == BLANK
    }
}

impl<T: Inventable> Puzzling for Invent<T> {
    fn goals(&self) -> Vec<(Goal, &'static str)> {
        vec![(Goal::Invent, "Invent a monovariant")]
    }

    fn unit(&self, _: Goal) -> &'static str {
        "formula"
    }

    fn wording(&self, aim: Aim) -> Wording {
        let vocabulary = T::VOCABULARY;
        let rule = match vocabulary.per_piece {
            [] => format!("Your formula may use {}.", listed(vocabulary.measures)),
            weights => format!(
                "Each of the {} scores points by your formula, which may use {}.",
                vocabulary.pieces,
                listed(weights)
            ),
        };
        let goal = "Make the total fall at every move, or rise at every move.".to_owned();
        // On paper there is no board to learn the moves from.
        let moves = self.board.puzzling().map(|board| board.wording(aim).rule).unwrap_or_default();
        Wording { rule, pencil: format!("{goal} Try it on some moves of this game. {moves}"), goal }
    }

    fn begin(&mut self, _: Aim, edit: &mut Edit) {
        edit.report(Invent::propose(self, BLANK));
        self.awaiting_verdict = false;
    }

    fn judge(&self, _: Aim, _step: usize) -> Judgement {
        if self.is_blank() {
            return Judgement::Going("Type a formula, and press Enter.".to_owned());
        }
        let Some(findings) = self.hunt().finished() else {
            return Judgement::Going("Trying it on many moves…".to_owned());
        };
        let [rises, falls, keeps] =
            [&findings.rises, &findings.falls, &findings.keeps].map(|it| grouped(count(it)));
        let tried = grouped(findings.cases);
        Judgement::Missed(match findings.trend() {
            Trend::Strict(_) if self.board.round_trip().is_none() => return Judgement::Solved(0),
            Trend::Strict(_) => "Some moves that were not tried send it the other way.".to_owned(),
            Trend::Weak(_) => {
                format!("Nearly: it never turns back, but {keeps} of {tried} moves leave it level.")
            }
            Trend::Constant => "No move changes it. That is an invariant.".to_owned(),
            Trend::Refuted => format!("Of {tried} moves, {rises} raise it and {falls} lower it."),
            Trend::NotKnown => "In some positions it has no value, or no clear one.".to_owned(),
        })
    }

    fn prompt(&self, _: Aim, _step: usize) -> Option<Prompt> {
        Some(Prompt::Formula(if self.is_blank() { "" } else { &self.candidate.text }.to_owned()))
    }

    fn propose(&mut self, formula: &str, edit: &mut Edit) {
        edit.report(Invent::propose(self, formula));
    }

    fn solve(&mut self, _: Aim, work: &Work) -> Result<Truth, Cancelled> {
        if self.board.round_trip().is_some() {
            return Ok(Truth::Impossible);
        }
        // The rule offers only weights, so the answer should be one if it can.
        for formula in ["1"].iter().chain(T::SUGGESTIONS) {
            if Invent::propose(self, formula).is_ok()
                && matches!(self.hunt().waited_for(work)?.trend(), Trend::Strict(_))
            {
                return Ok(Truth::Best(0));
            }
        }
        Ok(Truth::NotKnown)
    }

    fn solution(&self, _: Aim) -> String {
        format!("{} went one way in every move that was tried.", self.definition())
    }

    fn expose(&mut self, _: Aim, edit: &mut Edit) {
        if let Some(trip) = self.board.round_trip() {
            edit.report(self.board.change(|setup| T::put_on_board(setup, &trip)));
            edit.fit();
        }
    }

    fn proof(&self, _: Aim) -> String {
        "Some moves lead back to where they began, so every number does too. It cannot have gone \
         the same way each time."
            .to_owned()
    }

    fn sketch(&self, _: Aim) -> Option<Sketch> {
        Some(Sketch::table(["A move", "Before", "After"].map(String::from).into(), 4, 3.2))
    }
}
