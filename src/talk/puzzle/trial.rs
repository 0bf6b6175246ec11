//! One go at a puzzle: the attempts, the hints taken, and what has been claimed.

use std::sync::Arc;

use super::solving::Solve;
use crate::document::{Board, Puzzle, Slide};
use crate::explorer::puzzle::{Aim, Goal, Judgement, Truth};
use crate::figure::Layer;
use crate::games::{Explorer, Scenario, Setup};
use crate::store::{Query, Status};
use crate::typeset::{Macros, Prose};

/// Undo goes back this far.
const MAX_EARLIER: usize = 500;
/// A replay goes at this many steps a second, or faster if it would take over ten seconds.
const REPLAY_SPEED: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// This is the board's own button.
    Prompt,
    Undo,
    Restart,
    Hint,
    /// The student says that it can't be done.
    Claim,
    Explain,
    /// The puzzle does nothing for this. Its talk goes on.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Success {
    Scored(usize),
    /// The student saw that it can't be done.
    Proved,
}

/// The editor looks at the words that a student must ask for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preview {
    Start,
    LastHint,
    Explanation,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Trying,
    /// A solution that missed par has had its explanation opened.
    Explained,
    Proved,
    /// A teacher has asked for the answer, and the solver is looking for it.
    Solving,
    /// The answer was shown, and was not earned.
    Shown,
}

pub(super) struct PuzzleWords {
    /// With no caption, the board's own rule is stated.
    pub rule: Prose,
    pub hints: Prose,
    pub explanation: Prose,
}

#[derive(Clone)]
pub struct Trial {
    pub(super) puzzle: Puzzle,
    pub(super) aim: Aim,
    pub(super) words: Arc<PuzzleWords>,
    pub(super) start: Explorer,
    pub solve: Solve,
    /// These are the boards from before each of the student's actions.
    earlier: Vec<Explorer>,
    pub(super) phase: Phase,
    pub(super) hint: Option<usize>,
    /// This answers the last claim, until the board next changes.
    pub(super) reply: Option<(&'static str, Setup)>,
    has_claimed: bool,
    /// The button that goes on has these words.
    pub way_on: &'static str,
}

fn is_same(one: &Explorer, other: &Explorer) -> bool {
    one.step() == other.step() && one.setup() == other.setup()
}

impl Trial {
    pub fn new(slide: &Slide, macros: &str) -> Option<Self> {
        let (puzzle, board): (&Puzzle, &Board) = slide.posed_puzzle()?;
        let ((start, aim), macros) = (puzzle.begin(board)?, Macros::new(macros));
        let [rule, hints, explanation] =
            [&slide.caption, &puzzle.hints, &slide.answer].map(|words| Prose::new(words, &macros));
        Some(Self {
            puzzle: puzzle.clone(),
            aim,
            words: PuzzleWords { rule, hints, explanation }.into(),
            start,
            solve: Solve::new(puzzle, board),
            earlier: Vec::new(),
            phase: Phase::Trying,
            hint: None,
            reply: None,
            has_claimed: false,
            way_on: "Go on",
        })
    }

