//! Keeps unsaved work on disk, so that it can be offered back after a crash.
//!
//! Each running window holds the lock of a folder of its own. A folder whose lock is free was left
//! by a window that died.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::document::{Document, Fingerprint};
use crate::engine::work::Work;
use crate::files;
use crate::store::{self, Task};

const WORK: &str = "work.ron";
const SECONDS_BETWEEN_WRITES: f64 = 1.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct UnsavedDocument<D> {
    pub name: String,
    pub path: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    pub document: D,
}

struct Folder {
    path: PathBuf,
    lock: File,
}

impl Folder {
    fn claim(path: PathBuf) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).read(true).open(path.join("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, lock })
    }

    fn remove(self) {
        // The work goes while the lock is held, so that no other window offers it meanwhile.
        // What cannot be removed is offered again, which loses nothing.
        let _ = fs::remove_file(self.path.join(WORK));
        drop(self.lock);
        let _ = fs::remove_dir_all(self.path);
    }
}

/// An orphan is the unsaved work of one window that died. Each document is the text of its file.
pub struct Orphan {
    folder: Folder,
    pub work: Vec<UnsavedDocument<String>>,
    pub age: std::time::Duration,
}

impl Orphan {
    fn adopt(path: PathBuf) -> Option<Self> {
        let file = path.join(WORK);
        // A window that is just starting has no work yet, and may not have taken its lock.
        let metadata = fs::metadata(&file).or_else(|_| fs::metadata(&path)).ok()?;
        let age = metadata.modified().ok()?.elapsed().unwrap_or_default();
        if !file.exists() {
            if let Ok(folder) = Folder::claim(path)
                && age.as_secs() > 60
            {
                folder.remove();
            }
            return None;
        }
        let folder = Folder::claim(path).ok()?;
        let work: Vec<_> = ron::from_str(&fs::read_to_string(file).ok()?).ok()?;
        if work.is_empty() {
            folder.remove();
            return None;
        }
        Some(Self { folder, work, age })
    }

    pub fn discard(self) {
        self.folder.remove();
    }
}

#[derive(Default)]
pub struct Recovery {
    root: PathBuf,
    own: Option<Folder>,
    pub orphans: Vec<Orphan>,
    /// These stay on disk until this window has written their work as its own.
    restored: Vec<Orphan>,
    stale: bool,
    last_write: f64,
    writing: Option<Task<Result<(), files::FileError>>>,
    has_complained: bool,
}

impl Recovery {
    pub fn new(root: &Path) -> Self {
        let folders = fs::read_dir(root).into_iter().flatten().flatten();
        let mut orphans: Vec<_> = folders.filter_map(|entry| Orphan::adopt(entry.path())).collect();
        orphans.sort_by_key(|orphan| orphan.age);
        Self { root: root.to_owned(), orphans, last_write: f64::NEG_INFINITY, ..Self::default() }
    }

    /// Says that the unsaved work has changed.
    pub fn touch(&mut self) {
        self.stale = true;
    }

    pub fn mark_restored(&mut self, orphan: Orphan) {
        self.restored.push(orphan);
        self.touch();
    }

    pub fn is_busy(&self) -> bool {
        self.stale || self.writing.is_some()
    }

    /// Writes the unsaved work if that is due. The first failure is returned, to be reported.
    pub fn keep(
        &mut self,
        ctx: &egui::Context,
        unsaved: impl FnOnce() -> Vec<UnsavedDocument<Document>>,
    ) -> Option<String> {
        let mut failure = None;
        match Task::collect(&mut self.writing) {
            Some(Ok(Ok(()))) if !self.stale => self.restored.drain(..).for_each(Orphan::discard),
            Some(Ok(Err(error))) => failure = Some(error.to_string()),
            _ => {}
        }
        let now = ctx.input(|input| input.time);
        if self.stale && self.writing.is_none() && now - self.last_write >= SECONDS_BETWEEN_WRITES {
            (self.stale, self.last_write) = (false, now);
            if let Err(error) = self.write(unsaved()) {
                failure.get_or_insert(format!("cannot write in {}: {error}", self.root.display()));
            }
        }
        if self.is_busy() {
            ctx.request_repaint_after_secs(0.2);
        }
        failure.filter(|_| !std::mem::replace(&mut self.has_complained, true))
    }

    fn write(&mut self, work: Vec<UnsavedDocument<Document>>) -> io::Result<()> {
        let folder = match &self.own {
            Some(folder) => folder,
            None if work.is_empty() => return Ok(()),
            None => {
                let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
                let path = self.root.join(format!("{started}-{}", std::process::id()));
                fs::create_dir_all(&path)?;
                self.own.insert(Folder::claim(path)?)
            }
        };
        let file = folder.path.join(WORK);
        self.writing = Some(Task::start(move |_| {
            let as_text = |kept: &UnsavedDocument<Document>| UnsavedDocument {
                name: kept.name.clone(),
                path: kept.path.clone().filter(|path| path.to_str().is_some()),
                fingerprint: kept.fingerprint,
                document: kept.document.text(),
            };
            let text = ron::to_string(&work.iter().map(as_text).collect::<Vec<_>>());
            files::write(&file, |file| file.write_all(text.map_err(io::Error::other)?.as_bytes()))
        }));
        Ok(())
    }

    /// Call this on a deliberate exit, when everything has been saved or given up.
    pub fn close(&mut self) {
        store::wait(&Work::default(), || Task::collect(&mut self.writing));
        self.restored.drain(..).for_each(Orphan::discard);
        self.own.take().into_iter().for_each(Folder::remove);
        self.stale = false;
    }
}
