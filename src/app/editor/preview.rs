//! The preview of the selected slide. A click on a part of it edits that part.

use egui::{
    Align, CursorIcon, Id, Layout, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::{EditorPage, EditorRequest};
use crate::document::{self, PlacedBoard, Slide};
use crate::figure::{Colour, Rect, Stroke, Text, Vec2};
use crate::talk::{self, Drawn, LiveSlide, Part};
use crate::ui::icon::Icon;
use crate::ui::{form, paint, text, theme};

const ROW_BENEATH: f32 = 44.0;
const HANDLE: f32 = 14.0;

/// Returns what an empty part says in the preview, which nobody else sees.
fn placeholder(slide: &Slide, part: Part) -> Option<&'static str> {
    let is_empty = |words: &str| words.trim().is_empty();
    match part {
        Part::Title => is_empty(&slide.title).then_some("Click to add a title"),
        Part::Caption if !is_empty(&slide.caption) || !is_empty(&slide.answer) => None,
        Part::Caption => (slide.layout().slots() == 0 || slide.exhibit(0).is_none())
            .then_some("Click to add words"),
        Part::Slot(slot) if slide.pdf.is_none() && slide.exhibit(slot).is_none() => {
            Some("Click to add a board, or paste a picture")
        }
        Part::Answer | Part::Slot(_) => None,
    }
}

fn name(part: Part) -> String {
    match part {
        Part::Title => "Edit the title".into(),
        Part::Caption => "Edit the words".into(),
        Part::Answer => "Edit the answer".into(),
        Part::Slot(slot) => format!("Edit figure {}", slot + 1),
    }
}

impl EditorPage<'_> {
    /// Returns the y at which the preview and the row beneath it end.
    pub(super) fn preview(&mut self, ui: &mut Ui, index: usize, room: egui::Rect) -> f32 {
        let (footer, shown) = (talk::footer(self.talk, index), self.editor.field.preview());
        let Some(live_slide) = self.editor.preview(self.talk) else { return room.top() };
        live_slide.tick(ui.ctx());
        live_slide.puzzle_mut().into_iter().for_each(|(trial, _)| trial.preview(shown));
        let Drawn { mut figure, mut parts } = live_slide.preview(&footer);
        parts.retain(|(_, rect)| rect.width() > 1.0 && rect.height() > 1.0);
        let slide = &self.talk.slides[index];
        // With no title, the figure has the title's line.
        let has_room = slide.layout().slots() == 0
            || slide.exhibit(0).is_none()
            || !slide.title.trim().is_empty();
        for &(part, rect) in parts.iter().filter(|(part, _)| has_room || *part != Part::Title) {
            if let Some(words) = placeholder(slide, part) {
                figure.rounded(rect.inset(-2.0), 6.0, Stroke::new(1.5, Colour::RULE).dashed());
                figure.text(
                    Text::new(words, rect.center())
                        .size(20.0)
                        .colour(Colour::MUTED)
                        .fit(rect.width() - 16.0),
                );
            }
        }

        let tallest =
            (room.height() - ROW_BENEATH).min(room.width() * (figure.height / figure.width) as f32);
        let fitted = figure.fitted(paint::from_screen(room.with_max_y(room.top() + tallest)));
        let page = paint::to_screen(fitted * figure.page());
        ui.painter().add(ui.visuals().popup_shadow.as_shape(page, 0));
        ui.painter().rect_filled(page, 0, theme::colour(ui, Colour::PAPER));
        paint::figure(ui, Id::unique("preview"), &figure, page);

        let beneath = room
            .with_min_y(page.bottom() + 8.0)
            .with_max_y(page.bottom() + 8.0 + theme::CONTROL_HEIGHT);
        let row = UiBuilder::new().max_rect(beneath).layout(Layout::left_to_right(Align::Center));
        if live_slide.presses() > 0 {
            rehearse(&mut ui.new_child(row), live_slide, &mut self.talk.slides[index]);
        }
        live_slide.keep_awake(ui.ctx());
        for (part, rect) in parts {
            self.part(ui, index, part, paint::to_screen(fitted * rect), page);
        }
        page.bottom() + ROW_BENEATH
    }

    fn part(&mut self, ui: &Ui, index: usize, part: Part, rect: egui::Rect, page: egui::Rect) {
        let (id, slide) = (Id::unique(("part", part)), &mut self.talk.slides[index]);
        let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name(part)));
        let is_chosen = part == Part::Slot(self.editor.slot(slide))
            && (slide.pdf.is_some() || slide.slots() > 1);
        if response.hovered() || is_chosen {
            let edge =
                (1.5, theme::colour(ui, Colour::ACCENT.faded(if is_chosen { 1.0 } else { 0.5 })));
            ui.painter().rect_stroke(rect, 3, edge, StrokeKind::Middle);
        }
        let Part::Slot(slot) = part else {
            self.editor.wanted = response.clicked().then_some(part).or(self.editor.wanted);
            return drop(response.on_hover_cursor(CursorIcon::Text));
        };
        if response.clicked() || response.drag_started() {
            self.editor.slot = slot;
        }
        let is_picture = matches!(slide.exhibit(slot), Some(document::Exhibit::Picture(_)));
        // Where there is a choice of figures, the first click only chooses.
        if response.clicked()
            && (is_chosen || slide.slots() == 1 || placeholder(slide, part).is_some())
        {
            let is_for_dragging = slide.pdf.is_some() && !response.double_clicked();
            let request = if is_picture {
                EditorRequest::ChoosePicture
            } else {
                EditorRequest::EditBoard(slot)
            };
            self.request = (!is_for_dragging).then_some(request);
        }
        match slide.pdf.as_mut().map(|it| &mut it.boards[slot]).filter(|it| it.link.is_none()) {
            Some(placed) => drag(ui, &response, placed, paint::from_screen(page).size().to_vec2()),
            None => drop(response.on_hover_cursor(CursorIcon::PointingHand)),
        }
    }
}

