//! A small picture of each bar with its winning bites taken out.

use itertools::{Itertools, iproduct};

use super::FirstMovesChart;
use crate::engine::chomp::rules::Bite;
use crate::engine::size::Size;
use crate::explorer::{About, Activity, Readout, Verdict};
use crate::figure::{
    Anchor, Colour, Figure, Frame, Key, Legend, Point, Rect, Stage, Stroke, Switches, Table, Text,
    Vec2, cell_extent,
};
use crate::games::chomp::solving::losing_table;
use crate::store::Query;

/// Cells this large, in points, have room for their bites' coordinates.
const MIN_LABELLED_CELL: f64 = 38.0;
const SEVERAL: Colour = Colour::ACCENT;

const IDEA: &str =
    "Player 1 can win on every bar but $1 \\times 1$, yet no rule for the first move \
is known. Each cell shows one bar, squeezed into the same shape, with its winning bite taken out.

Two families are easy. On a square, bite at $(1, 1)$ and then mirror your opponent. With two rows, \
eat the corner and keep the first row one longer than the second.

The winning move is often unique, but not always: look at $8 \\times 10$ and $6 \\times 13$.";

fn draw_bar(figure: &mut Figure, cell: Rect, size: Size, bites: &[Bite]) {
    let unit = cell.width();
    let mut bar = cell.inset(-0.09 * unit);
    if unit >= MIN_LABELLED_CELL {
        bar.y1 -= 0.26 * unit;
        let words = bites.iter().map(|bite| format!("{},{}", bite.row, bite.column)).join(" · ");
        let words = if bites.is_empty() { "none".to_owned() } else { words };
        let label = Text::new(words, Point::new(bar.center().x, bar.y1 + 0.15 * unit));
        figure.text(label.size((0.2 * unit).max(10.5)).fit(0.96 * unit));
    }
    let colour = if bites.len() > 1 { SEVERAL } else { Colour::CHOCOLATE };
    figure.rect(bar, colour);
    let bitten = bites.iter().map(|bite| {
        let across = bar.width() * bite.column as f64 / size.columns as f64;
        let down = bar.height() * bite.row as f64 / size.rows as f64;
        Rect::new(bar.x0 + across, bar.y0 + down, bar.x1, bar.y1)
    });
    bitten.clone().for_each(|bite| figure.rect(bite, colour.tint(0.14)));
    if bites.len() > 1 {
        bitten.for_each(|bite| figure.rect(bite, Stroke::new(1.0, Colour::TEXT)));
    }
}

impl Activity for FirstMovesChart {
    fn about(&self) -> About {
        About {
            tab: "Chart",
            title: "Winning first moves",
            hint: "Look for a pattern in the winning bites, and click a bar to play it.",
            idea: IDEA,
            step: "",
        }
    }

    fn premise(&self) -> String {
        self.size.to_string()
    }

    fn stage(&self, _step: usize) -> Option<Stage> {
        Some(Stage::new(cell_extent(self.size)).margins(44.0, 40.0, 12.0, 30.0))
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, lens) = (frame.figure(), frame.lens());
        let first_moves = self.first_moves.shown().unwrap_or_default();
        let (rows, columns) = lens.visible_cells(self.size);
        figure.clipped(lens.pane.inset(1.0), |figure| {
            for (row, column) in iproduct!(rows, columns) {
                let (cell, size) = (lens.cell(row, column), Size::new(row + 1, column + 1));
                match first_moves.get(&size) {
                    Some(bites) => draw_bar(figure, cell, size, bites),
                    None => figure.rect(cell.inset(-0.09 * lens.scale), Colour::SURFACE),
                }
                if frame.is_live() && self.hover == Some(size) {
                    figure.rounded(cell, 3.0, Stroke::new(2.0, Colour::ACCENT));
                }
            }
        });
        figure.axes(lens, self.size, 1, Text::SMALL);
        let shown = lens.in_view(self.size);
        let title = |words, at| Text::new(words, at).small();
        if lens.is_furnished {
            figure.text(title("Columns", Point::new(shown.center().x, shown.y0 - 29.0)));
            figure.text(
                title("Rows", shown.origin() - Vec2::new(4.0, 2.0)).anchor(Anchor::BOTTOM_RIGHT),
            );
        }
        let is_labelled = lens.scale >= MIN_LABELLED_CELL;
        let bite = if is_labelled { "Winning bite (row, column)" } else { "Winning bite" };
        let keys = [
            Key::square(Colour::CHOCOLATE.tint(0.14), bite),
            Key::square(SEVERAL, "More than one"),
        ];
        Legend::new(keys).draw_under(&mut figure, lens, self.size, 0);
        figure
    }

    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        let several = self.first_moves.finished().map_or("…".to_owned(), |first_moves| {
            first_moves.values().filter(|bites| bites.len() > 1).count().to_string()
        });
        let detail = format!("of the {} up to {}", self.size.cells(), self.size);
        Some(Readout::new("Bars with more than one winning move", several, detail))
    }

    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        let (size, first_moves) = (self.hover?, self.first_moves.shown()?);
        Some(Verdict::neutral(match first_moves.get(&size)?.as_slice() {
            [] => format!("On {size} Player 1 has no winning move."),
            bites => format!("On {size} Player 1 wins by biting at {}.", bites.iter().join(" or ")),
        }))
    }

    fn tables(&self, _step: usize) -> Vec<Table> {
        let first_moves = self.first_moves.finished().unwrap_or_default();
        let rows = first_moves.iter().flat_map(|(size, bites)| {
            let row = |bite: &Bite| [size.rows, size.columns, bite.row, bite.column];
            bites.iter().map(move |bite| row(bite).map(Into::into).into()).collect_vec()
        });
        let columns = ["Rows", "Columns", "Bite's row", "Bite's column"];
        let losing = self.first_moves.solvable.finished().map(losing_table);
        [Table::of_rows("Winning first moves", columns, rows.collect())]
            .into_iter()
            .chain(losing)
            .collect()
    }
}
