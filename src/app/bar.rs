//! The bar across the top: menus, and the way to every game.

use std::path::PathBuf;

use egui::{Button, Ui};

use super::command::{Command, Commands};
use super::documents::{DocumentId, OpenDocuments};
use super::navigation::{Navigation, Page};
use super::settings::{Settings, Theme};
use crate::figure::Colour;
use crate::files;
use crate::ui::{form, theme};

pub struct TopBar<'a> {
    pub commands: &'a mut Commands,
    pub navigation: &'a mut Navigation,
    pub settings: &'a mut Settings,
    pub documents: &'a OpenDocuments,
}

impl TopBar<'_> {
    /// Returns the recent file that was chosen.
    pub fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let mut chosen = None;
        const ONE_ROW: f32 = 1000.0;
        egui::Panel::top("bar").frame(theme::frame(ui, Colour::SURFACE, 8, 7)).show(ui, |ui| {
            const ROOM_FOR_SHORTCUTS: f32 = 1200.0;
            let roomy = ui.available_width() >= ROOM_FOR_SHORTCUTS;
            let one_row = ui.available_width() >= ONE_ROW;
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.spacing_mut().button_padding.x = 8.0;
                chosen = self.menus(ui);
                if one_row {
                    ui.add(egui::Separator::default().spacing(14.0).shrink(3.0));
                    self.pages(ui);
                }
                form::from_right(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    self.commands.primary(ui, Command::PresentFromStart, "Present");
                    if roomy {
                        self.commands.button(ui, Command::Export, "Export");
                        self.commands.button(ui, Command::AddSlide, "Add to talk");
                    }
                });
            });
            if !one_row {
                form::buttons(ui, |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    self.pages(ui);
                });
            }
        });
        chosen
    }

    fn pages(&mut self, ui: &mut Ui) {
        if form::tab(ui, "Start", self.navigation.page == Page::Start).clicked() {
            self.navigation.page = Page::Start;
        }
        let tabs = &self.documents.tabs;
        let current = self.navigation.tab().map(|index| tabs[index].game);
        for game in self.documents.games() {
            if form::tab(ui, game, current == Some(game)).clicked() {
                let first = tabs.iter().position(|tab| tab.game == game).unwrap_or_default();
                let index = *self.navigation.last_tabs.get(game).unwrap_or(&first);
                self.navigation.page = Page::Document(DocumentId::Tab(index));
            }
        }
        let talk = Page::Document(DocumentId::Talk);
        if form::tab(ui, "Talk", self.navigation.page == talk).clicked() {
            self.navigation.page = talk;
        }
        if form::tab(ui, "Puzzles", self.navigation.page == Page::Puzzles).clicked() {
            self.navigation.page = Page::Puzzles;
        }
    }

    fn menus(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        use Command::*;
        let mut chosen = None;
        ui.menu_button("File", |ui| {
            self.commands.items(ui, &[StartPage, StartAfresh, Open]);
            ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                ui.menu_button("Open recent", |ui| {
                    for path in self.settings.recent.clone() {
                        let name = files::name(&path);
                        let folder = path.parent().map(files::name).unwrap_or_default();
                        let button = Button::new(&name).shortcut_text(folder);
                        let button = ui.add(button).accessible_name(name);
                        if button.on_hover_text(path.display().to_string()).clicked() {
                            chosen = Some(path);
                        }
                    }
                });
            });
            ui.separator();
            self.commands.items(ui, &[Save, SaveAs, Export]);
            ui.separator();
            self.commands.items(ui, &[Recover, Quit]);
        });
        ui.menu_button("Edit", |ui| {
            self.commands.items(ui, &[Undo, Redo]);
            ui.separator();
            self.commands.items(ui, &[Copy, CopyImage, Paste]);
            ui.separator();
            self.commands.items(ui, &[AddSlide, AddPuzzle, UpdateSlide]);
        });
        ui.menu_button("View", |ui| {
            self.commands.items(ui, &[PresentFromStart]);
            if self.navigation.page == Page::Document(DocumentId::Talk) {
                self.commands.items(ui, &[Present]);
            }
            ui.separator();
            self.commands.items(ui, &[ZoomIn, ZoomOut, Fit]);
            ui.separator();
            self.commands.items(ui, &[Larger, Smaller, UsualSize]);
            ui.separator();
            self.commands.items(ui, &[SwitchTheme]);
            let button = Button::new("Use the system's theme");
            if ui.add_enabled(self.settings.theme != Theme::System, button).clicked() {
                self.settings.theme = Theme::System;
            }
        });
        ui.menu_button("Help", |ui| self.commands.items(ui, &[Shortcuts, About]));
        chosen
    }
}
