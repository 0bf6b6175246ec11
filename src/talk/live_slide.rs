//! One slide while it is shown: how many presses in it is, and its live boards.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::arrangement::{Arrangement, BoardPlace};
use super::live_board::LiveBoard;
use super::page::{self, Drawn, Scene};
use super::puzzle::{Controls, Trial};
use super::script::{Beat, Script};
use super::words::Words;
use crate::document::{Board, Pace, Preamble, Slide};
use crate::figure::{Figure, Purpose, Vec2};
use crate::games::{Explorer, Setup};
use crate::pdf::PdfPage;
use crate::store::Status;

/// A pose is how a slide stands in print and in thumbnails. All its caption shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    /// Each board is at the step that was chosen for it, or else its last.
    Chosen,
    Starting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    Shown,
    Withheld,
}

#[derive(Clone)]
pub struct LiveSlide {
    slide: Slide,
    preamble: Preamble,
    words: Arc<Words>,
    boards: Vec<LiveBoard>,
    /// The drawer and the remote act on the board with this index.
    focus: usize,
    /// The board in focus has a page of this size to itself.
    enlarged: Option<Vec2>,
    /// This may be past the last press, which is not known until the timeline is computed.
    press: usize,
    pose: Option<(Pose, Answers)>,
    /// A board shown alone has no prepared talk to get back to, so presses never end a side line.
    is_alone: bool,
    trial: Option<Trial>,
}

impl LiveSlide {
    pub fn new(slide: &Slide, preamble: &Preamble) -> Self {
        if let Some(trial) = Trial::new(slide, &preamble.macros) {
            let boards = vec![LiveBoard::new(0, trial.start().clone())];
            return Self::with_trial(slide, preamble, boards, Some(trial));
        }
        let open = |(slot, board): (usize, &Board)| {
            Some(LiveBoard::new(slot, Explorer::open(board.scenario()).ok()?))
        };
        Self::with(slide, preamble, slide.boards().filter_map(open).collect())
    }

    /// Opens a slide at its last press.
    pub fn revealed(slide: &Slide, preamble: &Preamble) -> Self {
        let mut live_slide = Self::new(slide, preamble);
        live_slide.jump_to(usize::MAX);
        live_slide
    }

    pub fn posed(slide: &Slide, preamble: &Preamble, pose: Pose, answers: Answers) -> Self {
        let mut live_slide = Self { pose: Some((pose, answers)), ..Self::new(slide, preamble) };
        live_slide.keep_up();
        live_slide
    }

    /// Shows an explorer by itself, at its current step. `slide` must have a press for each step.
    pub fn alone(slide: &Slide, explorer: &Explorer) -> Self {
        let mut live_slide = Self { is_alone: true, ..Self::of_explorer(slide, explorer.fork()) };
        live_slide.jump_to(explorer.step());
        live_slide
    }

    /// `explorer` must hold the slide's one board.
    pub fn of_explorer(slide: &Slide, explorer: Explorer) -> Self {
        Self::with(slide, &Preamble::default(), vec![LiveBoard::new(0, explorer)])
    }

    fn with(slide: &Slide, preamble: &Preamble, boards: Vec<LiveBoard>) -> Self {
        Self::with_trial(slide, preamble, boards, None)
    }

    fn with_trial(
        slide: &Slide,
        preamble: &Preamble,
        boards: Vec<LiveBoard>,
        trial: Option<Trial>,
    ) -> Self {
        let words = Words::of(slide, &preamble.macros).into();
        let (slide, preamble) = (slide.clone(), preamble.clone());
        let (focus, enlarged, press, pose, is_alone) = Default::default();
        let mut live_slide =
            Self { slide, preamble, words, boards, focus, enlarged, press, pose, is_alone, trial };
        live_slide.keep_up();
        live_slide
    }

    pub fn slide(&self) -> &Slide {
        &self.slide
    }

    pub fn preamble(&self) -> &Preamble {
        &self.preamble
    }

