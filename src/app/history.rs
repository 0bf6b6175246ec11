//! A history holds an open document's undo stack, the file that each snapshot belongs to, and
//! unsaved work that a load has pushed aside.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::example_words::ExampleWords;
use crate::document::{Document, Fingerprint};
use crate::explorer::{Footprint, Undo};

/// This ties a document to its file. Every snapshot since a load shares one link, so undoing the
/// load also changes where Save writes.
#[derive(Clone, Default)]
pub struct FileLink {
    pub path: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    /// This much can be had again without saving. Recovered work has none.
    pub clean: Option<Document>,
}

impl FileLink {
    /// Something built in or imported has no file, but nothing is lost by closing it.
    pub fn fresh(document: &Document) -> Self {
        Self { clean: Some(document.clone()), ..Self::default() }
    }
}

#[derive(Clone)]
pub struct Snapshot {
    pub document: Document,
    pub link: Rc<RefCell<FileLink>>,
    pub example_words: ExampleWords,
}

impl Snapshot {
    pub fn new(document: Document, link: FileLink) -> Self {
        Self { example_words: ExampleWords::of(&document), document, link: Rc::new(link.into()) }
    }

    pub fn is_unsaved(&self) -> bool {
        self.link.borrow().clean.as_ref().is_none_or(|clean| !same_work(clean, &self.document))
    }

    pub fn is_same_document(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.link, &other.link)
    }
}

pub struct History {
    undo: Undo<Snapshot>,
    /// The oldest comes first. Opening something never asks, so this is what keeps it from losing
    /// work. Only saving or discarding takes anything off it.
    set_aside: Vec<Snapshot>,
}

fn same_work(a: &Document, b: &Document) -> bool {
    match (a, b) {
        (Document::Scenario(a), Document::Scenario(b)) => a.same_work(b),
        _ => a == b,
    }
}

impl History {
    pub fn new(document: Document) -> Self {
        let link = FileLink::fresh(&document);
        Self { undo: Undo::new(Snapshot::new(document, link)), set_aside: Vec::new() }
    }

    pub fn current(&self) -> &Snapshot {
        self.undo.current()
    }

    pub fn set_aside(&self) -> impl Iterator<Item = &Snapshot> {
        self.set_aside.iter().filter(|snapshot| snapshot.is_unsaved())
    }

    /// Lists what was set aside, then what is open.
    pub fn unsaved(&self) -> impl Iterator<Item = &Snapshot> {
        self.set_aside().chain(Some(self.current()).filter(|snapshot| snapshot.is_unsaved()))
    }

    pub fn discard(&mut self, unwanted: &Snapshot) {
        self.set_aside.retain(|snapshot| !snapshot.is_same_document(unwanted));
    }

    /// Takes note of the document as it now is. Returns whether that was an edit.
    pub fn observe(&mut self, now: Snapshot, footprint: Footprint, action: u64) -> bool {
        let edited = !same_work(&now.document, &self.current().document);
        if edited {
            self.undo.record(now, footprint, Some(action));
        } else {
            *self.undo.current_mut() = now;
        }
        edited
    }

    /// Returns the action of the newest edit, for a change that should be undone with it.
    pub fn last_action(&self) -> Option<u64> {
        self.undo.last_action()
    }

    fn travel(&mut self, go: impl FnOnce(&mut Undo<Snapshot>)) {
        let left = self.current().clone();
        go(&mut self.undo);
        self.set_aside.push(left);
        let arrived = self.undo.current();
        self.set_aside
            .retain(|snapshot| snapshot.is_unsaved() && !snapshot.is_same_document(arrived));
    }

    pub fn replace(&mut self, snapshot: Snapshot, footprint: Footprint) {
        self.travel(|undo| undo.record(snapshot, footprint, None));
    }

    pub fn can_undo(&self) -> bool {
        self.undo.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo.can_redo()
    }

    pub fn undo(&mut self) {
        self.travel(|undo| _ = undo.undo());
    }

    pub fn redo(&mut self) {
        self.travel(|undo| _ = undo.redo());
    }
}
