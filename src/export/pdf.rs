//! Writes figures as the pages of a vector PDF. Words in the bundled fonts are searchable text.
//! Formulas, and scripts that need one of the system's fonts, are outlines.

use std::collections::hash_map::Entry;
use std::io::{self, Write};

use image::ImageFormat;
use krilla::color::rgb;
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::destination::XyzDestination;
use krilla::geom::{self, Path, PathBuilder, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke, StrokeDash};
use krilla::pdf::PdfDocument;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::{Affine, BezPath, PathEl};
use rustc_hash::FxHashMap;

use super::Notes;
use super::drawing::{
    Canvas, Drawing, Geometry, Item, Label, Medium, Pen, Rgba, opacity, outline_path,
};
use super::indexed::Indexed;
use crate::figure::{Figure, Rect, TranslateScale};
use crate::pdf::PdfFile;
use crate::typeset::{Content, Face, TextRun};

/// Outlines are stored this many units to the em, since viewers round a form's box.
const EM: f64 = 1000.0;

pub struct Pdf {
    document: krilla::Document,
    bookmarks: Outline,
    pages: usize,
    resources: Resources,
    notes: Notes,
}

impl Pdf {
    /// `title` is plain text. Pages can be copied only from the `decks` that are named here.
    pub fn new<'a>(title: &str, decks: impl IntoIterator<Item = &'a PdfFile>) -> Self {
        use hayro::hayro_syntax::PdfVersion::{Pdf16, Pdf17, Pdf20};
        let version = match decks.into_iter().map(|deck| deck.parsed().version()).max() {
            Some(Pdf20) => PdfVersion::Pdf20,
            Some(Pdf16 | Pdf17) => PdfVersion::Pdf17,
            // pdflatex writes this version, and warns of a figure in any later one.
            _ => PdfVersion::Pdf15,
        };
        let version = ConfigurationBuilder::new().with_version(version);
        let configuration = version.finish().expect("only a validator can rule a version out");
        let settings = krilla::SerializeSettings { configuration, ..Default::default() };
        let mut document = krilla::Document::new_with(settings);
        document.set_metadata(Metadata::new().title(title.into()).creator("Monovariant".into()));
        let (bookmarks, resources) = (Outline::new(), Resources::default());
        Self { document, bookmarks, pages: 0, resources, notes: Vec::new() }
    }

    pub fn pages(&self) -> usize {
        self.pages
    }

    /// Names the next page in the viewer's table of contents.
    pub fn bookmark(&mut self, name: String) {
        let top = XyzDestination::new(self.pages, geom::Point::from_xy(0.0, 0.0));
        self.bookmarks.push_child(OutlineNode::new(name, top));
    }

    pub fn add(&mut self, figure: &Figure, canvas: Canvas) -> io::Result<()> {
        let drawing = Drawing::new(figure, canvas, Medium::VECTORS);
        let settings = PageSettings::from_wh(canvas.width as f32, canvas.height as f32)
            .ok_or_else(|| io::Error::other("the page has no area"))?;
        let mut page = self.document.start_page_with(settings);
        let surface = &mut page.surface();
        draw_shape(surface, &Geometry::Rect(canvas.page(), 0.0), Some(drawing.paper), None);
        for layer in &drawing.layers {
            let clip = layer.clip.and_then(|clip| path(&Geometry::Rect(clip, 0.0).path()));
            if let Some(clip) = &clip {
                surface.push_clip_path(clip, &FillRule::NonZero);
            }
            let drawn = layer.items.iter().try_for_each(|item| self.resources.item(surface, item));
            if clip.is_some() {
                surface.pop();
            }
            drawn?;
        }
        self.pages += 1;
        self.notes.extend(drawing.notes);
        Ok(())
    }

    pub fn finish(mut self, out: &mut dyn Write) -> io::Result<Notes> {
        self.document.set_outline(self.bookmarks);
        out.write_all(&self.document.finish().map_err(io::Error::other)?)?;
        Ok(self.notes)
    }
}

struct Typeface {
    embedded: Font,
    shaper: rustybuzz::Face<'static>,
    shaped: FxHashMap<String, Vec<KrillaGlyph>>,
}

impl Typeface {
    fn new(bytes: &'static [u8]) -> Option<Self> {
        Some(Self {
            embedded: Font::new(bytes.into(), 0)?,
            shaper: rustybuzz::Face::from_slice(bytes, 0)?,
            shaped: FxHashMap::default(),
        })
    }

    /// Shapes `text` as the typesetter did, but keeps each glyph's letters for copying.
    fn shape(shaper: &rustybuzz::Face, text: &str) -> Vec<KrillaGlyph> {
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(rustybuzz::Direction::LeftToRight);
        let as_typed =
            rustybuzz::Feature::new(rustybuzz::ttf_parser::Tag::from_bytes(b"calt"), 0, ..);
        let shaped = rustybuzz::shape(shaper, &[as_typed], buffer);
        let ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
        let infos = shaped.glyph_infos();
        let mut glyphs = Vec::with_capacity(infos.len());
        for (index, (info, place)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            let next = infos[index..].iter().find(|next| next.cluster > info.cluster);
            let end = next.map_or(text.len(), |next| next.cluster as usize);
            let [advance, x, y] = [place.x_advance, place.x_offset, place.y_offset].map(ems);
            let id = GlyphId::new(info.glyph_id);
            glyphs.push(KrillaGlyph::new(id, advance, x, y, 0.0, info.cluster as usize..end, None));
        }
        glyphs
    }
}

