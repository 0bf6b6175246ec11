//! Reads the talk's PDFs again when they, their notes or their boards change on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use egui::Context;
use rustc_hash::FxHashMap;

use super::App;
use super::documents::DocumentId;
use crate::document::deck::Reload;
use crate::document::{Deck, LoadError};
use crate::store::{Task, with_cause};

/// Files are looked at this often, and must have stood still for as long before they are read.
const POLL: Duration = Duration::from_millis(300);

/// A stamp is a file's time and length, if it is there.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(file: &Path) -> Stamp {
    file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok()
}

enum Watcher {
    Reading,
    /// Nothing asks about the task, so the window sleeps while it waits.
    Waiting {
        files: Vec<PathBuf>,
        has_changed: Arc<AtomicBool>,
        _task: Task<()>,
    },
}

impl Watcher {
    fn waiting(ctx: &Context, known: Vec<(PathBuf, Stamp)>) -> Self {
        let (files, known): (Vec<PathBuf>, Vec<Stamp>) = known.into_iter().unzip();
        let has_changed = Arc::new(AtomicBool::new(false));
        let (ctx, watched, flag) = (ctx.clone(), files.clone(), has_changed.clone());
        let task = Task::start(move |work| {
            let mut last = known.clone();
            while work.check().is_ok() {
                std::thread::sleep(POLL);
                let now: Vec<Stamp> = watched.iter().map(|file| stamp(file)).collect();
                // A compiler may take the PDF away before it writes the new one.
                if now != known && now == last && now[0].is_some() {
                    flag.store(true, Ordering::Relaxed);
                    return ctx.request_repaint_of(egui::ViewportId::ROOT);
                }
                last = now;
            }
        });
        Self::Waiting { files, has_changed, _task: task }
    }
}

/// Each source of the open talk has a watcher.
#[derive(Default)]
pub struct DeckWatchers(FxHashMap<PathBuf, Watcher>);

/// This is what reading a deck again has found.
struct Reading {
    reload: Result<Reload, LoadError>,
    stamps: Vec<(PathBuf, Stamp)>,
}

impl Reading {
    /// The stamps of the `known` files are taken first, so that a change meanwhile is noticed next.
    fn of(deck: &Deck, source: &Path, known: &[PathBuf]) -> Self {
        let mut stamps: Vec<_> = known.iter().map(|file| (file.clone(), stamp(file))).collect();
        let reload = Reload::new(&deck.pdf, source);
        let files = reload.iter().flat_map(|reload| &reload.fresh.files);
        stamps.extend(
            files.filter(|file| !known.contains(file)).map(|file| (file.clone(), stamp(file))),
        );
        Self { reload, stamps }
    }

    fn is_newer_than(&self, file: &Path) -> bool {
        let time = |stamp: Stamp| stamp.map(|(time, _)| time);
        self.stamps.iter().any(|&(_, own)| time(own) > time(stamp(file)))
    }
}

impl App {
    /// Call this every frame.
    pub(super) fn watch_decks(&mut self) {
        let decks = self.documents.talk.preamble.decks.clone();
        self.deck_watchers
            .0
            .retain(|path, _| decks.iter().any(|it| it.source.as_ref() == Some(path)));
        for deck in decks {
            let Some(source) = deck.source.clone() else { continue };
            let (known, is_first_look) = match self.deck_watchers.0.get(&source) {
                None => (vec![source.clone()], true),
                Some(Watcher::Waiting { files, has_changed, .. })
                    if has_changed.load(Ordering::Relaxed) =>
                {
                    (files.clone(), false)
                }
                Some(_) => continue,
            };
            self.deck_watchers.0.insert(source.clone(), Watcher::Reading);
            let link = self.documents.history(DocumentId::Talk).current().link.clone();
            let saved_as = link.borrow().path.clone().filter(|_| is_first_look);
            let path = source.clone();
            let read = move || {
                let reading = Reading::of(&deck, &path, &known);
                // A PDF that is older than the saved talk is not a new version of its pages.
                let is_news = saved_as.is_none_or(|talk| reading.is_newer_than(&talk));
                (reading, is_news)
            };
            self.queue_file_action(read, move |app, outcome| {
                let is_wanted = matches!(app.deck_watchers.0.get(&source), Some(Watcher::Reading));
                let (Ok((Reading { reload, stamps }, is_news)), true) = (outcome, is_wanted) else {
                    return;
                };
                app.deck_watchers.0.insert(source, Watcher::waiting(&app.ctx, stamps));
                match reload {
                    Ok(reload) if is_news => app.apply_reload(&reload),
                    Err(cause) if !is_first_look => {
                        app.notices.post(format!("The pages stay as they were: {cause}."))
                    }
                    _ => {}
                }
            });
        }
    }

    /// Takes the pages of a deck from another file from now on.
    pub(super) fn replace_deck(&mut self, deck: usize, path: PathBuf) {
        let Some(Deck { pdf, .. }) = self.documents.talk.preamble.decks.get(deck).cloned() else {
            return;
        };
        self.queue_file_action(
            move || Reload::new(&pdf, &path),
            |app, read| match with_cause(read) {
                Ok(reload) => app.apply_reload(&reload),
                Err(cause) => app.report("The PDF could not be read", cause),
            },
        );
    }

    fn apply_reload(&mut self, reload: &Reload) {
        let before = self.documents.talk.clone();
        match reload.apply(&mut self.documents.talk) {
            Ok(_) if self.documents.talk == before => {}
            Ok(reloaded) => {
                self.editor.follow_reload(&before, &reloaded.moved);
                self.slideshow.follow_reload(&before, &self.documents.talk, &reloaded.moved);
                let action = self.action_counter.apart();
                self.observe(DocumentId::Talk, action);
                self.documents.forgive_reload(&before);
                self.notices
                    .post([&[reloaded.message][..], &reload.fresh.warnings].concat().join("\n"));
            }
            Err(cause) => self.notices.post(format!("The pages stay as they were: {cause}.")),
        }
    }
}
