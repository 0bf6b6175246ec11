//! Writes a figure as TikZ.

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;

use super::path::{coordinate, rectangle, tikz_path};
use super::{bitmap, words};
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::export::drawing::{
    Canvas, Drawing, Geometry, Item, Label, Medium, Pen, Rgba, opacity, outline_path, page_picture,
};
use crate::export::indexed::Indexed;
use crate::export::{Notes, raster, rounded};
use crate::figure::{Figure, Rect, grouped};
use crate::typeset::{Align, Content, Setting, TextRun, Weight};

/// TeX keeps a whole page in a memory of fixed size, and this many plain shapes half fill it.
const MAX_SHAPES: usize = 12_000;
/// TeX cannot count past 16,383 points, so text that reaches this far is drawn only where it shows.
const MAX_LINE_POINTS: f64 = 6000.0;
/// TikZ takes quadratic time over one path.
const TILES_PER_PATH: usize = 32;
/// Text is set at this size and scaled, since not every font comes in every size.
const FONT_POINTS: f64 = 10.0;

const PREAMBLE: &str = r"\begin{tikzpicture}[x=1bp,y=-1bp,
  words/.style={inner sep=0,outer sep=0,font=\fontsize{10}{12}\normalfont\sffamily}]
% A line of text, made narrower if this document's font would overrun its room.
\def\within#1#2{\sbox0{#2}\ifdim\wd0>#1pt\resizebox{#1pt}{\height}{\usebox0}\else\usebox0\fi}
";

/// `title` is plain text.
pub fn tikz(
    figure: &Figure,
    canvas: Canvas,
    title: &str,
    work: &Work,
    out: &mut dyn Write,
) -> io::Result<Notes> {
    let medium = Medium::Vectors { longest_side: bitmap::MAX_SIDE };
    let drawing = Drawing::new(figure, canvas, medium);
    let mut writer = Writer::new(&drawing);
    for layer in &drawing.layers {
        if let Some(clip) = layer.clip {
            writer.tex += &format!("\\begin{{scope}}\\clip {};\n", rectangle(clip));
        }
        for item in &layer.items {
            work.check()?;
            if writer.shapes <= MAX_SHAPES {
                writer.item(item)?;
            }
        }
        if layer.clip.is_some() {
            writer.tex += "\\end{scope}\n";
        }
    }
    let mut notes = drawing.notes.clone();
    if writer.shapes > MAX_SHAPES {
        writer = Writer::new(&drawing);
        writer.tex = bitmap::indexed(canvas.page(), &rasterised(figure, canvas, work)?)?;
        notes = vec![format!(
            "The figure is past TikZ's limit of {} shapes, so it is embedded as an image; PDF keeps it sharp.",
            grouped(MAX_SHAPES)
        )];
    }
    super::document(title, &writer.finish(), out)?;
    Ok(notes)
}

fn rasterised(figure: &Figure, canvas: Canvas, work: &Work) -> io::Result<Indexed> {
    let scale = bitmap::MAX_SIDE as f64 / canvas.page().area().sqrt();
    let [width, height] =
        [canvas.width, canvas.height].map(|side| (f64::from(side) * scale) as u32);
    let (bytes, _) = raster::pixels(figure, Canvas { width, height, ..canvas }, work)?;
    Ok(Indexed::reduced(Size::new(height as usize, width as usize), bytes.as_chunks().0))
}

struct Writer {
    page: Rect,
    tex: String,
    colours: BTreeSet<String>,
    /// This counts what the picture asks of TeX's memory so far, in plain shapes.
    shapes: usize,
}

impl Writer {
    fn new(drawing: &Drawing) -> Self {
        let (page, paper) = (drawing.canvas.page(), drawing.paper);
        let mut writer = Self { page, tex: String::new(), colours: BTreeSet::new(), shapes: 0 };
        writer.shape(&Geometry::Rect(page, 0.0), Some(paper), None);
        writer
    }

    fn finish(self) -> String {
        let colours =
            self.colours.iter().map(|hex| format!("\\definecolor{{c{hex}}}{{HTML}}{{{hex}}}\n"));
        let (colours, page) = (colours.format(""), rectangle(self.page));
        format!("{PREAMBLE}{colours}\\clip {page};\n{}\\end{{tikzpicture}}", self.tex)
    }

    /// Returns the option that colours `part`, which is `fill`, `draw` or `text`.
    fn colour_option(&mut self, part: &str, colour @ [red, green, blue, alpha]: Rgba) -> String {
        let hex = format!("{red:02X}{green:02X}{blue:02X}");
        let mut option = format!("{part}=c{hex}");
        if alpha < u8::MAX {
            option += &format!(",{part} opacity={}", rounded(opacity(colour)));
        }
        self.colours.insert(hex);
        option
    }

