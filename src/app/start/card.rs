//! A picture with words beneath it, which is a button.

use egui::{Id, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::thumbnails::Thumbnails;
use crate::document::Document;
use crate::document::gallery::Example;
use crate::figure::{Anchor, Colour};
use crate::typeset;
use crate::ui::{text, theme};

pub const GAP: f32 = 16.0;
const MIN_WIDTH: f32 = 216.0;
pub const LABEL_HEIGHT: f32 = 54.0;

pub struct Card<'a> {
    pub name: &'a str,
    /// With a blurb, the name is one bold line.
    pub blurb: Option<&'a str>,
    pub picture: &'a Example,
}

impl Card<'_> {
    /// Returns whether it was clicked.
    pub fn show(&self, ui: &mut Ui, size: egui::Vec2, thumbnails: &mut Thumbnails) -> bool {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, typeset::plain(self.name)));
        let (picture, label) = rect.split_top_bottom_at_y(rect.bottom() - LABEL_HEIGHT);
        // A picture is asked for well before it scrolls into view, so that it is there when it does.
        if ui.clip_rect().expand2(vec2(0.0, ui.clip_rect().height())).intersects(rect) {
            let (id, room) = (Id::unique((self.name, self.picture.path)), picture.shrink(8.0));
            match &self.picture.document {
                Document::Scenario(scenario) => thumbnails.board(ui, id, scenario, room),
                Document::Talk(talk) if talk.is_puzzle_set() => {
                    let puzzles = talk.puzzles();
                    thumbnails.puzzle(ui, id, &talk.slides[puzzles[puzzles.len() / 2]], room)
                }
                Document::Talk(talk)
                    if let Some(first) =
                        talk.slides.iter().position(|slide| slide.show.is_some()) =>
                {
                    thumbnails.slide(ui, id, talk, first, room)
                }
                Document::Talk(_) => {}
            }
        }
        if ui.is_rect_visible(rect) {
            let corners = egui::CornerRadius { sw: 8, se: 8, ..Default::default() };
            ui.painter().rect_filled(label, corners, theme::colour(ui, Colour::SURFACE));
            let (left, width) = (label.left_center() + vec2(12.0, 0.0), (size.x - 24.0).into());
            let name = text::styled(self.name).anchor(Anchor::LEFT);
            if let Some(blurb) = self.blurb {
                text::paint_at(ui, name.size(17.0).bold().fit(width), left - vec2(0.0, 10.0));
                let blurb = text::styled(blurb).colour(Colour::MUTED).anchor(Anchor::LEFT);
                text::paint_at(ui, blurb.fit(width), left + vec2(0.0, 11.0));
            } else {
                text::paint_at(ui, name.wrap(width).fit_height((LABEL_HEIGHT - 6.0).into()), left);
            }
            theme::outline(ui, rect, 8, response.hovered() || response.has_focus());
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }
}

/// Counts the cards that fit across `room`, up to `most`.
pub fn columns(room: f32, most: usize) -> usize {
    (((room + GAP) / (MIN_WIDTH + GAP)) as usize).clamp(1, most)
}

pub fn width(room: f32, columns: usize) -> f32 {
    ((room + GAP) / columns as f32 - GAP).floor()
}
