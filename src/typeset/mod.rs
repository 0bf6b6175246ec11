//! This module turns text with TeX into positioned outlines, the same on screen and on paper.
//!
//! `$…$` and `\(…\)` are inline formulas, `$$…$$`, `\[…\]` and environments displayed ones, and
//! `\$` is a dollar. All lengths are in ems, with y downward.

mod emphasis;
pub mod fonts;
mod formula;
mod ink;
mod lines;
mod macros;
mod markup;
mod prose;
mod system_fonts;
mod tokens;
mod words;

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use crate::store::{self, Cache, Status};
pub use emphasis::{Emphases, Emphasis};
pub use fonts::{Face, Outline, Weight};
pub use formula::{common_tex, is_command};
pub use ink::{Ink, Rgba};
pub use macros::Macros;
pub use markup::{Setting, formulas, lines};
pub use prose::{Marker, Panel, Paragraph, Prose, escaped, without_escapes};
pub use tokens::tokens;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    #[default]
    Start,
    Centre,
    End,
}

impl Align {
    /// Returns the share of the spare room that goes before the content.
    pub fn share(self) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Centre => 0.5,
            Self::End => 1.0,
        }
    }
}

#[derive(Debug, Default)]
pub struct Block {
    pub width: f64,
    pub height: f64,
    pub runs: Vec<TextRun>,
    /// There is a message for each thing that is not shown as its writer meant.
    pub problems: Vec<String>,
}

impl Block {
    fn bytes(&self) -> usize {
        let run_bytes = |run: &TextRun| size_of::<TextRun>() + size_of_val(run.marks.as_slice());
        size_of::<Self>() + self.runs.iter().map(run_bytes).sum::<usize>()
    }
}

/// A run is words in one face on one line, or one piece of a formula.
#[derive(Clone, Debug)]
pub struct TextRun {
    pub x: f64,
    pub baseline: f64,
    pub width: f64,
    pub content: Content,
    pub marks: Vec<Mark>,
    /// These letters are drawn as boxes, for want of a font.
    missing: String,
}

impl TextRun {
    /// All the letters of a run of words have one ink.
    pub fn ink_of_words(&self) -> Ink {
        let is_words = matches!(self.content, Content::Words { .. });
        self.marks.first().filter(|_| is_words).map_or(Ink::Text, |mark| mark.ink)
    }

    /// Returns the face of a run of words.
    pub fn face(&self) -> Option<Face> {
        if let Content::Words { face, .. } = self.content { Some(face) } else { None }
    }
}

#[derive(Clone, Debug)]
pub enum Content {
    Words { text: String, face: Face },
    Formula { source: String, setting: Setting },
}

/// A mark is a glyph or a rule, placed relative to its run's `x` and `baseline`.
#[derive(Clone, Debug)]
pub struct Mark {
    pub outline: Arc<Outline>,
    pub x: f64,
    pub y: f64,
    pub scale: f64,
    pub ink: Ink,
}

impl Mark {
    /// Scales the mark about its run's origin, and moves that to (`x`, `y`).
    fn placed(&self, scale: f64, x: f64, y: f64) -> Self {
        let (x, y) = (x + self.x * scale, y + self.y * scale);
        Self { x, y, scale: self.scale * scale, ..self.clone() }
    }
}

/// Lays `text` out, in lines no wider than `wrap` ems if that is given.
pub fn layout(text: &str, weight: Weight, align: Align, wrap: Option<f64>) -> Arc<Block> {
    layout_with(text, &Emphases::default(), weight, align, wrap)
}

pub fn layout_with(
    text: &str,
    emphases: &Emphases,
    weight: Weight,
    align: Align,
    wrap: Option<f64>,
) -> Arc<Block> {
    thread_local! {
        static HASHER: RandomState = RandomState::new();
        static BLOCKS: RefCell<Cache<u64, Arc<Block>, { 16 << 20 }>> = RefCell::default();
    }
    let key = HASHER
        .with(|hasher| hasher.hash_one((text, emphases, weight, align, wrap.map(f64::to_bits))));
    BLOCKS.with_borrow(|blocks| blocks.get(&key)).unwrap_or_else(|| {
        let (block, fonts) =
            store::status_of(|| Arc::new(lines::set(text, emphases, weight, align, wrap)));
        // While a font is being looked for, the block has gaps and must be set again.
        if fonts == Status::Done {
            BLOCKS.with_borrow_mut(|blocks| blocks.insert(key, block.clone(), block.bytes()));
        }
        block
    })
}

/// Says what is wrong with the formulas in `text`, and which of its letters no font has.
pub fn problems(text: &str) -> Vec<String> {
    layout(text, Weight::Regular, Align::Start, None).problems.clone()
}

/// Escapes `text` so that it appears literally, dollars and all.
pub fn literal(text: &str) -> String {
    // A word joiner after a backslash keeps it from opening a formula.
    text.replace('\\', "\\\u{2060}").replace('$', "\\$")
}

/// Drops the marks around formulas, for window titles, files and screen readers.
pub fn plain(text: &str) -> String {
    markup::split(text).0.iter().map(markup::Span::source).collect()
}
