//! A board whose cells are too small to draw one by one.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::drawing::{Colouring, HEALTHY, INFECTED, NEWEST, Perimeter, colour_of_time};
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::Topology;
use crate::figure::{CellSource, Cells, Colour, Emphasis, Rect, Rim};

/// These places in the palette come after that of a healthy cell, and the times follow them.
const FIRST: u8 = 1;
const LATER: u8 = 2;
const NOW: u8 = 3;
const TIMES: usize = 240;

struct Texture {
    history: Arc<History>,
    step: usize,
    colouring: Colouring,
    perimeter: Perimeter,
    /// This holds the place in the palette of a cell that fell at each step.
    places: OnceLock<Vec<u8>>,
}

/// Returns the board at `step`. If the perimeter is shown, large patches are edged in its place.
pub fn cells(
    rect: Rect,
    history: &Arc<History>,
    step: usize,
    colouring: Colouring,
    perimeter: Perimeter,
) -> Cells {
    let places = OnceLock::new();
    let texture = Texture { history: history.clone(), step, colouring, perimeter, places };
    Cells::new(rect, history.size(), (history.id(), step, colouring, perimeter), texture)
}

impl CellSource for Texture {
    fn colours(&self) -> Vec<Colour> {
        let times = (0..=TIMES).map(|time| colour_of_time(time, TIMES));
        [HEALTHY, self.colouring.first_zombies(), INFECTED, NEWEST]
            .into_iter()
            .chain(times)
            .collect()
    }

    fn fill(&self, row: usize, columns: Range<usize>, indices: &mut [u8]) {
        let steps = self.history.steps();
        let place = |fell: usize| match self.colouring {
            _ if fell == 0 || fell > self.step => 0,
            Colouring::Plain if fell == self.step => NOW,
            Colouring::Plain => LATER,
            Colouring::Time => NOW + 1 + (fell * TIMES / steps) as u8,
        };
        let places = self.places.get_or_init(|| (0..=steps).map(place).collect());
        self.history.label_row(row, columns, FIRST, places, indices);
    }

    fn emphases(&self) -> Vec<Emphasis> {
        // Any infected cell may take the plain colour, but no one time suits them all.
        let colour = match self.colouring {
            Colouring::Plain if self.step > 0 => INFECTED,
            _ => self.colouring.first_zombies(),
        };
        vec![Emphasis { cells: FIRST..=u8::MAX, colour }]
    }

    fn rim(&self) -> Option<Rim> {
        let has_walls = self.history.rules().topology == Topology::Plane;
        let rim = Rim { colour: self.colouring.perimeter(), has_walls };
        (self.perimeter == Perimeter::Shown).then_some(rim)
    }
}
