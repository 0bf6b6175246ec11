//! Numbers along a board's edges, its heading, and the lines between its cells.

use std::ops::{Range, RangeInclusive};

use super::{Anchor, Colour, Figure, Lens, Point, Rect, Stroke, Text, Vec2, with_minus};
use crate::engine::size::Size;

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Left,
    Top,
    Bottom,
}

/// A ruler numbers the rows or columns along one edge, skipping some if the labels would touch.
pub struct Ruler {
    pub edge: Edge,
    /// This is the part of the board that is in view, on the page.
    pub board: Rect,
    pub text_size: f64,
}

impl Ruler {
    /// `place` gives a number's y on the left edge, and its x on the others.
    pub fn draw(
        &self,
        figure: &mut Figure,
        numbers: RangeInclusive<i32>,
        place: impl Fn(i32) -> f64,
    ) {
        let Self { edge, board, text_size } = *self;
        let label = |number: i32, at| Text::new(with_minus(number), at).small().size(text_size);
        let ends = [*numbers.start(), *numbers.end()].map(|end| label(end, Point::ZERO).bounds());
        let widest = ends[0].union(ends[1]);
        let needed = if edge == Edge::Left { widest.height() } else { widest.width() + 6.0 };
        let pitch = (place(1) - place(0)).abs();
        // Tiny cells cannot be counted anyway, so their labels are set further apart.
        let needed = if pitch < 8.0 { 2.2 * needed } else { needed };
        let mut strides = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i32.pow(power)));
        let Some(stride) = strides.find(|&stride| f64::from(stride) * pitch >= needed) else {
            return;
        };
        let page = figure.page().inset(0.5);
        for number in numbers.filter(|number| number % stride == 0) {
            let along = place(number);
            let (foot, tick, anchor) = match edge {
                Edge::Left => (Point::new(board.x0, along), Vec2::new(-3.0, 0.0), Anchor::RIGHT),
                Edge::Top => (Point::new(along, board.y0), Vec2::new(0.0, -3.0), Anchor::BOTTOM),
                Edge::Bottom => (Point::new(along, board.y1), Vec2::new(0.0, 3.0), Anchor::TOP),
            };
            let at = foot + tick * if edge == Edge::Left { 2.0 } else { 1.0 };
            let text = label(number, at).anchor(anchor);
            let text = if edge == Edge::Left { text.fit(at.x.max(1.0)) } else { text };
            let clears_the_rows = edge == Edge::Left || text.bounds().x0 >= board.x0 - 5.0;
            let fits = clears_the_rows && page.contains_rect(text.bounds());
            if fits && board.inset(0.01).contains(foot) {
                figure.text(text);
                if stride > 1 {
                    figure.line([foot, foot + tick], Stroke::new(1.0, Colour::MUTED));
                }
            }
        }
    }
}

impl Figure {
    /// Numbers a board of unit cells above and on the left, counting from `first`.
    pub fn axes(&mut self, lens: &Lens, size: Size, first: i32, text_size: f64) {
        if !lens.is_furnished {
            return;
        }
        let (rows, columns) = lens.visible_cells(size);
        let numbers = |seen: Range<usize>| seen.start as i32 + first..=seen.end as i32 + first - 1;
        let middle = |number: i32| lens.at(Vec2::splat(f64::from(number - first) + 0.5).to_point());
        let ruler = |edge| Ruler { edge, board: lens.in_view(size), text_size };
        ruler(Edge::Top).draw(self, numbers(columns), |number| middle(number).x);
        ruler(Edge::Left).draw(self, numbers(rows), |number| middle(number).y);
    }

    /// Centres a heading over a board of unit cells, with its anchor `rise` points above the edge.
    pub fn heading(&mut self, lens: &Lens, size: Size, text: Text, rise: f64) {
        if !lens.is_furnished {
            return;
        }
        let (middle, width) = lens.centred_on(size, text.bounds().width());
        self.text(Text { at: Point::new(middle, lens.in_view(size).y0 - rise), ..text.fit(width) });
    }

    /// Draws the lines between the unit cells that are in view.
    pub fn grid(&mut self, lens: &Lens, size: Size, colour: Colour) {
        let (rows, columns) = lens.visible_cells(size);
        let at = |row: usize, column: usize| lens.cell(row, column).origin();
        for row in rows.start..=rows.end {
            self.line([at(row, columns.start), at(row, columns.end)], Stroke::new(1.0, colour));
        }
        for column in columns.start..=columns.end {
            self.line([at(rows.start, column), at(rows.end, column)], Stroke::new(1.0, colour));
        }
    }
}
