//! The start page: a card for each built-in scenario and talk.

use std::collections::HashSet;

use egui::{Id, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::thumbnails::{BOARD, Thumbnails};
use crate::document::Document;
use crate::document::gallery::{Example, examples};
use crate::figure::{Anchor, Colour};
use crate::typeset;
use crate::ui::{form, text, theme};

const MIN_CARD_WIDTH: f32 = 216.0;
const GAP: f32 = 16.0;
const LABEL_HEIGHT: f32 = 52.0;

#[derive(Default)]
pub struct Gallery {
    expanded: HashSet<&'static str>,
}

impl Gallery {
    /// Returns the example that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        games: &[&'static str],
        thumbnails: &mut Thumbnails,
    ) -> Option<&'static Example> {
        let mut chosen = None;

        theme::central(ui, Colour::PAPER, 0, 0, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                theme::frame(ui, Colour::PAPER, 32, 24).show(ui, |ui| {
                    text::line(ui, text::styled(super::window::NAME).size(32.0).bold());
                    let welcome = "A monovariant is a quantity that only ever moves one way. Open a board and watch one settle a game.";
                    text::wrapped(ui, text::styled(welcome).size(16.0).colour(Colour::MUTED));
                    for &section in games.iter().chain(&["Talks"]) {
                        chosen = chosen.or(self.section(ui, section, thumbnails));
                    }
                });
            });
        });
        chosen
    }

    fn section(
        &mut self,
        ui: &mut Ui,
        name: &'static str,
        thumbnails: &mut Thumbnails,
    ) -> Option<&'static Example> {
        let folder = name.to_lowercase();
        let all: Vec<_> = examples().iter().filter(|it| it.path.starts_with(&folder)).collect();
        let columns = (((ui.available_width() + GAP) / (MIN_CARD_WIDTH + GAP)) as usize).max(1);
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let expanded = self.expanded.contains(name);
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            text::heading(ui, name);
            let label = if expanded { "Show fewer" } else { &format!("Show all {}", all.len()) };
            let toggled =
                form::from_right(ui, |ui| all.len() > columns && form::button(ui, label).clicked());
            if toggled && !self.expanded.remove(name) {
                self.expanded.insert(name);
            }
        });
        let mut chosen = None;
        for row in all.chunks(columns).take(if expanded { usize::MAX } else { 1 }) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for &example in row {
                    chosen = chosen.or(card(ui, example, width, thumbnails).then_some(example));
                }
            });
            ui.add_space(GAP - ui.spacing().item_spacing.y);
        }
        chosen
    }
}

fn card(ui: &mut Ui, example: &Example, width: f32, thumbnails: &mut Thumbnails) -> bool {
    let picture_height = width * (BOARD.y / BOARD.x) as f32;
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, picture_height + LABEL_HEIGHT), Sense::click());
    let title = example.document.title();
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, typeset::plain(title)));
    if ui.is_rect_visible(rect) {
        let (picture, label) = rect.split_top_bottom_at_y(rect.top() + picture_height);
        let corners = egui::CornerRadius { sw: 8, se: 8, ..Default::default() };
        ui.painter().rect_filled(label, corners, theme::colour(ui, Colour::SURFACE));
        let (id, room) = (Id::unique(example.path), picture.shrink(5.0));
        match &example.document {
            Document::Scenario(scenario) => thumbnails.board(ui, id, scenario, room),
            Document::Talk(talk) if let Some(first) = talk.slides.first() => {
                thumbnails.slide(ui, id, first, room)
            }
            Document::Talk(_) => {}
        }
        let words = text::styled(title).anchor(Anchor::LEFT).wrap((width - 24.0).into());
        let words = words.fit_height((LABEL_HEIGHT - 6.0).into());
        text::paint_at(ui, words, label.left_center() + vec2(12.0, 0.0));
        theme::outline(ui, rect, 8, response.hovered() || response.has_focus());
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
