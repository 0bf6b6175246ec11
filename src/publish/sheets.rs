//! Slides on sheets of paper: several to a sheet, or one above its notes.

use super::Paper;
use crate::figure::{Anchor, Colour, Figure, Point, Rect, Stroke, Text, Vec2};
use crate::talk::{Column, LiveSlide};
use crate::typeset::Macros;

/// Printers leave about this many points blank at each edge.
const MARGIN: f64 = 36.0;
const HEAD_HEIGHT: f64 = 26.0;
const GAP: f64 = 16.0;
const NUMBER_HEIGHT: f64 = 13.0;

pub struct Sheet {
    pub figure: Figure,
    pub body: Rect,
}

impl Sheet {
    /// Starts a sheet with a line at its head for the title and its number.
    pub fn new(title: &str, number: usize, count: usize, paper: Paper) -> Self {
        let mut figure = Figure::new(paper.size().x, paper.size().y);
        let all = figure.page().inset(-MARGIN);
        let small =
            |words: &str, x: f64| Text::new(words, Point::new(x, all.y0)).small().size(10.0);
        figure.text(small(title, all.x0).anchor(Anchor::TOP_LEFT).fit(all.width() - 90.0));
        figure.text(small(&format!("Page {number} of {count}"), all.x1).anchor(Anchor::TOP_RIGHT));
        Self { figure, body: Rect { y0: all.y0 + HEAD_HEIGHT, ..all } }
    }

    /// Frames a slide at the top of `room`, over its number. Returns the y at which that ends.
    fn slide(&mut self, number: Option<usize>, slide: Figure, room: Rect) -> f64 {
        let height = (room.height() - NUMBER_HEIGHT).min(room.width() * slide.height / slide.width);
        let placed = self.figure.place(slide, Rect { y1: room.y0 + height, ..room });
        self.figure.rect(placed, Stroke::new(0.6, Colour::MUTED.tint(0.7)));
        if let Some(number) = number {
            let number = Text::new(number.to_string(), Point::new(placed.x0, placed.y1 + 1.0));
            self.figure.text(number.small().size(8.5).anchor(Anchor::TOP_LEFT));
        }
        placed.y1 + NUMBER_HEIGHT
    }

    /// Each slide comes with its number. They are read across, and then down.
    pub fn handout(
        mut self,
        slides: impl Iterator<Item = (usize, Figure)>,
        per_sheet: usize,
    ) -> Figure {
        let columns = if per_sheet > 3 { 2 } else { 1 };
        let pitch = Vec2::new(
            (self.body.width() + GAP) / columns as f64,
            (self.body.height() + GAP) / per_sheet.div_ceil(columns) as f64,
        );
        for (index, (number, slide)) in slides.enumerate() {
            let shift = (pitch.x * (index % columns) as f64, pitch.y * (index / columns) as f64);
            let room =
                Rect::from_origin_size(self.body.origin() + shift, (pitch.x - GAP, pitch.y - GAP));
            self.slide(Some(number), slide, room);
        }
        self.figure
    }

    pub fn notes(mut self, number: usize, live_slide: &LiveSlide) -> Figure {
        let body = self.body;
        let brought = live_slide.pdf_page().and_then(|page| page.notes());
        let half = Rect { y1: body.y0 + 0.44 * body.height(), ..body };
        let mut top = self.slide(Some(number), live_slide.still(""), half) + GAP;
        let notes = live_slide.slide().all_notes(&Macros::new(&live_slide.preamble().macros));
        if let Some(page) = brought {
            let share = if notes.is_empty() { 1.0 } else { 0.6 };
            let room = Rect { y0: top, y1: top + share * (body.y1 - top), ..body };
            top = self.slide(None, Figure::of_page(page, 540.0), room);
        }
        let column = Column::of_prose(notes, Vec2::new(body.width(), body.y1 - top), 12.0);
        let room = Rect { y0: top, y1: (top + column.height.max(1.0)).min(body.y1), ..body };
        self.figure.place(column.figure(), room);
        self.figure
    }
}
