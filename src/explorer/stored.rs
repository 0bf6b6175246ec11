//! What a file keeps of a tab, and how that is checked.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Activity, Edit};

/// This is a tab's saved state. Undo, saving and "unsaved work" all follow from [`Stored::setup`]
/// changing, so a tab never records an edit itself.
pub trait Stored: Activity + Clone + 'static {
    /// This holds the setup and moves, unchecked. It is cloned and compared every frame, so keep
    /// bulk in an `Arc` of an `Eq` type. Use `#[serde(deny_unknown_fields)]`, and defaults for
    /// optional fields.
    type Setup: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// This is the `Setup` enum that `tabs!` makes for this tab's game.
    type Game;

    /// The tab shows this before anyone has touched it.
    fn opening() -> Self::Setup;

    /// Checks limits and replays every move. Anything slow is a query, asked only when shown.
    fn open(setup: Self::Setup) -> Result<Self, Invalid>;

    /// Keeps what is not saved but should outlast an edit or an undo, such as the tool in hand.
    fn carry_over(&mut self, _before: &Self) {}

    fn setup(&self) -> Self::Setup;

    /// Says whether the marks show when a file does not list what to hide.
    fn opens_with_marks(_setup: &Self::Setup) -> bool {
        true
    }

    /// Returns a large part of a setup that edits leave shared, so that undo counts it only once.
    fn bulk(_setup: &Self::Setup) -> Option<&[u8]> {
        None
    }

    /// Applies an edit if the result is sound, so that whatever is saved will load.
    fn change(&mut self, edit: impl FnOnce(&mut Self::Setup)) -> Result<(), Invalid> {
        let mut setup = self.setup();
        edit(&mut setup);
        let before = std::mem::replace(self, Self::open(setup)?);
        self.carry_over(&before);
        Ok(())
    }

    /// Takes the setup that a panel's controls have left, and says whether that changed anything.
    fn adopt(&mut self, setup: Self::Setup, edit: &mut Edit) -> bool {
        setup != self.setup() && edit.report(self.change(|old| *old = setup))
    }

    /// Takes a pending request to open something in another tab of the game.
    fn handover(&mut self) -> Option<Self::Game> {
        None
    }

    /// Lists the foreign file formats that open in this tab.
    fn importers() -> Vec<Importer<Self::Setup>> {
        Vec::new()
    }
}

pub struct Imported<S> {
    pub setup: S,
    /// These say what was changed or dropped on the way in.
    pub notes: Vec<String>,
}

type Reader<S> = dyn Fn(&str) -> Result<Imported<S>, Invalid>;

pub struct Importer<S> {
    /// These are in lower case.
    pub extensions: &'static [&'static str],
    pub read: Box<Reader<S>>,
}

impl<S: 'static> Importer<S> {
    pub fn map<T: 'static>(self, wrap: fn(S) -> T) -> Importer<T> {
        let read = move |text: &str| {
            let Imported { setup, notes } = (self.read)(text)?;
            Ok(Imported { setup: wrap(setup), notes })
        };
        Importer { extensions: self.extensions, read: Box::new(read) }
    }
}

/// This says why a setup was refused, and where in its file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Invalid {
    pub message: String,
    /// The path runs from the outside in.
    pub path: Vec<PathSegment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathSegment {
    Field(&'static str),
    /// This counts from 0 in the list that the segment before it names.
    Item(usize),
}

impl Invalid {
    /// Says that the fault lies inside this field.
    pub fn within(mut self, field: &'static str) -> Self {
        self.path.insert(0, PathSegment::Field(field));
        self
    }

    pub fn new(cause: impl Display) -> Self {
        Self { message: cause.to_string(), path: Vec::new() }
    }

    /// The fault is in the field of this name.
    pub fn at(field: &'static str, cause: impl Display) -> Self {
        Self { path: vec![PathSegment::Field(field)], ..Self::new(cause) }
    }

    /// The fault is in one entry of the list of this name.
    pub fn item(field: &'static str, index: usize, cause: impl Display) -> Self {
        Self { path: vec![PathSegment::Field(field), PathSegment::Item(index)], ..Self::new(cause) }
    }
}
