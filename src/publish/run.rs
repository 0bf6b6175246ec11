//! A board's steps as the frames of a GIF.

use std::io::{self, Write};
use std::time::Duration;

use super::board::BoardPage;
use super::{Options, Source};
use crate::engine::work::Work;
use crate::export::{Animation, Canvas, Notes};
use crate::figure::{Figure, Moment, Purpose, grouped};
use crate::games::Explorer;

/// With no speed chosen, a run takes about this long, within [`USUAL_SPEEDS`].
const USUAL_SECONDS: f64 = 15.0;
const USUAL_SPEEDS: (f64, f64) = (1.25, 25.0);
/// An animation with fewer frames than this is left out.
const MIN_GLIDE_FRAMES: u32 = 4;
const GLIDE_FRAME: Duration = Duration::from_millis(50);
const AT_EITHER_END: Duration = Duration::from_millis(1200);

pub struct Replay {
    explorer: Explorer,
    page: BoardPage,
    /// These steps get a frame, and the first and the last are always among them.
    shown: Vec<usize>,
    /// There are this many steps to choose from.
    count: usize,
    pause: Duration,
    /// An animation may have this many frames.
    glide_frames: u32,
    is_unhurried: bool,
}

impl Replay {
    /// A scenario's run is its whole timeline, and a slide's is the slide's range.
    pub fn new(source: &Source, explorer: &Explorer, options: &Options) -> Self {
        let activity = explorer.activity();
        let board = source.live_slide.board().filter(|_| source.talk.is_some());
        let all = 0..=activity.steps();
        let (first, last) = board.map_or(all, |board| board.steps(activity)).into_inner();
        let last = source.chosen_step.unwrap_or(last).min(activity.steps());
        let first = first.min(last);

        let count = last - first + 1;
        let frames = count.min(options.max_frames.max(2));
        let shown: Vec<usize> =
            (0..frames).map(|frame| first + frame * (count - 1) / (frames - 1).max(1)).collect();
        let usual = (frames as f64 / USUAL_SECONDS).clamp(USUAL_SPEEDS.0, USUAL_SPEEDS.1);
        let steps_a_frame = (count - 1).max(1) as f64 / (frames - 1).max(1) as f64;
        let rate = options.speed.map_or(usual, |speed| speed / steps_a_frame);
        let pause = Duration::from_secs_f64(1.0 / rate);
        // With no speed chosen, a long animation may add to the pause.
        let in_time = (pause.div_duration_f64(GLIDE_FRAME) as u32).saturating_sub(2);
        let is_unhurried = options.speed.is_none() && in_time >= MIN_GLIDE_FRAMES;
        let in_count = ((options.max_frames / count) as u32).saturating_sub(1);
        let glide_frames = if is_unhurried { in_count } else { in_count.min(in_time) };

        let [title, _] = source.words();
        let page = BoardPage::for_board(explorer, &[first, last], &[title, String::new()], options);
        Self { explorer: explorer.clone(), page, shown, count, pause, glide_frames, is_unhurried }
    }

    pub fn notes(&self) -> Notes {
        let (shown, count) = (grouped(self.shown.len()), grouped(self.count));
        let thinned = format!("The run is thinned to {shown} of its {count} frames.");
        let longest = Animation::LONGEST_FRAME;
        let hurried = (self.pause > longest).then(|| {
            format!("A frame lasts at most {} seconds, so it plays faster.", longest.as_secs())
        });
        (self.shown.len() < self.count).then_some(thinned).into_iter().chain(hurried).collect()
    }

    /// Draws the board at the explorer's current step.
    pub fn frame(&self, phase: f64) -> Figure {
        let remark = if self.shown.len() < self.count {
            format!("  ·  thinned to {} frames", grouped(self.shown.len()))
        } else {
            String::new()
        };
        self.page.board(&self.explorer, phase, Purpose::Still, &remark)
    }

    /// Counts the frames of the animation that leads to one of the steps shown.
    fn frames_into(&self, index: usize) -> u32 {
        let seconds =
            self.explorer.activity().seconds_into(self.shown[index], self.explorer.switches);
        let frames = ((seconds / GLIDE_FRAME.as_secs_f64()) as u32).min(self.glide_frames);
        if index > 0 && frames >= MIN_GLIDE_FRAMES { frames } else { 0 }
    }

    pub fn write(mut self, canvas: Canvas, work: &Work, out: &mut dyn Write) -> io::Result<Notes> {
        let mut animation = Animation::new(canvas, out)?;
        let frames = self.shown.len();
        for index in 0..frames {
            self.explorer.seek(self.shown[index]);
            work.advance(index, frames)?;
            let mut pause = self.pause;
            let glide = self.frames_into(index);
            for frame in 1..=glide {
                let phase = Moment::ease(f64::from(frame) / f64::from(glide + 1));
                animation.add(&self.frame(phase), GLIDE_FRAME, work)?;
            }
            if glide > 0 {
                let least = if self.is_unhurried { self.pause / 2 } else { Duration::ZERO };
                pause = pause.saturating_sub(GLIDE_FRAME * glide).max(least);
            }
            if index == 0 || index + 1 == frames {
                pause += AT_EITHER_END;
            }
            animation.add(&self.frame(1.0), pause, work)?;
        }
        animation.finish()
    }
}
