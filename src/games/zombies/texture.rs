//! A board whose cells are too small to draw one by one.

use std::ops::Range;
use std::sync::Arc;

use super::drawing::{Colouring, FIRST_ZOMBIE, HEALTHY, INFECTED, ZOMBIE, colour_of_time};
use super::history::History;
use crate::figure::{CellSource, CellWindow, Colour};

/// A texel looks at this many cells each way, so the cost follows the screen and not the board.
const SAMPLES: usize = 2;
/// The first colours show how much of a texel is infected, from none to all.
const ALL: usize = SAMPLES * SAMPLES;
const FIRST: u8 = ALL as u8 + 1;
const TIMES: usize = 240;

pub struct Texture {
    pub history: Arc<History>,
    pub step: usize,
    pub colouring: Colouring,
}

impl Texture {
    fn texel(&self, rows: Range<usize>, columns: Range<usize>) -> u8 {
        let sample = |range: &Range<usize>, index| range.start + range.len() * index / SAMPLES;
        let (mut infected, mut latest) = (0, 0);
        for index in 0..ALL {
            let cell = (sample(&rows, index / SAMPLES), sample(&columns, index % SAMPLES));
            if let Some(fell) = self.history.fell_at(cell).filter(|&fell| fell <= self.step) {
                (infected, latest) = (infected + 1, latest.max(fell));
            }
        }
        match (infected, self.colouring) {
            // A lone zombie stays visible at every zoom.
            (0, _) => u8::from(self.history.start().any_within(rows, columns)),
            (ALL, Colouring::Time) => {
                FIRST + 1 + (latest * TIMES / self.history.steps().max(1)) as u8
            }
            (ALL, Colouring::Plain) if latest == 0 => FIRST,
            _ => infected as u8,
        }
    }
}

impl CellSource for Texture {
    fn colours(&self) -> Vec<Colour> {
        let partly = (1..ALL).map(|infected| ZOMBIE.tint(0.18 + 0.1 * infected as f64));
        let times = (0..=TIMES).map(|time| colour_of_time(time, TIMES));
        [HEALTHY].into_iter().chain(partly).chain([INFECTED, FIRST_ZOMBIE]).chain(times).collect()
    }

    fn fill(&self, window: &CellWindow, texels: &mut [u8]) {
        window.fill_with(texels, |rows, columns| self.texel(rows, columns));
    }
}
