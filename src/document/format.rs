//! Reads and writes a document as RON text.

use std::fmt;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::explain::explain;
use super::locate::{self, Hazard, MAX_LIST_LENGTH, MAX_NESTING};
use super::{Aspect, Deck, Document, MAX_SLIDES, Preamble, Slide, Talk, is_default, migrate};
use crate::figure::{Switches, View, grouped};
use crate::games::{Scenario, Setup};

/// This release writes this version of the format, and reads none newer.
pub const VERSION: u32 = 2;
pub const RAW_STRINGS: &str = "write each backslash twice, or use a raw string, r\"…\"";

/// A fault is what is wrong with a file's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    pub line: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub(super) fn anywhere(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        // A cause may quote a whole line of the file, so it is cut short.
        write!(f, "{:.500}", self.cause)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum File {
    Scenario {
        version: u32,
        #[serde(default)]
        title: String,
        #[serde(default)]
        caption: String,
        game: Setup,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        step: Option<usize>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        view: Option<View>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hide: Option<Switches>,
    },
    Talk {
        version: u32,
        #[serde(default)]
        title: String,
        #[serde(default, skip_serializing_if = "is_default")]
        aspect: Aspect,
        #[serde(default, skip_serializing_if = "is_default")]
        macros: String,
        #[serde(default)]
        slides: Vec<Slide>,
        #[serde(default, skip_serializing_if = "is_default")]
        decks: Vec<Deck>,
    },
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

pub fn read(text: &str) -> Result<Document, Fault> {
    let outline = locate::outline(text);
    // The version comes first, because a newer file may hold anything.
    if let Some(version) = outline.version.filter(|&version| version > VERSION.into()) {
        return Err(Fault::anywhere(format!(
            "it was saved by a newer Monovariant, in format version {version}; this one reads up to version {VERSION}"
        )));
    }
    if let Some((offset, hazard)) = outline.hazard {
        let cause = match hazard {
            Hazard::TooDeep => format!("brackets are nested past the limit of {MAX_NESTING}"),
            Hazard::TooManySlides => format!("the talk is past the limit of {MAX_SLIDES} slides"),
            Hazard::TooLong => {
                format!("a list is past the limit of {} entries", grouped(MAX_LIST_LENGTH))
            }
            Hazard::EscapedCommand => {
                format!("a TeX command would be read as a tab or a line break: {RAW_STRINGS}")
            }
        };
        return Err(Fault { line: Some(locate::line_at(text, offset)), cause });
    }
    let file = options().from_str(text).map_err(|error| explain(&error, text, outline.unclosed))?;
    match file {
        File::Scenario { version: 0, .. } | File::Talk { version: 0, .. } => {
            Err(Fault::anywhere("format versions start at 1"))
        }
        File::Scenario { title, caption, game, step, view, hide, .. } => {
            Ok(Document::Scenario(Scenario { title, caption, game, step, view, hide }))
        }
        File::Talk { version, title, aspect, macros, slides, decks } => {
            let mut talk = Talk { title, preamble: Preamble { aspect, macros, decks }, slides };
            if version == 1 {
                migrate::from_version_1(&mut talk);
            }
            Ok(Document::Talk(talk))
        }
    }
}

pub fn write(document: &Document) -> String {
    // Below these depths, which are those of a list of moves, each entry keeps to one line.
    let (file, depth) = match document.clone() {
        Document::Scenario(Scenario { title, caption, game, step, view, hide }) => {
            (File::Scenario { version: VERSION, title, caption, game, step, view, hide }, 3)
        }
        Document::Talk(Talk { title, preamble: Preamble { aspect, macros, decks }, slides }) => {
            (File::Talk { version: VERSION, title, aspect, macros, slides, decks }, 6)
        }
    };
    let layout = PrettyConfig::new().depth_limit(depth).new_line("\n").escape_strings(false);
    let text = options().to_string_pretty(&file, layout).expect("stored types are plain data");
    text + "\n"
}
