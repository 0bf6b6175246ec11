//! Reads the words of a slide: Markdown with TeX, and the LaTeX that people type by reflex.
//!
//! `latex` takes the formulas and commands out, and leaves a placeholder for each. The Markdown
//! parser reads what is left, and `builder` makes paragraphs of both together.

mod builder;
mod escape;
mod latex;
mod signs;

use itertools::Itertools;

pub use escape::{escaped, without_escapes};

use super::{Emphases, Macros};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    pub paragraphs: Vec<Paragraph>,
    problems: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paragraph {
    /// This is text with TeX, and has no other markup.
    pub text: String,
    pub emphases: Emphases,
    /// A press must come before each of these bytes is shown.
    pub pauses: Vec<usize>,
    /// This counts the lists that the paragraph is in.
    pub depth: usize,
    pub marker: Option<Marker>,
    pub panel: Option<Panel>,
    pub is_centred: bool,
    /// A heading is never revealed without the paragraph under it.
    pub is_heading: bool,
    pub ends_proof: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Marker {
    Bullet,
    /// A label, such as a number, is text with TeX.
    Label(String),
}

/// Paragraphs with equal panels share one box, such as a theorem's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel(usize);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Blocks,
    /// A title has emphasis, but its "1." starts no list.
    Line,
}

impl Prose {
    pub fn new(source: &str, macros: &Macros) -> Self {
        Self::read(source, macros, Scope::Blocks)
    }

    /// Reads a title or a label. It has at most one paragraph.
    pub fn line(source: &str, macros: &Macros) -> Self {
        Self::read(source, macros, Scope::Line)
    }

    fn read(source: &str, macros: &Macros, scope: Scope) -> Self {
        let (expanded, mut problems) = match macros.expanded(source) {
            Ok(expanded) => (expanded, Vec::new()),
            Err(cause) => (source.into(), vec![format!("The macros are left as typed: {cause}.")]),
        };
        let (markdown, commands) = latex::take_out(&expanded, scope, &mut problems);
        let paragraphs = builder::build(&markdown, &commands, scope, &mut problems);
        Self { paragraphs, problems }
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    /// Returns the words as text with TeX, without their emphasis.
    pub fn text(&self) -> String {
        self.paragraphs.iter().map(|paragraph| &paragraph.text).join("\n")
    }

    /// Says what is not shown as its writer meant.
    pub fn problems(&self) -> Vec<String> {
        let formulas = self.paragraphs.iter().flat_map(|it| super::problems(&it.text));
        self.problems.iter().cloned().chain(formulas).unique().collect()
    }
}
