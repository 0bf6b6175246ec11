//! A game gives its moves, its judgement and its picture through [`TurnBased`], and [`Play`] looks
//! after seats, history, the computer's moves and the result.

use std::ops::Range;
use std::sync::Arc;

use egui::Ui;

use super::players::{Outlook, Players, Seat};
use super::puzzle::{Puzzling, TurnPuzzle};
use super::{
    About, Activity, Edit, Gesture, Invalid, MOVE_SECONDS, Panel, Position, Readout, Spot, Stored,
    Timeline, Verdict,
};
use crate::figure::{Chart, Figure, Frame, Stage, Switches, Table};
use crate::ui::form;

/// Only so many moves from the end of a game are searched for slips.
const MAX_REVIEWED: usize = 200;

/// This is what a game adds to a [`Play`] of its positions. The items that share a name with one in
/// [`Activity`] or [`Panel`] mean the same.
pub trait TurnBased {
    type Move: Clone + PartialEq;

    const ABOUT: About;
    const MARKS: Option<&str> = None;
    const IS_FURNISHED: bool = true;
    const SECONDS_A_MOVE: f64 = MOVE_SECONDS;
    const SEATS: &[Seat] = Seat::USUAL;
    const MAX_PLAYERS: usize = 2;

    fn legal_moves(&self, step: usize) -> Vec<Self::Move>;

    /// Whoever makes the last move wins, except in misère play.
    fn is_misere(&self) -> bool {
        false
    }

    fn outlook(&self, step: usize) -> Outlook;

    /// Returns the moves that the computer in `seat` likes best. With none, it plays at random.
    fn best_moves(&self, step: usize, seat: Seat) -> Vec<Self::Move>;

    /// Says why the game is over, to follow "Player 1 wins: ".
    fn why_over(&self, step: usize) -> String;

    /// Adds to the sentence that says whose turn it is.
    fn remark(&self, _step: usize, turn: String) -> String {
        turn
    }

    /// Updates whatever follows from the history. It is called after each move and before a new
    /// game.
    fn update_from_history(&mut self) {}

    /// Returns the move that a click here asks for. The timeline checks it.
    fn move_at(&self, spot: Spot, frame: &Frame) -> Option<Self::Move>;

    /// Takes any gesture that asked for no move.
    fn other_gesture(&mut self, _gesture: Gesture, _frame: &Frame, _edit: &mut Edit) {}

    fn grabs(&self, _spot: Spot, _frame: &Frame) -> bool {
        false
    }

    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit);
    fn premise(&self) -> String;
    fn stage(&self, step: usize) -> Stage;
    fn figure(&self, frame: &Frame) -> Figure;
    fn readout(&self, step: usize) -> Readout;
    fn charts(&self, step: usize) -> Vec<Chart>;
    fn tables(&self, step: usize) -> Vec<Table>;
}

/// This is a game in progress. `own` is whatever else the game's tab keeps.
#[derive(Clone)]
pub struct Play<P: Position, Own> {
    pub timeline: Timeline<P>,
    pub players: Players,
    pub own: Own,
    /// One person makes all the moves, and nobody wins.
    pub is_solitaire: bool,
    /// The winning moves are marked at this step, where a lost game could still have been won.
    pub(super) reviewed: Option<usize>,
    pointer: Option<Spot>,
}

