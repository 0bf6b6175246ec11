//! A tab's controls and gestures.

use egui::Ui;

use super::puzzle::Puzzling;
use super::{Gesture, Spot};
use crate::figure::{Frame, View};
use crate::store::Task;

/// These methods change the tab directly, and ask for anything beyond it through [`Edit`].
pub trait Panel {
    /// Fills the side panel, which is about 300 points wide, with three or four controls and then
    /// folds.
    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit);

    /// Adds the tab's own choices of how to draw, beneath the switches in "What is shown".
    fn display_controls(&mut self, _ui: &mut Ui, _edit: &mut Edit) {}

    fn gesture(&mut self, _gesture: Gesture, _frame: &Frame, _edit: &mut Edit) {}

    /// Says whether a drag from here is the game's. Other drags pan, as do all with the other
    /// buttons.
    fn grabs(&self, _spot: Spot, _frame: &Frame) -> bool {
        false
    }

    /// Answers the Copy command, through [`Edit::copy`].
    fn copy(&self, _edit: &mut Edit) {}

    fn paste(&mut self, _text: &str, _edit: &mut Edit) {}

    /// Starts over once the game has [ended](super::Activity::ending).
    fn play_again(&mut self, edit: &mut Edit) {
        edit.rest();
    }

    /// Says whether the game goes on at the end of the timeline with a computer's move.
    fn computer_to_move(&self) -> bool {
        false
    }

    /// Makes that move and shows its step, or does nothing while the computer is still thinking.
    /// It is undone together with the person's move before it.
    fn computer_move(&mut self, _edit: &mut Edit) {}

    /// This is called every frame, to take in the result of work that someone asked for.
    fn poll(&mut self, _edit: &mut Edit) {}

    /// A tab that can be set as a puzzle returns itself, here and in `puzzling_mut`.
    fn puzzling(&self) -> Option<&dyn Puzzling> {
        None
    }

    fn puzzling_mut(&mut self) -> Option<&mut dyn Puzzling> {
        None
    }

    /// Returns widgets that stand in for the board in the explorer. Slides and exports still use
    /// the figure.
    fn sheet(&mut self) -> Option<&mut dyn Sheet> {
        None
    }
}

pub trait Sheet {
    fn show(&mut self, ui: &mut Ui, edit: &mut Edit);
}

pub(super) enum Ask {
    Step(usize),
    Rest,
    Play,
    Look(Option<View>),
    Notify(String),
    Copy(Task<String>),
}

/// This tells a panel the current step, and collects what it asks of the explorer around it.
pub struct Edit {
    step: usize,
    is_locked: bool,
    pub(super) asked: Vec<Ask>,
}

impl Edit {
    pub(super) fn new(step: usize, is_locked: bool) -> Self {
        Self { step, is_locked, asked: Vec::new() }
    }

    /// Says whether the board is a puzzle's, on which only moves may be made.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Returns the step from before this frame's edits, so it may be past the end of a shortened
    /// timeline.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Moves the cursor, with an animation if it goes one step.
    pub fn show_step(&mut self, step: usize) {
        self.step = step;
        self.asked.push(Ask::Step(step));
    }

    /// Sends the cursor back to the resting step, after an edit that starts things over.
    pub fn rest(&mut self) {
        self.step = 0;
        self.asked.push(Ask::Rest);
    }

    pub fn play(&mut self) {
        self.asked.push(Ask::Play);
    }

    pub fn look_at(&mut self, view: View) {
        self.asked.push(Ask::Look(Some(view)));
    }

    pub fn fit(&mut self) {
        self.asked.push(Ask::Look(None));
    }

    /// Shows a passing message in plain text, such as why a move was refused.
    pub fn notify(&mut self, message: impl ToString) {
        self.asked.push(Ask::Notify(message.to_string()));
    }

    /// Shows the reason if an edit was refused, and returns whether it went through.
    pub fn report(&mut self, outcome: Result<(), impl ToString>) -> bool {
        outcome.map_err(|refusal| self.notify(refusal)).is_ok()
    }

    /// `write` runs off the UI thread, since a large board makes a long text.
    pub fn copy(&mut self, write: impl FnOnce() -> String + Send + 'static) {
        self.asked.push(Ask::Copy(Task::start(|_| write())));
    }
}
