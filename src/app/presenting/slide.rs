//! The live slide on a screen, and what the mouse does there.

use egui::{Color32, CursorIcon, Id, Response, Role, Sense, Ui, WidgetInfo};
use kurbo::Affine;

use super::keys::TalkCommand;
use super::{MOUSE_IDLE_SECONDS, Presentation, Screen, Tool};
use crate::figure::{Figure, Rect, TranslateScale};
use crate::pdf::Target;
use crate::store::{self, Priority};
use crate::talk::{self, BoardPlace};
use crate::typeset::Macros;
use crate::ui::icon::Icon;
use crate::ui::{child, paint, text};

pub(super) fn button(ui: &Ui, id: Id, rect: Rect, name: &str) -> Response {
    let button = ui.interact(paint::to_screen(rect), id, Sense::CLICK);
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    button.on_hover_cursor(CursorIcon::PointingHand)
}

impl Presentation {
    /// Shows the live slide, as large as fits in `room`.
    pub(super) fn slide(&mut self, ui: &mut Ui, room: egui::Rect, screen: Screen) {
        let page = self.running.live_slide().page();
        let on_screen = Figure::new(page.x, page.y).fitted(paint::from_screen(room));
        let id = Id::unique(("slide on", screen));
        let ground = ui.interact(room, id, Sense::CLICK);
        ground.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, text::spoken(&self.description()))
        });
        let (has_mouse, sheet) = (self.mouse_on == screen, self.sheet());
        if has_mouse {
            let mouse = ui.input(|input| input.pointer.hover_pos()).filter(|&at| room.contains(at));
            self.pointer = mouse.map(|mouse| on_screen.inverse() * paint::point(mouse));
            match self.tool {
                Some(Tool::Ink(nib)) => {
                    self.ink.interact(ui, id.with("ink"), room, on_screen, sheet, nib)
                }
                _ => self.take_clicks(ui, &ground, on_screen),
            }
        }

        let footer = talk::footer(self.running.talk(), self.running.cue().slide);
        let live_slide = self.running.live_slide();
        let remark = self.remarks.message().filter(|_| live_slide.has_room_for_a_remark());
        let mut figure = live_slide.live(&footer, remark);
        self.ink.draw(&mut figure, sheet);
        paint::figure(ui, id, &figure, room);
        if has_mouse && !matches!(self.tool, Some(Tool::Ink(_))) {
            self.puzzle_controls(ui, id, on_screen);
        }
        for page in self.running.pages_near() {
            store::at_priority(Priority::NextSlide, || paint::prepare(ui, &page, room));
        }
        match self.tool {
            Some(Tool::Pointer) => self.paint_pointer(ui, on_screen, has_mouse),
            None if has_mouse => self.offer_enlarging(ui, on_screen),
            _ => {}
        }
    }

    fn description(&self) -> String {
        let live_slide = self.running.live_slide();
        match (self.remarks.message(), live_slide.pdf_page()) {
            (Some(remark), _) if live_slide.has_room_for_a_remark() => remark.to_owned(),
            (_, Some(page)) => format!("Page {} of the PDF", page.index + 1),
            _ => {
                let heading =
                    live_slide.slide().heading(&Macros::new(&live_slide.preamble().macros));
                let puzzle = live_slide.puzzle_controls().map(|it| format!(" {}", it.spoken));
                heading + &puzzle.unwrap_or_default()
            }
        }
    }

    /// A click goes to a board, or else to a link, or else moves the talk on.
    fn take_clicks(&mut self, ui: &Ui, ground: &Response, on_screen: TranslateScale) {
        self.follow_links(ui, ground.id, on_screen);
        let live_slide = self.running.live_slide_mut();
        let is_puzzle = live_slide.puzzle().is_some();
        for BoardPlace { slot, room, size, on_page, play_again, .. } in live_slide.board_places() {
            // A click that just misses a board is not meant for the talk.
            let around = paint::to_screen(on_screen * room);
            ui.interact(around, ground.id.with(("around", slot)), Sense::CLICK);
            if ui.rect_contains_pointer(around) && ui.input(|input| input.pointer.any_pressed()) {
                live_slide.focus_on(slot);
                live_slide.puzzle_mut().into_iter().for_each(|(it, board)| it.checkpoint(board));
                self.remarks.clear();
            }
            let Some(explorer) = live_slide.explorer_at(slot) else { continue };
            explorer.interact(ui, size, on_screen * on_page);
            let again = || {
                button(ui, ground.id.with(("again", slot)), on_screen * play_again, "Play again")
            };
            if !is_puzzle && explorer.ending().is_some() && again().clicked() {
                explorer.play_again();
            }
        }
        let command = (ground.clicked().then_some(TalkCommand::Forward))
            .or(ground.secondary_clicked().then_some(TalkCommand::Back));
        if let Some(command) = command.filter(|_| !self.drawer_open && !is_puzzle) {
            self.carry_out(ui.ctx(), command);
        }
    }

    fn follow_links(&mut self, ui: &Ui, id: Id, on_screen: TranslateScale) {
        let live_slide = self.running.live_slide();
        let Some(page) = live_slide.pdf_page().filter(|_| !live_slide.is_enlarged()) else {
            return;
        };
        let size = live_slide.page();
        let placed =
            |area| on_screen * Affine::scale_non_uniform(size.x, size.y).transform_rect_bbox(area);
        let (boards, overlay) =
            (live_slide.slide().pdf.iter().flat_map(|it| &it.boards), live_slide.overlay());
        let mut buttons = boards.enumerate().filter(|(_, it)| it.is_button() && it.is_on(overlay));
        let opened = buttons.find(|(slot, it)| {
            button(ui, id.with(("open", slot)), placed(it.rect()), "Open the board").clicked()
        });
        if let Some((slot, _)) = opened {
            self.running.live_slide_mut().focus_on(slot);
            return self.carry_out(ui.ctx(), TalkCommand::Enlarge);
        }
        for (index, link) in page.links().iter().enumerate() {
            let name = match link.target {
                Target::Page(page) => format!("Link to page {}", page + 1),
                Target::Back => "Link back".to_owned(),
                Target::File(_) => continue,
            };
            if button(ui, id.with(("link", index)), placed(link.area), &name).clicked() {
                let to = match link.target {
                    Target::Page(page) => self.running.cue_for_page(page),
                    _ => self.linked_from,
                };
                to.into_iter().for_each(|cue| self.jump(cue));
                ui.ctx().request_repaint();
            }
        }
    }

    /// Puts a small button in the corner of the board that the mouse is moving over.
    fn offer_enlarging(&mut self, ui: &mut Ui, on_screen: TranslateScale) {
        let live_slide = self.running.live_slide();
        let is_moving =
            ui.input(|input| input.pointer.time_since_last_movement()) <= MOUSE_IDLE_SECONDS;
        let mut places = live_slide.board_places().into_iter();
        let under = places.find(|place| self.pointer.is_some_and(|at| place.room.contains(at)));
        let is_small = |place: &BoardPlace| {
            place.foot.is_some() && place.room.width() < 0.9 * live_slide.page().x
        };
        let Some(place) =
            under.filter(|it| is_moving && (is_small(it) || live_slide.is_enlarged()))
        else {
            return;
        };
        let (icon, name) = match live_slide.is_enlarged() {
            true => (Icon::Close, "Back to the slide (Z)"),
            false => (Icon::Fit, "Enlarge the board (Z)"),
        };
        let corner = paint::to_screen(on_screen * place.room).right_top();
        let rect =
            egui::Rect::from_min_size(corner - egui::vec2(32.0, 0.0), egui::Vec2::splat(32.0));
        if icon.button(&mut child(ui, rect), name).clicked() {
            self.running.live_slide_mut().focus_on(place.slot);
            self.carry_out(ui.ctx(), TalkCommand::Enlarge);
        }
    }

    fn paint_pointer(&self, ui: &Ui, on_screen: TranslateScale, has_mouse: bool) {
        let Some(pointer) = self.pointer else { return };
        let (at, radius) = (paint::position(on_screen * pointer), on_screen.scale as f32);
        let red = Color32::from_rgb(235, 30, 30);
        for (size, colour) in [(16.0, red.gamma_multiply(0.2)), (8.5, Color32::WHITE), (7.0, red)] {
            ui.painter().circle_filled(at, size * radius, colour);
        }
        if has_mouse {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
    }
}
