//! The timeline's cursor as time passes: animation and playing.

use crate::figure::Moment;
use crate::ui::transport::SPEEDS;

const USUAL_SPEED: f64 = 2.0;
const MAX_PLAY_SECONDS: f64 = 25.0;

#[derive(Clone, Copy)]
struct Glide {
    from: usize,
    to: usize,
    progress: f64,
}

#[derive(Clone)]
pub struct Playback {
    /// This is `None` at the activity's resting step. It may be past a timeline that is still being
    /// computed.
    pub step: Option<usize>,
    /// This is in steps a second, and is `None` until someone chooses.
    pub speed: Option<f64>,
    /// Playing stops at this step.
    until: Option<usize>,
    /// This is the playing time, counted in steps, that has not yet moved the cursor.
    owed: f64,
    glide: Option<Glide>,
}

impl Playback {
    pub fn new(step: Option<usize>) -> Self {
        Self { step, speed: None, until: None, owed: 0.0, glide: None }
    }

    /// Left alone, a long timeline plays faster.
    pub fn speed(&self, steps: usize) -> f64 {
        let mut usual = SPEEDS.into_iter().filter(|&speed| speed >= USUAL_SPEED);
        let brisk_enough = usual.find(|speed| steps as f64 / speed <= MAX_PLAY_SECONDS);
        self.speed.or(brisk_enough).unwrap_or(SPEEDS[SPEEDS.len() - 1])
    }

    pub fn is_playing(&self) -> bool {
        self.until.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.glide.is_some()
    }

    /// The cursor moves at once, so input during an animation is never lost.
    pub fn go(&mut self, from: usize, to: usize) {
        self.step = Some(to);
        self.glide = (from.abs_diff(to) == 1).then_some(Glide { from, to, progress: 0.0 });
    }

    pub fn jump(&mut self, step: Option<usize>) {
        (self.step, self.glide, self.until) = (step, None, None);
    }

    pub fn play(&mut self, until: usize) {
        (self.until, self.owed) = (Some(until), 1.0);
    }

    pub fn pause(&mut self) {
        self.until = None;
    }

    /// Moves on an animation that would take `duration`, or less if playing must keep its speed.
    pub fn animate(&mut self, seconds: f64, duration: f64, steps: usize) {
        let unhurried = 1.0 / duration;
        let pace = if self.is_playing() { self.speed(steps).max(unhurried) } else { unhurried };
        self.glide =
            self.glide.map(|glide| Glide { progress: glide.progress + seconds * pace, ..glide });
        self.glide.take_if(|glide| glide.progress >= 1.0);
    }

    /// `more_coming` keeps playing alive at the end of a timeline that is still growing.
    pub fn advance(&mut self, seconds: f64, step: usize, steps: usize, more_coming: bool) {
        let Some(until) = self.until else { return };
        let speed = self.speed(steps);
        self.owed += seconds * speed;
        let next = step.saturating_add(self.owed as usize).min(until).min(steps);
        self.owed = self.owed.fract();
        if next > step {
            self.go(step, next);
            self.glide.take_if(|_| speed > 20.0);
        }
        if next >= until || (next >= steps && !more_coming) {
            self.pause();
        }
    }

    pub fn moment(&self, step: usize, steps: usize) -> Moment {
        match self.glide.filter(|glide| glide.to == step && glide.from <= steps) {
            Some(Glide { from, to, progress }) => {
                let eased = Moment::ease(progress);
                if from < to {
                    Moment { step: to, phase: eased }
                } else {
                    Moment { step: from, phase: 1.0 - eased }
                }
            }
            None => Moment::at_rest(step),
        }
    }
}
