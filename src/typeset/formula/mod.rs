//! This module turns TeX into outlines, and is the only user of the ratex layout crates.
//!
//! A formula is expanded to common TeX, rewritten in the crates' dialect, parsed, mended as a tree,
//! laid out and turned into marks. Each step bounds the work of the next.

mod breaks;
mod dialect;
mod expand;
mod letters;
mod marks;
mod tree;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use ratex_layout::LayoutOptions;
use ratex_parser::Parser;
use ratex_types::math_style::MathStyle;

use super::{Content, Mark, Setting, TextRun, tokens};
use breaks::Brackets;
pub use dialect::has_environment;
use letters::{Lettering, Letters};
use marks::Marks;

/// The formula face has a smaller x-height than the text around it.
const ENLARGED: f64 = 1.14;
/// This leaves room for the dashes of a tall rule, and keeps a caption's marks in proportion to it.
const MAX_MARKS_PER_BYTE: usize = 20;

/// Says whether a formula may use `command`, which includes its backslash.
pub fn is_command(command: &str) -> bool {
    expand::is_synonym(command) || Parser::new("").gullet.is_defined(command)
}

/// Returns a formula without its comments, and with its own commands and such as `\mex` spelled out.
pub fn common_tex(source: &str) -> Option<String> {
    expand::expanded(source).ok().map(|formula| tokens::spelled(&formula))
}

/// A formula is one piece, unless it is inline and wider than a line.
pub struct Formula {
    pub pieces: Vec<Piece>,
    pub warnings: Vec<String>,
}

pub struct Piece {
    pub run: TextRun,
    pub ascent: f64,
    pub descent: f64,
}

impl Formula {
    /// Sets `source` in pieces no wider than `room`, shrinking them if breaking is not enough.
    pub fn new(source: &str, setting: Setting, room: f64) -> Result<Self, String> {
        let formula = expand::expanded(source)?;
        let mut whole = Laid::new(&formula, setting, None)?;
        let warnings = std::mem::take(&mut whole.warnings);
        let too_wide = |parts: &[(String, Laid)]| widest(parts) * ENLARGED > room;
        let mut parts = vec![(source.to_owned(), whole)];
        if setting == Setting::Inline && too_wide(&parts) {
            let broken = |brackets| parts[0].1.broken(&formula, brackets);
            let best = broken(Brackets::KeptWhole).filter(|parts| !too_wide(parts));
            parts = best.or_else(|| broken(Brackets::Broken)).unwrap_or(parts);
        }
        let scale = ENLARGED.min(room / widest(&parts));
        let piece = |(source, laid): (String, Laid)| {
            let Laid { marks: Marks { marks, missing, .. }, width, height, depth, .. } = laid;
            let marks = marks.iter().map(|mark| mark.placed(scale, 0.0, 0.0)).collect();
            let (content, width) = (Content::Formula { source, setting }, width * scale);
            let run = TextRun { x: 0.0, baseline: 0.0, width, content, marks, missing };
            Piece { run, ascent: height * scale, descent: depth * scale }
        };
        Ok(Self { pieces: parts.into_iter().map(piece).collect(), warnings })
    }
}

fn widest(parts: &[(String, Laid)]) -> f64 {
    parts.iter().map(|(_, laid)| laid.width).fold(0.0, f64::max)
}

/// This is some TeX at its natural size.
struct Laid {
    marks: Marks,
    width: f64,
    height: f64,
    depth: f64,
    lettering: Lettering,
    warnings: Vec<String>,
}

impl Laid {
    /// A piece is given the `lettering` of its whole formula.
    fn new(
        formula: &[&str],
        setting: Setting,
        lettering: Option<Lettering>,
    ) -> Result<Self, String> {
        let (tex, warnings) = dialect::rewritten(formula)?;
        let options = LayoutOptions::default().with_style(match setting {
            Setting::Inline => MathStyle::Text,
            Setting::Display => MathStyle::Display,
        });
        let lay = || {
            let mut nodes = Parser::new(&tex).parse().map_err(|error| error.message)?;
            tree::mend(&mut nodes)?;
            let lettering = lettering.unwrap_or_else(|| Lettering::of(&mut nodes));
            let mut letters = Letters::new(&mut nodes, lettering);
            let sizes = Arc::new(letters.sizes());
            let boxed = ratex_layout::layout_with_fallback_metrics(&nodes, &options, sizes);
            marks::within_bounds([boxed.width, boxed.height, boxed.depth])?;
            ratex_layout::validate_layout(&boxed)?;
            let list = ratex_layout::to_display_list(&boxed);
            marks::within_bounds([list.width, list.height, list.depth])?;
            if list.items.len() > MAX_MARKS_PER_BYTE * tex.len() {
                return Err("it has too much to draw".to_owned());
            }
            let marks = Marks::new(&list, &mut letters)?;
            let (width, height, depth) = (list.width.max(0.0), list.height, list.depth);
            Ok(Self { marks, width, height, depth, lettering, warnings })
        };
        // The crates are young, and a talk must survive whatever they make of a typo.
        catch_unwind(AssertUnwindSafe(lay)).unwrap_or_else(|_| Err("it cannot be laid out".into()))
    }

    /// Sets `formula`, which this was made from, in pieces, if they show just the same marks.
    fn broken(&self, formula: &[&str], brackets: Brackets) -> Option<Vec<(String, Self)>> {
        let set = |piece: Vec<&str>| {
            let laid = Self::new(&piece, Setting::Inline, Some(self.lettering)).ok()?;
            Some((tokens::spelled(&piece), laid))
        };
        let parts: Vec<_> =
            breaks::pieces(formula, brackets).into_iter().map(set).collect::<Option<_>>()?;
        let look = |mark: &Mark| (mark.outline.id, mark.ink, (mark.y * 1e3).round() as i64);
        let in_parts = parts.iter().flat_map(|(_, laid)| &laid.marks.marks).map(look);
        in_parts.eq(self.marks.marks.iter().map(look)).then_some(parts)
    }
}
