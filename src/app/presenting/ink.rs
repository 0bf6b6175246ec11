//! What the speaker draws over a slide with the pen and the highlighter.

use egui::{Id, Sense, Ui};
use rustc_hash::FxHashMap;

use crate::figure::{Colour, Figure, Point, Stroke, TranslateScale};
use crate::ui::paint;

const RED: Colour = Colour::fixed(0xe01b24, 0xe01b24, 0xff5c5c);
const YELLOW: Colour = Colour::fixed(0xffd500, 0xffd500, 0xffd500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nib {
    Pen,
    Highlighter,
}

impl Nib {
    fn stroke(self) -> Stroke {
        match self {
            Self::Pen => Stroke::new(3.5, RED),
            Self::Highlighter => Stroke::new(22.0, YELLOW.faded(0.38)),
        }
    }
}

/// An enlarged board has a page of its own, and so its own ink.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Sheet {
    pub slide: usize,
    pub is_enlarged: bool,
}

struct Line {
    nib: Nib,
    /// The points are on the slide's page, so the line is the same on both screens.
    points: Vec<Point>,
}

/// Ink stays on its slide until it is erased or the talk stops.
#[derive(Default)]
pub struct Ink(FxHashMap<Sheet, Vec<Line>>);

impl Ink {
    /// Takes the pointer over all of `room`, so nothing beneath is played on.
    pub fn interact(
        &mut self,
        ui: &Ui,
        id: Id,
        room: egui::Rect,
        on_screen: TranslateScale,
        sheet: Sheet,
        nib: Nib,
    ) {
        let response =
            ui.interact(room, id, Sense::DRAG).on_hover_cursor(egui::CursorIcon::Crosshair);
        let on_page = |screen| on_screen.inverse() * paint::point(screen);
        let lines = self.0.entry(sheet).or_default();
        if response.drag_started_by(egui::PointerButton::Primary) {
            let start =
                ui.input(|input| input.pointer.press_origin()).or(response.interact_pointer_pos());
            lines.extend(start.map(|start| Line { nib, points: vec![on_page(start)] }));
        }
        let is_drawing = response.dragged_by(egui::PointerButton::Primary)
            || response.drag_stopped_by(egui::PointerButton::Primary);
        let Some(Line { points, nib }) = lines.last_mut().filter(|_| is_drawing) else { return };
        // A quick hand moves many times within one frame.
        let moves =
            ui.input(|input| input.events.clone()).into_iter().filter_map(|event| match event {
                egui::Event::PointerMoved(to) if !response.drag_started() => Some(on_page(to)),
                _ => None,
            });
        for to in moves {
            // Close points would make a see-through line blotchy.
            let is_apart = |last: &Point| last.distance(to) > 0.45 * nib.stroke().width;
            points.extend(points.last().is_none_or(is_apart).then_some(to));
        }
    }

    pub fn draw(&self, figure: &mut Figure, sheet: Sheet) {
        for Line { nib, points } in self.0.get(&sheet).into_iter().flatten() {
            let stroke = nib.stroke();
            if *nib == Nib::Pen || points.len() == 1 {
                for &end in [points.first(), points.last()].into_iter().flatten().take(points.len())
                {
                    figure.circle(end, stroke.width / 2.0, stroke.colour);
                }
            }
            figure.line(points.iter().copied(), stroke);
        }
    }

    pub fn count(&self, sheet: Sheet) -> usize {
        self.0.get(&sheet).map_or(0, Vec::len)
    }

    pub fn undo(&mut self, sheet: Sheet) {
        self.0.get_mut(&sheet).and_then(Vec::pop);
    }

    pub fn erase(&mut self, sheet: Sheet) {
        self.0.remove(&sheet);
    }

    /// `moved` has the new index of each slide, unless it has gone.
    pub fn renumber(&mut self, moved: &[Option<usize>]) {
        let renumbered = |(sheet, lines): (Sheet, _)| {
            Some((Sheet { slide: moved[sheet.slide]?, ..sheet }, lines))
        };
        self.0 = self.0.drain().filter_map(renumbered).collect();
    }
}