/// Lets a board be moved on its page, or resized by its corner. The page is `size` on the screen.
fn drag(ui: &Ui, board: &egui::Response, placed: &mut PlacedBoard, size: Vec2) {
    let square = egui::Rect::from_center_size(board.rect.right_bottom(), vec2(HANDLE, HANDLE));
    let handle = ui.interact(square.expand(4.0), board.id.with("corner"), Sense::DRAG);
    handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Resize the board"));
    ui.painter().rect_filled(square, 3, theme::colour(ui, Colour::ACCENT));
    let shares =
        |drag: egui::Vec2| Vec2::new(f64::from(drag.x) / size.x, f64::from(drag.y) / size.y);
    let (rect, moved, grown) =
        (placed.rect(), shares(board.drag_delta()), shares(handle.drag_delta()));
    if moved != Vec2::ZERO {
        let within = Vec2::new(
            moved.x.clamp(-rect.x0, 1.0 - rect.x1),
            moved.y.clamp(-rect.y0, 1.0 - rect.y1),
        );
        placed.set_rect(rect + within);
    } else if grown != Vec2::ZERO {
        let end = |start: f64, end: f64| end.max(start + PlacedBoard::MIN_SIDE).min(1.0);
        placed.set_rect(Rect {
            x1: end(rect.x0, rect.x1 + grown.x),
            y1: end(rect.y0, rect.y1 + grown.y),
            ..rect
        });
    }
    board.clone().on_hover_cursor(CursorIcon::Move);
    handle.on_hover_cursor(CursorIcon::ResizeNwSe);
}

/// Goes through the previewed slide's presses, and lets one be chosen to stand for it.
fn rehearse(ui: &mut Ui, live_slide: &mut LiveSlide, slide: &mut Slide) {
    let (mut press, presses) = (live_slide.press(), live_slide.presses());
    if Icon::Back.button_if(ui, press > 0, "Preview the press before") {
        live_slide.back();
    }
    if Icon::Forward.button_if(ui, press < presses, "Preview the next press") {
        live_slide.forward();
    }
    let width = (ui.available_width() - 250.0).max(30.0);
    if form::rail(ui, "Press", width, &mut press, 0..=presses).changed() {
        live_slide.jump_to(press);
    }
    text::line(ui, text::styled(format!("Press {press} of {presses}")).colour(Colour::MUTED));
    if slide.pdf.is_some() || live_slide.explorer().is_some() {
        let standing = live_slide.standing_here();
        let button =
            form::from_right(ui, |ui| form::chip(ui, "Print this step", standing == *slide));
        if button
            .on_hover_text("This step stands for the slide on paper and in thumbnails")
            .clicked()
        {
            *slide = standing;
        }
    }
}
