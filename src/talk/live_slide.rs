//! One slide while it is shown: how many presses in it is, and its live board.

use super::page::{self, BoardPlace, SlideLayout};
use super::script::{Beat, Script};
use crate::document::{Pace, Slide};
use crate::figure::{Figure, Moment, Purpose};
use crate::games::{Explorer, Scenario, Setup};
use crate::store::Status;

/// A run takes about this long, unless that would be slower than [`MIN_RUN_SPEED`] steps a second.
const RUN_SECONDS: f64 = 5.0;
const MIN_RUN_SPEED: f64 = 2.5;

#[derive(Clone)]
struct Boards {
    /// This is the board as the file has it, and it is never played on.
    prepared: Explorer,
    live: Explorer,
    /// `live` was last sent to this step.
    cued: Option<usize>,
    /// Back returns to these steps, which forward presses have left behind on a side line.
    side_steps: Vec<SideStep>,
}

#[derive(Clone, Copy)]
struct SideStep {
    press: usize,
    step: usize,
    /// The press played all the rest, and another press cuts that short.
    ran: bool,
}

/// One step is animated, and more are played as a run.
fn travel(live: &mut Explorer, to: usize) {
    let ahead = to.saturating_sub(live.step());
    if ahead > 1 {
        live.play_to(to, (ahead as f64 / RUN_SECONDS).max(MIN_RUN_SPEED));
    } else {
        live.go(to);
    }
}

#[derive(Clone)]
pub struct LiveSlide {
    slide: Slide,
    boards: Option<Boards>,
    /// This may be past the last press, which is not known until the timeline is computed.
    press: usize,
    /// A board shown alone has no prepared talk to get back to, so presses never end a side line.
    is_alone: bool,
}

impl LiveSlide {
    pub fn new(slide: &Slide) -> Self {
        Self::with(slide, slide.board().and_then(|board| Explorer::open(board.scenario()).ok()))
    }

    /// Opens a slide at its last press.
    pub fn revealed(slide: &Slide) -> Self {
        let mut live_slide = Self::new(slide);
        live_slide.jump_to(usize::MAX);
        live_slide
    }

    /// Shows an explorer by itself, at its current step. `slide` must have a press for each step.
    pub fn alone(slide: &Slide, explorer: &Explorer) -> Self {
        let mut live_slide = Self { is_alone: true, ..Self::with(slide, Some(explorer.fork())) };
        live_slide.jump_to(explorer.step());
        live_slide
    }

    /// `explorer` must hold the slide's board.
    pub fn with(slide: &Slide, explorer: Option<Explorer>) -> Self {
        let boards = explorer.map(|live| Boards {
            prepared: live.clone(),
            live,
            cued: None,
            side_steps: Vec::new(),
        });
        let mut live_slide = Self { slide: slide.clone(), boards, press: 0, is_alone: false };
        live_slide.keep_up();
        live_slide
    }

    pub fn slide(&self) -> &Slide {
        &self.slide
    }

    /// Follows an edit to the slide, keeping what was played if it is the same board.
    pub fn revise(&mut self, slide: &Slide) {
        let board =
            |slide: &Slide| slide.board().map(|it| (it.game.clone(), it.view, it.switches()));
        if board(slide) == board(&self.slide) {
            self.slide = slide.clone();
        } else {
            *self = Self { press: self.press, ..Self::new(slide) };
        }
        self.keep_up();
    }

    fn script(&self) -> Script {
        let board = self.slide.board().zip(self.boards.as_ref());
        let steps = board.map_or(0..=0, |(board, boards)| board.steps(boards.prepared.activity()));
        Script::new(&self.slide, steps)
    }

    /// Counts the presses that the slide takes before the next slide.
    pub fn presses(&self) -> usize {
        self.script().presses()
    }

    pub fn press(&self) -> usize {
        self.press.min(self.presses())
    }

    fn beat(&self) -> Beat {
        self.script().beat(self.press)
    }

    pub fn explorer(&self) -> Option<&Explorer> {
        self.boards.as_ref().map(|boards| &boards.live)
    }

    pub fn explorer_mut(&mut self) -> Option<&mut Explorer> {
        self.boards.as_mut().map(|boards| &mut boards.live)
    }

    /// Asks for all that the slide shows at this press without drawing it, and says how far that
    /// has got.
    pub fn prepare(&mut self) -> Status {
        self.keep_up();
        self.explorer().map_or(Status::Done, Explorer::prepare)
    }

    /// Brings the board to its step once the timeline is computed that far. Call it every frame.
    pub fn keep_up(&mut self) {
        let step = self.beat().step;
        if !self.is_on_side_line()
            && let Some(boards) = self.boards.as_mut().filter(|boards| boards.cued != Some(step))
        {
            boards.live.seek(step);
            boards.cued = Some(step);
        }
    }

    /// A side line begins when someone plays on the board or changes its rules.
    pub fn is_on_side_line(&self) -> bool {
        self.boards.as_ref().is_some_and(|boards| boards.live.setup() != boards.prepared.setup())
    }

