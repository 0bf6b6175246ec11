//! The chosen set spreading, beside a page of the list.

use std::ops::Range;

use super::Sets;
use crate::engine::zombies::minimal::MinimalSet;
use crate::figure::{Anchor, Colour, Figure, Frame, Point, Rect, Stroke, Text, grouped};
use crate::games::zombies::drawing::{self, Colouring, HEALTHY, INFECTED, Scene};
use crate::store::Query;

const COLUMNS: usize = 4;
const ROWS: usize = 5;
pub const PER_PAGE: usize = COLUMNS * ROWS;
const BOARD_SHARE: f64 = 0.6;

pub struct SetsPage {
    pub sets: Range<usize>,
    corner: Point,
    pitch: f64,
}

impl SetsPage {
    pub fn around(chosen: usize, count: usize, frame: &Frame) -> Self {
        let first = chosen / PER_PAGE * PER_PAGE;
        let Rect { x1: width, y1: height, .. } = frame.page;
        let room = Rect::new(width * BOARD_SHARE + 8.0, 24.0, width - 8.0, height - 8.0);
        let pitch =
            (room.width() / COLUMNS as f64).min(room.height() / ROWS as f64).clamp(1.0, 110.0);
        let corner = Point::new(room.x0, room.center().y - pitch * ROWS as f64 / 2.0);
        Self { sets: first..count.min(first + PER_PAGE), corner, pitch }
    }

    pub fn rect(&self, index: usize) -> Rect {
        let place = index - self.sets.start;
        let offset = ((place % COLUMNS) as f64 * self.pitch, (place / COLUMNS) as f64 * self.pitch);
        Rect::from_origin_size(self.corner + offset, (self.pitch, self.pitch))
            .inset(-self.pitch * 0.08)
    }
}

fn draw_miniature(figure: &mut Figure, rect: Rect, set: MinimalSet, border: Stroke) {
    figure.rect(rect, HEALTHY);
    let side = rect.width() / set.cells().count() as f64;
    for (row, column) in set.cells() {
        let corner = rect.origin() + (column as f64 * side, row as f64 * side);
        figure.rect(Rect::from_origin_size(corner, (side, side)), INFECTED);
    }
    figure.rect(rect, border);
}

impl Sets {
    pub(super) fn draw(&self, frame: &Frame) -> Figure {
        let mut figure = frame.figure();
        let Some((list, history)) = self.list.finished().zip(self.history()) else { return figure };
        let room = (frame.page.width() * BOARD_SHARE, frame.page.height());
        let inner = frame.inner(room.into(), drawing::stage(history.size()));
        Scene { history: &history, frame: &inner, colouring: Colouring::Time }.draw(&mut figure);

        let chosen = self.setup.index_in(&list);
        let page = SetsPage::around(chosen, list.sets.len(), frame);
        for index in page.sets.clone() {
            let border = match index == chosen {
                true => Stroke::new(3.0, Colour::HIGHLIGHT),
                false => Stroke::new(1.0, Colour::RULE),
            };
            draw_miniature(&mut figure, page.rect(index), list.sets[index], border);
        }
        let [first, last, count] =
            [page.sets.start + 1, page.sets.end, list.sets.len()].map(grouped);
        let width = page.pitch * COLUMNS as f64;
        let heading = format!("Sets {first} to {last} of {count}");
        let heading = Text::new(heading, page.corner + (width / 2.0, 0.0));
        figure.text(heading.small().anchor(Anchor::BOTTOM).fit(width));
        figure
    }
}