    /// Follows an edit to the slide, keeping what was played if it has the same boards.
    pub fn revise(&mut self, slide: &Slide, preamble: &Preamble) {
        let boards = |slide: &Slide| {
            let look =
                |(slot, it): (usize, &Board)| (slot, it.game.clone(), it.view, it.switches());
            slide.boards().map(look).collect::<Vec<_>>()
        };
        if (slide, preamble) != (&self.slide, &self.preamble) {
            let is_plain = slide.puzzle.is_none() && self.trial.is_none();
            let revised = if is_plain && boards(slide) == boards(&self.slide) {
                Self::with(slide, preamble, std::mem::take(&mut self.boards))
            } else {
                Self::new(slide, preamble)
            };
            *self = Self { press: self.press, ..revised };
        }
        self.keep_up();
    }

    /// Returns the puzzle with its board, if the slide is one.
    pub fn puzzle(&self) -> Option<(&Trial, &Explorer)> {
        self.trial.as_ref().zip(self.explorer())
    }

    pub fn puzzle_mut(&mut self) -> Option<(&mut Trial, &mut Explorer)> {
        self.trial.as_mut().zip(self.boards.first_mut().map(|board| &mut board.live))
    }

    pub fn puzzle_controls(&self) -> Option<Controls> {
        let (trial, board) = self.puzzle()?;
        Some(trial.controls(board, Arrangement::new(&self.scene()).words))
    }

    /// Returns the steps that the presses take a board through. A puzzle's board waits at its start.
    fn steps(&self, board: &LiveBoard) -> RangeInclusive<usize> {
        match &self.trial {
            Some(trial) => trial.start().step()..=trial.start().step(),
            None => self.stored(board).steps(board.prepared.activity()),
        }
    }

    fn stored(&self, board: &LiveBoard) -> &Board {
        self.slide.board(board.slot).expect("a live board is one of its slide's")
    }

    fn script(&self) -> Script {
        let turn = |board: &LiveBoard| (board.slot, self.steps(board), self.stored(board).pace);
        Script::new(&self.slide, &self.words, self.boards.iter().map(turn).collect())
    }

    /// Counts the presses that the slide takes before the next slide.
    pub fn presses(&self) -> usize {
        self.script().presses()
    }

    pub fn press(&self) -> usize {
        self.press.min(self.presses())
    }

    pub fn press_for_overlay(&self, overlay: usize) -> usize {
        self.script().press_for_overlay(overlay)
    }

    fn beat(&self) -> Beat {
        let Some((pose, answers)) = self.pose else { return self.script().beat(self.press) };
        let mut beat = self.script().beat(usize::MAX);
        // Where a board ends may well give the answer away.
        let is_secret = answers == Answers::Withheld && std::mem::take(&mut beat.answer) > 0;
        for (step, board) in beat.steps.iter_mut().zip(&self.boards) {
            let stored = self.stored(board);
            let (first, last) = self.steps(board).into_inner();
            *step = match stored.still {
                _ if pose == Pose::Starting => first,
                Some(still) => still.clamp(first, last),
                None if is_secret => first,
                None => *step,
            };
        }
        let still = self.slide.pdf.as_ref().and_then(|overlays| overlays.still);
        Beat { overlay: still.unwrap_or(usize::MAX).min(beat.overlay), ..beat }
    }

    /// Returns the slide, changed so that the present press stands for it.
    pub fn standing_here(&self) -> Slide {
        let (now, end) = (self.beat(), self.script().beat(usize::MAX));
        let mut slide = self.slide.clone();
        for ((board, step), last) in self.boards.iter().zip(now.steps).zip(end.steps) {
            slide
                .board_mut(board.slot)
                .into_iter()
                .for_each(|it| it.still = (step != last).then_some(step));
        }
        if let Some(overlays) = &mut slide.pdf {
            overlays.still = (now.overlay != end.overlay).then_some(now.overlay);
        }
        slide
    }

    /// Returns the index of the PDF's page that is showing, among the slide's.
    pub fn overlay(&self) -> usize {
        self.beat().overlay
    }

    pub fn pdf_page(&self) -> Option<PdfPage> {
        Some(self.slide.pdf.as_ref()?.page(self.overlay(), &self.preamble.decks))
    }

