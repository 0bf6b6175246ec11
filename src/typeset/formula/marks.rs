//! Turns what the layout crates would draw into marks.

use ratex_font::FontId;
use ratex_types::color::Color;
use ratex_types::display_item::{DisplayItem, DisplayList};
use ratex_types::path_command::PathCommand;
use tiny_skia::{Path, PathBuilder, Rect, Stroke};

use super::letters::Letters;
use crate::typeset::{Face, Ink, Mark, Outline, Rgba};

const MAX_EMS: f64 = 2000.0;
/// A rectangle at least this thick is the background of a `\colorbox`. Others are rules.
const MIN_BOX_SIDE: f64 = 0.15;
const DASH: f64 = 0.16;
const MAX_DASHES: usize = 200;

/// Positions count from the left end of the baseline.
#[derive(Default)]
pub struct Marks {
    pub marks: Vec<Mark>,
    pub missing: String,
    boxes: Vec<(kurbo::Rect, Rgba)>,
}

pub fn within_bounds(lengths: impl IntoIterator<Item = f64>) -> Result<(), String> {
    let fit = lengths.into_iter().all(|length| length.abs() < MAX_EMS);
    if fit { Ok(()) } else { Err("it is too large".to_owned()) }
}

impl Marks {
    pub fn new(list: &DisplayList, letters: &mut Letters) -> Result<Self, String> {
        let mut marks = Self::default();
        list.items.iter().try_for_each(|item| marks.add(item, letters))?;
        marks.marks.iter_mut().for_each(|mark| mark.y -= list.height);
        // The formula's own size does not count what `\smash` and `\rlap` hide.
        within_bounds(marks.marks.iter().flat_map(|mark| [mark.x, mark.y, mark.scale]))?;
        Ok(marks)
    }

    fn add(&mut self, item: &DisplayItem, letters: &mut Letters) -> Result<(), String> {
        let (x, y, path, ink) = match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, color } => {
                let font = FontId::parse(font).unwrap_or(FontId::MainRegular);
                let (face, ink) = (Face::Formula(font), self.ink(color, x, y));
                let letter = ratex_font::katex_ttf_glyph_char(font, char_code);
                if let Some(glyph) = face.glyph(letter) {
                    let mark = |outline| Mark { outline, x, y, scale, ink };
                    self.marks.extend(face.outline(glyph).map(mark));
                } else {
                    let shaped = letters.shaped(letter);
                    self.missing += &shaped.missing;
                    let place = |mark: &Mark| Mark { ink, ..mark.placed(scale, x, y) };
                    self.marks.extend(shaped.marks.iter().map(place));
                }
                return Ok(());
            }
            DisplayItem::Line { x, y, width, thickness, color, dashed } => {
                let dashes = if dashed { (width / DASH / 2.0).ceil() as usize } else { 1 };
                let path = bar(width, thickness, dashes.clamp(1, MAX_DASHES));
                (x, y - thickness / 2.0, path, self.ink(color, x, y))
            }
            DisplayItem::Rect { x, y, width, height, color }
                if width.min(height) >= MIN_BOX_SIDE =>
            {
                if color.a > 0.5 {
                    self.boxes.push((kurbo::Rect::new(x, y, x + width, y + height), bytes(color)));
                }
                (x, y, bar(width, height, 1), Ink::Exact(bytes(color)))
            }
            DisplayItem::Rect { x, y, width, height, color } => {
                (x, y, bar(width, height, 1), self.ink(color, x, y))
            }
            DisplayItem::Path { x, y, ref commands, fill, color } => {
                let Some(path) = trace(commands) else { return Ok(()) };
                within_bounds(edges(&path))?;
                let pen = Stroke { width: 0.045, ..Stroke::default() };
                let path = if fill { Some(path) } else { path.stroke(&pen, 100.0) };
                (x, y, path, self.ink(color, x, y))
            }
        };
        if let Some(path) = path {
            within_bounds(edges(&path))?;
            self.marks.push(Mark { outline: Outline::new(path), x, y, scale: 1.0, ink });
        }
        Ok(())
    }

    /// The crates draw in black when nothing else is asked for.
    fn ink(&self, colour: Color, x: f64, y: f64) -> Ink {
        let behind = self.boxes.iter().rfind(|(rect, _)| rect.contains((x, y)));
        match (behind, colour == Color::BLACK) {
            (None, true) => Ink::Text,
            (None, false) => Ink::OnPaper(bytes(colour)),
            (Some(&(_, background)), true) => Ink::against(background),
            (Some(_), false) => Ink::Exact(bytes(colour)),
        }
    }
}

pub fn bytes(Color { r, g, b, a }: Color) -> Rgba {
    [r, g, b, a].map(|channel| (channel * 255.0).round() as u8)
}

fn edges(path: &Path) -> [f64; 4] {
    let bounds = path.bounds();
    [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()].map(f64::from)
}

fn bar(width: f64, height: f64, dashes: usize) -> Option<Path> {
    let (dash, mut path) = (width as f32 / (2 * dashes - 1) as f32, PathBuilder::new());
    for index in 0..dashes {
        path.push_rect(Rect::from_xywh(2.0 * dash * index as f32, 0.0, dash, height as f32)?);
    }
    path.finish()
}

fn trace(commands: &[PathCommand]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for command in commands {
        match *command {
            PathCommand::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            PathCommand::LineTo { x, y } => path.line_to(x as f32, y as f32),
            PathCommand::QuadTo { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            PathCommand::Close => path.close(),
        }
    }
    path.finish()
}