    fn item(&mut self, item: &Item) -> io::Result<()> {
        match item {
            Item::Shape { geometry, fill, pen } => self.shape(geometry, *fill, *pen),
            Item::Label(label) => {
                let look = |run: &TextRun| (label.style_of(run), run.ink_of_words());
                let stretches =
                    label.lines().flat_map(|line| line.chunk_by(|a, b| look(a) == look(b)));
                stretches.for_each(|stretch| self.line(label, stretch));
            }
            Item::Bitmap(rect, dots) => self.tex += &bitmap::indexed(*rect, &Indexed::of(dots))?,
            Item::Page(rect, page) => {
                self.item(&Item::Picture(*rect, page_picture(page, *rect)?))?
            }
            Item::Picture(rect, picture) => self.tex += &bitmap::picture(*rect, picture)?,
        }
        Ok(())
    }

    fn shape(&mut self, geometry: &Geometry, fill: Option<Rgba>, pen: Option<Pen>) {
        let mut options = Vec::from_iter(fill.map(|fill| self.colour_option("fill", fill)));
        if let Some(Pen { width, colour, dash }) = pen {
            options.push(self.colour_option("draw", colour));
            options.push(format!("line width={}bp", rounded(width)));
            let dash = dash.map(rounded);
            options.extend(dash.map(|dash| format!("dash pattern=on {dash}bp off {dash}bp")));
        }
        let (paths, shapes) = match geometry {
            Geometry::Rect(rect, radius) if *radius > 0.01 => {
                options.push(format!("rounded corners={}bp", rounded(*radius)));
                (vec![format!(" {}", rectangle(*rect))], 3)
            }
            Geometry::Rect(rect, _) => (vec![format!(" {}", rectangle(*rect))], 1),
            Geometry::Circle(circle) => {
                let radius = rounded(circle.radius);
                (vec![format!(" {} circle[radius={radius}bp]", coordinate(circle.center))], 3)
            }
            Geometry::Polygon(points) | Geometry::Line(points) => {
                if matches!(geometry, Geometry::Line(_)) && points.len() > 2 {
                    options.push("line join=round".to_owned());
                }
                (vec![tikz_path(geometry.path()).to_string()], 1 + points.len() / 4)
            }
            Geometry::Tiles(tiles) => {
                let path = |tiles: &[Rect]| {
                    tiles.iter().map(|&tile| format!("\n  {}", rectangle(tile))).collect()
                };
                (tiles.chunks(TILES_PER_PATH).map(path).collect(), 1 + tiles.len() / 2)
            }
        };
        self.shapes += shapes;
        for path in paths {
            self.tex += &format!("\\path[{}]{path};\n", options.join(","));
        }
    }

    /// Each line in one style is one node, so that lines break as on screen and TeX spaces what is in them.
    fn line(&mut self, label: &Label, runs: &[TextRun]) {
        let (start, ems) = (label.start(&runs[0]), runs.iter().map(|run| run.width).sum::<f64>());
        if ems * label.size.max(FONT_POINTS) > MAX_LINE_POINTS {
            return self.overlong_line(label, runs);
        }
        let (weight, is_italic) = label.style_of(&runs[0]);
        let ink = runs[0].ink_of_words().rgba(label.colour);
        let text = words::line(runs, weight, ink);
        let Rect { y0: top, y1: bottom, .. } = self.page.inflate(0.0, 10.0 * label.size);
        if ems < 0.01 || text.trim().is_empty() || !(top..bottom).contains(&start.y) {
            return;
        }
        let align = if is_displayed(runs) { Align::Centre } else { label.align };
        let anchor = match align {
            Align::Start => "base west",
            Align::Centre => "base",
            Align::End => "base east",
        };
        let at = coordinate(start + (ems * label.size * align.share(), 0.0));
        let scale = rounded(label.size * words::ENLARGED / FONT_POINTS);
        // A short label may swell a little rather than be squeezed.
        let room = rounded((ems + 0.2) * FONT_POINTS / words::ENLARGED);
        let bold = if weight == Weight::Bold { r"\bfseries " } else { "" };
        let slant = if is_italic { r"\slshape " } else { "" };
        let colour = self.colour_option("text", ink);
        self.shapes += 3 + text.matches('(').count() / 6 + text.len() / 200;
        self.tex += &format!(
            "\\node[words,anchor={anchor},scale={scale},{colour}] at {at} {{\\within{{{room}}}{{{bold}{slant}{text}}}}};\n"
        );
    }

    fn overlong_line(&mut self, label: &Label, runs: &[TextRun]) {
        let near_page = self.page.inflate(label.size, label.size);
        for run in runs {
            for mark in &run.marks {
                let transform = label.mark_transform(run, mark);
                if near_page.contains(transform.translation.to_point()) {
                    let colour = self.colour_option("fill", mark.ink.rgba(label.colour));
                    let path = outline_path(&mark.outline, transform);
                    self.shapes += 1 + path.elements().len() / 2;
                    self.tex += &format!("\\path[{colour}]{};\n", tikz_path(path));
                }
            }
        }
    }
}

fn is_displayed(runs: &[TextRun]) -> bool {
    matches!(runs[0].content, Content::Formula { setting: Setting::Display, .. })
}
