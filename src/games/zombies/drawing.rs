//! A board at one moment of its history, for every tab that shows one.

use std::ops::Range;
use std::sync::Arc;

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::texture;
use super::words::{shape, signed, step_name};
use crate::engine::size::Size;
use crate::engine::zombies::history::History;
use crate::engine::zombies::rules::{Cell, Side, Topology};
use crate::figure::{
    Anchor, Colour, Figure, Key, Legend, Lens, Moment, Point, Rect, Stage, Stroke, Text, Vec2,
    cell_extent, grouped,
};

pub const ZOMBIE: Colour = Colour::series(2);
pub const HEALTHY: Colour = Colour::SURFACE;
pub const INFECTED: Colour = ZOMBIE.tint(0.58);
pub const FIRST_ZOMBIE: Colour = Colour::GOOD;
const NEWEST: Colour = ZOMBIE.tint(0.28);

/// Cells need this many points to be drawn as shapes, and to hold a number.
const MIN_DRAWN_CELL: f64 = 12.0;
const MIN_NUMBERED_CELL: f64 = 19.0;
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
    /// Colouring by time needs a colour that is on neither theme's ramp.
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

pub fn colour_of_time(step: usize, steps: usize) -> Colour {
    Colour::ramp(1.0 - 0.78 * step as f64 / steps.max(1) as f64)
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
    pub lens: &'a Lens,
    pub moment: Moment,
    pub colouring: Colouring,
    pub perimeter: Perimeter,
}

