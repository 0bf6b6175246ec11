//! Scenario and talk files: loading, checking and saving.
//!
//! `format` turns text into a document and back. When it cannot, `locate` finds the line to blame,
//! `explain` words the cause, and `foreign` names a file of another kind altogether.
//! `talk` and `slide` say what a talk holds, `deck` makes one of a PDF, and `gallery` holds the
//! built-in examples.

mod board;
pub mod deck;
mod explain;
mod foreign;
mod format;
pub mod gallery;
mod locate;
mod migrate;
mod overlays;
mod puzzle;
mod slide;
mod talk;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub use board::{Board, Pace};
pub use format::Fault;
#[cfg(feature = "internal")]
pub use format::VERSION;
pub use overlays::{MAX_BOARDS_ON_A_SLIDE, Overlays, PlacedBoard};
pub use puzzle::{MAX_SCORE, Puzzle};
pub use slide::{Exhibit, Layout, Reveal, Slide};
pub use talk::{Aspect, Deck, MAX_SLIDES, Preamble, Talk};

use crate::explorer::tab_set::TabSet;
use crate::explorer::{Imported, Invalid};
use crate::files::{self, FileError};
use crate::games::{Explorer, Game, Scenario};
use crate::pdf;

pub const EXTENSION: &str = "ron";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, PartialEq)]
pub enum Document {
    Scenario(Scenario),
    Talk(Talk),
}

/// A fingerprint tells whether a file's text has changed since it was read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self(hasher.finish())
    }

    /// A file that has gone has not changed: saving there loses nothing.
    pub fn differs_from(self, path: &Path) -> bool {
        path.is_file() && files::read_text(path).ok().is_none_or(|text| Self::of(&text) != self)
    }
}

/// This says what to make of a step past the end of its timeline. Finding that end may take long.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LateStep {
    /// The last step is shown instead.
    Allowed,
    Refused,
}

#[derive(Clone)]
pub struct Loaded {
    pub document: Document,
    /// A foreign format has no fingerprint, since Save must not overwrite it.
    pub fingerprint: Option<Fingerprint>,
    /// These say what an import changed or dropped.
    pub notes: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {fault}", path.display())]
    Content { path: PathBuf, fault: Fault },
    #[error("{}: this is {kind}; only scenarios, talks, PDFs and patterns can be opened", path.display())]
    OtherKind { path: PathBuf, kind: &'static str },
}

/// Lists the extensions of everything that [`load`] reads.
pub fn extensions() -> Vec<&'static str> {
    let foreign = Game::readers().into_iter().flat_map(|reader| reader.extensions.iter().copied());
    [EXTENSION, pdf::EXTENSION].into_iter().chain(foreign).chain([files::GZIP_EXTENSION]).collect()
}

/// Reads a scenario, a talk, a PDF or a pattern in a game's own format, and replays all its moves.
pub fn load(path: &Path) -> Result<Loaded, LoadError> {
    read(path, LateStep::Allowed)
}

/// Does what [`load`] does, and also computes timelines so as to refuse a step past the end of one.
pub fn verify(path: &Path) -> Result<Loaded, LoadError> {
    read(path, LateStep::Refused)
}

fn read(path: &Path, late_step: LateStep) -> Result<Loaded, LoadError> {
    if files::extension(path) == pdf::EXTENSION {
        let mut fresh = deck::FreshDeck::read(path)?;
        let notes = std::mem::take(&mut fresh.warnings);
        return Ok(Loaded {
            document: Document::Talk(fresh.into_talk()),
            fingerprint: None,
            notes,
        });
    }
    let name = files::unpacked_name(path);
    let extension = files::extension(name);
    let readers = Game::readers();
    let Some(reader) = readers.iter().find(|it| it.extensions.contains(&extension.as_str())) else {
        let bytes = files::read_bytes(path, files::MAX_BYTES)?;
        let read = || {
            let text = files::decode(path, &bytes)?;
            let mut document = Document::read(&text, Vec::new(), late_step)
                .map_err(|fault| LoadError::Content { path: path.to_owned(), fault })?;
            if let Document::Talk(talk) = &mut document {
                talk.find_sources_from(path);
            }
            Ok(Loaded { document, fingerprint: Some(Fingerprint::of(&text)), notes: Vec::new() })
        };
        return read().map_err(|error: LoadError| error.unless_other_kind(path, &bytes));
    };
    let Imported { setup, notes } = import(path, &reader.read)?;
    let title = crate::typeset::literal(&name.file_stem().unwrap_or_default().to_string_lossy());
    let document = Document::Scenario(Scenario { title, ..Scenario::untitled(setup) });
    Ok(Loaded { document, fingerprint: None, notes })
}

/// Hands a file in a game's foreign format to `read`. Only its comments can hold anything but
/// ASCII, and they are not kept, so their encoding does not matter.
pub fn import<T, E: ToString>(
    path: &Path,
    read: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, LoadError> {
    let bytes = files::read_unpacked(path)?;
    read(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|cause| {
        let fault = Fault::anywhere(cause.to_string());
        LoadError::Content { path: path.to_owned(), fault }.unless_other_kind(path, &bytes)
    })
}

impl LoadError {
    fn unless_other_kind(self, path: &Path, bytes: &[u8]) -> Self {
        foreign::kind(bytes).map_or(self, |kind| Self::OtherKind { path: path.to_owned(), kind })
    }
}

impl Document {
    /// Reads a file's text and replays all its moves.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        Self::parse_with(text, Vec::new())
    }

    /// Reads a talk whose `decks` were kept apart from its text.
    pub fn parse_with(text: &str, decks: Vec<Deck>) -> Result<Self, Fault> {
        Self::read(text, decks, LateStep::Allowed)
    }

    fn read(text: &str, decks: Vec<Deck>, late_step: LateStep) -> Result<Self, Fault> {
        let mut document = format::read(text)?;
        if let Self::Talk(talk) = &mut document {
            talk.preamble.decks.extend(decks);
        }
        document.check(late_step).map_err(|invalid| Fault {
            line: locate::line(text, &invalid.path),
            cause: invalid.message,
        })?;
        Ok(document)
    }

    fn check(&self, late_step: LateStep) -> Result<(), Invalid> {
        match self {
            Self::Scenario(scenario) => Explorer::open(scenario.clone())?
                .check_step("step", scenario.step.filter(|_| late_step == LateStep::Refused)),
            Self::Talk(talk) => talk.check(late_step),
        }
    }

    pub fn text(&self) -> String {
        format::write(self)
    }

    pub fn save(&self, path: &Path) -> Result<Fingerprint, FileError> {
        let text = match self {
            Self::Talk(talk) => {
                Self::Talk(talk.excerpt(&talk.slides).with_sources_from(path)).text()
            }
            Self::Scenario(_) => self.text(),
        };
        files::write(path, |file| {
            if text.len() > files::MAX_BYTES {
                let limit = files::MAX_BYTES / 1_000_000;
                return Err(std::io::Error::other(format!(
                    "it would be past the limit of {limit} MB, and could not be opened"
                )));
            }
            file.write_all(text.as_bytes())
        })?;
        // The fingerprint is of the text as it will be read back.
        Ok(Fingerprint::of(&text.replace("\r\n", "\n")))
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Scenario(scenario) => &scenario.title,
            Self::Talk(talk) => &talk.title,
        }
    }
}
