//! What each press reveals on one slide.

use std::ops::RangeInclusive;

use crate::document::{Pace, Reveal, Slide};
use crate::typeset;

/// Returns the lines of a caption or an answer that have something on them.
pub fn lines(text: &str) -> Vec<String> {
    typeset::lines(text).into_iter().filter(|line| !line.trim().is_empty()).collect()
}

/// A beat is how a slide stands after some presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub caption_lines: usize,
    pub step: usize,
    pub answer_lines: usize,
}

pub struct Script {
    reveal: Reveal,
    pace: Pace,
    caption_lines: usize,
    answer_lines: usize,
    steps: RangeInclusive<usize>,
}

impl Script {
    pub fn new(slide: &Slide, steps: RangeInclusive<usize>) -> Self {
        Self {
            reveal: slide.reveal,
            pace: slide.board().map_or(Pace::Step, |board| board.pace),
            caption_lines: lines(&slide.caption).len(),
            answer_lines: lines(&slide.answer).len(),
            steps,
        }
    }

    fn hidden_lines(&self) -> usize {
        if self.reveal == Reveal::AtOnce { 0 } else { self.caption_lines.saturating_sub(1) }
    }

    fn board_presses(&self) -> usize {
        let steps = self.steps.end() - self.steps.start();
        if self.pace == Pace::Run { steps.min(1) } else { steps }
    }

    fn presses_before_board(&self) -> usize {
        if self.reveal == Reveal::ByLine { self.hidden_lines() } else { 0 }
    }

    fn presses_before_answer(&self) -> usize {
        self.hidden_lines().max(self.presses_before_board() + self.board_presses())
    }

    pub fn presses(&self) -> usize {
        self.presses_before_answer() + self.answer_lines
    }

    pub fn beat(&self, press: usize) -> Beat {
        let on_board = press.saturating_sub(self.presses_before_board());
        let finished = on_board >= self.board_presses();
        Beat {
            caption_lines: self.caption_lines - self.hidden_lines().saturating_sub(press),
            step: if finished { *self.steps.end() } else { self.steps.start() + on_board },
            answer_lines: press.saturating_sub(self.presses_before_answer()).min(self.answer_lines),
        }
    }
}
