//! Opening and saving, off the UI thread.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::desks::Desk;
use super::dialogs::Dialog;
use super::history::{Filing, State};
use super::{App, Page};
use crate::document::{self, Document, Fingerprint, LoadError, Loaded};
use crate::files::{self, FileError};
use crate::jobs::{Job, Status};
use crate::ui::file_prompt::FilePrompt;

pub enum FileAction {
    Load {
        path: PathBuf,
        job: Job<Result<Loaded, LoadError>>,
    },
    Save {
        desk: Desk,
        path: PathBuf,
        document: Box<Document>,
        filing: Rc<RefCell<Filing>>,
        job: Job<Result<Saved, FileError>>,
    },
}

pub enum Saved {
    Written(Fingerprint),
    /// Someone else changed the file, so nothing was written.
    HeldBack,
}

impl FileAction {
    fn status(&self) -> Status {
        match self {
            Self::Load { job, .. } => job.status(),
            Self::Save { job, .. } => job.status(),
        }
    }
}

impl App {
    /// Opens a scenario, talk or pattern. The open work is untouched unless all of it is sound.
    pub fn open_file(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let source = path.clone();
        self.file_actions.push_back(FileAction::Load {
            path,
            job: Job::new("Opening", move |_, _| Ok(document::load(&source))),
        });
    }

    /// Opens something that has no file.
    pub fn open_fresh(&mut self, document: Document) {
        let filing = Filing::fresh(&document);
        self.open(State::new(document, filing));
    }

    pub(super) fn open(&mut self, state: State) {
        let open = self.desks.history(self.desks.desk_for(&state.document)).current();
        let replaces_work = open.is_unsaved() && !open.is_filed_with(&state);
        match self.desks.open(state) {
            Ok(desk) => {
                self.page = Page::Desk(desk);
                if desk == Desk::Talk {
                    self.editor.select(0);
                    self.bookmark = None;
                }
                self.replaced();
                if replaces_work {
                    self.notices.post("Undo brings back the unsaved work that was here.");
                }
            }
            Err(invalid) => self.dialog = Some(Dialog::problem("It could not be opened", invalid)),
        }
    }

    pub(super) fn save(&mut self, desk: Desk) {
        let Filing { path, fingerprint, .. } =
            self.desks.history(desk).current().filing.borrow().clone();
        match path {
            Some(path) => self.save_to(desk, path, fingerprint),
            None => self.save_as(desk),
        }
    }

    pub(super) fn save_as(&mut self, desk: Desk) {
        let path = self.desks.history(desk).current().filing.borrow().path.clone();
        let suggestion = path.unwrap_or_else(|| {
            files::name_for(&self.desks.name(self.desks.history(desk).current())).into()
        });
        self.dialog = Some(Dialog::SaveAs(
            desk,
            FilePrompt::save("Save as", &suggestion, document::EXTENSION),
        ));
    }

    /// With `expected`, a file that no longer matches it is left alone.
    pub(super) fn save_to(&mut self, desk: Desk, path: PathBuf, expected: Option<Fingerprint>) {
        let document = self.desks.document(desk);
        let (target, content) = (path.clone(), document.clone());
        let job = Job::new("Saving", move |_, _| {
            let changed = expected.is_some_and(|expected| expected.differs_from(&target));
            Ok(if changed {
                Ok(Saved::HeldBack)
            } else {
                content.save(&target).map(Saved::Written)
            })
        });
        let filing = self.desks.history(desk).current().filing.clone();
        self.file_actions.push_back(FileAction::Save {
            desk,
            path,
            document: document.into(),
            filing,
            job,
        });
    }

    /// Errands run one at a time, in the order they were asked for.
    pub(super) fn run_file_actions(&mut self, ctx: &egui::Context) {
        while let Some(action) =
            self.file_actions.pop_front_if(|action| action.status() != Status::Running)
        {
            ctx.request_repaint();
            match action {
                FileAction::Load { path, job } => match job.finished().as_deref() {
                    Some(Ok(loaded)) => self.loaded(path, loaded.clone()),
                    Some(Err(error)) => {
                        self.dialog = Some(Dialog::problem("The file could not be opened", error))
                    }
                    None => {
                        self.dialog = Some(Dialog::problem(
                            "The file could not be opened",
                            "reading it failed unexpectedly",
                        ))
                    }
                },
                FileAction::Save { desk, path, document, filing, job } => {
                    match job.finished().as_deref() {
                        Some(&Ok(Saved::Written(fingerprint))) => {
                            self.settings.remember(&path);
                            self.notices.post(format!("Saved {}.", path.display()));
                            *filing.borrow_mut() = Filing {
                                path: Some(path),
                                fingerprint: Some(fingerprint),
                                clean: Some(*document),
                            };
                            self.recovery.touch();
                        }
                        Some(Ok(Saved::HeldBack)) => {
                            self.dialog = Some(Dialog::ChangedOnDisk(desk, path))
                        }
                        Some(Err(error)) => {
                            self.dialog = Some(Dialog::NotSaved(desk, error.to_string()))
                        }
                        None => {
                            self.dialog = Some(Dialog::NotSaved(
                                desk,
                                "writing it failed unexpectedly".to_owned(),
                            ))
                        }
                    }
                }
            }
        }
        if !self.file_actions.is_empty() {
            ctx.set_cursor_icon(egui::CursorIcon::Progress);
            ctx.request_repaint_after_secs(0.02);
        }
    }

    fn loaded(&mut self, path: PathBuf, Loaded { document, fingerprint, notes }: Loaded) {
        self.settings.remember(&path);
        let filing =
            Filing { path: fingerprint.map(|_| path), fingerprint, ..Filing::fresh(&document) };
        self.open(State::new(document, filing));
        if !notes.is_empty() {
            self.notices.post(notes.join("\n"));
        }
    }
}