impl<P: Position, Own> Play<P, Own>
where
    Self: TurnBased<Move = P::Move>,
{
    /// Checks a file's seats and replays its moves.
    pub fn resume(
        start: P,
        moves: Arc<Vec<P::Move>>,
        players: Players,
        own: Own,
    ) -> Result<Self, Invalid> {
        players.check(Self::MAX_PLAYERS, Self::SEATS)?;
        let timeline = Timeline::replay(start, moves, "moves")?;
        Ok(Self { timeline, players, own, is_solitaire: false, reviewed: None, pointer: None })
    }

    pub fn marks_winning_moves(&self, step: usize) -> bool {
        self.players.hints || self.reviewed == Some(step)
    }

    /// Lists the steps at which a person could force a win, and made a move that let it go.
    pub(super) fn slips(&self, steps: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        let wins = |step| self.outlook(step) == Outlook::Winning;
        (steps.start.max(steps.end.saturating_sub(MAX_REVIEWED))..steps.end).filter(move |&step| {
            !self.players.is_computer_turn(step) && wins(step) && wins(step + 1)
        })
    }

    /// Returns the last slip, in a game that a person has lost to the computer.
    pub(super) fn last_slip(&self) -> Option<usize> {
        let (end, players) = (self.timeline.steps(), &self.players);
        let has_lost = players.seats.len() == 2
            && players.seats.contains(&Seat::Person)
            && players.seats[self.winner(end)] != Seat::Person
            && self.is_over(end);
        has_lost.then(|| self.slips(0..end).next_back())?
    }

    /// Returns who has won, if the game is over at `step`.
    pub(super) fn winner(&self, step: usize) -> usize {
        if self.is_misere() { self.players.to_move(step) } else { self.players.last_mover(step) }
    }

    pub(super) fn review(&mut self, edit: &mut Edit) {
        self.reviewed = self.last_slip();
        self.reviewed.into_iter().for_each(|step| edit.show_step(step));
    }

    /// Even a careless computer takes a win that is one move away.
    fn beatable_moves(&self, step: usize) -> Vec<P::Move>
    where
        Self: Clone,
    {
        let mut best = self.best_moves(step, Seat::Perfect);
        if self.players.is_careless(step) {
            best.retain(|chosen| {
                let mut next = self.clone();
                let played = next.timeline.play(step, chosen.clone());
                played.is_ok_and(|step| next.is_over(step) && !self.is_misere())
            });
        }
        best
    }

    pub fn is_over(&self, step: usize) -> bool {
        self.legal_moves(step).is_empty()
    }

    /// Returns where the pointer is, but only for a board that is on screen.
    pub fn pointer(&self, frame: &Frame) -> Option<Spot> {
        self.pointer.filter(|_| frame.is_live())
    }

    /// Returns the legal move that a click would make, for the figure to preview.
    pub fn aim(&self, frame: &Frame) -> Option<P::Move> {
        let spot = self.pointer(frame).filter(|_| !self.players.is_computer_turn(frame.step()))?;
        self.move_at(spot, frame).filter(|aim| self.legal_moves(frame.step()).contains(aim))
    }

    /// Makes a person's move at the step on show.
    pub fn attempt(&mut self, chosen: P::Move, edit: &mut Edit) {
        if self.is_over(edit.step()) {
            let button = if edit.is_locked() { "Restart" } else { "Play again" };
            edit.notify(format!("The game is over. {button} starts another."));
        } else if self.players.is_computer_turn(edit.step()) && edit.is_locked() {
            edit.notify("It is the computer's turn.");
        } else if self.players.is_computer_turn(edit.step()) {
            edit.notify("It is the computer's turn. To move for it, give its seat to a person.");
        } else {
            self.make(edit.step(), chosen, edit);
        }
    }

    fn make(&mut self, step: usize, chosen: P::Move, edit: &mut Edit) {
        match self.timeline.play(step, chosen) {
            Ok(step) => edit.show_step(step),
            // A puzzle's board has no coordinates for the refusal to refer to.
            Err(_) if edit.is_locked() => return edit.notify("The rule does not allow that move."),
            Err(refusal) => return edit.notify(refusal),
        }
        self.reviewed = None;
        self.update_from_history();
    }

    pub fn show_players(&mut self, ui: &mut Ui) {
        self.players.show(ui, Self::SEATS);
    }
}

impl<P: Position, Own> Play<P, Own>
where
    Self: TurnBased<Move = P::Move> + Stored,
{
    /// Begins a new game with `change` made to the setup. If that is refused, this game stays.
    pub fn start_over(
        &mut self,
        edit: &mut Edit,
        change: impl FnOnce(&mut <Self as Stored>::Setup),
    ) {
        let mut fresh = self.clone();
        fresh.update_from_history();
        fresh.timeline = Timeline::new(self.timeline.start().clone());
        if edit.report(fresh.change(change)) {
            if TurnBased::stage(&fresh, 0).extent != TurnBased::stage(self, 0).extent {
                edit.fit();
            }
            *self = fresh;
            edit.rest();
        }
    }

    /// A rematch has a new seed, so that the computer does not play the same game again.
    fn rematch(&mut self, edit: &mut Edit) {
        self.players.reseed();
        self.start_over(edit, |_| {});
    }

    pub fn show_clear_button(&mut self, ui: &mut Ui, edit: &mut Edit) {
        if form::button_if(ui, self.timeline.steps() > 0, "Clear moves") {
            self.rematch(edit);
        }
        if self.last_slip().is_some() && form::button(ui, "Show where it slipped").clicked() {
            self.review(edit);
        }
    }
}