/// The pages share these, so that the file holds each once.
#[derive(Default)]
struct Resources {
    typefaces: FxHashMap<Face, Option<Typeface>>,
    outlines: FxHashMap<(u64, Rgba), Graphic>,
    pictures: FxHashMap<u64, Image>,
    decks: FxHashMap<u64, PdfDocument>,
}

impl Resources {
    fn item(&mut self, surface: &mut Surface, item: &Item) -> io::Result<()> {
        match item {
            Item::Shape { geometry, fill, pen } => draw_shape(surface, geometry, *fill, *pen),
            Item::Label(label) => {
                label.block.runs.iter().for_each(|run| self.run(surface, label, run));
            }
            Item::Bitmap(rect, dots) => {
                let decoded = Image::from_png(Indexed::of(dots).png()?.into(), false);
                draw_image(surface, *rect, decoded.map_err(io::Error::other)?);
            }
            Item::Page(rect, page) => {
                let open = || PdfDocument::new(page.file.parsed().clone());
                let deck = self.decks.entry(page.file.id()).or_insert_with(open);
                let Some(clip) = path(&Geometry::Rect(*rect, 0.0).path()) else { return Ok(()) };
                // A page has no paper of its own, and may have its notes beside it.
                draw_shape(surface, &Geometry::Rect(*rect, 0.0), Some([u8::MAX; 4]), None);
                surface.push_clip_path(&clip, &FillRule::NonZero);
                draw_in(surface, page.whole(*rect), |surface, size| {
                    surface.draw_pdf_page(deck, size, page.index)
                });
                surface.pop();
            }
            Item::Picture(rect, picture) => {
                let stored = match self.pictures.entry(picture.id()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(slot) => {
                        let bytes = picture.plain_file().map_err(io::Error::other)?.into();
                        let decoded = match picture.format() {
                            ImageFormat::Png => Image::from_png(bytes, true),
                            _ => Image::from_jpeg(bytes, true),
                        };
                        slot.insert(decoded.map_err(io::Error::other)?)
                    }
                };
                draw_image(surface, *rect, stored.clone());
            }
        }
        Ok(())
    }

    fn run(&mut self, surface: &mut Surface, label: &Label, run: &TextRun) {
        if let Content::Words { text, face } = &run.content
            && let Some(Typeface { embedded, shaper, shaped }) =
                self.typefaces.entry(*face).or_insert_with(|| Typeface::new(face.bundled()?))
        {
            let glyphs =
                shaped.entry(text.clone()).or_insert_with(|| Typeface::shape(shaper, text));
            let start = label.start(run);
            let start = geom::Point::from_xy(start.x as f32, start.y as f32);
            surface.set_fill(Some(fill(run.ink_of_words().rgba(label.colour))));
            surface.set_stroke(None);
            let size = label.size as f32;
            return surface.draw_glyphs(start, glyphs, embedded.clone(), text, size, false);
        }
        for mark in &run.marks {
            let colour = mark.ink.rgba(label.colour);
            let graphic = self.outlines.entry((mark.outline.id, colour)).or_insert_with(|| {
                let mut builder = surface.stream_builder();
                let mut inner = builder.surface();
                inner.set_fill(Some(fill(colour)));
                if let Some(path) = path(&outline_path(&mark.outline, Affine::scale(EM))) {
                    inner.draw_path(&path);
                }
                inner.finish();
                Graphic::new(builder.finish(), false)
            });
            let TranslateScale { translation, scale } = label.mark_transform(run, mark);
            let [scale, x, y] = [scale / EM, translation.x, translation.y].map(|n| n as f32);
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            surface.draw_graphic(graphic.clone());
            surface.pop();
        }
    }
}

fn fill(colour @ [red, green, blue, _]: Rgba) -> Fill {
    Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        opacity: NormalizedF32::new(opacity(colour) as f32).unwrap_or(NormalizedF32::ONE),
        rule: FillRule::NonZero,
    }
}

fn draw_shape(surface: &mut Surface, geometry: &Geometry, filling: Option<Rgba>, pen: Option<Pen>) {
    let Some(path) = path(&geometry.path()) else { return };
    surface.set_fill(filling.map(fill));
    surface.set_stroke(pen.map(|Pen { width, colour, dash }| {
        let Fill { paint, opacity, .. } = fill(colour);
        let is_line = matches!(geometry, Geometry::Line(_));
        let line_join = if is_line { LineJoin::Round } else { LineJoin::Miter };
        let dash = dash.map(|dash| StrokeDash { array: vec![dash as f32; 2], offset: 0.0 });
        Stroke { paint, opacity, width: width as f32, line_join, dash, ..Stroke::default() }
    }));
    surface.draw_path(&path);
}

fn draw_image(surface: &mut Surface, rect: Rect, image: Image) {
    draw_in(surface, rect, |surface, size| surface.draw_image(image, size));
}

fn draw_in(surface: &mut Surface, rect: Rect, draw: impl FnOnce(&mut Surface, geom::Size)) {
    if let Some(size) = geom::Size::from_wh(rect.width() as f32, rect.height() as f32) {
        surface.push_transform(&Transform::from_translate(rect.x0 as f32, rect.y0 as f32));
        draw(surface, size);
        surface.pop();
    }
}

fn path(source: &BezPath) -> Option<Path> {
    let mut path = PathBuilder::new();
    for element in source {
        match element {
            PathEl::MoveTo(to) => path.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => path.line_to(to.x as f32, to.y as f32),
            PathEl::QuadTo(a, to) => path.quad_to(a.x as f32, a.y as f32, to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => {
                let [ax, ay, bx, by, x, y] = [a.x, a.y, b.x, b.y, to.x, to.y].map(|at| at as f32);
                path.cubic_to(ax, ay, bx, by, x, y);
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.finish()
}
