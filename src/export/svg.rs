//! Writes a figure as SVG. Words are text, held to the width that they have on screen whatever font
//! the viewer finds. Formulas are outlines.

use std::fmt::{self, Display};
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath, PathEl};
use rustc_hash::FxHashSet;

use super::drawing::{
    Canvas, Drawing, Geometry, Item, Label, Medium, Pen, Rgba, opacity, outline_path, page_picture,
};
use super::indexed::Indexed;
use super::{Notes, rounded};
use crate::figure::{Figure, Point, Rect};
use crate::typeset::{Align, Content, Ink, TextRun, Weight};

const FONTS: &str = "Inter, 'Helvetica Neue', Helvetica, Arial, 'Noto Sans Math', sans-serif";
/// Outlines are stored this many units to the em, which spares them decimals.
const EM: f64 = 1000.0;

/// `title` is plain text.
pub fn svg(figure: &Figure, canvas: Canvas, title: &str, out: &mut dyn Write) -> io::Result<Notes> {
    let drawing = Drawing::new(figure, canvas, Medium::VECTORS);
    let Canvas { width, height, .. } = canvas;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="{FONTS}" style="font-feature-settings:'calt' 0">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(title))?;
    let paper = colour_attribute("fill", drawing.paper);
    writeln!(out, "<rect{}{paper}/>", rect_attributes(canvas.page()))?;
    let mut writer = Writer { out, defined: FxHashSet::default() };
    for (index, layer) in drawing.layers.iter().enumerate() {
        if let Some(clip) = layer.clip.map(rect_attributes) {
            writeln!(writer.out, r#"<clipPath id="c{index}"><rect{clip}/></clipPath>"#)?;
            writeln!(writer.out, r#"<g clip-path="url(#c{index})">"#)?;
        }
        layer.items.iter().try_for_each(|item| writer.item(item))?;
        if layer.clip.is_some() {
            writeln!(writer.out, "</g>")?;
        }
    }
    writeln!(out, "</svg>")?;
    Ok(drawing.notes)
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    /// Each outline is defined once, and referred to after that.
    defined: FxHashSet<u64>,
}

impl Writer<'_> {
    fn item(&mut self, item: &Item) -> io::Result<()> {
        match item {
            Item::Shape { geometry, fill, pen } => self.shape(geometry, *fill, *pen),
            Item::Label(label) => label.lines().try_for_each(|line| self.line(label, line)),
            Item::Bitmap(rect, dots) => self.image(*rect, "image/png", &Indexed::of(dots).png()?),
            Item::Page(rect, page) => self.item(&Item::Picture(*rect, page_picture(page, *rect)?)),
            Item::Picture(rect, picture) => {
                let file = picture.plain_file().map_err(io::Error::other)?;
                self.image(*rect, picture.format().to_mime_type(), &file)
            }
        }
    }

    fn shape(
        &mut self,
        geometry: &Geometry,
        fill: Option<Rgba>,
        pen: Option<Pen>,
    ) -> io::Result<()> {
        let out = &mut *self.out;
        match geometry {
            Geometry::Rect(rect, 0.0) => write!(out, "<rect{}", rect_attributes(*rect))?,
            Geometry::Rect(rect, radius) => {
                write!(out, r#"<rect{} rx="{}""#, rect_attributes(*rect), rounded(*radius))?
            }
            Geometry::Circle(circle) => {
                let [x, y, radius] = [circle.center.x, circle.center.y, circle.radius].map(rounded);
                write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}""#)?;
            }
            Geometry::Polygon(_) => write!(out, r#"<path d="{}""#, path_data(geometry.path()))?,
            Geometry::Line(_) => {
                write!(out, r#"<path d="{}" stroke-linejoin="round""#, path_data(geometry.path()))?;
            }
            Geometry::Tiles(tiles) => {
                write!(out, r#"<path shape-rendering="crispEdges" d=""#)?;
                for tile in tiles {
                    let [x0, y0, x1, y1] = [tile.x0, tile.y0, tile.x1, tile.y1].map(rounded);
                    write!(out, "M{x0} {y0}H{x1}V{y1}H{x0}Z")?;
                }
                write!(out, "\"")?;
            }
        }
        match fill {
            Some(fill) => write!(out, "{}", colour_attribute("fill", fill))?,
            None => write!(out, r#" fill="none""#)?,
        }
        if let Some(Pen { width, colour, dash }) = pen {
            let stroke = colour_attribute("stroke", colour);
            write!(out, r#"{stroke} stroke-width="{}""#, rounded(width))?;
            if let Some(dash) = dash {
                write!(out, r#" stroke-dasharray="{}""#, rounded(dash))?;
            }
        }
        writeln!(out, "/>")
    }

    fn line(&mut self, label: &Label, line: &[TextRun]) -> io::Result<()> {
        for run in line {
            match &run.content {
                Content::Words { text, .. } if text.trim().is_empty() => {}
                Content::Words { text, .. } => {
                    // Some viewers ignore textLength, and a number must still sit in its cell.
                    let align = if line.len() == 1 { label.align } else { Align::Start };
                    self.words(label, run, text, align)?;
                }
                Content::Formula { source, .. } => self.formula(label, run, source)?,
            }
        }
        Ok(())
    }

    fn words(&mut self, label: &Label, run: &TextRun, text: &str, align: Align) -> io::Result<()> {
        let (start, width) = (label.start(run), run.width * label.size);
        let [x, y, size, width] =
            [start.x + width * align.share(), start.y, label.size, width].map(rounded);
        let anchor = match align {
            Align::Start => "",
            Align::Centre => r#" text-anchor="middle""#,
            Align::End => r#" text-anchor="end""#,
        };
        let (weight, is_italic) = label.style_of(run);
        let weight = if weight == Weight::Bold { r#" font-weight="600""# } else { "" };
        let weight = [weight, if is_italic { r#" font-style="italic""# } else { "" }].concat();
        let fill = colour_attribute("fill", run.ink_of_words().rgba(label.colour));
        write!(self.out, r#"<text x="{x}" y="{y}" font-size="{size}"{weight}{anchor}{fill}"#)?;
        if text.chars().nth(1).is_some() {
            write!(self.out, r#" textLength="{width}" lengthAdjust="spacingAndGlyphs""#)?;
        }
        let spaces = if text.contains(' ') { r#" xml:space="preserve""# } else { "" };
        writeln!(self.out, "{spaces}>{}</text>", escaped(text))
    }

    fn formula(&mut self, label: &Label, run: &TextRun, source: &str) -> io::Result<()> {
        let fill = colour_attribute("fill", label.colour);
        write!(self.out, r#"<g role="img" aria-label="{}"{fill}>"#, escaped(source))?;
        for mark in &run.marks {
            let id = mark.outline.id;
            if self.defined.insert(id) {
                let data = path_data(outline_path(&mark.outline, Affine::scale(EM)));
                write!(self.out, r#"<defs><path id="g{id:x}" d="{data}"/></defs>"#)?;
            }
            let transform = label.mark_transform(run, mark);
            let (at, scale) = (coordinates(transform.translation.to_point()), transform.scale / EM);
            let own = (mark.ink != Ink::Text).then(|| mark.ink.rgba(label.colour));
            let fill = own.map(|colour| colour_attribute("fill", colour).to_string());
            let fill = fill.unwrap_or_default();
            write!(
                self.out,
                r##"<use xlink:href="#g{id:x}" transform="translate({at}) scale({scale:.6})"{fill}/>"##
            )?;
        }
        writeln!(self.out, "</g>")
    }

    fn image(&mut self, rect: Rect, kind: &str, bytes: &[u8]) -> io::Result<()> {
        writeln!(
            self.out,
            r#"<image{} preserveAspectRatio="none" xlink:href="data:{kind};base64,{}"/>"#,
            rect_attributes(rect),
            BASE64_STANDARD.encode(bytes)
        )
    }
}

fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|letter| match letter {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_str(" "),
            _ => letter.fmt(f),
        })
    })
}

/// Shows a `fill` or `stroke` attribute, with its opacity.
fn colour_attribute(name: &str, colour @ [red, green, blue, alpha]: Rgba) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, r##" {name}="#{red:02x}{green:02x}{blue:02x}""##)?;
        if alpha < u8::MAX {
            write!(f, r#" {name}-opacity="{}""#, rounded(opacity(colour)))?;
        }
        Ok(())
    })
}

fn rect_attributes(rect: Rect) -> impl Display {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(rounded);
    fmt::from_fn(move |f| write!(f, r#" x="{x}" y="{y}" width="{width}" height="{height}""#))
}

fn coordinates(at: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} {}", rounded(at.x), rounded(at.y)))
}

fn path_data(path: BezPath) -> impl Display {
    fmt::from_fn(move |f| {
        path.iter().try_for_each(|element| match element {
            PathEl::MoveTo(to) => write!(f, "M{}", coordinates(to)),
            PathEl::LineTo(to) => write!(f, "L{}", coordinates(to)),
            PathEl::QuadTo(a, to) => write!(f, "Q{} {}", coordinates(a), coordinates(to)),
            PathEl::CurveTo(a, b, to) => {
                write!(f, "C{} {} {}", coordinates(a), coordinates(b), coordinates(to))
            }
            PathEl::ClosePath => f.write_str("Z"),
        })
    })
}
