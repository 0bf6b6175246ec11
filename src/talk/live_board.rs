//! One board of a slide while it is shown: where it was prepared to be, and what was played on it.

use crate::document::Pace;
use crate::games::{Explorer, Scenario, Setup};

/// A run takes about this long, unless that would be slower than [`MIN_RUN_SPEED`] steps a second.
const RUN_SECONDS: f64 = 5.0;
const MIN_RUN_SPEED: f64 = 2.5;

#[derive(Clone)]
pub struct LiveBoard {
    pub slot: usize,
    /// This is the board as the file has it, and it is never played on.
    pub prepared: Explorer,
    pub live: Explorer,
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

impl LiveBoard {
    pub fn new(slot: usize, live: Explorer) -> Self {
        Self { slot, prepared: live.clone(), live, cued: None, side_steps: Vec::new() }
    }

    /// A side line begins when someone plays on the board or changes its rules.
    pub fn is_on_side_line(&self) -> bool {
        self.live.setup() != self.prepared.setup()
    }

    /// Says whether [`LiveBoard::restore`] would change anything.
    pub fn has_strayed(&self) -> bool {
        let Self { prepared, live, cued, .. } = self;
        self.is_on_side_line()
            || (live.view, live.switches) != (prepared.view, prepared.switches)
            || (!live.is_moving() && *cued != Some(live.step()))
    }

    pub fn restore(&mut self) {
        *self = Self::new(self.slot, self.prepared.clone());
    }

    /// Jumps to the step that the slide is at, unless the board is there or is being played on.
    pub fn keep_up(&mut self, step: usize) {
        if self.cued != Some(step) && !self.is_on_side_line() {
            self.live.seek(step);
            self.cued = Some(step);
        }
    }

    /// Puts another tab's setup on the board, as a side line.
    pub fn stray_to(&mut self, setup: Setup) {
        let scenario = Scenario { hide: Some(self.live.switches), ..Scenario::untitled(setup) };
        if let Ok(live) = Explorer::open(scenario) {
            self.live = live;
        }
    }

    /// Plays a prepared move, from its start.
    pub fn play(&mut self, from: usize, to: usize) {
        if self.is_on_side_line() {
            self.restore();
        }
        self.live.seek(from);
        self.travel(to);
        self.cued = Some(to);
    }

    /// One step is animated, and more are played as a run.
    fn travel(&mut self, to: usize) {
        let ahead = to.saturating_sub(self.live.step());
        if ahead > 1 {
            self.live.play_to(to, (ahead as f64 / RUN_SECONDS).max(MIN_RUN_SPEED));
        } else {
            self.live.go(to);
        }
    }

    /// Takes a step of the board's own line, or all of a long one. Returns false at its end.
    pub fn follow(&mut self, press: usize, pace: Pace) -> bool {
        let (step, last) = (self.live.step(), self.live.activity().steps());
        if step == last {
            return false;
        }
        if self.live.is_moving() && self.side_steps.last().is_some_and(|left| left.ran) {
            self.live.seek(last);
            return true;
        }
        let ran = pace == Pace::Run || Pace::for_rest_of(&self.live) == Pace::Run;
        self.side_steps.push(SideStep { press, step, ran });
        self.travel(if ran { last } else { step + 1 });
        true
    }

    /// Undoes a [`LiveBoard::follow`] that was made at this press, if there is one.
    pub fn retrace(&mut self, press: usize) -> bool {
        // Playing on may have cut the line that these were steps of.
        self.side_steps.retain(|left| left.step < self.live.step());
        let left = self.side_steps.pop_if(|left| left.press == press);
        left.inspect(|left| self.live.go(left.step)).is_some()
    }

    pub fn jump_along_side_line(&mut self, step: usize) {
        self.side_steps.clear();
        self.live.seek(step.min(self.live.activity().steps()));
    }
}
