//! Keeps unsaved work on disk, so that it can be offered back after a crash.
//!
//! Each running window holds the lock of a folder of its own. A folder whose lock is free was left
//! by a window that died.

mod contents;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use contents::UnsavedDocument;

use crate::document::Document;
use crate::engine::work::Work;
use crate::files;
use crate::store::{self, Task};
use contents::WORK;

const SECONDS_BETWEEN_WRITES: f64 = 1.0;

#[derive(Clone, Copy)]
pub enum Timing {
    /// Writes are spaced out by the window's clock, which reads this many seconds.
    Paced(f64),
    /// No more edits are coming, and the clock stands still.
    AtOnce,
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
        let work = contents::list(&folder.path)?;
        if work.is_empty() {
            folder.remove();
            return None;
        }
        Some(Self { folder, work, age })
    }

    /// Returns the slow job of reading all its documents.
    pub fn reader(&self) -> impl FnOnce() -> Result<Vec<Document>, String> + use<> {
        let (folder, work) = (self.folder.path.clone(), self.work.clone());
        move || {
            let read = |kept: &UnsavedDocument<String>| {
                contents::read(&folder, kept).map_err(|cause| format!("“{}”: {cause}", kept.name))
            };
            work.iter().map(read).collect()
        }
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

    /// Writes the unsaved work if that is due. The first of a run of failures is returned, to be
    /// reported.
    pub fn keep(
        &mut self,
        timing: Timing,
        unsaved: impl FnOnce() -> Vec<UnsavedDocument<Document>>,
    ) -> Option<String> {
        let mut failure = None;
        match Task::collect(&mut self.writing) {
            Some(Ok(Ok(()))) => {
                self.has_complained = false;
                if !self.stale {
                    self.restored.drain(..).for_each(Orphan::discard);
                }
            }
            Some(Ok(Err(error))) => failure = Some(error.to_string()),
            Some(Err(failed)) => failure = Some(failed.to_string()),
            None => {}
        }
        let (now, rested) = match timing {
            Timing::Paced(now) => (now, now - self.last_write >= SECONDS_BETWEEN_WRITES),
            Timing::AtOnce => (self.last_write, true),
        };
        if self.stale && self.writing.is_none() && rested {
            (self.stale, self.last_write) = (false, now);
            if let Err(error) = self.write(unsaved()) {
                failure.get_or_insert(format!("cannot write in {}: {error}", self.root.display()));
            }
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
        let folder = folder.path.clone();
        self.writing = Some(Task::start(move |_| contents::write(&folder, work)));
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
