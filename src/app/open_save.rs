//! Opening and saving, off the UI thread.

use std::cell::LazyCell;
use std::path::PathBuf;

use super::dialogs::SaveQuestion;
use super::documents::DocumentId;
use super::history::{FileLink, Snapshot};
use super::{App, Page};
use crate::document::{self, Document, Fingerprint, Loaded};
use crate::files;
use crate::store::{Failed, Task, with_cause};
use crate::ui::file_prompt::FilePrompt;

/// An action is called each frame once its turn has come, until it returns true.
pub type FileAction = Box<dyn FnMut(&mut App) -> bool>;

fn file_action<T: Send + Sync + 'static>(
    act: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(&mut App, Result<T, Failed>) + 'static,
) -> FileAction {
    let (task, mut then) = (LazyCell::new(|| Task::start(|_| act())), Some(then));
    Box::new(move |app| {
        let Some(result) = task.take() else { return false };
        then.take().map(|then| then(app, result)).is_some()
    })
}

/// With `expected`, a file that no longer matches it is left alone.
fn saving(snapshot: Snapshot, path: PathBuf, expected: Option<Fingerprint>) -> FileAction {
    let (target, content) = (path.clone(), snapshot.document.clone());
    let write = move || {
        let changed = expected.is_some_and(|expected| expected.differs_from(&target));
        (!changed).then(|| content.save(&target)).transpose()
    };
    file_action(write, move |app, written| match with_cause(written) {
        Ok(None) => app.ask_about_saving(snapshot, SaveQuestion::ChangedOnDisk(path)),
        Ok(fingerprint) => {
            app.settings.remember(&path);
            app.notices.post(format!("Saved {}.", path.display()));
            *snapshot.link.borrow_mut() =
                FileLink { path: Some(path), fingerprint, clean: Some(snapshot.document) };
            app.recovery.touch();
        }
        Err(cause) => app.ask_about_saving(snapshot, SaveQuestion::Failed(cause)),
    })
}

impl App {
    /// Opens a scenario, talk, PDF or pattern. The open work is untouched unless all of it is sound.
    pub fn open_file(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        let source = path.clone();
        let load = move || document::load(&source);
        self.queue_file_action(load, |app, loaded| match with_cause(loaded) {
            Ok(loaded) => app.loaded(path, loaded),
            Err(cause) => app.report("The file could not be opened", cause),
        });
    }

    /// Opens something that has no file.
    pub fn open_fresh(&mut self, document: Document) {
        let link = FileLink::fresh(&document);
        self.open(Snapshot::new(document, link));
    }

    pub(super) fn open(&mut self, snapshot: Snapshot) {
        let open = self.documents.history(self.documents.id_for(&snapshot.document)).current();
        let replaces_work = open.is_unsaved() && !open.is_same_document(&snapshot);
        match self.documents.open(snapshot) {
            Ok(id) => {
                self.navigation.page = Page::Document(id);
                if id == DocumentId::Talk {
                    self.editor.turn_to_another_talk();
                    self.slideshow.forget_bookmark();
                    self.deck_watchers = Default::default();
                }
                self.after_replacing();
                if replaces_work {
                    self.notices.post("Undo brings back the unsaved work that was here.");
                }
            }
            Err(invalid) => self.report("It could not be opened", invalid),
        }
    }

    /// Saves the work as it is now. Its file is looked up when its turn comes, since a save that is
    /// still under way may change both the path and the fingerprint.
    pub(super) fn save(&mut self, id: DocumentId) {
        let snapshot = self.documents.snapshot(id);
        self.file_actions.push_back(Box::new(move |app| {
            let FileLink { path, fingerprint, .. } = snapshot.link.borrow().clone();
            match path {
                Some(path) => {
                    app.file_actions.push_front(saving(snapshot.clone(), path, fingerprint))
                }
                None => app.ask_where_to_save(snapshot.clone()),
            }
            true
        }));
    }

    pub(super) fn save_as(&mut self, id: DocumentId) {
        self.ask_where_to_save(self.documents.snapshot(id));
    }

    pub(super) fn ask_where_to_save(&mut self, snapshot: Snapshot) {
        let path = snapshot.link.borrow().path.clone();
        // A talk that is saved beside its PDF goes on following it.
        let beside_pdf = match &snapshot.document {
            Document::Talk(talk) => {
                talk.preamble.decks.iter().find_map(|deck| deck.source.as_ref())
            }
            Document::Scenario(_) => None,
        };
        let suggestion = (path.or(beside_pdf.map(|pdf| pdf.with_extension(document::EXTENSION))))
            .unwrap_or_else(|| files::name_for(&self.documents.name(&snapshot)).into());
        let prompt = FilePrompt::save("Save as", &suggestion, document::EXTENSION);
        self.ask_about_saving(snapshot, SaveQuestion::Where(prompt));
    }

    /// Saves over whatever is at `path`.
    pub(super) fn save_to(&mut self, snapshot: &Snapshot, path: PathBuf) {
        self.file_actions.push_back(saving(self.documents.refreshed(snapshot), path, None));
    }

    /// Runs `act` off the UI thread once all earlier actions are done, and gives `then` its result.
    pub(super) fn queue_file_action<T: Send + Sync + 'static>(
        &mut self,
        act: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, Result<T, Failed>) + 'static,
    ) {
        self.file_actions.push_back(file_action(act, then));
    }

    pub(super) fn run_file_actions(&mut self, ctx: &egui::Context) {
        while let Some(mut action) = self.file_actions.pop_front() {
            if !action(self) {
                self.file_actions.push_front(action);
                return ctx.set_cursor_icon(egui::CursorIcon::Progress);
            }
            ctx.request_repaint();
        }
    }

    fn loaded(&mut self, path: PathBuf, Loaded { document, fingerprint, notes }: Loaded) {
        self.settings.remember(&path);
        let link =
            FileLink { path: fingerprint.map(|_| path), fingerprint, ..FileLink::fresh(&document) };
        let is_puzzle_set = matches!(&document, Document::Talk(talk) if talk.is_puzzle_set());
        self.open(Snapshot::new(document, link));
        // The editor would show a student the answers.
        if is_puzzle_set && self.slideshow.presentation.is_none() {
            self.play_puzzles(self.documents.talk.clone());
        }
        if !notes.is_empty() {
            self.notices.post(notes.join("\n"));
        }
    }
}
