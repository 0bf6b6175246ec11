//! The table of winners, which stands beside the bar and fills in as games are played.

use std::collections::BTreeSet;

use itertools::iproduct;

use super::layout;
use super::play::{Play, SOLUTION, Winners};
use crate::engine::size::Size;
use crate::explorer::players::Players;
use crate::figure::{Colour, Figure, Insets, Lens, Point, Rect, Stroke, Table, Text};

/// Sides up to this always have a row and a column; longer ones get theirs when they are played.
const USUAL_SIDE: usize = 6;
/// Words have this much room above and below the cells, in heights of a letter.
const ABOVE: f64 = 3.3;
const BELOW: f64 = 1.9;

pub struct WinnersTable<'a> {
    play: &'a Play,
    step: usize,
    rows: Vec<usize>,
    columns: Vec<usize>,
    /// The cells' corner and side, and the size of the headings, are in board units.
    corner: Point,
    unit: f64,
    letters: f64,
}

impl<'a> WinnersTable<'a> {
    pub fn new(play: &'a Play, step: usize) -> Self {
        let sides = |side: fn(&Size) -> usize| -> Vec<usize> {
            let played = play.own.played.iter().map(side).chain([side(&play.size())]);
            BTreeSet::from_iter(played.chain(1..=USUAL_SIDE)).into_iter().collect()
        };
        let (rows, columns) = (sides(|size| size.rows), sides(|size| size.columns));
        let bar = layout::extent(play.size());
        let side = (0.75 * bar.height()).max(0.75 * bar.width()).max(3.2);
        let (unit, letters) = (side / rows.len().max(columns.len()) as f64, 0.075 * side);
        let top = bar.center().y - (unit * rows.len() as f64 - (ABOVE - BELOW) * letters) / 2.0;
        let corner = Point::new(bar.x1 + 2.4 * letters, top);
        Self { play, step, rows, columns, corner, unit, letters }
    }

    fn cell(&self, row: f64, column: f64) -> Rect {
        let corner = (self.corner.x + column * self.unit, self.corner.y + row * self.unit);
        Rect::from_origin_size(corner, (self.unit, self.unit))
    }

    fn cells(&self) -> impl Iterator<Item = (Size, Rect)> {
        iproduct!(0..self.rows.len(), 0..self.columns.len()).map(|(row, column)| {
            (Size::new(self.rows[row], self.columns[column]), self.cell(row as f64, column as f64))
        })
    }

    pub fn extent(&self) -> Rect {
        let far = self.cell(self.rows.len() as f64, self.columns.len() as f64).origin();
        let words = Insets::new(1.6, ABOVE, 0.2, BELOW) * self.letters;
        Rect::from_points(self.corner, far) + words
    }

    pub fn size_at(&self, point: Point) -> Option<Size> {
        self.cells().find(|(_, cell)| cell.contains(point)).map(|(size, _)| size)
    }

    /// A game that is being replayed keeps its result back until its last move.
    fn is_played(&self, size: Size) -> bool {
        let timeline = &self.play.timeline;
        if size == self.play.size() && timeline.end().is_finished() {
            self.step == timeline.steps()
        } else {
            self.play.own.played.contains(&size)
        }
    }

    fn winner(&self, size: Size) -> Option<usize> {
        let known = self.play.own.winners == Winners::All || self.is_played(size);
        SOLUTION.piece(size).filter(|_| known).map(|bar| bar.winner())
    }

    pub fn draw(&self, figure: &mut Figure, lens: &Lens, pointer: Option<Point>) {
        let unit = self.unit * lens.scale;
        for (size, cell) in self.cells() {
            let face = lens.rect(cell).inset(-0.05 * unit);
            let winner = self.winner(size);
            let strength = if self.is_played(size) { 1.0 } else { 0.25 };
            let fill = winner.map_or(Colour::SURFACE, |n| Players::colour(n - 1).tint(strength));
            figure.rounded(face, 0.12 * unit, fill);
            if let Some(winner) = winner {
                let digit = Text::new(winner.to_string(), face.center()).size(0.52 * unit);
                figure.text(digit.bold().colour(fill.label()));
            }
            if size == self.play.size() {
                figure.rounded(lens.rect(cell), 0.15 * unit, Stroke::new(2.0, Colour::TEXT));
            } else if pointer.is_some_and(|point| cell.contains(point)) {
                figure.rounded(lens.rect(cell), 0.15 * unit, Stroke::new(1.0, Colour::MUTED));
            }
        }
        self.label(figure, lens);
    }

    fn label(&self, figure: &mut Figure, lens: &Lens) {
        let (Point { x: left, y: top }, letters) = (self.corner, self.letters);
        let words =
            |words: &str, x, y| Text::new(words, lens.at((x, y))).size(letters * lens.scale);
        let number = |side: &usize, x, y| {
            let size = letters.min(0.6 * self.unit) * lens.scale;
            words(&side.to_string(), x, y).size(size).colour(Colour::MUTED)
        };
        let (beside, above) = (left - 0.9 * letters, top - 0.85 * letters);
        for (row, side) in self.rows.iter().enumerate() {
            figure.text(number(side, beside, self.cell(row as f64, 0.0).center().y));
        }
        for (column, side) in self.columns.iter().enumerate() {
            figure.text(number(side, self.cell(0.0, column as f64).center().x, above));
        }
        let whole = self.extent();
        let (middle, width) = (whole.center(), whole.width() * lens.scale);
        let heading = words(r"Who wins $m \times n$?", middle.x, top - 2.4 * letters);
        figure.text(heading.bold().fit(width));
        let footer = match self.play.own.winners {
            Winners::All => "Player 1 when $mn$ is even",
            _ => "$m$ rows, $n$ columns",
        };
        figure.text(words(footer, middle.x, whole.y1 - 0.85 * letters).fit(width));
    }

    pub fn data(&self) -> Table {
        let rows = self.cells().filter_map(|(size, _)| {
            Some([size.rows, size.columns, self.winner(size)?].map(Into::into).into())
        });
        Table::of_rows("Winners", ["Rows", "Columns", "Winner"], rows.collect())
    }
}
