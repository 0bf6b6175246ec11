//! The bar across the top: menus, and the way to every game.

use egui::{Align, Layout, Ui};

use super::command::Command;
use super::desks::Desk;
use super::settings::Theme;
use super::{App, Page};
use crate::figure::Colour;
use crate::ui::form::{self, Look};
use crate::ui::icon::Icon;
use crate::ui::theme;

impl App {
    pub(super) fn show_bar(&mut self, ui: &mut Ui) {
        const ONE_ROW: f32 = 960.0;
        egui::Panel::top("bar").frame(theme::frame(ui, Colour::SURFACE, 8, 7)).show(ui, |ui| {
            const ROOM_FOR_SHORTCUTS: f32 = 1130.0;
            let roomy = ui.available_width() >= ROOM_FOR_SHORTCUTS;
            let one_row = ui.available_width() >= ONE_ROW;
            egui::MenuBar::new().ui(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.spacing_mut().button_padding.x = 8.0;
                self.menus(ui);
                if one_row {
                    ui.add(egui::Separator::default().spacing(14.0).shrink(3.0));
                    self.pages(ui);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    self.command_button(ui, Command::PresentFromStart, |ui| {
                        form::primary(ui, "Present")
                    });
                    if roomy {
                        self.command_button(ui, Command::Export, |ui| form::button(ui, "Export"));
                        self.command_button(ui, Command::AddSlide, |ui| {
                            form::button(ui, "Add to talk")
                        });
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
    }

    fn pages(&mut self, ui: &mut Ui) {
        if form::tab(ui, "Gallery", self.page == Page::Gallery).clicked() {
            self.page = Page::Gallery;
        }
        let current = self.tab().map(|tab| tab.game);
        for game in self.desks.games() {
            if form::tab(ui, game, current == Some(game)).clicked() {
                let first =
                    self.desks.tabs.iter().position(|tab| tab.game == game).unwrap_or_default();
                self.page = Page::Desk(Desk::Tab(*self.last_tabs.get(game).unwrap_or(&first)));
            }
        }
        if form::tab(ui, "Talk", self.page == Page::Desk(Desk::Talk)).clicked() {
            self.page = Page::Desk(Desk::Talk);
        }
    }

    fn menus(&mut self, ui: &mut Ui) {
        use Command::*;
        ui.menu_button("File", |ui| {
            self.items(ui, &[Gallery, StartAfresh, Open]);
            ui.add_enabled_ui(!self.settings.recent.is_empty(), |ui| {
                ui.menu_button("Open recent", |ui| {
                    for path in self.settings.recent.clone() {
                        let (name, folder) = (
                            crate::files::name(&path),
                            path.parent().map(crate::files::name).unwrap_or_default(),
                        );
                        let button = ui
                            .add(egui::Button::new(&name).shortcut_text(folder))
                            .accessible_name(name);
                        if button.on_hover_text(path.display().to_string()).clicked() {
                            self.open_file(path);
                        }
                    }
                });
            });
            ui.separator();
            self.items(ui, &[Save, SaveAs, Export]);
            ui.separator();
            self.items(ui, &[Recover, Quit]);
        });
        ui.menu_button("Edit", |ui| {
            self.items(ui, &[Undo, Redo]);
            ui.separator();
            self.items(ui, &[Copy, CopyImage, Paste]);
            ui.separator();
            self.items(ui, &[AddSlide, UpdateSlide]);
        });
        ui.menu_button("View", |ui| {
            self.items(ui, &[PresentFromStart, Present]);
            ui.separator();
            self.items(ui, &[ZoomIn, ZoomOut, Fit]);
            ui.separator();
            self.items(ui, &[Larger, Smaller, UsualSize]);
            ui.separator();
            self.items(ui, &[SwitchTheme]);
            if ui
                .add_enabled(
                    self.settings.theme != Theme::System,
                    egui::Button::new("Use the system's theme"),
                )
                .clicked()
            {
                self.settings.theme = Theme::System;
            }
        });
        ui.menu_button("Help", |ui| self.items(ui, &[Shortcuts, About]));
    }

    fn items(&mut self, ui: &mut Ui, commands: &[Command]) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.set_min_width(250.0);
        for &command in commands {
            let button = egui::Button::new(command.label())
                .shortcut_text(command.shortcut_text(ui.ctx()).unwrap_or_default());
            if ui
                .add_enabled(self.allows(command), button)
                .accessible_name(command.label())
                .clicked()
            {
                self.queued.push(command);
            }
        }
    }

    /// A button that sends a command, and is greyed while that is not allowed.
    pub(super) fn command_button(
        &mut self,
        ui: &mut Ui,
        command: Command,
        button: impl FnOnce(&mut Ui) -> egui::Response,
    ) {
        let response = ui.add_enabled_ui(self.allows(command), button).inner;
        if response.on_hover_text(command.tooltip(ui.ctx())).clicked() {
            self.queued.push(command);
        }
    }

    pub(super) fn command_icon(&mut self, ui: &mut Ui, command: Command, icon: Icon) {
        self.command_button(ui, command, |ui| icon.button_as(ui, command.label(), Look::Quiet));
    }
}
