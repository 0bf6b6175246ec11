//! Where cells lie in board units, and how a board and its pieces are drawn.
//!
//! Neighbours along a row are one unit apart, the cell (0, 0) is at the origin, and height runs up.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use crate::engine::soldiers::lattice::{Cell, FURTHEST, Lattice, Variant};
use crate::figure::{Colour, Edge, Figure, Lens, Paint, Point, Rect, Ruler, Stroke, Text, Vec2};

pub const SOLDIER: Colour = Colour::ACCENT;
/// The soldier that has just jumped has this colour.
pub const FRESH: Colour = Colour::HIGHLIGHT;
/// A soldier that has gone leaves this behind.
pub const GHOST: Paint = Paint { fill: Some(SOLDIER.tint(0.2)), stroke: None };
pub const TARGET: Colour = Colour::HIGHLIGHT;
/// A soldier that a finite play never uses is hollow, so that it differs by more than colour.
pub const LEFT_BEHIND: Paint =
    Paint { fill: Some(Colour::PAPER), stroke: Some(Stroke::new(1.5, Colour::MUTED)) };
/// The target looks like this where it is small, as in a legend.
pub const TARGET_KEY: Paint =
    Paint { fill: Some(TARGET.tint(0.22)), stroke: Some(Stroke::new(1.5, TARGET)) };
const GRID: Stroke = Stroke::new(1.0, Colour::RULE);
const FRONT: Stroke = Stroke::new(2.0, Colour::TEXT);
/// The radius is in board units.
const SOLDIER_RADIUS: f64 = 0.39;
/// Cells smaller than this many points carry no label.
const MIN_LABELLED: f64 = 20.0;

/// Returns how far right, and how far up, each row lies from the one below.
fn row_offset(lattice: Lattice) -> (f64, f64) {
    if lattice.variant() == Variant::Hexagonal { (0.5, 3f64.sqrt() / 2.0) } else { (0.0, 1.0) }
}

pub fn centre(lattice: Lattice, cell: Cell) -> Point {
    let ((shear, rise), height) = (row_offset(lattice), f64::from(cell.height));
    Point::new(f64::from(cell.x()) + shear * height, -rise * height)
}

fn whole(coordinate: f64) -> i32 {
    (coordinate.round() as i32).clamp(-FURTHEST, FURTHEST)
}

pub fn cell_at(lattice: Lattice, slice: i32, point: Point) -> Cell {
    let (shear, rise) = row_offset(lattice);
    let in_row = |height: f64| {
        let height = whole(height);
        Cell::in_slice(whole(point.x - shear * f64::from(height)), slice, height)
    };
    let (below, above) = (in_row((-point.y / rise).floor()), in_row((-point.y / rise).ceil()));
    let gap = |cell| centre(lattice, cell).distance(point);
    if gap(below) <= gap(above) { below } else { above }
}

/// A pane shows one flat board, or one slice of a solid one, through a lens.
#[derive(Clone, Copy)]
pub struct Pane {
    pub lattice: Lattice,
    pub lens: Lens,
    pub slice: i32,
}

impl Pane {
    pub fn at(&self, cell: Cell) -> Point {
        self.lens.at(centre(self.lattice, cell))
    }

    fn is_hexagonal(&self) -> bool {
        self.lattice.variant() == Variant::Hexagonal
    }

    fn rows(&self) -> RangeInclusive<i32> {
        let (seen, (_, rise)) = (self.lens.visible(), row_offset(self.lattice));
        whole(-seen.y1 / rise - 0.2)..=whole(-seen.y0 / rise + 0.2)
    }

    fn columns(&self, height: i32) -> RangeInclusive<i32> {
        let (seen, shift) = (self.lens.visible(), centre(self.lattice, Cell::new(0, height)).x);
        whole(seen.x0 - shift)..=whole(seen.x1 - shift)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows()
            .flat_map(move |y| self.columns(y).map(move |x| Cell::in_slice(x, self.slice, y)))
    }

    /// Returns the part of the pane on the army's side of the line.
    pub fn home(&self) -> Rect {
        let (pane, line) = (self.lens.pane, self.lens.at((0.0, -row_offset(self.lattice).1 / 2.0)));
        Rect { y0: line.y.clamp(pane.y0, pane.y1), ..pane }
    }

    pub fn ground(&self, figure: &mut Figure) {
        if self.is_hexagonal() {
            for cell in self.cells() {
                let fill = if cell.is_home() { Colour::SURFACE } else { Colour::PAPER };
                self.shade(figure, cell, (fill, GRID));
            }
            return;
        }
        let pane = self.lens.pane;
        figure.rect(self.home(), Colour::SURFACE);
        for height in self.rows() {
            let y = self.at(Cell::new(0, height)).y - self.lens.scale / 2.0;
            figure.line([Point::new(pane.x0, y), Point::new(pane.x1, y)], GRID);
        }
        for column in self.columns(0) {
            let x = self.at(Cell::new(column, 0)).x - self.lens.scale / 2.0;
            figure.line([Point::new(x, pane.y0), Point::new(x, pane.y1)], GRID);
        }
    }

