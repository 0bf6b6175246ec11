//! Figure → TikZ.

use std::collections::BTreeSet;
use std::io::{self, Write};

use itertools::Itertools;

use super::path::{At, Rectangle, Steps};
use super::{bitmap, words};
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::export::drawing::{
    Canvas, Drawing, Form, Item, Label, Medium, Pen, Rgba, opacity, traced,
};
use crate::export::indexed::Indexed;
use crate::export::{Notes, Short, raster};
use crate::figure::{Figure, Rect, grouped};
use crate::typeset::{Align, Content, Setting, TextRun, Weight};

/// TeX keeps a whole page in a memory of fixed size. This many plain shapes take half of what is free.
const MAX_SHAPES: usize = 12_000;
/// TeX cannot count past 16,383 points, so text that reaches this far is drawn only where it shows.
const MAX_LINE_POINTS: f64 = 6000.0;
/// TikZ takes quadratic time over one path.
const TILES_A_PATH: usize = 32;
/// Text is set at this size and scaled, since not every font comes in every size.
const SET_AT_POINTS: f64 = 10.0;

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
            writer.tex += &format!("\\begin{{scope}}\\clip {};\n", Rectangle(clip));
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
        writer.tex = bitmap::indexed(canvas.page(), &photographed(figure, canvas, work)?)?;
        notes = vec![format!(
            "The figure is past TikZ's limit of {} shapes, so it is embedded as an image; PDF keeps it sharp.",
            grouped(MAX_SHAPES)
        )];
    }
    super::document(title, &writer.finish(), out)?;
    Ok(notes)
}

fn photographed(figure: &Figure, canvas: Canvas, work: &Work) -> io::Result<Indexed> {
    let scale = bitmap::MAX_SIDE as f64 / canvas.page().area().sqrt();
    let [width, height] =
        [canvas.width, canvas.height].map(|side| (f64::from(side) * scale) as u32);
    let (bytes, _) = raster::pixels(figure, Canvas { width, height, ..canvas }, work)?;
    Ok(Indexed::reduced(Size::new(height as usize, width as usize), bytes.as_chunks().0))
}

struct Writer {
    page: Rect,
    paper: Rgba,
    tex: String,
    colours: BTreeSet<String>,
    /// What the picture asks of TeX's memory so far, counted in plain shapes.
    shapes: usize,
}

impl Writer {
    fn new(drawing: &Drawing) -> Self {
        let (page, paper) = (drawing.canvas.page(), drawing.paper);
        let mut writer =
            Self { page, paper, tex: String::new(), colours: BTreeSet::new(), shapes: 0 };
        writer.form(&Form::Rect(page, 0.0), Some(paper), None);
        writer
    }

    fn finish(self) -> String {
        let colours =
            self.colours.iter().map(|hex| format!("\\definecolor{{c{hex}}}{{HTML}}{{{hex}}}\n"));
        let (colours, page) = (colours.format(""), Rectangle(self.page));
        format!("{PREAMBLE}{colours}\\clip {page};\n{}\\end{{tikzpicture}}", self.tex)
    }

    /// The option that colours `part`, which is `fill`, `draw` or `text`.
    fn ink(&mut self, part: &str, colour @ [red, green, blue, alpha]: Rgba) -> String {
        let hex = format!("{red:02X}{green:02X}{blue:02X}");
        let mut option = format!("{part}=c{hex}");
        if alpha < u8::MAX {
            option += &format!(",{part} opacity={}", Short(opacity(colour)));
        }
        self.colours.insert(hex);
        option
    }

    fn item(&mut self, item: &Item) -> io::Result<()> {
        match item {
            Item::Form { form, fill, pen } => self.form(form, *fill, *pen),
            Item::Label(label) => label.lines().for_each(|line| self.line(label, line)),
            Item::Bitmap(rect, image) => self.tex += &bitmap::indexed(*rect, image)?,
            Item::Picture(rect, picture) => {
                self.tex += &bitmap::picture(*rect, picture, self.paper)?
            }
        }
        Ok(())
    }

