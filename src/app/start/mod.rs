//! The start page: a board to play at once, ways into the program, recent files, and the examples.

pub mod card;
mod first_board;

use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::PathBuf;

use egui::{Align, Rect, ScrollArea, Ui, vec2};

use super::notices::Notices;
use super::thumbnails::Thumbnails;
use crate::document::Document;
use crate::document::gallery::{Example, Group, gallery};
use crate::figure::Colour;
use crate::ui::{child, form, text, theme};
use crate::{files, typeset};
use card::{Card, GAP, LABEL_HEIGHT};
use first_board::FirstBoard;

const MAX_WIDTH: f32 = 1500.0;
const MAX_RECENT: usize = 5;

pub enum StartRequest {
    /// The app should go to the page that this document belongs on, and leave its work as it is.
    TurnTo(&'static Document),
    Open(&'static Example),
    OpenFile(PathBuf),
    Puzzles,
}

#[derive(Default)]
pub struct Start {
    /// A window that opens on a file may never need this.
    first_board: LazyCell<FirstBoard>,
    expanded: HashSet<&'static str>,
}

/// This is the start page for one frame, with what it borrows from the app.
pub struct StartPage<'a> {
    pub start: &'a mut Start,
    pub recent: &'a [PathBuf],
    pub thumbnails: &'a mut Thumbnails,
    pub notices: &'a mut Notices,
    pub request: Option<StartRequest>,
}

impl StartPage<'_> {
    pub fn show(mut self, ui: &mut Ui) -> Option<StartRequest> {
        theme::central(ui, Colour::PAPER, 0, 0, |ui| {
            let window = ui.max_rect();
            let margin = ((window.width() - MAX_WIDTH) / 2.0).max(32.0);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let column = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
                ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                    self.contents(ui, window)
                });
            });
            // A message must not move the board from under the pointer.
            let top = window.with_max_y(window.top() + 44.0).shrink2(vec2(margin, 4.0));
            self.notices.show(&mut child(ui, top), top.width());
        });
        self.request
    }

    fn contents(&mut self, ui: &mut Ui, window: Rect) {
        ui.add_space(8.0);
        let height = (0.48 * window.height()).clamp(230.0, 440.0);
        if self.start.first_board.show(ui, height, self.notices) {
            self.request = gallery().ladders().next().map(|(first, _)| StartRequest::Open(first));
        }
        let explores = self.ways_in(ui, (0.19 * window.height()).clamp(70.0, 190.0));
        self.recent_files(ui);
        if explores {
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        gallery().groups.iter().for_each(|group| self.group(ui, group));
        ui.add_space(GAP);
    }

    /// Returns whether the way to the examples was taken.
    fn ways_in(&mut self, ui: &mut Ui, picture_height: f32) -> bool {
        let gallery = gallery();
        let size = vec2(
            card::width(ui.available_width(), gallery.ways_in.len() + 3),
            picture_height + LABEL_HEIGHT,
        );
        let talk = gallery.talks().next();
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let mut clicked = |name, blurb, picture| {
                Card { name, blurb: Some(blurb), picture }.show(ui, size, self.thumbnails)
            };
            if clicked("Solve puzzles", "Try, fail, and see why", gallery.picture_of_puzzles) {
                self.request = Some(StartRequest::Puzzles);
            }
            let games = gallery.ways_in.iter().map(|way| (&*way.name, &*way.blurb, way.picture));
            for (name, blurb, picture) in
                games.chain(talk.map(|it| ("Give a talk", "Ours, or your own PDF", it)))
            {
                if clicked(name, blurb, picture) {
                    self.request = Some(StartRequest::TurnTo(&picture.document));
                }
            }
            let blurb = format!("{} examples", gallery.best_first().count());
            clicked("Explore", &blurb, gallery.picture_of_all)
        });
        row.inner
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        if self.recent.is_empty() {
            return;
        }
        ui.add_space(4.0);
        form::buttons(ui, |ui| {
            text::line(ui, text::styled("Recent").bold().colour(Colour::MUTED));
            for path in self.recent.iter().take(MAX_RECENT) {
                let name = typeset::literal(&format!("{:.40}", files::name(path)));
                if form::tab(ui, &name, false).on_hover_text(path.display().to_string()).clicked() {
                    self.request = Some(StartRequest::OpenFile(path.clone()));
                }
            }
        });
    }

    fn group(&mut self, ui: &mut Ui, Group { name, files }: &'static Group) {
        let columns = card::columns(ui.available_width(), 5);
        let width = card::width(ui.available_width(), columns);
        let size = vec2(width, (0.62 * width).round() + LABEL_HEIGHT);
        let expanded = self.start.expanded.contains(name.as_str());
        ui.add_space(GAP);
        ui.horizontal(|ui| {
            text::heading(ui, name);
            let label = if expanded { "Show fewer" } else { &format!("Show all {}", files.len()) };
            let toggled = form::from_right(ui, |ui| {
                files.len() > columns && form::button(ui, label).clicked()
            });
            if toggled && !self.start.expanded.remove(name.as_str()) {
                self.start.expanded.insert(name);
            }
        });
        for row in files.chunks(columns).take(if expanded { usize::MAX } else { 1 }) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for &picture in row {
                    let card = Card { name: picture.document.title(), blurb: None, picture };
                    if card.show(ui, size, self.thumbnails) {
                        self.request = Some(StartRequest::Open(picture));
                    }
                }
            });
            ui.add_space(GAP - ui.spacing().item_spacing.y);
        }
    }
}
