//! A board at one moment of its history, for every tab that shows one.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::fence::Fence;
use super::patch::Patch;
use super::texture;
use super::words::{shape, signed, step_name};
use crate::engine::size::Size;
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::{Cell, Topology};
use crate::figure::{
    Anchor, Colour, Figure, Frame, Key, Layer, Legend, Lens, Point, Stage, Stroke, Switches, Text,
    cell_extent, grouped,
};

pub const HEALTHY: Colour = Colour::SURFACE;
/// The later a cell fell, the brighter it is, on any paper.
pub const FIRST_ZOMBIE: Colour = Colour::fixed(0x0d5239, 0x0d5239, 0x1e6c4f);
pub const INFECTED: Colour = Colour::fixed(0x23835c, 0x23835c, 0x258a63);
pub const NEWEST: Colour = Colour::fixed(0x4fe0a0, 0x4fe0a0, 0x7dfabe);
const GRID: Colour = Colour::MUTED.faded(0.25);
/// The eye needs this long to follow one cell's edges.
pub const SECONDS_FOR_ONE_CELL: f64 = 0.9;

/// Cells need this many points to be drawn as shapes.
const MIN_DRAWN_CELL: f64 = 12.0;
/// With more in view, or smaller ones, only large patches are edged.
const MAX_CELLS_OUTLINED: usize = 40_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Colouring {
    #[default]
    Plain,
    /// The colour shows the step at which each cell fell.
    Time,
}

impl Colouring {
    /// Colouring by time needs a colour that is not on the ramp.
    pub fn first_zombies(self) -> Colour {
        match self {
            Self::Plain => FIRST_ZOMBIE,
            Self::Time => Colour::series(3),
        }
    }

