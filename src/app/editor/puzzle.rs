//! The settings of a slide that is a puzzle, with what the solver makes of them.

use egui::Ui;

use super::EditorPage;
use crate::document::{MAX_SCORE, Puzzle};
use crate::explorer::puzzle::Goal;
use crate::figure::Colour;
use crate::games::Explorer;
use crate::store::{Query, Status};
use crate::talk::puzzle::{Review, Solve};
use crate::ui::{form, text};

impl EditorPage<'_> {
    pub(super) fn puzzle_settings(&mut self, ui: &mut Ui, index: usize) {
        let board = self.editor.preview(self.talk).and_then(|it| it.explorer_at(0));
        let (goals, usual) = board.map_or_else(Default::default, |board: &mut Explorer| {
            (board.goals(), Puzzle::for_board(board))
        });
        let slide = &mut self.talk.slides[index];
        let mut is_puzzle = slide.puzzle.is_some();
        if slide.pdf.is_some() || !(is_puzzle || usual.is_some()) {
            return;
        }
        if form::toggle(ui, "This slide is a puzzle", &mut is_puzzle) {
            slide.puzzle = usual.filter(|_| is_puzzle);
            self.editor.await_the_solver();
        }
        let Some(puzzle) = &mut slide.puzzle else { return };
        if goal_fields(ui, puzzle, &goals) {
            self.editor.await_the_solver();
        }
        self.claim(ui, index);
    }

    fn claim(&mut self, ui: &mut Ui, index: usize) {
        let slide = &mut self.talk.slides[index];
        let Some(solve) = slide.posed_puzzle().map(|(puzzle, board)| Solve::new(puzzle, board))
        else {
            return drop(text::error(ui, "a puzzle needs a board"));
        };
        let Some(puzzle) = &mut slide.puzzle else { return };
        let (status, answer) = (solve.status(), solve.finished());
        if let Some(Ok(solved)) = answer.as_deref()
            && self.editor.awaits_solver.take_if(|&mut slide| slide == index).is_some()
        {
            *puzzle = solved.corrected(puzzle);
        }
        form::toggle(ui, "It is impossible", &mut puzzle.impossible);
        if let Some(par) =
            puzzle.par.as_mut().filter(|_| puzzle.goal.is_counted() && !puzzle.impossible)
        {
            form::number(ui, "Par", par, 1..=MAX_SCORE);
        }
        let solved = match answer.as_deref() {
            Some(Ok(solved)) => solved,
            Some(Err(cause)) => return drop(text::error(ui, cause)),
            None if status == Status::Running => {
                return drop(text::note(ui, "The solver is at work…"));
            }
            None => return drop(text::note(ui, "The solver was stopped.")),
        };
        let (words, colour) = match solved.review(puzzle) {
            Review::Confirmed(words) => (format!("Checked: {words}."), Colour::GOOD),
            Review::Doubtful(words) => (text::sentence(&words) + ".", Colour::MUTED),
            Review::False(words) => (text::sentence(&words) + ".", Colour::BAD),
        };
        text::wrapped(ui, text::styled(words).small().colour(colour));
        let corrected = solved.corrected(puzzle);
        if corrected != *puzzle && form::button(ui, "Take the solver’s answer").clicked() {
            *puzzle = corrected;
        }
    }
}

/// Returns whether the goal or its limit changed.
fn goal_fields(ui: &mut Ui, puzzle: &mut Puzzle, goals: &[(Goal, &str)]) -> bool {
    let before = (puzzle.goal, puzzle.limit);
    if form::menu(ui, "Goal", &mut puzzle.goal, goals) {
        (puzzle.limit, puzzle.par) = (None, None);
    }
    if puzzle.goal.is_counted() {
        let mut is_limited = puzzle.limit.is_some();
        if form::toggle(ui, "Set a limit", &mut is_limited) {
            puzzle.limit = is_limited.then_some(puzzle.par.unwrap_or(1));
        }
        if let Some(limit) = &mut puzzle.limit {
            let label = if puzzle.goal == Goal::Longest { "At least" } else { "At most" };
            form::number(ui, label, limit, 1..=MAX_SCORE);
        }
    }
    before != (puzzle.goal, puzzle.limit)
}