    /// Returns the board in focus.
    pub fn explorer(&self) -> Option<&Explorer> {
        self.boards.get(self.focus).map(|board| &board.live)
    }

    pub fn explorer_mut(&mut self) -> Option<&mut Explorer> {
        self.boards.get_mut(self.focus).map(|board| &mut board.live)
    }

    /// Returns the board in focus as the slide stores it.
    pub fn board(&self) -> Option<&Board> {
        self.boards.get(self.focus).map(|board| self.stored(board))
    }

    pub fn explorer_at(&mut self, slot: usize) -> Option<&mut Explorer> {
        self.boards.iter_mut().find(|board| board.slot == slot).map(|board| &mut board.live)
    }

    pub fn focus_on(&mut self, slot: usize) {
        self.focus = self.boards.iter().position(|board| board.slot == slot).unwrap_or(self.focus);
    }

    /// Call this once a frame, before showing anything.
    pub fn tick(&mut self, ctx: &egui::Context) {
        self.boards.iter_mut().for_each(|board| _ = board.live.tick(ctx));
    }

    pub fn keep_awake(&self, ctx: &egui::Context) {
        self.boards.iter().for_each(|board| board.live.keep_awake(ctx));
    }

    /// Asks for all that the boards show at this press without drawing them, and says how far that
    /// has got.
    pub fn prepare(&mut self) -> Status {
        self.keep_up();
        self.boards.iter().map(|board| board.live.prepare()).max().unwrap_or(Status::Done)
    }

    /// Brings each board to its step once its timeline is computed that far. Call it every frame.
    pub fn keep_up(&mut self) {
        let steps = self.beat().steps;
        self.boards.iter_mut().zip(steps).for_each(|(board, step)| board.keep_up(step));
        self.puzzle_mut().into_iter().for_each(|(trial, board)| trial.keep_up(board));
    }

    pub fn is_on_side_line(&self) -> bool {
        self.boards.iter().any(LiveBoard::is_on_side_line)
    }

    /// Says whether [`LiveSlide::restore`] would change anything.
    pub fn has_strayed(&self) -> bool {
        self.boards.iter().any(LiveBoard::has_strayed)
    }

    /// Returns to the prepared position for this press.
    pub fn restore(&mut self) {
        self.boards.iter_mut().for_each(LiveBoard::restore);
        self.trial.iter_mut().for_each(Trial::reset);
        self.keep_up();
    }

    pub fn stray_to(&mut self, setup: Setup) {
        if let Some(board) = self.boards.get_mut(self.focus) {
            board.stray_to(setup);
        }
    }

    pub fn is_enlarged(&self) -> bool {
        self.enlarged.is_some()
    }

    /// Gives a board that is showing the whole of a screen of this shape, or puts it back.
    pub fn enlarge(&mut self, shape: Option<f64>) {
        // A puzzle's board is no use without its buttons.
        let (overlay, shape) = (self.overlay(), shape.filter(|_| self.trial.is_none()));
        let is_showing = |board: &LiveBoard| {
            self.slide.pdf.as_ref().is_none_or(|it| it.boards[board.slot].is_on(overlay))
        };
        let candidates = [self.focus].into_iter().chain(0..self.boards.len());
        let chosen = candidates.into_iter().find(|&at| self.boards.get(at).is_some_and(is_showing));
        self.focus = chosen.unwrap_or(self.focus);
        self.enlarged =
            chosen.and(shape).map(|shape| Vec2::new(540.0 * shape.clamp(0.5, 3.0), 540.0));
    }

    /// Jumps with no animation. A press past the last means the last.
    pub fn jump_to(&mut self, press: usize) {
        if let Some(board) = self.lasting_side_line() {
            return board.jump_along_side_line(press);
        }
        (self.press, self.pose, self.enlarged) = (press, None, None);
        self.restore();
    }

    fn lasting_side_line(&mut self) -> Option<&mut LiveBoard> {
        self.boards.first_mut().filter(|board| self.is_alone && board.is_on_side_line())
    }

