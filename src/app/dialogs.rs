//! The questions that the window asks.

use std::path::PathBuf;

use egui::{Context, Ui};

use super::export_dialog::ExportDialog;
use super::history::Snapshot;
use super::{App, Exit, help};
use crate::typeset::literal;
use crate::ui::file_prompt::{self, Answer, FilePrompt};
use crate::ui::{form, text};

const WIDTH: f32 = 520.0;

pub enum Dialog {
    Open(FilePrompt),
    Export(Box<ExportDialog>),
    Picture(FilePrompt),
    /// The chosen file replaces the deck with this index.
    Pdf(usize, FilePrompt),
    /// It holds the work itself, since something else may be opened in its place meanwhile.
    Saving(Box<Snapshot>, SaveQuestion),
    Problem {
        title: &'static str,
        cause: String,
    },
    Unsaved,
    Recover {
        /// Discard was pressed once in this row.
        doomed: Option<usize>,
    },
    Shortcuts,
    About,
}

pub enum SaveQuestion {
    Where(FilePrompt),
    Failed(String),
    ChangedOnDisk(PathBuf),
}

/// Shows a dialog whose body says whether it is finished. Returns whether it stays up.
pub(super) fn ask(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> bool,
) -> bool {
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
            pressed = pressed.or(form::clicked_on_purpose(&button(ui, label)).then_some(index));
        }
        pressed
    })
}

impl App {
    pub(super) fn report(&mut self, title: &'static str, cause: impl ToString) {
        self.dialogs.push(Dialog::Problem { title, cause: cause.to_string() });
    }

    /// Takes the place of any earlier question about saving the same document.
    pub(super) fn ask_about_saving(&mut self, snapshot: Snapshot, question: SaveQuestion) {
        self.dialogs.retain(
            |dialog| !matches!(dialog, Dialog::Saving(other, _) if other.is_same_document(&snapshot)),
        );
        self.dialogs.push(Dialog::Saving(snapshot.into(), question));
    }

    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        if let Some(path) = file_prompt::late_choice(ctx) {
            let cause = format!(
                "the system's dialog was still open after its question had been answered or cancelled here, so nothing was saved to {} or read from it",
                path.display()
            );
            self.report("That file was not used", cause);
        }
        let Some(mut dialog) = self.dialogs.pop() else { return };
        let place = self.dialogs.len();
        let stays = match &mut dialog {
            Dialog::Picture(prompt) => {
                self.on_file_chosen(prompt.show(ctx), |app, path| app.add_pictures(vec![path]))
            }
            Dialog::Pdf(deck, prompt) => {
                self.on_file_chosen(prompt.show(ctx), |app, path| app.replace_deck(*deck, path))
            }
            Dialog::Export(export) => export.show(ctx, &mut self.notices),
            Dialog::Open(prompt) => self.on_file_chosen(prompt.show(ctx), Self::open_file),
            Dialog::Saving(snapshot, question) => self.show_save_question(ctx, snapshot, question),
            Dialog::Problem { title, cause } => ask(ctx, title, WIDTH, |ui| {
                show_message(ui, cause);
                text::note(ui, "Your open work is as it was.");
                form::default_button(ui, "Close").clicked()
            }),
            Dialog::Unsaved => {
                let unsaved = self.documents.unsaved().next();
                let title = unsaved.map_or("Close now?", |_| "Save before closing?");
                ask(ctx, title, WIDTH, |ui| self.ask_to_save(ui))
            }
            Dialog::Recover { doomed } => {
                ask(ctx, "Recover unsaved work", WIDTH, |ui| self.offer_work_back(ui, doomed))
            }
            Dialog::Shortcuts => ask(ctx, "Keys and gestures", 900.0, help::shortcuts),
            Dialog::About => ask(ctx, "About Monovariant", WIDTH, help::about),
        };
        if stays {
            self.dialogs.insert(place.min(self.dialogs.len()), dialog);
        } else {
            ctx.request_repaint();
            // A dialog that ends with no save under way or asked about has called off the exit.
            if self.exit == Exit::Wanted && self.dialogs.is_empty() && self.file_actions.is_empty()
            {
                self.exit = Exit::No;
            }
        }
    }

    /// Returns whether the question stays up.
    fn show_save_question(
        &mut self,
        ctx: &Context,
        snapshot: &Snapshot,
        question: &mut SaveQuestion,
    ) -> bool {
        match question {
            SaveQuestion::Where(prompt) => {
                self.on_file_chosen(prompt.show(ctx), |app, path| app.save_to(snapshot, path))
            }
            SaveQuestion::Failed(cause) => ask(ctx, "The file was not saved", WIDTH, |ui| {
                show_message(ui, cause);
                text::note(ui, "Your work is still open.");
                let choice = choice_buttons(ui, &["Save somewhere else…"]);
                if choice == Some(0) {
                    self.ask_where_to_save(snapshot.clone());
                }
                choice.is_some()
            }),
            SaveQuestion::ChangedOnDisk(path) => {
                ask(ctx, "The file has changed on disk", WIDTH, |ui| {
                    let name = path.display();
                    let message = format!(
                        "Something else has changed {name} since it was opened or saved here."
                    );
                    show_message(ui, &message);
                    let choice = choice_buttons(ui, &["Save somewhere else…", "Overwrite it"]);
                    match choice {
                        Some(0) => self.ask_where_to_save(snapshot.clone()),
                        Some(1) => self.save_to(snapshot, path.clone()),
                        _ => {}
                    }
                    choice.is_some()
                })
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
