//! An explorer that holds a puzzle.

use super::{Aim, Goal, Judgement, Puzzling};
use crate::explorer::tab_set::TabSet;
use crate::explorer::{Edit, Explorer};
use crate::figure::Layer;

impl<G: TabSet<Link = <G as TabSet>::Setup>> Explorer<G> {
    pub fn puzzling(&self) -> Option<&dyn Puzzling> {
        self.game.panel().puzzling()
    }

    /// Lists the goals that this board can be given, with their names.
    pub fn goals(&self) -> Vec<(Goal, &'static str)> {
        self.puzzling().map(Puzzling::goals).unwrap_or_default()
    }

    /// Locks the board as a puzzle that starts from the present step, if it can have that goal.
    pub fn begin_puzzle(&mut self, goal: Goal, limit: Option<usize>) -> Option<Aim> {
        self.goals().iter().find(|(offered, _)| *offered == goal)?;
        let aim = Aim { goal, limit, given: self.step() };
        self.act_on_puzzle(|board, edit| board.begin(aim, edit));
        self.seek(self.step());
        self.lock();
        let secrets = self.switches.hiding([Layer::Marks, Layer::Plot, Layer::Verdict]);
        self.switches = secrets.with(Layer::Number, goal == Goal::Invent);
        Some(aim)
    }

    pub fn lock(&mut self) {
        self.is_locked = true;
        // Someone who just misses a piece must not shove a small board off the screen.
        self.is_pinned = self.activity().stage(self.step()).is_some_and(|stage| stage.is_small());
    }

    pub fn act_on_puzzle<T>(
        &mut self,
        act: impl FnOnce(&mut dyn Puzzling, &mut Edit) -> T,
    ) -> Option<T> {
        let mut result = None;
        self.edit(|panel, edit| result = panel.puzzling_mut().map(|board| act(board, edit)));
        result
    }

    pub fn let_the_computer_move(&mut self) {
        self.computer_waited = self.computer_is_due().then_some(0.0);
    }

    /// A move is judged once it has landed.
    pub fn judge(&self, aim: Aim) -> Option<Judgement> {
        let board = self.puzzling()?;
        let judgement = match board.judge(aim, self.step()) {
            Judgement::Missed(_) | Judgement::Solved(_) if self.is_moving() => {
                Judgement::Going(String::new())
            }
            Judgement::Solved(score) if !aim.allows(score) => {
                let (unit, done) = (board.unit(aim.goal), crate::figure::counted);
                let (had, wanted) = (done(score, unit), aim.amount(unit));
                Judgement::Missed(format!("That took {had}, and the puzzle asks for {wanted}."))
            }
            judgement => judgement,
        };
        Some(judgement)
    }
}
