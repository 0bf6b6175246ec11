//! Sets letters that the formula faces lack. Words that have them are shaped as outside a formula,
//! and the layout crates see each stretch as a single letter of its size.

use std::collections::HashMap;

use ratex_font::FontId;
use ratex_layout::FallbackGlyphMetrics;
use ratex_parser::{Mode, ParseNode};
use tiny_skia::Transform;

use super::ENLARGED;
use super::tree::{self, Context};
use crate::typeset::{Face, Mark, Outline, TextRun, Weight, lines};

/// Letters from here on are for private use.
const FIRST_STAND_IN: char = '\u{f0000}';
const SLANT: f32 = 0.17;

/// Each accent of running text is followed by its combining character.
const ACCENTS: &str = "`\u{300} '\u{301} ^\u{302} ~\u{303} =\u{304} u\u{306} .\u{307} \"\u{308} \
    r\u{30a} H\u{30b} v\u{30c} c\u{327}";

/// All the words of one formula are in the same face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    FormulaFace,
    TextFace,
}

impl Lettering {
    pub fn of(nodes: &mut [ParseNode]) -> Self {
        let is_foreign = |letter: char| {
            letter.is_alphabetic()
                && Face::Formula(FontId::MainRegular).glyph(letter).is_none()
                && ratex_font::font_and_metric_for_mathematical_alphanumeric(letter.into())
                    .is_none()
        };
        let mut lettering = Self::FormulaFace;
        tree::walk(nodes, &Context::default(), &mut |nodes, _| {
            if nodes.iter().filter_map(in_words).any(|letters| letters.chars().any(is_foreign)) {
                lettering = Self::TextFace;
            }
        });
        lettering
    }
}

/// Returns what a node says, if it is a letter, sign or space of running text.
fn in_words(node: &ParseNode) -> Option<String> {
    match node {
        _ if node.mode() != Mode::Text => None,
        ParseNode::SpacingNode { text, .. } => {
            matches!(&**text, " " | r"\ " | r"\space" | r"\nobreakspace").then(|| " ".to_owned())
        }
        ParseNode::Accent { label, base, .. } => {
            let mut accents = ACCENTS.split_ascii_whitespace();
            let accent = accents.find_map(|accent| accent.strip_prefix(&label[1..]))?;
            // The parser takes the dot off an i to make room for its accent.
            Some(in_words(base)?.replace('ı', "i").replace('ȷ', "j") + accent)
        }
        ParseNode::OrdGroup { body, .. } if let [only] = &body[..] => in_words(only),
        _ => {
            let text = node.symbol_text()?;
            let sign = ratex_font::get_text_symbol(text).and_then(|symbol| symbol.codepoint);
            let is_typed = !text.is_ascii() || (sign.is_none() && !text.starts_with('\\'));
            if is_typed { Some(text.to_owned()) } else { sign.map(String::from) }
        }
    }
}

/// These are words as marks, in the ems of a formula.
pub struct Shaped {
    pub marks: Vec<Mark>,
    pub missing: String,
    size: FallbackGlyphMetrics,
}

impl Shaped {
    pub fn new(words: &str, font: Option<&str>) -> Self {
        let asks = |styles: &[&str]| styles.iter().any(|s| font.is_some_and(|f| f.ends_with(s)));
        let weight = if asks(&["bf", "boldsymbol"]) { Weight::Bold } else { Weight::Regular };
        let size = FallbackGlyphMetrics { width: 0.0, height: 0.0, depth: 0.0 };
        let mut shaped = Self { marks: Vec::new(), missing: String::new(), size };
        for TextRun { x, width, marks, missing, .. } in lines::one_line(words, weight) {
            shaped.size.width += width / ENLARGED;
            shaped.missing += &missing;
            for mut mark in marks {
                (mark.x, mark.y) = ((x + mark.x) / ENLARGED, mark.y / ENLARGED);
                mark.scale /= ENLARGED;
                if asks(&["it", "sl", "emph"]) {
                    let path =
                        mark.outline.path.clone().transform(Transform::from_skew(-SLANT, 0.0));
                    mark.outline = path.map_or(mark.outline, Outline::new);
                }
                let bounds = mark.outline.path.bounds();
                let [top, bottom] =
                    [bounds.top(), bounds.bottom()].map(|y| mark.y + f64::from(y) * mark.scale);
                shaped.size.height = shaped.size.height.max(-top);
                shaped.size.depth = shaped.size.depth.max(bottom);
                shaped.marks.push(mark);
            }
        }
        shaped
    }
}

/// This holds what to draw for each letter that the formula faces may lack.
#[derive(Default)]
pub struct Letters(HashMap<char, Shaped>);

impl Letters {
    pub fn new(nodes: &mut [ParseNode], lettering: Lettering) -> Self {
        let mut letters = Self::default();
        if lettering == Lettering::TextFace {
            tree::walk(nodes, &Context::default(), &mut |nodes, context| {
                letters.replace_words(nodes, context);
            });
        }
        tree::walk(nodes, &Context::default(), &mut |nodes, _| {
            let typed = nodes.iter().filter_map(ParseNode::symbol_text).flat_map(str::chars);
            for sign in typed.filter(|letter| !letter.is_ascii()) {
                letters.shaped(sign);
            }
        });
        letters
    }

    fn replace_words(&mut self, nodes: &mut [ParseNode], context: &Context) {
        let is_done = |words: &String| words.chars().any(|letter| self.0.contains_key(&letter));
        let said: Vec<_> =
            nodes.iter().map(|node| in_words(node).filter(|words| !is_done(words))).collect();
        let mut start = 0;
        for stretch in said.chunk_by(|a, b| a.is_some() == b.is_some()) {
            let nodes = &mut nodes[start..start + stretch.len()];
            start += stretch.len();
            let words: Option<String> = stretch.iter().map(Option::as_deref).collect();
            if let Some((words, stand_in)) = words.zip((FIRST_STAND_IN..).nth(self.0.len())) {
                self.0.insert(stand_in, Shaped::new(&words, context.font.as_deref()));
                let (mode, text) = (Mode::Text, stand_in.into());
                nodes.fill(tree::group(mode, Vec::new()));
                // `\operatorname` measures a letter only if it is in a group.
                nodes[0] = tree::group(mode, vec![ParseNode::TextOrd { mode, text, loc: None }]);
            }
        }
    }

    pub fn sizes(&self) -> HashMap<char, FallbackGlyphMetrics> {
        self.0.iter().map(|(&letter, shaped)| (letter, shaped.size)).collect()
    }

    pub fn shaped(&mut self, letter: char) -> &Shaped {
        self.0.entry(letter).or_insert_with(|| Shaped::new(&letter.to_string(), None))
    }
}