    /// Goes one press forward. A side line is played out first. Returns false at the slide's end.
    pub fn forward(&mut self) -> bool {
        let (press, pace) = (self.press(), self.board().map_or(Pace::Step, |board| board.pace));
        let moved = self.moved_by(press + 1);
        let is_unscripted = self.is_enlarged() && moved != Some(self.focus) && self.is_button();
        let is_alone = self.is_alone;
        if let Some(board) = self.boards.get_mut(self.focus)
            && (is_unscripted || board.is_on_side_line())
            && (board.follow(press, pace) || is_alone)
        {
            return true;
        }
        // The room sees the slide around the board again before anything changes there.
        if moved != Some(self.focus) && !is_alone && self.enlarged.take().is_some() {
            return true;
        }
        match moved.filter(|&index| self.boards[index].is_on_side_line()) {
            // Likewise, it sees the prepared position again before that moves.
            Some(index) => self.boards[index].restore(),
            None if press == self.presses() => return false,
            None => self.move_to(press + 1),
        }
        self.keep_up();
        true
    }

    /// Undoes one press. Returns false at the slide's start.
    pub fn back(&mut self) -> bool {
        let press = self.press();
        if self.boards.get_mut(self.focus).is_some_and(|board| board.retrace(press)) {
            return true;
        }
        if let Some(LiveBoard { live, .. }) = self.lasting_side_line() {
            live.go(live.step().saturating_sub(1));
            return true;
        }
        let before = press.checked_sub(1);
        let leaves_board = before.and_then(|press| self.moved_by(press)) != Some(self.focus);
        (leaves_board && !self.is_alone && self.enlarged.take().is_some())
            || before.map(|press| self.move_to(press)).is_some()
    }

    fn is_button(&self) -> bool {
        let placed = self.slide.pdf.as_ref().zip(self.boards.get(self.focus));
        placed.is_some_and(|(overlays, board)| overlays.boards[board.slot].is_button())
    }

    /// Returns the index of the board that going to this press would move.
    fn moved_by(&self, press: usize) -> Option<usize> {
        let (now, then) = (self.beat().steps, self.script().beat(press).steps);
        now.iter().zip(then).position(|(&now, then)| now != then)
    }

    /// Words come and go beside whatever the room has played.
    fn move_to(&mut self, press: usize) {
        let (moved, from) = (self.moved_by(press), self.beat().steps);
        self.press = press;
        if let Some(index) = moved {
            let to = self.beat().steps[index];
            self.boards[index].play(from[index], to);
            self.focus = index;
        }
    }

    fn scene(&self) -> Scene<'_> {
        let Self { slide, preamble, words, boards, .. } = self;
        let enlarged = self.enlarged.map(|page| (self.focus, page));
        Scene {
            slide,
            preamble,
            words,
            boards,
            enlarged,
            beat: self.beat(),
            trial: self.trial.as_ref(),
        }
    }

    /// Returns the size of the slide's page, in points.
    pub fn page(&self) -> Vec2 {
        self.scene().page()
    }

    /// Lists where on the page each board that is showing takes the pointer.
    pub fn board_places(&self) -> Vec<BoardPlace> {
        Arrangement::new(&self.scene()).boards
    }

    /// A remark shares the line of the title, or the line under a board.
    pub fn has_room_for_a_remark(&self) -> bool {
        self.words.title.is_some()
            || self.trial.is_some()
            || self.board_places().iter().any(|it| it.foot.is_some())
    }

    /// Draws the slide on screen, part-way through any animation.
    pub fn live(&self, footer: &str, remark: Option<&str>) -> Figure {
        let remark = remark.map(|remark| (self.focus, remark));
        page::draw(&self.scene(), Purpose::Live, footer, remark).figure
    }

    /// Draws the slide for the editor, where nothing can be played, and says where its parts are.
    pub fn preview(&self, footer: &str) -> Drawn {
        page::draw(&self.scene(), Purpose::Still, footer, None)
    }

    /// Draws the slide at rest, for paper and thumbnails.
    pub fn still(&self, footer: &str) -> Figure {
        self.preview(footer).figure
    }
}