    pub fn start(&self) -> &Explorer {
        &self.start
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn success(&self, board: &Explorer) -> Option<Success> {
        match (self.phase, board.judge(self.aim)?) {
            (Phase::Proved, _) => Some(Success::Proved),
            (Phase::Trying | Phase::Explained, Judgement::Solved(score)) => {
                Some(Success::Scored(score))
            }
            _ => None,
        }
    }

    /// Call this before anything that the student does to the board, so that it can be undone.
    pub fn checkpoint(&mut self, board: &Explorer) {
        if self.earlier.last().is_none_or(|last| !is_same(last, board)) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_EARLIER));
            self.earlier.push(board.fork());
        }
    }

    pub(super) fn can_undo(&self, board: &Explorer) -> bool {
        self.earlier.iter().rev().any(|earlier| !is_same(earlier, board))
    }

    pub(super) fn is_untouched(&self, board: &Explorer) -> bool {
        board.setup() == self.start.setup() && !board.is_in_motion()
    }

    /// Starts over, as if the puzzle had never been seen.
    pub fn reset(&mut self) {
        (self.phase, self.hint, self.reply, self.has_claimed) = (Phase::Trying, None, None, false);
        self.earlier.clear();
    }

    pub fn act(&mut self, action: Action, board: &mut Explorer) {
        let aim = self.aim;
        self.reply = None;
        match action {
            Action::Prompt => {
                self.checkpoint(board);
                board.act_on_puzzle(|board, edit| board.press(aim, edit));
                if board.step() == board.activity().steps() && !board.is_moving() {
                    board.let_the_computer_move();
                }
            }
            Action::Undo if self.phase == Phase::Trying || self.phase == Phase::Explained => {
                while self.earlier.pop_if(|earlier| is_same(earlier, board)).is_some() {}
                *board = self.earlier.pop().unwrap_or_else(|| board.fork());
                self.phase = Phase::Trying;
                if board.step() > aim.given {
                    board.let_the_computer_move();
                }
            }
            Action::Restart => {
                match self.phase {
                    Phase::Trying | Phase::Explained => self.checkpoint(board),
                    _ => self.reset(),
                }
                (*board, self.phase) = (self.start.clone(), Phase::Trying);
            }
            Action::Hint => {
                let count = self.words.hints.paragraphs.len();
                self.hint = (count > 0).then(|| self.hint.map_or(0, |hint| (hint + 1) % count));
            }
            Action::Claim => self.claim(board),
            Action::Explain => self.phase = Phase::Explained,
            Action::Undo | Action::Next => {}
        }
    }

    pub fn propose(&mut self, formula: &str, board: &mut Explorer) {
        self.checkpoint(board);
        board.act_on_puzzle(|board, edit| board.propose(formula, edit));
    }

    fn claim(&mut self, board: &mut Explorer) {
        let is_attempt = |it: &&Explorer| it.setup() != self.start.setup();
        let attempt = [&*board].into_iter().chain(self.earlier.iter().rev()).find(is_attempt);
        let attempt = attempt.map(Explorer::fork);
        // Someone who insists may have seen that there is no first move to try.
        let is_hasty = attempt.is_none() && !std::mem::replace(&mut self.has_claimed, true);
        if is_hasty {
            self.reply = Some(("Have a go first. Then decide.", board.setup()));
        } else if self.puzzle.impossible {
            *board = attempt.unwrap_or_else(|| board.fork());
            self.prove(board);
            self.phase = Phase::Proved;
        } else {
            self.reply = Some(("It can be done. Keep looking!", board.setup()));
        }
    }

    /// Plays an attempt again, with the monovariant drawn on it.
    fn prove(&self, board: &mut Explorer) {
        let aim = self.aim;
        board.act_on_puzzle(|board, edit| board.expose(aim, edit));
        let is_own_marks = aim.goal != Goal::Invent;
        board.switches = board.switches.with(Layer::Marks, is_own_marks).with(Layer::Number, true);
        self.replay(board);
    }

    fn replay(&self, board: &mut Explorer) {
        let first = if self.aim.goal == Goal::Invent { 0 } else { self.start.step() };
        let steps = board.activity().steps().saturating_sub(first);
        board.seek(first);
        board.play_to(usize::MAX, REPLAY_SPEED.max(steps as f64 / 10.0));
    }

    /// Puts an attempt from an earlier day on the board, and plays it.
    pub fn recall(&mut self, attempt: Setup, board: &mut Explorer) {
        let mut recalled = self.start.clone();
        let scenario = Scenario { game: attempt, ..self.start.scenario() };
        if recalled.load(scenario).is_ok() {
            self.checkpoint(board);
            recalled.lock();
            self.replay(&mut recalled);
            (*board, self.phase) = (recalled, Phase::Trying);
        }
    }

    /// Gives up, for a teacher who is out of time.
    pub fn ask_for_the_answer(&mut self) {
        self.solve.revive();
        self.phase = Phase::Solving;
    }

    /// Call this every frame, to take in the solver's answer.
    pub fn keep_up(&mut self, board: &mut Explorer) {
        if self.phase != Phase::Solving || self.solve.status() == Status::Running {
            return;
        }
        match self.solve.finished().as_deref() {
            _ if self.puzzle.impossible => self.prove(board),
            Some(Ok(solved)) if matches!(solved.truth, Truth::Best(_) | Truth::Found(_)) => {
                *board = solved.board.clone();
                self.replay(board);
            }
            _ => {}
        }
        self.phase = Phase::Shown;
    }

    pub fn preview(&mut self, preview: Preview) {
        let last = self.words.hints.paragraphs.len().checked_sub(1);
        self.hint = last.filter(|_| preview == Preview::LastHint);
        self.phase = if preview == Preview::Explanation { Phase::Shown } else { Phase::Trying };
    }
}
