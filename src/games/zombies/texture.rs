//! A board whose cells are too small to draw one by one.

use std::ops::Range;
use std::sync::Arc;

use super::drawing::{Colouring, HEALTHY, INFECTED, ZOMBIE, colour_of_time};
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::Topology;
use crate::figure::{CellSource, CellWindow, Colour};

/// A texel looks at this many cells each way, so the cost follows the screen and not the board.
const SAMPLES: usize = 2;
/// The first colours show how much of a texel is infected, from none to all.
const ALL: usize = SAMPLES * SAMPLES;
const FIRST: u8 = ALL as u8 + 1;
const RIM: u8 = FIRST + 1;
const TIMES: usize = 240;
/// A patch gets a rim if it holds a square that reaches this many texels from its middle, so that
/// small patches keep their own colour.
const RIM_REACH: usize = 4;
const RIM_WIDTH: usize = 1;

pub struct Texture {
    pub history: Arc<History>,
    pub step: usize,
    pub colouring: Colouring,
    /// This edges large patches, in place of a perimeter that is too fine to draw.
    pub rimmed: bool,
}

impl Texture {
    fn texel(&self, rows: Range<usize>, columns: Range<usize>, is_sparse: bool) -> u8 {
        let sample = |range: &Range<usize>, index| range.start + range.len() * index / SAMPLES;
        let (mut infected, mut latest) = (0, 0);
        for index in 0..ALL {
            let cell = (sample(&rows, index / SAMPLES), sample(&columns, index % SAMPLES));
            if let Some(fell) = self.history.fell_at(cell).filter(|&fell| fell <= self.step) {
                (infected, latest) = (infected + 1, latest.max(fell));
            }
        }
        match (infected, self.colouring) {
            (0, _) => u8::from(is_sparse && self.history.start().any_within(rows, columns)),
            (ALL, _) if latest == 0 => FIRST,
            (ALL, Colouring::Time) => {
                RIM + 1 + (latest * TIMES / self.history.steps().max(1)) as u8
            }
            _ => infected as u8,
        }
    }

    fn add_rims(&self, window: &CellWindow, texels: &mut [u8]) {
        let (size, width) = (self.history.size(), window.texels().columns);
        // The window's own edge is no edge of a patch, and nor is a torus's.
        let walls = |seen: &Range<usize>, side| {
            let has_walls = self.history.rules().topology == Topology::Plane;
            [seen.start == 0, seen.end == side].map(|at_edge| has_walls && at_edge)
        };
        let walls = [walls(&window.rows, size.rows), walls(&window.columns, size.columns)];
        let opposite = |mask: &[bool]| mask.iter().map(|is_set| !is_set).collect::<Vec<_>>();
        let gaps: Vec<bool> = texels.iter().map(|&texel| usize::from(texel) < ALL).collect();
        let middles = opposite(&grown(&gaps, width, RIM_REACH, walls));
        let large = grown(&middles, width, RIM_REACH, [[false; 2]; 2]);
        let near_gaps = grown(&gaps, width, RIM_WIDTH, walls);
        for (texel, is_large, is_near_gap) in itertools::izip!(texels, large, near_gaps) {
            if is_large && is_near_gap {
                *texel = RIM;
            }
        }
    }
}

/// Returns a mask spread by `reach` each way. `beyond` is what lies above and below it, then left
/// and right.
fn grown(mask: &[bool], width: usize, reach: usize, beyond: [[bool; 2]; 2]) -> Vec<bool> {
    let along = |line: &[bool], grown: &mut [bool], step: usize, [before, after]: [bool; 2]| {
        let (length, reach) = (line.len(), (reach * step).min(line.len()));
        let or_into = |target: &mut [bool], source: &[bool]| {
            target.iter_mut().zip(source).for_each(|(target, source)| *target |= source);
        };
        for shift in (0..=reach).step_by(step) {
            or_into(&mut grown[shift..], line);
            or_into(grown, &line[shift..]);
        }
        grown[..reach].iter_mut().for_each(|place| *place |= before);
        grown[length - reach..].iter_mut().for_each(|place| *place |= after);
    };
    let (mut taller, mut wider) = (vec![false; mask.len()], vec![false; mask.len()]);
    along(mask, &mut taller, width, beyond[0]);
    for (row, grown) in taller.chunks(width).zip(wider.chunks_mut(width)) {
        along(row, grown, 1, beyond[1]);
    }
    wider
}

impl CellSource for Texture {
    fn colours(&self) -> Vec<Colour> {
        let partly = (1..ALL).map(|infected| ZOMBIE.tint(0.18 + 0.1 * infected as f64));
        let solid = [INFECTED, self.colouring.first_zombies(), self.colouring.perimeter()];
        let times = (0..=TIMES).map(|time| colour_of_time(time, TIMES));
        [HEALTHY].into_iter().chain(partly).chain(solid).chain(times).collect()
    }

    fn fill(&self, window: &CellWindow, texels: &mut [u8]) {
        // Lone zombies stay visible at every zoom, unless so many texels hold one that a healthy
        // board would look infected.
        let covered = self.history.census(0).infected as f64 * (window.stride as f64).powi(2);
        let is_sparse = covered < 0.25 * self.history.size().cells() as f64;
        window.fill_with(texels, |rows, columns| self.texel(rows, columns, is_sparse));
        if self.rimmed && !texels.is_empty() {
            self.add_rims(window, texels);
        }
    }
}
