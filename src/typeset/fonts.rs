//! The typefaces and the outlines of their glyphs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex};

use ratex_katex_fonts::ttf_bytes;
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Path, PathBuilder, Transform};

use super::system_fonts;
use crate::store::{Cache, locked};

pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
static ITALIC: &[u8] = include_bytes!("../../assets/fonts/Inter-Italic.otf");
static BOLD_ITALIC: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBoldItalic.otf");
pub static SYMBOLS: &[u8] = include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Weight {
    #[default]
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// This is Inter, at weight 400 or 600.
    Text(Weight),
    Italic(Weight),
    /// This is Noto Sans Math.
    Symbols,
    Formula(ratex_font::FontId),
    System(fontdb::ID),
}

/// An outline is a filled shape in ems, with y downward. Equal shapes have equal ids.
#[derive(Debug)]
pub struct Outline {
    pub id: u64,
    pub path: Path,
}

impl Outline {
    pub(super) fn new(path: Path) -> Arc<Self> {
        let mut hasher = DefaultHasher::new();
        for point in path.points() {
            (point.x.to_bits(), point.y.to_bits()).hash(&mut hasher);
        }
        Arc::new(Self { id: hasher.finish(), path })
    }
}

type Font = &'static rustybuzz::Face<'static>;
type Outlines = Cache<(Face, u16), Option<Arc<Outline>>, { 16 << 20 }>;

impl Face {
    /// Finds the first face that has `letter`: this one, then the symbols, then the system's.
    pub(super) fn or_one_with(self, letter: char) -> Self {
        let found = [self, Self::Symbols].into_iter().find(|face| face.glyph(letter).is_some());
        found.or_else(|| system_fonts::having(letter).map(Self::System)).unwrap_or(self)
    }

    /// Returns the font file of a face for words that comes with the program.
    pub fn bundled(self) -> Option<&'static [u8]> {
        match self {
            Self::Text(Weight::Regular) => Some(REGULAR),
            Self::Text(Weight::Bold) => Some(BOLD),
            Self::Italic(Weight::Regular) => Some(ITALIC),
            Self::Italic(Weight::Bold) => Some(BOLD_ITALIC),
            Self::Symbols => Some(SYMBOLS),
            Self::Formula(_) | Self::System(_) => None,
        }
    }

    pub(super) fn glyph(self, letter: char) -> Option<GlyphId> {
        self.font()?.glyph_index(letter)
    }

    /// Fonts are parsed once and kept for the life of the program.
    pub(super) fn font(self) -> Option<Font> {
        static FONTS: LazyLock<Mutex<FxHashMap<Face, Option<Font>>>> =
            LazyLock::new(Mutex::default);
        *locked(&FONTS).entry(self).or_insert_with(|| {
            let (bytes, index): (&'static [u8], u32) = match self {
                Self::Text(_) | Self::Italic(_) | Self::Symbols => (self.bundled()?, 0),
                Self::Formula(id) => {
                    (ttf_bytes(&format!("KaTeX_{id}.ttf"))?.into_owned().leak(), 0)
                }
                Self::System(id) => system_fonts::file(id)?,
            };
            Some(&*Box::leak(Box::new(rustybuzz::Face::from_slice(bytes, index)?)))
        })
    }

    /// A blank glyph has no outline.
    pub(super) fn outline(self, glyph: GlyphId) -> Option<Arc<Outline>> {
        static OUTLINES: LazyLock<Mutex<Outlines>> = LazyLock::new(Mutex::default);
        let trace = || {
            let font = self.font()?;
            let mut pen = Pen(PathBuilder::new());
            font.outline_glyph(glyph, &mut pen)?;
            let em = 1.0 / font.units_per_em() as f32;
            pen.0.finish()?.transform(Transform::from_scale(em, -em)).map(Outline::new)
        };
        let (key, mut outlines) = ((self, glyph.0), locked(&OUTLINES));
        outlines.get(&key).unwrap_or_else(|| {
            let outline = trace();
            let bytes = outline.as_ref().map_or(0, |outline| size_of_val(outline.path.points()));
            outlines.insert(key, outline.clone(), bytes);
            outline
        })
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }
    fn close(&mut self) {
        self.0.close();
    }
}