impl<P: Position, Own> Activity for Play<P, Own>
where
    Self: TurnBased<Move = P::Move> + Send + Sync,
{
    fn about(&self) -> About {
        Self::ABOUT
    }

    fn premise(&self) -> String {
        TurnBased::premise(self)
    }

    fn steps(&self) -> usize {
        self.timeline.steps()
    }

    fn resting_step(&self) -> usize {
        self.timeline.steps()
    }

    fn stage(&self, step: usize) -> Option<Stage> {
        Some(TurnBased::stage(self, step))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        TurnBased::figure(self, frame)
    }

    fn readout(&self, step: usize, _: Switches) -> Option<Readout> {
        Some(TurnBased::readout(self, step))
    }

    fn verdict(&self, step: usize, _: Switches) -> Option<Verdict> {
        Some(match self.ending(step) {
            Some(ending) => {
                let mut text =
                    format!("{}: {}.", ending.text.trim_end_matches('.'), self.why_over(step));
                let slip = self.last_slip().filter(|_| step == self.timeline.steps());
                text.extend(
                    slip.map(|slip| format!(" The win slipped away at move {}.", slip + 1)),
                );
                Verdict::new(ending.tone, text)
            }
            None if self.reviewed == Some(step) => {
                Verdict::finding("A win could still be forced here. The winning moves are marked.")
            }
            None => {
                Verdict::neutral(self.remark(step, self.players.turn(step, self.outlook(step))))
            }
        })
    }

    fn ending(&self, step: usize) -> Option<Verdict> {
        let winner = self.winner(step);
        let say = if self.players.seats[winner] == Seat::Person {
            Verdict::good
        } else {
            Verdict::neutral
        };
        self.is_over(step).then(|| say(format!("{} wins.", self.players.name(winner))))
    }

    fn is_furnished(&self) -> bool {
        Self::IS_FURNISHED
    }

    fn marks(&self) -> Option<&'static str> {
        Self::MARKS
    }

    fn seconds_into(&self, _step: usize, _: Switches) -> f64 {
        Self::SECONDS_A_MOVE
    }

    fn charts(&self, step: usize, _: Switches) -> Vec<Chart> {
        TurnBased::charts(self, step)
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        TurnBased::tables(self, step)
    }

    fn setup_bytes(&self) -> usize {
        1024 + self.timeline.steps() * size_of::<P::Move>()
    }
}

impl<P: Position, Own> Panel for Play<P, Own>
where
    Self: TurnBased<Move = P::Move> + TurnPuzzle + Stored,
{
    fn puzzling(&self) -> Option<&dyn Puzzling> {
        Some(self)
    }

    fn puzzling_mut(&mut self) -> Option<&mut dyn Puzzling> {
        Some(self)
    }

    fn play_again(&mut self, edit: &mut Edit) {
        self.rematch(edit);
    }

    fn controls(&mut self, ui: &mut Ui, edit: &mut Edit) {
        TurnBased::controls(self, ui, edit);
    }

    fn gesture(&mut self, gesture: Gesture, frame: &Frame, edit: &mut Edit) {
        match gesture {
            Gesture::Hover(spot) => self.pointer = spot,
            Gesture::DragStart(spot) | Gesture::Drag(spot) => self.pointer = Some(spot),
            Gesture::Click(spot) | Gesture::DragEnd(spot) => match self.move_at(spot, frame) {
                Some(chosen) => self.attempt(chosen, edit),
                None => self.other_gesture(gesture, frame, edit),
            },
            Gesture::SecondaryClick(_) if edit.is_locked() => {}
            Gesture::SecondaryClick(_) => self.other_gesture(gesture, frame, edit),
        }
    }

    fn grabs(&self, spot: Spot, frame: &Frame) -> bool {
        TurnBased::grabs(self, spot, frame)
    }

    fn computer_to_move(&self) -> bool {
        let step = self.timeline.steps();
        self.players.is_computer_turn(step) && !self.is_over(step) && !self.timeline.is_full()
    }

    fn computer_move(&mut self, edit: &mut Edit) {
        let step = self.timeline.steps();
        let best = match self.players.seat_to_move(step) {
            Seat::Person | Seat::Random => Vec::new(),
            _ if self.outlook(step) == Outlook::Thinking => return,
            Seat::Beatable => self.beatable_moves(step),
            seat => self.best_moves(step, seat),
        };
        let choices = if best.is_empty() { self.legal_moves(step) } else { best };
        if let Some(chosen) = self.players.choose(step, &choices) {
            self.make(step, chosen, edit);
        }
    }
}
