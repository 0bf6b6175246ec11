//! An explorer is an open tab with its cursor and view. It is a value, cheap to fork, and needs no
//! window.

use std::sync::atomic::{AtomicU64, Ordering};

use super::panel::Ask;
use super::playback::Playback;
use super::tab_set::TabSet;
use super::{Activity, Edit, Gesture, Invalid, Panel};
use crate::figure::{Figure, Frame, Layer, Moment, Purpose, Switches, Vec2, View, grouped};
use crate::store::{self, Status, Task};
use crate::ui::canvas::Canvas;
use crate::ui::transport::Transport;

pub const MAX_TITLE_LETTERS: usize = 500;
pub const MAX_CAPTION_LETTERS: usize = 10_000;
/// The pause is long enough for a room to see one move before the next.
const COMPUTER_PAUSE_SECONDS: f64 = 0.35;

/// A scenario is all that a file keeps of an explorer.
#[derive(Clone, PartialEq)]
pub struct Scenario<S> {
    pub title: String,
    pub caption: String,
    pub game: S,
    pub step: Option<usize>,
    pub view: Option<View>,
    /// With no list, the tab's usual layers show.
    pub hide: Option<Switches>,
}

impl<S: PartialEq> Scenario<S> {
    pub fn untitled(game: S) -> Self {
        let (title, caption) = Default::default();
        Self { title, caption, game, step: None, view: None, hide: None }
    }

    /// Ignores the step and the view, since stepping and panning are not edits.
    pub fn same_work(&self, other: &Self) -> bool {
        (&self.title, &self.caption, &self.game, self.hide)
            == (&other.title, &other.caption, &other.game, other.hide)
    }
}

pub fn check_length(field: &'static str, text: &str, limit: usize) -> Result<(), Invalid> {
    if text.chars().nth(limit).is_some() {
        let cause = format!("`{field}` is past the limit of {} characters", grouped(limit));
        return Err(Invalid::at(field, cause));
    }
    Ok(())
}

/// The explorer needs the window to do these things for it.
#[derive(Clone)]
pub enum Request<S> {
    Notify(String),
    Copy(Task<String>),
    Open(S),
}

#[derive(Clone)]
pub struct Explorer<G: TabSet> {
    pub title: String,
    pub caption: String,
    /// With no view, the whole board is fitted to the page.
    pub view: Option<View>,
    /// A pinned board neither pans nor zooms.
    pub is_pinned: bool,
    /// The rules and the start of a locked board cannot be changed by any gesture.
    pub(super) is_locked: bool,
    pub switches: Switches,
    /// This plot takes the board's place.
    pub(super) enlarged: Option<usize>,
    pub(super) game: G,
    pub(super) playback: Playback,
    pub(super) canvas: Canvas,
    /// The frame last shown is kept for zooming by key.
    pub(super) shown: Option<Frame>,
    pub(super) id: u64,
    /// This is how long the computer has waited to move. It is `None`, and the computer holds back,
    /// after loading, undoing or scrubbing, until someone plays on.
    pub(super) computer_waited: Option<f64>,
    requests: Vec<Request<G::Setup>>,
}

