//! Reads and writes a document as RON text, and explains in plain words why a text was refused.

use std::fmt;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::locate::{self, Hazard, MAX_LIST_LENGTH, MAX_NESTING};
use super::{Document, MAX_SLIDES, Slide, Talk};
use crate::figure::{View, grouped};
use crate::games::{Scenario, Setup};

/// This release writes this version of the format, and reads none newer.
pub const VERSION: u32 = 1;
const RAW_STRINGS: &str = "write each backslash twice, or use a raw string, r\"…\"";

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
    },
    Talk {
        version: u32,
        #[serde(default)]
        title: String,
        #[serde(default)]
        slides: Vec<Slide>,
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
            Hazard::EscapeInFormula => {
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
        File::Scenario { title, caption, game, step, view, .. } => {
            Ok(Document::Scenario(Scenario { title, caption, game, step, view }))
        }
        File::Talk { title, slides, .. } => Ok(Document::Talk(Talk { title, slides })),
    }
}

fn explain(error: &ron::error::SpannedError, text: &str, unclosed: bool) -> Fault {
    use ron::Error;
    let (line, last_line) = (error.span.end.line, text.trim_end().lines().count());
    let found =
        text.lines().nth(line - 1).and_then(|text| text.chars().nth(error.span.end.col - 1));
    let cause = match &error.code {
        _ if last_line == 0 => return Fault::anywhere("the file is empty"),
        code if unclosed
            && (line >= last_line || matches!(code, Error::ExpectedStringEnd | Error::Eof)) =>
        {
            "the file ends too soon: it was cut short, or a bracket or quote is not closed"
                .to_owned()
        }
        Error::NoSuchStructField { expected, found, .. } => {
            format!("unknown field `{found}`; the fields here are {}", expected.join(", "))
        }
        Error::NoSuchEnumVariant { expected: ["Scenario", "Talk"], .. } => {
            "this is not a scenario or a talk, which start with `Scenario(` or `Talk(`".to_owned()
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("unknown name `{found}`; the choices here are {}", expected.join(", "))
        }
        Error::MissingStructField { field: "version", .. } => {
            return Fault::anywhere("the field `version` is missing; add `version: 1,`");
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::InvalidEscape(_) => format!("unknown escape: {RAW_STRINGS}"),
        Error::IntegerOutOfBounds => {
            "this number is negative or too large for its field".to_owned()
        }
        Error::ExpectedAttribute => "a comment starts with //, not #".to_owned(),
        // Word processors and chat programs swap these in.
        _ if let Some(odd) = found.filter(|letter| !letter.is_ascii()) => format!(
            "“{odd}” (U+{:04X}) cannot stand here; use plain quotes, spaces and minus signs",
            u32::from(odd)
        ),
        code => code.to_string(),
    };
    Fault { line: Some(line.min(last_line)), cause }
}

pub fn write(document: &Document) -> String {
    // Below these depths, which are those of a list of moves, each entry keeps to one line.
    let (file, depth) = match document.clone() {
        Document::Scenario(Scenario { title, caption, game, step, view }) => {
            (File::Scenario { version: VERSION, title, caption, game, step, view }, 3)
        }
        Document::Talk(Talk { title, slides }) => {
            (File::Talk { version: VERSION, title, slides }, 6)
        }
    };
    let layout = PrettyConfig::new().depth_limit(depth).new_line("\n").escape_strings(false);
    let text = options().to_string_pretty(&file, layout).expect("stored types are plain data");
    text + "\n"
}