    fn form(&mut self, form: &Form, fill: Option<Rgba>, pen: Option<Pen>) {
        let mut options = Vec::from_iter(fill.map(|fill| self.ink("fill", fill)));
        if let Some(Pen { width, colour, dash }) = pen {
            options.extend([self.ink("draw", colour), format!("line width={}bp", Short(width))]);
            options
                .extend(dash.map(|dash| format!("dash pattern=on {0}bp off {0}bp", Short(dash))));
        }
        let (paths, shapes) = match form {
            Form::Rect(rect, radius) if *radius > 0.01 => {
                options.push(format!("rounded corners={}bp", Short(*radius)));
                (vec![format!(" {}", Rectangle(*rect))], 3)
            }
            Form::Rect(rect, _) => (vec![format!(" {}", Rectangle(*rect))], 1),
            Form::Circle(circle) => {
                let radius = Short(circle.radius);
                (vec![format!(" {} circle[radius={radius}bp]", At(circle.center))], 3)
            }
            Form::Polygon(points) | Form::Line(points) => {
                if matches!(form, Form::Line(_)) && points.len() > 2 {
                    options.push("line join=round".to_owned());
                }
                (vec![Steps(form.path()).to_string()], 1 + points.len() / 4)
            }
            Form::Tiles(tiles) => {
                let path = |tiles: &[Rect]| {
                    tiles.iter().map(|&tile| format!("\n  {}", Rectangle(tile))).collect()
                };
                (tiles.chunks(TILES_A_PATH).map(path).collect(), 1 + tiles.len() / 2)
            }
        };
        self.shapes += shapes;
        for path in paths {
            self.tex += &format!("\\path[{}]{path};\n", options.join(","));
        }
    }

    /// One node to a line, so that lines break as on screen and TeX spaces what is in them.
    fn line(&mut self, label: &Label, runs: &[TextRun]) {
        let (start, ems) = (label.start(&runs[0]), runs.iter().map(|run| run.width).sum::<f64>());
        if ems * label.size.max(SET_AT_POINTS) > MAX_LINE_POINTS {
            return self.overlong_line(label, runs);
        }
        let text = words::line(runs, label.weight);
        let reach = self.page.inflate(0.0, 10.0 * label.size);
        if ems < 0.01 || text.trim().is_empty() || !(reach.y0..reach.y1).contains(&start.y) {
            return;
        }
        let align = if is_displayed(runs) { Align::Centre } else { label.align };
        let anchor = match align {
            Align::Start => "base west",
            Align::Centre => "base",
            Align::End => "base east",
        };
        let at = At(start + (ems * label.size * align.share(), 0.0));
        let scale = Short(label.size * words::ENLARGED / SET_AT_POINTS);
        // A short label may swell a little rather than be squeezed.
        let room = Short((ems + 0.2) * SET_AT_POINTS / words::ENLARGED);
        let bold = if label.weight == Weight::Bold { r"\bfseries " } else { "" };
        let ink = self.ink("text", label.colour);
        self.shapes += 3 + text.matches('(').count() / 6 + text.len() / 200;
        self.tex += &format!(
            "\\node[words,anchor={anchor},scale={scale},{ink}] at {at} {{\\within{{{room}}}{{{bold}{text}}}}};\n"
        );
    }

    fn overlong_line(&mut self, label: &Label, runs: &[TextRun]) {
        let ink = self.ink("fill", label.colour);
        for run in runs {
            for mark in &run.marks {
                let placing = label.placing(run, mark);
                if self
                    .page
                    .inflate(label.size, label.size)
                    .contains(placing.translation.to_point())
                {
                    let path = traced(&mark.outline, placing);
                    self.shapes += 1 + path.elements().len() / 2;
                    self.tex += &format!("\\path[{ink}]{};\n", Steps(path));
                }
            }
        }
    }
}

fn is_displayed(runs: &[TextRun]) -> bool {
    matches!(runs[0].content, Content::Formula { setting: Setting::Display, .. })
}
