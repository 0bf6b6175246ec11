//! An open document's undo stack, and the file that each state of it belongs to.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use crate::document::{Document, Fingerprint};
use crate::explorer::Undo;

/// Shared by every state since a load, so that undoing the load also changes where Save writes.
#[derive(Clone, Default)]
pub struct Filing {
    pub path: Option<PathBuf>,
    pub fingerprint: Option<Fingerprint>,
    /// What can be had again without saving. Recovered work has none.
    pub clean: Option<Document>,
}

impl Filing {
    /// For something built in or imported: it has no file, but nothing is lost by closing it.
    pub fn fresh(document: &Document) -> Self {
        Self { clean: Some(document.clone()), ..Self::default() }
    }
}

#[derive(Clone)]
struct State {
    document: Document,
    filing: Rc<RefCell<Filing>>,
}

pub struct History(Undo<State>);

fn same_work(a: &Document, b: &Document) -> bool {
    match (a, b) {
        (Document::Scenario(a), Document::Scenario(b)) => a.same_work(b),
        _ => a == b,
    }
}

impl History {
    pub fn new(document: Document) -> Self {
        let filing = Rc::new(Filing::fresh(&document).into());
        Self(Undo::new(State { document, filing }))
    }

    pub fn document(&self) -> &Document {
        &self.0.current().document
    }

    pub fn filing(&self) -> &Rc<RefCell<Filing>> {
        &self.0.current().filing
    }

    /// Takes note of the document as it now is. Returns whether that was an edit.
    pub fn observe(&mut self, document: Document, bytes: usize, action: u64) -> bool {
        let edited = !same_work(&document, self.document());
        if edited {
            self.0.record(State { document, filing: self.filing().clone() }, bytes, Some(action));
        } else {
            self.0.current_mut().document = document;
        }
        edited
    }

    /// The action of the newest edit, for a change that should be undone with it.
    pub fn last_action(&self) -> Option<u64> {
        self.0.last_action()
    }

    pub fn replace(&mut self, document: Document, bytes: usize, filing: Filing) {
        self.0.record(State { document, filing: Rc::new(filing.into()) }, bytes, None);
    }

    pub fn is_unsaved(&self) -> bool {
        self.filing().borrow().clean.as_ref().is_none_or(|clean| !same_work(clean, self.document()))
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }
}