    pub fn front(&self, figure: &mut Figure) {
        let home = self.home();
        if self.is_hexagonal() && self.lens.scale >= 6.0 {
            let tops =
                self.columns(0).flat_map(|x| [4, 5, 0].map(|k| self.corner(Cell::new(x, 0), k)));
            let mut points: Vec<Point> = tops.collect();
            points.dedup_by(|a, b| a.distance(*b) < 0.5);
            figure.line(points, FRONT);
        } else if home.y0 > self.lens.pane.y0 && home.height() > 0.0 {
            figure.line([home.origin(), Point::new(home.x1, home.y0)], FRONT);
        }
    }

    /// A hexagon's corners run clockwise from the upper right.
    fn corner(&self, cell: Cell, index: u8) -> Point {
        let angle = (f64::from(index) - 0.5) * TAU / 6.0;
        self.at(cell) + Vec2::from_angle(angle) * self.lens.scale / 3f64.sqrt()
    }

    pub fn shade(&self, figure: &mut Figure, cell: Cell, paint: impl Into<Paint>) {
        if self.is_hexagonal() {
            figure.polygon((0..6).map(|index| self.corner(cell, index)), paint);
        } else {
            let side = self.lens.scale;
            figure.rect(Rect::from_center_size(self.at(cell), (side, side)), paint);
        }
    }

    pub fn radius(&self) -> f64 {
        SOLDIER_RADIUS * self.lens.scale
    }

    pub fn soldier(&self, figure: &mut Figure, cell: Cell, paint: impl Into<Paint>) {
        figure.circle(self.at(cell), self.radius(), paint);
    }

    /// Draws an outlined cell, or a ring where a cell is too small to see.
    pub fn target(&self, figure: &mut Figure, cell: Cell) {
        let paint =
            (TARGET.tint(0.22), Stroke::new((self.lens.scale / 16.0).clamp(1.5, 3.0), TARGET));
        if self.lens.scale < 6.0 {
            figure.circle(self.at(cell), 4.0, paint);
        } else {
            self.shade(figure, cell, paint);
        }
    }

    pub fn has_labels(&self) -> bool {
        self.lens.scale >= MIN_LABELLED
    }

    /// A label is left out where the pane's edge would cut it.
    pub fn can_label(&self, cell: Cell) -> bool {
        self.has_labels() && self.lens.pane.inset(-self.radius()).contains(self.at(cell))
    }

    /// Draws text that fits on a soldier.
    pub fn label(&self, figure: &mut Figure, cell: Cell, text: String, colour: Colour) {
        if self.can_label(cell) {
            let text = Text::new(text, self.at(cell)).size(0.42 * self.lens.scale).colour(colour);
            figure.text(text.fit(1.55 * self.radius()));
        }
    }

    /// Draws the weight of an empty cell, which must not compete with the soldiers.
    pub fn faint_label(&self, figure: &mut Figure, cell: Cell, text: String) {
        if self.can_label(cell) {
            let text = Text::new(text, self.at(cell)).size(0.28 * self.lens.scale);
            figure.text(text.colour(Colour::MUTED.tint(0.8)).fit(1.8 * self.radius()));
        }
    }

    pub fn number_rows(&self, figure: &mut Figure) {
        if self.lens.is_furnished {
            self.ruler(Edge::Left).draw(figure, self.rows(), |row| self.at(Cell::new(0, row)).y);
        }
    }

    /// A hexagonal board's columns slant, so they are left unnumbered.
    pub fn number_columns(&self, figure: &mut Figure) {
        if self.lens.is_furnished && !self.is_hexagonal() {
            self.ruler(Edge::Bottom).draw(figure, self.columns(0), |x| self.at(Cell::new(x, 0)).x);
        }
    }

    fn ruler(&self, edge: Edge) -> Ruler {
        Ruler { edge, board: self.lens.pane, text_size: Text::SMALL }
    }
}

/// Returns a point on a jump's arc, which bows upward, or to the right if the jump is upright.
pub fn along(from: Point, to: Point, share: f64) -> Point {
    let across = (to - from).turn_90();
    let bow = if across.y - across.x * 1e-3 > 0.0 { -across } else { across };
    from.lerp(to, share) + bow * 1.1 * share * (1.0 - share)
}

/// Draws an arrow along a jump that keeps clear of soldiers of this radius at its ends.
pub fn arrow(figure: &mut Figure, [from, to]: [Point; 2], radius: f64, stroke: Stroke) {
    let points = (0..=32).map(|index| along(from, to, f64::from(index) / 32.0));
    let clear = |point: &Point| point.distance(from).min(point.distance(to)) >= 0.8 * radius;
    let points: Vec<Point> = points.filter(clear).collect();
    figure.line(points.clone(), Stroke::new(stroke.width + 2.5, Colour::PAPER.faded(0.8)));
    figure.arrow(points, stroke);
}

/// Draws words on a rounded plate, readable over any board.
pub fn tag(figure: &mut Figure, text: Text) {
    let plate = text.bounds().inflate(5.0, 1.0);
    figure.rounded(plate, 5.0, (Colour::PAPER, Stroke::new(1.0, text.colour)));
    figure.text(text);
}