    pub fn perimeter(self) -> Colour {
        match self {
            Self::Plain => Colour::ACCENT,
            Self::Time => Colour::HIGHLIGHT,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Perimeter {
    #[default]
    Shown,
    /// The perimeter is hidden while an audience has still to discover it.
    Hidden,
}

impl Perimeter {
    pub fn under(switches: Switches) -> Self {
        if switches.shows(Layer::Marks) { Self::Shown } else { Self::Hidden }
    }
}

pub fn colour_of_time(step: usize, steps: usize) -> Colour {
    Colour::glow(step as f64 / steps.max(1) as f64)
}

/// Leaves room for the rules above and the legend below.
pub fn stage(size: Size) -> Stage {
    let extent = cell_extent(size);
    // Air for the half of the perimeter's line that lies outside the board.
    let air = 0.012 * extent.width().max(extent.height()).max(5.0);
    Stage::new(extent.inflate(air, air)).margins(8.0, 24.0, 8.0, 26.0)
}

pub fn cell_at(board: Point, size: Size) -> Option<Cell> {
    cell_extent(size).contains(board).then_some((board.y as usize, board.x as usize))
}

pub struct Scene<'a> {
    pub history: &'a Arc<History>,
    pub frame: &'a Frame,
    pub colouring: Colouring,
}

impl Scene<'_> {
    /// Draws the board with its rules above and its legend below.
    pub fn draw(&self, figure: &mut Figure) {
        figure.clipped(self.lens().pane, |figure| self.draw_board(figure));
        let (size, rules) = (self.history.size(), self.history.rules());

        let infectors = match rules.threshold.get() {
            4 => "all 4".to_owned(),
            threshold => format!("{threshold} or more"),
        };
        let heading =
            format!("{size} {}, infection by {infectors} neighbours", shape(rules.topology));
        let heading = Text::new(heading, Point::ZERO).small().anchor(Anchor::BOTTOM);
        figure.heading(self.lens(), size, heading, 7.0);
        Legend::new(self.keys()).draw_under(figure, self.lens(), size, 0);
    }

    fn keys(&self) -> Vec<Key> {
        let steps = self.history.steps();
        let mut keys = vec![Key::square(self.colouring.first_zombies(), "First zombies")];
        match self.colouring {
            Colouring::Plain => {
                keys.push(Key::square(INFECTED, "Infected"));
                keys.push(Key::square(NEWEST, "Just now"));
            }
            Colouring::Time => {
                let key = |step, name: String| Key::square(colour_of_time(step, steps), name);
                keys.extend((steps > 0).then(|| key(1, format!("{} 1", step_name(self.history)))));
                // Cells drawn as shapes carry their own numbers.
                let middle = if self.has_shapes() { steps } else { steps.div_ceil(2) };
                let later = [middle, steps].into_iter().filter(|&step| step > 1);
                keys.extend(later.dedup().map(|step| key(step, grouped(step))));
            }
        }
        if self.perimeter() == Perimeter::Shown {
            let name = if self.has_outline() { "Perimeter" } else { "Edge of a large patch" };
            keys.push(Key::line(Stroke::new(3.0, self.colouring.perimeter()), name));
        }
        keys
    }

    fn lens(&self) -> &Lens {
        self.frame.lens()
    }

    fn perimeter(&self) -> Perimeter {
        Perimeter::under(self.frame.switches)
    }

    fn has_shapes(&self) -> bool {
        self.lens().scale >= MIN_DRAWN_CELL
    }

    fn has_outline(&self) -> bool {
        let (rows, columns) = self.lens().visible_cells(self.history.size());
        let is_few = self.lens().scale >= 3.0 && rows.len() * columns.len() <= MAX_CELLS_OUTLINED;
        self.perimeter() == Perimeter::Shown && (is_few || self.has_shapes())
    }

    fn draw_board(&self, figure: &mut Figure) {
        let (history, lens, moment) = (self.history, self.lens(), self.frame.moment);
        let (size, topology) = (history.size(), history.rules().topology);
        let patch = Patch { size, topology, fell_at: &|cell| history.fell_at(cell), lens, moment };
        // Cells too small to animate show the step that they look most like.
        let nearest = moment.step.saturating_sub(usize::from(moment.phase < 0.5));
        let board = lens.outline(size);
        figure.rect(board, HEALTHY);
        if self.has_shapes() {
            patch.draw_zombies(figure, |fell| (self.skin(fell), self.label(fell)));
            figure.grid(lens, size, GRID);
        } else {
            let rim = if self.has_outline() { Perimeter::Hidden } else { self.perimeter() };
            figure.cells(texture::cells(board, history, nearest, self.colouring, rim));
        }
        let edge = Stroke::new(1.0, Colour::MUTED);
        figure.rect(board, if topology == Topology::Torus { edge.dashed() } else { edge });

        let moving =
            if self.colouring == Colouring::Plain { Colour::HIGHLIGHT } else { Colour::TEXT };
        let fence = Fence { patch, colour: self.colouring.perimeter(), moving };
        if self.has_outline() && self.has_shapes() {
            patch.draw_threats(figure);
            fence.draw(figure);
            if let Some(victim) = history.victim(moment.step).filter(|_| moment.phase == 1.0) {
                fence.draw_exchange(figure, victim);
            }
        } else if self.has_outline() {
            fence.draw_standing(figure, [nearest; 2]);
        }
    }

    fn skin(&self, fell: usize) -> Colour {
        match self.colouring {
            _ if fell == 0 => self.colouring.first_zombies(),
            Colouring::Time => colour_of_time(fell, self.history.steps()),
            Colouring::Plain if fell == self.frame.step() => NEWEST,
            Colouring::Plain => INFECTED,
        }
    }

    fn label(&self, fell: usize) -> Option<String> {
        match fell {
            0 => None,
            _ if self.history.is_by_cell() && self.frame.switches.tells_all() => {
                // The newest has its edges to show instead.
                (fell < self.frame.step()).then(|| signed(self.history.change(fell)))
            }
            _ => (self.colouring == Colouring::Time).then(|| fell.to_string()),
        }
    }
}