impl Scene<'_> {
    /// Draws the board with its rules above and its legend below.
    pub fn draw(&self, figure: &mut Figure) {
        figure.clipped(self.lens.pane, |figure| self.draw_board(figure));
        let (size, rules) = (self.history.size(), self.history.rules());

        let infectors = match rules.threshold.get() {
            4 => "all 4".to_owned(),
            threshold => format!("{threshold} or more"),
        };
        let heading =
            format!("{size} {}, infection by {infectors} neighbours", shape(rules.topology));
        let heading = Text::new(heading, Point::ZERO).small().anchor(Anchor::BOTTOM);
        figure.heading(self.lens, size, heading, 7.0);
        Legend::new(self.keys()).draw_under(figure, self.lens, size, 0);
    }

    fn keys(&self) -> Vec<Key> {
        let steps = self.history.steps();
        let mut keys = vec![Key::dot(self.colouring.first_zombies(), "First zombies")];
        match self.colouring {
            Colouring::Plain => {
                keys.push(Key::square(INFECTED, "Infected"));
                keys.extend(self.has_shapes().then(|| Key::square(NEWEST, "Just now")));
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
        if self.perimeter == Perimeter::Shown {
            let name = if self.has_outline() { "Perimeter" } else { "Edge of a large patch" };
            keys.push(Key::line(Stroke { width: 3.0, ..self.outline() }, name));
        }
        keys
    }

    fn visible(&self) -> (Range<usize>, Range<usize>) {
        self.lens.visible_cells(self.history.size())
    }

    fn has_shapes(&self) -> bool {
        self.lens.scale >= MIN_DRAWN_CELL
    }

    fn has_outline(&self) -> bool {
        let (rows, columns) = self.visible();
        let is_few = self.lens.scale >= 3.0 && rows.len() * columns.len() <= MAX_CELLS_OUTLINED;
        self.perimeter == Perimeter::Shown && (is_few || self.has_shapes())
    }

    fn outline(&self) -> Stroke {
        Stroke::new((self.lens.scale * 0.09).clamp(1.0, 5.0), self.colouring.perimeter())
    }

    /// Returns the step that the board looks most like, part-way through an animation.
    fn nearest_step(&self) -> usize {
        self.moment.step.saturating_sub(usize::from(self.moment.phase < 0.5))
    }

    fn draw_board(&self, figure: &mut Figure) {
        let (history, size) = (self.history, self.history.size());
        let board = self.lens.outline(size);
        figure.rect(board, HEALTHY);
        if self.has_shapes() {
            self.draw_cells(figure);
        } else {
            let rim = if self.has_outline() { Perimeter::Hidden } else { self.perimeter };
            figure.cells(texture::cells(board, history, self.nearest_step(), self.colouring, rim));
        }
        let edge = Stroke::new(1.0, Colour::MUTED);
        let is_torus = history.rules().topology == Topology::Torus;
        figure.rect(board, if is_torus { edge.dashed() } else { edge });
        if self.has_outline() {
            self.draw_perimeter(figure);
            if self.has_shapes() && self.nearest_step() == self.moment.step {
                self.draw_covered_edges(figure);
            }
        }
    }

    fn draw_cells(&self, figure: &mut Figure) {
        let (rows, columns) = self.visible();
        let (lens, Moment { step, phase }) = (self.lens, self.moment);
        for cell @ (row, column) in iproduct!(rows, columns) {
            let Some(fell) = self.history.fell_at(cell).filter(|&fell| fell <= step) else {
                continue;
            };
            let is_new = fell == step && step > 0;
            let fill = match self.colouring {
                Colouring::Time if fell == 0 => self.colouring.first_zombies().tint(0.3),
                Colouring::Time => colour_of_time(fell, self.history.steps()),
                Colouring::Plain if is_new => NEWEST,
                Colouring::Plain => INFECTED,
            };
            let (middle, grown) =
                (lens.cell(row, column).center(), if is_new { phase } else { 1.0 });
            let side = lens.scale * grown;
            figure.rect(Rect::from_center_size(middle, (side, side)), fill);
            if fell == 0 {
                draw_face(figure, middle, lens.scale, self.colouring.first_zombies());
            } else if let Some(label) = self.label(fell) {
                let label = Text::new(label, middle).size((lens.scale * 0.45).min(36.0));
                figure.text(label.fit(lens.scale * 0.85).colour(fill.label().faded(grown)));
            }
        }
        figure.grid(lens, self.history.size(), Colour::MUTED.faded(0.25));
    }

    fn label(&self, fell: usize) -> Option<String> {
        if self.lens.scale < MIN_NUMBERED_CELL {
            None
        } else if self.history.is_by_cell() && self.perimeter == Perimeter::Shown {
            Some(signed(self.history.change(fell)))
        } else {
            (self.colouring == Colouring::Time).then(|| fell.to_string())
        }
    }

    /// Edges in line are joined, which keeps exports small.
    fn draw_perimeter(&self, figure: &mut Figure) {
        let (rows, columns) = self.visible();
        let (history, step, stroke) = (self.history, self.nearest_step(), self.outline());
        for side in Side::ALL {
            let is_exposed = |cell: &Cell| {
                history.is_infected(*cell, step) && !self.is_infected_across(*cell, side, step)
            };
            let mut exposed: Vec<Cell> =
                iproduct!(rows.clone(), columns.clone()).filter(is_exposed).collect();
            let upright = matches!(side, Side::Left | Side::Right);
            if upright {
                exposed.sort_unstable_by_key(|&(row, column)| (column, row));
            }
            let next =
                |(row, column): Cell| if upright { (row + 1, column) } else { (row, column + 1) };
            for run in exposed.chunk_by(|&cell, &other| next(cell) == other) {
                let [from, to] =
                    [self.edge(run[0], side)[0], self.edge(run[run.len() - 1], side)[1]];
                let half = stroke.width / 2.0;
                figure.rect(Rect::from_points(from, to).inflate(half, half), stroke.colour);
            }
        }
    }

    /// Draws the edges that a single infection has just taken out of the perimeter.
    fn draw_covered_edges(&self, figure: &mut Figure) {
        let step = self.moment.step;
        let Some(victim) = self.history.victim(step) else { return };
        let stroke = Stroke::new((self.outline().width * 0.7).max(1.5), Colour::BAD);
        for side in Side::ALL {
            if self.is_infected_across(victim, side, step - 1) {
                let dash = Some(self.lens.scale / 7.0);
                figure.line(self.edge(victim, side), Stroke { dash, ..stroke });
            }
        }
    }

    fn is_infected_across(&self, cell: Cell, side: Side, step: usize) -> bool {
        let across = self.history.rules().topology.across(self.history.size(), cell, side);
        across.is_some_and(|other| self.history.is_infected(other, step))
    }

    /// The ends run from left to right, or from top to bottom.
    fn edge(&self, (row, column): Cell, side: Side) -> [Point; 2] {
        let Rect { x0, y0, x1, y1 } = self.lens.cell(row, column);
        match side {
            Side::Top => [(x0, y0), (x1, y0)],
            Side::Right => [(x1, y0), (x1, y1)],
            Side::Bottom => [(x0, y1), (x1, y1)],
            Side::Left => [(x0, y0), (x0, y1)],
        }
        .map(Point::from)
    }
}

pub fn draw_face(figure: &mut Figure, middle: Point, side: f64, skin: Colour) {
    figure.circle(middle, side * 0.32, skin);
    if side < 26.0 {
        return;
    }
    let features = skin.label();
    let at = |x: f64, y: f64| middle + Vec2::new(x, y) * side;
    figure.circle(at(-0.11, -0.07), side * 0.065, features);
    figure.circle(at(0.12, -0.06), side * 0.042, features);
    let mouth = [at(-0.13, 0.15), at(-0.04, 0.11), at(0.04, 0.16), at(0.13, 0.12)];
    figure.line(mouth, Stroke::new(side * 0.028, features));
}