    /// Says whether [`LiveSlide::restore`] would change anything.
    pub fn has_strayed(&self) -> bool {
        let moved = |Boards { prepared, live, cued, .. }: &Boards| {
            (live.view, live.switches) != (prepared.view, prepared.switches)
                || (!live.is_moving() && *cued != Some(live.step()))
        };
        self.is_on_side_line() || self.boards.as_ref().is_some_and(moved)
    }

    /// Returns to the prepared position for this press.
    pub fn restore(&mut self) {
        if let Some(boards) = &mut self.boards {
            (boards.live, boards.cued) = (boards.prepared.clone(), None);
            boards.side_steps.clear();
        }
        self.keep_up();
    }

    /// Puts another tab's setup on the slide, as a side line.
    pub fn stray_to(&mut self, setup: Setup) {
        if let Some(boards) = &mut self.boards
            && let Ok(live) = Explorer::open(Scenario {
                hide: Some(boards.live.switches),
                ..Scenario::untitled(setup)
            })
        {
            boards.live = live;
        }
    }

    /// Jumps with no animation. A press past the last means the last.
    pub fn jump_to(&mut self, press: usize) {
        if let Some(Boards { live, side_steps, .. }) = self.lasting_side_line() {
            side_steps.clear();
            return live.seek(press.min(live.activity().steps()));
        }
        self.press = press;
        self.restore();
    }

    fn lasting_side_line(&mut self) -> Option<&mut Boards> {
        let lasts = self.is_alone && self.is_on_side_line();
        self.boards.as_mut().filter(|_| lasts)
    }

    /// Goes one press forward. A side line is played out first. Returns false at the slide's end.
    pub fn forward(&mut self) -> bool {
        if self.is_on_side_line() && (self.follow_side_line() || self.is_alone) {
            return true;
        }
        let next = self.press() + 1;
        if next > self.presses() {
            return false;
        }
        if self.is_on_side_line() && self.moves_board(next) {
            // The room sees the prepared position again before it moves.
            self.restore();
        } else {
            self.move_to(next);
        }
        true
    }

    /// Takes a step of the side line, or all of a long one. Returns false at its end.
    fn follow_side_line(&mut self) -> bool {
        let (press, pace) = (self.press(), self.slide.board().map(|board| board.pace));
        let Some(Boards { live, side_steps, .. }) = &mut self.boards else { return false };
        let (step, last) = (live.step(), live.activity().steps());
        if step == last {
            return false;
        }
        if live.is_moving() && side_steps.last().is_some_and(|left| left.ran) {
            live.seek(last);
            return true;
        }
        let ran = pace == Some(Pace::Run) || super::pace_for(live) == Pace::Run;
        side_steps.push(SideStep { press, step, ran });
        travel(live, if ran { last } else { step + 1 });
        true
    }

    /// Undoes one press. Returns false at the slide's start.
    pub fn back(&mut self) -> bool {
        let press = self.press();
        if let Some(Boards { live, side_steps, .. }) = &mut self.boards {
            // Playing on may have cut the line that these were steps of.
            side_steps.retain(|left| left.step < live.step());
            if let Some(left) = side_steps.pop_if(|left| left.press == press) {
                live.go(left.step);
                return true;
            }
        }
        if let Some(Boards { live, .. }) = self.lasting_side_line() {
            live.go(live.step().saturating_sub(1));
            return true;
        }
        press.checked_sub(1).map(|press| self.move_to(press)).is_some()
    }

    fn moves_board(&self, press: usize) -> bool {
        self.script().beat(press).step != self.beat().step
    }

    fn move_to(&mut self, press: usize) {
        if self.is_on_side_line() {
            // Words come and go beside whatever the room has played.
            if !self.moves_board(press) {
                self.press = press;
                return;
            }
            self.restore();
        }
        let from = self.beat().step;
        self.press = press;
        let to = self.beat().step;
        let Some(Boards { live, cued, .. }) = &mut self.boards else { return };
        live.seek(from);
        travel(live, to);
        *cued = Some(to);
    }

    fn layout(&self) -> SlideLayout {
        let prepared = self.boards.as_ref().map(|boards| &boards.prepared);
        SlideLayout::new(&self.slide, prepared, self.explorer())
    }

    /// Returns where on the page the board takes the pointer.
    pub fn board_place(&self) -> Option<BoardPlace> {
        self.explorer().map(|_| self.layout().board_place())
    }

    /// A remark shares the line of a board's title.
    pub fn has_room_for_a_remark(&self) -> bool {
        self.boards.is_some() && !self.slide.title.trim().is_empty()
    }

    /// Draws the slide on screen, part-way through any animation.
    pub fn live(&self, footer: &str, remark: Option<&str>) -> Figure {
        let board = self.explorer().map(|explorer| (explorer, explorer.moment(), Purpose::Live));
        page::draw(&self.slide, &self.layout(), self.beat(), board, footer, remark)
    }

    /// Draws the slide at rest, for paper and thumbnails.
    pub fn still(&self, footer: &str) -> Figure {
        let at_rest = |explorer: &Explorer| Moment::at_rest(explorer.step());
        let board = self.explorer().map(|explorer| (explorer, at_rest(explorer), Purpose::Still));
        page::draw(&self.slide, &self.layout(), self.beat(), board, footer, None)
    }
}