impl<G: TabSet<Link = <G as TabSet>::Setup>> Explorer<G> {
    pub fn open(scenario: Scenario<G::Setup>) -> Result<Self, Invalid> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self::build(scenario, None, NEXT_ID.fetch_add(1, Ordering::Relaxed))
    }

    /// Replaces what is open. On an error nothing changes.
    pub fn load(&mut self, scenario: Scenario<G::Setup>) -> Result<(), Invalid> {
        let speed = self.playback.speed;
        *self = Self::build(scenario, Some(&self.game), self.id)?;
        self.playback.speed = speed;
        Ok(())
    }

    fn build(scenario: Scenario<G::Setup>, previous: Option<&G>, id: u64) -> Result<Self, Invalid> {
        let Scenario { title, caption, game, step, view, hide } = scenario;
        check_length("title", &title, MAX_TITLE_LETTERS)?;
        check_length("caption", &caption, MAX_CAPTION_LETTERS)?;
        if view.is_some_and(|view| !view.is_sound()) {
            let cause = "a view needs a positive span, and numbers below 10¹²";
            return Err(Invalid::at("view", cause));
        }
        Ok(Self {
            title,
            caption,
            view,
            is_pinned: false,
            is_locked: false,
            switches: hide.unwrap_or_else(|| G::usual_switches(&game)),
            enlarged: None,
            game: G::build(game, previous)?,
            playback: Playback::new(step),
            canvas: Canvas::default(),
            shown: None,
            id,
            computer_waited: None,
            requests: Vec::new(),
        })
    }

    /// Makes a copy that is at rest and that no pointer is over, for a slide or an export.
    pub fn fork(&self) -> Self {
        let mut fork = Self { canvas: Canvas::default(), computer_waited: None, ..self.clone() };
        fork.playback.jump(self.playback.step);
        if let Some(frame) = &self.shown {
            fork.edit(|panel, edit| panel.gesture(Gesture::Hover(None), frame, edit));
        }
        fork
    }

    pub fn scenario(&self) -> Scenario<G::Setup> {
        let (title, caption) = (self.title.clone(), self.caption.clone());
        let step = self.playback.step.map(|step| step.min(self.known_steps().unwrap_or(step)));
        let game = self.game.stored();
        let hide = Some(self.switches).filter(|&own| own != G::usual_switches(&game));
        Scenario { title, caption, game, step, view: self.view, hide }
    }

    /// Returns the timeline's length, unless it is still being computed.
    fn known_steps(&self) -> Option<usize> {
        let (steps, status) = store::status_of(|| self.activity().steps());
        (status == Status::Done).then_some(steps)
    }

    /// Refuses a file's step if it is past the end. Finding the end may take computing.
    pub fn check_step(&self, field: &'static str, step: Option<usize>) -> Result<(), Invalid> {
        let Some(step) = step.filter(|&step| step > 0) else { return Ok(()) };
        let last = self.activity().steps();
        if step > last {
            let cause = format!("step {step} is past the last step, which is {last}");
            return Err(Invalid::at(field, cause));
        }
        Ok(())
    }

    pub fn setup(&self) -> G::Setup {
        self.game.stored()
    }

    pub fn has_timeline(&self) -> bool {
        !self.activity().about().step.is_empty()
    }

    /// Says whether the board can be panned and zoomed.
    pub fn has_stage(&self) -> bool {
        self.activity().stage(self.step()).is_some()
    }

    pub fn activity(&self) -> &dyn Activity {
        self.game.activity()
    }

    /// Returns the title, or the tab's own if there is none.
    pub fn heading(&self) -> &str {
        if self.title.trim().is_empty() { self.activity().about().title } else { &self.title }
    }

    pub fn step(&self) -> usize {
        let activity = self.activity();
        self.playback.step.unwrap_or_else(|| activity.resting_step()).min(activity.steps())
    }

    /// Moves the cursor with no animation, and stops playing.
    pub fn seek(&mut self, step: usize) {
        self.playback.jump(Some(step));
        self.computer_waited = None;
    }

    /// Moves the cursor, with an animation if it goes one step.
    pub fn go(&mut self, step: usize) {
        let from = self.step();
        self.seek(step);
        self.playback.go(from, step);
    }

    /// Plays on as far as `until`, at `speed` steps a second.
    pub fn play_to(&mut self, until: usize, speed: f64) {
        self.playback.speed = Some(speed);
        self.playback.play(until);
    }

    pub fn is_moving(&self) -> bool {
        self.playback.is_moving()
    }

    /// Says whether the board will change with no further input.
    pub fn is_in_motion(&self) -> bool {
        self.is_moving() || self.computer_waited.is_some()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playback.is_playing() || self.computer_waited.is_some()
    }

    pub(super) fn computer_is_due(&self) -> bool {
        self.step() == self.activity().steps() && self.game.panel().computer_to_move()
    }

    pub fn transport(&mut self, command: Transport) {
        let (step, steps) = (self.step(), self.activity().steps());
        match command {
            Transport::First => self.seek(0),
            Transport::Back => self.go(step.saturating_sub(1)),
            Transport::Last => self.seek(steps),
            Transport::Seek(step) => self.seek(step.min(steps)),
            Transport::Speed(speed) => self.playback.speed = Some(speed),
            Transport::PlayOrPause if self.is_playing() => self.seek(step),
            Transport::Forward | Transport::PlayOrPause if self.computer_is_due() => {
                self.computer_waited = Some(COMPUTER_PAUSE_SECONDS);
            }
            Transport::Forward => self.go((step + 1).min(steps)),
            Transport::PlayOrPause => {
                self.seek(if step == steps { 0 } else { step });
                self.playback.play(usize::MAX);
            }
        }
    }

    /// Zooms about the middle of the board.
    pub fn zoom(&mut self, factor: f64) {
        if let Some(shown) = &self.shown {
            let frame = self.frame(shown.page.size().to_vec2(), shown.moment, shown.purpose);
            self.view = Some(frame.lens().moved(factor, frame.lens().pane.center(), Vec2::ZERO));
        }
    }

    pub fn moment(&self) -> Moment {
        self.playback.moment(self.step(), self.activity().steps())
    }

    pub fn frame(&self, size: Vec2, moment: Moment, purpose: Purpose) -> Frame {
        let stage = self.activity().stage(moment.step);
        Frame::new(size, stage, self.view, moment, purpose, self.switches)
    }

    /// Draws the board at rest at the current step, for paper.
    pub fn still(&self, size: Vec2) -> Figure {
        self.activity().figure(&self.frame(size, Moment::at_rest(self.step()), Purpose::Still))
    }

    /// Lets a panel act, then does what it asked.
    pub(super) fn edit(&mut self, act: impl FnOnce(&mut dyn Panel, &mut Edit)) {
        let (before, from) = (self.game.stored(), self.step());
        let mut edit = Edit::new(from, self.is_locked);
        act(self.game.panel_mut(), &mut edit);
        let after = self.game.stored();
        if after != before {
            self.playback.pause();
            self.computer_waited = Some(0.0);
            // Setting a challenge, for one, puts the marks away.
            let [had, has] = [before, after].map(|it| G::usual_switches(&it).shows(Layer::Marks));
            if had != has {
                self.switches = self.switches.with(Layer::Marks, has);
            }
        }
        for ask in edit.asked {
            match ask {
                Ask::Step(step) => self.playback.go(from, step),
                Ask::Rest => self.playback.jump(None),
                Ask::Play => self.playback.play(usize::MAX),
                Ask::Look(view) => self.view = view.filter(View::is_sound),
                Ask::Notify(message) => self.requests.push(Request::Notify(message)),
                Ask::Copy(text) => self.requests.push(Request::Copy(text)),
            }
        }
        self.requests.extend(self.game.link().map(Request::Open));
    }

    pub fn play_again(&mut self) {
        self.edit(|panel, edit| panel.play_again(edit));
    }

    pub fn copy(&mut self) {
        self.edit(|panel, edit| panel.copy(edit));
    }

    pub fn paste(&mut self, text: &str) {
        self.edit(|panel, edit| panel.paste(text, edit));
    }

    pub fn take_requests(&mut self) -> Vec<Request<G::Setup>> {
        std::mem::take(&mut self.requests)
    }

    /// Lets time pass. Returns whether the computer moved.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.edit(|panel, edit| panel.poll(edit));
        let was_playing = self.playback.is_playing();
        let (steps, status) = store::status_of(|| self.activity().steps());
        if status == Status::Done && self.playback.step.is_some_and(|step| step > steps) {
            self.playback.step = Some(steps);
        }
        let duration = self.activity().seconds_into(self.moment().step, self.switches);
        self.playback.animate(seconds, duration, steps);
        self.playback.advance(seconds, self.step(), steps, status == Status::Running);

        if !self.computer_is_due() {
            self.computer_waited = None;
        } else if was_playing || self.playback.is_moving() && self.computer_waited.is_some() {
            self.computer_waited = Some(0.0);
        } else if let Some(waited) = self.computer_waited {
            self.computer_waited = Some(waited + seconds);
            if waited >= COMPUTER_PAUSE_SECONDS.min(1.0 / self.playback.speed(steps)) {
                self.edit(|panel, edit| panel.computer_move(edit));
                return self.activity().steps() > steps;
            }
        }
        false
    }
}
