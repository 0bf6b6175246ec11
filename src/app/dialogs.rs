//! The questions that the window asks.

use std::path::PathBuf;

use egui::{Context, Ui};

use super::documents::DocumentId;
use super::export_dialog::ExportDialog;
use super::{App, Exit, help};
use crate::typeset::literal;
use crate::ui::file_prompt::{Answer, FilePrompt};
use crate::ui::{form, text};

const WIDTH: f32 = 520.0;

pub enum Dialog {
    Open(FilePrompt),
    Export(Box<ExportDialog>),
    Picture(FilePrompt),
    SaveAs(DocumentId, FilePrompt),
    Problem { title: &'static str, cause: String },
    NotSaved(DocumentId, String),
    ChangedOnDisk(DocumentId, PathBuf),
    Unsaved,
    Recover,
    Shortcuts,
    About,
}

/// Shows a dialog whose body says whether it is finished. Returns whether it stays up.
fn ask(ctx: &Context, title: &str, width: f32, body: impl FnOnce(&mut Ui) -> bool) -> bool {
    let (finished, dismissed) = form::dialog(ctx, title, width, body);
    !finished && !dismissed
}

pub(super) fn show_message(ui: &mut Ui, plain: &str) {
    text::body(ui, literal(&text::sentence(plain)));
    ui.add_space(4.0);
}

/// Shows a button for each choice and then Cancel, and returns the index of the one pressed.
pub(super) fn choice_buttons(ui: &mut Ui, choices: &[&str]) -> Option<usize> {
    form::buttons(ui, |ui| {
        let mut pressed = None;
        for (index, label) in choices.iter().chain(&["Cancel"]).enumerate() {
            let button = if index == 0 { form::default_button } else { form::button };
            pressed = pressed.or(button(ui, label).clicked().then_some(index));
        }
        pressed
    })
}

impl App {
    pub(super) fn report(&mut self, title: &'static str, cause: impl ToString) {
        self.dialog = Some(Dialog::Problem { title, cause: cause.to_string() });
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let stays = match &mut dialog {
            Dialog::Picture(prompt) => self.on_file_chosen(prompt.show(ctx), |app, path| {
                app.editor.load_picture(&app.documents.talk, path)
            }),
            Dialog::Export(export) => export.show(ctx, &mut self.notices),
            Dialog::Open(prompt) => self.on_file_chosen(prompt.show(ctx), Self::open_file),
            Dialog::SaveAs(id, prompt) => {
                self.on_file_chosen(prompt.show(ctx), |app, path| app.save_to(*id, path, None))
            }
            Dialog::Problem { title, cause } => ask(ctx, title, WIDTH, |ui| {
                show_message(ui, cause);
                text::note(ui, "Your open work is as it was.");
                form::default_button(ui, "Close").clicked()
            }),
            Dialog::NotSaved(id, cause) => ask(ctx, "The file was not saved", WIDTH, |ui| {
                show_message(ui, cause);
                text::note(ui, "Your work is still open, and any older file there is whole.");
                let choice = choice_buttons(ui, &["Save somewhere else…"]);
                if choice == Some(0) {
                    self.save_as(*id);
                }
                choice.is_some()
            }),
            Dialog::ChangedOnDisk(id, path) => {
                ask(ctx, "The file has changed on disk", WIDTH, |ui| {
                    let name = path.display();
                    let message = format!(
                        "Something else has changed {name} since it was opened or saved here."
                    );
                    show_message(ui, &message);
                    let choice = choice_buttons(ui, &["Save somewhere else…", "Overwrite it"]);
                    match choice {
                        Some(0) => self.save_as(*id),
                        Some(1) => self.save_to(*id, path.clone(), None),
                        _ => {}
                    }
                    choice.is_some()
                })
            }
            Dialog::Unsaved => ask(ctx, "Save before closing?", WIDTH, |ui| self.ask_to_save(ui)),
            Dialog::Recover => {
                ask(ctx, "Recover unsaved work", WIDTH, |ui| self.offer_work_back(ui))
            }
            Dialog::Shortcuts => ask(ctx, "Keys and gestures", 900.0, help::shortcuts),
            Dialog::About => ask(ctx, "About Monovariant", WIDTH, help::about),
        };
        if stays {
            self.dialog.get_or_insert(dialog);
        } else {
            ctx.request_repaint();
            // A dialog that ends with no save under way or asked about has called off the exit.
            if self.exit == Exit::Wanted && self.dialog.is_none() && self.file_actions.is_empty() {
                self.exit = Exit::No;
            }
        }
    }

    fn on_file_chosen(
        &mut self,
        answer: Option<Answer>,
        chosen: impl FnOnce(&mut Self, PathBuf),
    ) -> bool {
        let stays = answer.is_none();
        if let Some(Answer::Chosen(path)) = answer {
            chosen(self, path);
        }
        stays
    }
}
