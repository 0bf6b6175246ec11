//! A history holds an open document's undo stack, the file that each snapshot belongs to, and
//! unsaved work that a load has pushed aside.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use crate::document::{Document, Fingerprint};
use crate::explorer::Undo;

const MAX_SET_ASIDE: usize = 10;

/// Every snapshot since a load shares one, so undoing the load also changes where Save writes.
#[derive(Clone, Default)]
pub struct Filing {
    pub path: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    /// This much can be had again without saving. Recovered work has none.
    pub clean: Option<Document>,
}

impl Filing {
    /// Something built in or imported has no file, but nothing is lost by closing it.
    pub fn fresh(document: &Document) -> Self {
        Self { clean: Some(document.clone()), ..Self::default() }
    }
}

#[derive(Clone)]
pub struct State {
    pub document: Document,
    pub filing: Rc<RefCell<Filing>>,
}

impl State {
    pub fn new(document: Document, filing: Filing) -> Self {
        Self { document, filing: Rc::new(filing.into()) }
    }

    pub fn is_unsaved(&self) -> bool {
        self.filing.borrow().clean.as_ref().is_none_or(|clean| !same_work(clean, &self.document))
    }

    pub fn is_filed_with(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.filing, &other.filing)
    }
}

pub struct History {
    undo: Undo<State>,
    /// The oldest comes first. Opening something never asks, so this is what keeps it from losing
    /// work.
    set_aside: Vec<State>,
}

fn same_work(a: &Document, b: &Document) -> bool {
    match (a, b) {
        (Document::Scenario(a), Document::Scenario(b)) => a.same_work(b),
        _ => a == b,
    }
}

impl History {
    pub fn new(document: Document) -> Self {
        let filing = Filing::fresh(&document);
        Self { undo: Undo::new(State::new(document, filing)), set_aside: Vec::new() }
    }

    pub fn current(&self) -> &State {
        self.undo.current()
    }

    pub fn set_aside(&self) -> impl Iterator<Item = &State> {
        self.set_aside.iter().filter(|state| state.is_unsaved())
    }

    /// Lists what was set aside, then what is open.
    pub fn unsaved(&self) -> impl Iterator<Item = &State> {
        self.set_aside().chain(Some(self.current()).filter(|state| state.is_unsaved()))
    }

    pub fn discard(&mut self, unwanted: &State) {
        self.set_aside.retain(|state| !state.is_filed_with(unwanted));
    }

    /// Takes note of the document as it now is. Returns whether that was an edit.
    pub fn observe(&mut self, document: Document, bytes: usize, action: u64) -> bool {
        let edited = !same_work(&document, &self.current().document);
        if edited {
            let filing = self.current().filing.clone();
            self.undo.record(State { document, filing }, bytes, Some(action));
        } else {
            self.undo.current_mut().document = document;
        }
        edited
    }

    /// Returns the action of the newest edit, for a change that should be undone with it.
    pub fn last_action(&self) -> Option<u64> {
        self.undo.last_action()
    }

    fn travel(&mut self, go: impl FnOnce(&mut Undo<State>)) {
        let left = self.current().clone();
        go(&mut self.undo);
        self.set_aside.push(left);
        let arrived = self.undo.current();
        self.set_aside.retain(|state| state.is_unsaved() && !state.is_filed_with(arrived));
        self.set_aside.drain(..self.set_aside.len().saturating_sub(MAX_SET_ASIDE));
    }

    pub fn replace(&mut self, state: State, bytes: usize) {
        self.travel(|undo| undo.record(state, bytes, None));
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
