//! What each press reveals on one slide.

use std::ops::RangeInclusive;

use super::words::Words;
use crate::document::{Pace, Reveal, Slide};

/// A beat is how a slide stands after some presses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Beat {
    /// These count the pauses that have been passed.
    pub caption: usize,
    pub answer: usize,
    pub overlay: usize,
    /// Each board is at its own step.
    pub steps: Vec<usize>,
}

/// This is one board's share of the presses.
struct Turn {
    steps: RangeInclusive<usize>,
    after: usize,
    presses: usize,
}

/// The caption comes first, then each board in turn, then the answer. On the pages of a PDF, a board
/// has its turn as soon as it appears.
#[derive(Default)]
pub struct Script {
    caption: usize,
    answer: usize,
    /// Each overlay but the first is reached by this press.
    overlays: Vec<usize>,
    turns: Vec<Turn>,
    before_answer: usize,
}

impl Script {
    /// Each board comes with its slot, its steps and its pace.
    pub fn new(
        slide: &Slide,
        words: &Words,
        boards: Vec<(usize, RangeInclusive<usize>, Pace)>,
    ) -> Self {
        let (caption, answer) = (words.caption.pauses(), words.answer.pauses());
        let mut script = Self { caption, answer, ..Self::default() };
        let mut first_overlays = Vec::new();
        for (slot, steps, pace) in boards {
            let placed = slide.pdf.as_ref().map(|overlays| &overlays.boards[slot]);
            let is_button = placed.is_some_and(|placed| placed.is_button());
            let steps = if is_button { *steps.start()..=*steps.start() } else { steps };
            let count = steps.end() - steps.start();
            let presses = if pace == Pace::Run { count.min(1) } else { count };
            first_overlays.push(placed.and_then(|it| it.overlays).map_or(0, |(first, _)| first));
            script.turns.push(Turn { steps, after: usize::MAX, presses });
        }
        let mut made = if slide.reveal == Reveal::WithSteps { 0 } else { caption };
        for overlay in 0..slide.pdf.as_ref().map_or(1, |overlays| overlays.pages.len()) {
            if overlay > 0 {
                made += 1;
                script.overlays.push(made);
            }
            let turns = script.turns.iter_mut().zip(&first_overlays);
            for (turn, _) in turns.filter(|&(_, &first)| first == overlay) {
                turn.after = made;
                made += turn.presses;
            }
        }
        Self { before_answer: made.max(caption), ..script }
    }

    pub fn presses(&self) -> usize {
        self.before_answer + self.answer
    }

    pub fn press_for_overlay(&self, overlay: usize) -> usize {
        overlay.checked_sub(1).and_then(|index| self.overlays.get(index)).map_or(0, |&press| press)
    }

    pub fn beat(&self, press: usize) -> Beat {
        let press = press.min(self.presses());
        let step = |Turn { steps, after, presses }: &Turn| match press.saturating_sub(*after) {
            own if own >= *presses => *steps.end(),
            own => steps.start() + own,
        };
        Beat {
            caption: press.min(self.caption),
            answer: press.saturating_sub(self.before_answer),
            overlay: self.overlays.partition_point(|&at| at <= press),
            steps: self.turns.iter().map(step).collect(),
        }
    }
}
