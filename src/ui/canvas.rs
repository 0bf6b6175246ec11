//! Turns pointer input on a board into pans, zooms and gestures.

use egui::{PointerButton, Pos2, Response, Role, Sense, Ui, WidgetInfo};

use super::paint;
use crate::figure::{Frame, Point, TranslateScale, Vec2, View};

/// A spot is where the pointer is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub board: Point,
    pub page: Point,
    pub pane: usize,
    /// This is false in the margins.
    pub in_pane: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// This is sent when the pointer moves, and with `None` when it leaves.
    Hover(Option<Spot>),
    Click(Spot),
    SecondaryClick(Spot),
    /// The game took a drag, and this is where the button went down.
    DragStart(Spot),
    Drag(Spot),
    DragEnd(Spot),
}

/// This is what a board remembers between frames.
#[derive(Clone, Default)]
pub struct Canvas {
    /// A mouse that merely happens to rest on a new board points at nothing.
    awake: bool,
    hover: Option<Spot>,
    /// The game's drag was last at this spot.
    held: Option<Spot>,
}

#[derive(Default)]
pub struct Input {
    pub gestures: Vec<Gesture>,
    pub view: Option<View>,
}

impl Canvas {
    /// `placed` takes the frame's page to the screen. A primary drag pans unless `grabs` claims it.
    pub fn interact(
        &mut self,
        ui: &Ui,
        id: egui::Id,
        frame: &Frame,
        placed: TranslateScale,
        grabs: impl Fn(Spot) -> bool,
    ) -> Input {
        let response =
            ui.interact(paint::to_screen(placed * frame.page), id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Board"));
        let shift = ui.input(|input| input.modifiers.shift);
        let spot = |screen: Pos2| {
            let page = placed.inverse() * paint::point(screen);
            let pane = frame.pane_near(page);
            let lens = frame.lenses[pane];
            let in_pane = lens.pane.contains(page);
            Spot { board: lens.to_board(page), page, pane, in_pane, shift }
        };
        let gestures = self.gestures(&response, spot, grabs);

        let panning = response.dragged() && self.held.is_none();
        let mut drag = if panning { response.drag_delta() } else { egui::Vec2::ZERO };
        let mut zoom = 1.0;
        if response.hovered() {
            ui.input(|input| {
                zoom = input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp();
                drag.x += input.smooth_scroll_delta.x;
            });
        }
        let about = response.hover_pos().or(response.interact_pointer_pos()).map(spot);
        let view = about.filter(|_| zoom != 1.0 || drag != egui::Vec2::ZERO).map(|about| {
            let drag = Vec2::new(drag.x.into(), drag.y.into()) / placed.scale;
            frame.lenses[about.pane].moved(zoom.into(), about.page, drag)
        });
        Input { gestures, view }
    }

    fn gestures(
        &mut self,
        response: &Response,
        spot: impl Fn(Pos2) -> Spot,
        grabs: impl Fn(Spot) -> bool,
    ) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        self.awake |= super::pointer_moved(&response.ctx);
        let hover = response.hover_pos().filter(|_| self.awake).map(&spot);
        if std::mem::replace(&mut self.hover, hover) != hover {
            gestures.push(Gesture::Hover(hover));
        }
        let pointer = response.interact_pointer_pos().map(&spot);
        if response.drag_started_by(PointerButton::Primary) {
            let origin = response.ctx.input(|input| input.pointer.press_origin());
            self.held = origin.map(&spot).filter(|&start| grabs(start));
            gestures.extend(self.held.map(Gesture::DragStart));
        }
        if let Some(last) = self.held {
            let now = pointer.unwrap_or(last);
            gestures.extend((now != last).then_some(Gesture::Drag(now)));
            self.held = response.dragged().then_some(now);
            gestures.extend(self.held.is_none().then_some(Gesture::DragEnd(now)));
        } else if response.clicked() {
            gestures.extend(pointer.map(Gesture::Click));
        } else if response.secondary_clicked() {
            gestures.extend(pointer.map(Gesture::SecondaryClick));
        }
        gestures
    }
}
