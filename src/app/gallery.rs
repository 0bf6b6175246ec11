//! The start page: a card for each built-in scenario and talk.

use std::collections::HashSet;

use egui::{Align, Id, Layout, Role, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use rustc_hash::FxHashMap;

use crate::document::Document;
use crate::document::gallery::{Example, examples};
use crate::figure::{Colour, Figure, Vec2};
use crate::games::Explorer;
use crate::typeset;
use crate::ui::{form, paint, text, theme};

const NARROWEST_CARD: f32 = 216.0;
const GAP: f32 = 16.0;
const LABEL_HEIGHT: f32 = 52.0;
const THUMBNAIL: Vec2 = Vec2::new(560.0, 350.0);

enum Thumbnail {
    Computing(Box<Explorer>),
    Drawn(Figure),
}

impl Thumbnail {
    fn of(document: &Document) -> Self {
        let scenario = match document {
            Document::Scenario(scenario) => Some(scenario.clone()),
            Document::Talk(talk) => {
                talk.slides.iter().find_map(|slide| slide.board()).map(|board| board.scenario())
            }
        };
        let explorer = scenario.and_then(|scenario| Explorer::open(scenario).ok());
        explorer.map_or(Self::Drawn(Figure::new(THUMBNAIL.x, THUMBNAIL.y)), |explorer| {
            Self::Computing(explorer.into())
        })
    }
}

#[derive(Default)]
pub struct Gallery {
    thumbnails: FxHashMap<Id, Thumbnail>,
    expanded: HashSet<&'static str>,
    /// Only one thumbnail is begun in a frame, so that the page appears at once.
    begun_one: bool,
}

impl Gallery {
    /// Returns the example that was clicked.
    pub fn show(&mut self, ui: &mut Ui, games: &[&'static str]) -> Option<&'static Example> {
        let mut chosen = None;
        self.begun_one = false;
        egui::CentralPanel::default().frame(theme::frame(ui, Colour::PAPER, 0, 0)).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                theme::frame(ui, Colour::PAPER, 32, 24).show(ui, |ui| {
                    text::line(ui, text::styled(super::window::NAME).size(32.0).bold());
                    let welcome = "A monovariant is a quantity that only ever moves one way. Open a board and watch one settle a game.";
                    text::wrapped(ui, text::styled(welcome).size(16.0).colour(Colour::MUTED));
                    for &section in games.iter().chain(&["Talks"]) {
                        chosen = chosen.or(self.section(ui, section));
                    }
                });
            });
        });
        chosen
    }

    fn section(&mut self, ui: &mut Ui, name: &'static str) -> Option<&'static Example> {
        let all: Vec<_> = examples()
            .iter()
            .filter(|example| example.path.starts_with(name.to_lowercase()))
            .collect();
        let columns = (((ui.available_width() + GAP) / (NARROWEST_CARD + GAP)) as usize).max(1);
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let expanded = self.expanded.contains(name);
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            text::heading(ui, name);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let label = if expanded {
                    "Show fewer".to_owned()
                } else {
                    format!("Show all {}", all.len())
                };
                if all.len() > columns
                    && form::button(ui, &label).clicked()
                    && !self.expanded.remove(name)
                {
                    self.expanded.insert(name);
                }
            });
        });
        let mut chosen = None;
        for row in all.chunks(columns).take(if expanded { usize::MAX } else { 1 }) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for &example in row {
                    chosen = chosen.or(self.card(ui, example, width).then_some(example));
                }
            });
            ui.add_space(GAP - ui.spacing().item_spacing.y);
        }
        chosen
    }

    fn card(&mut self, ui: &mut Ui, example: &Example, width: f32) -> bool {
        let picture_height = width * (THUMBNAIL.y / THUMBNAIL.x) as f32;
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, picture_height + LABEL_HEIGHT), Sense::click());
        let title = example.document.title();
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, typeset::plain(title)));
        if ui.is_rect_visible(rect) {
            let (picture, label) = rect.split_top_bottom_at_y(rect.top() + picture_height);
            let corners = egui::CornerRadius { sw: 8, se: 8, ..Default::default() };
            ui.painter().rect_filled(label, corners, theme::colour(ui, Colour::SURFACE));
            self.thumbnail(ui, example, picture.shrink(5.0));
            let words =
                text::styled(title).anchor(crate::figure::Anchor::LEFT).wrap((width - 24.0).into());
            text::paint_at(
                ui,
                words.fit_height((LABEL_HEIGHT - 6.0).into()),
                label.left_center() + vec2(12.0, 0.0),
            );
            let (thickness, border) = if response.hovered() || response.has_focus() {
                (2.0, Colour::ACCENT)
            } else {
                (1.0, Colour::RULE)
            };
            ui.painter().rect_stroke(
                rect,
                8,
                (thickness, theme::colour(ui, border)),
                StrokeKind::Inside,
            );
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
    }

    fn thumbnail(&mut self, ui: &Ui, example: &Example, room: egui::Rect) {
        let id = Id::unique(example.path);
        if !self.thumbnails.contains_key(&id) && std::mem::replace(&mut self.begun_one, true) {
            return ui.ctx().request_repaint();
        }
        let thumbnail =
            self.thumbnails.entry(id).or_insert_with(|| Thumbnail::of(&example.document));
        if let Thumbnail::Computing(explorer) = thumbnail
            && !explorer.is_busy()
        {
            *thumbnail = Thumbnail::Drawn(explorer.still(THUMBNAIL));
        }
        match thumbnail {
            Thumbnail::Computing(_) => ui.ctx().request_repaint_after_secs(0.05),
            Thumbnail::Drawn(figure) => paint::figure(ui, id, figure, room),
        }
    }
}
