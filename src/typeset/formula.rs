//! This module turns TeX into outlines, and is the only user of the ratex layout crates.

use ratex_font::FontId;
use ratex_layout::LayoutOptions;
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;
use ratex_types::path_command::PathCommand;
use tiny_skia::{Path, PathBuilder, Rect, Stroke};

use super::{Content, Face, Mark, Outline, Setting, TextRun, Weight};

/// The formula face has a smaller x-height than the text around it.
const ENLARGED: f64 = 1.14;
const MAX_SOURCE_LENGTH: usize = 4000;
const MAX_EMS: f64 = 2000.0;

pub struct Formula {
    pub run: TextRun,
    pub ascent: f64,
    pub descent: f64,
}

impl Formula {
    /// Sets `source`, shrunk if it is wider than `room`.
    pub fn new(source: &str, setting: Setting, room: f64) -> Result<Self, String> {
        if source.len() > MAX_SOURCE_LENGTH {
            return Err(format!("it is longer than {MAX_SOURCE_LENGTH} characters"));
        }
        // The crates are young, and a talk must survive whatever they make of a typo.
        let list = std::panic::catch_unwind(|| {
            let style = match setting {
                Setting::Inline => MathStyle::Text,
                Setting::Display => MathStyle::Display,
            };
            let nodes = ratex_parser::parse(source).map_err(|error| error.message)?;
            let boxed = ratex_layout::layout(&nodes, &LayoutOptions::default().with_style(style));
            ratex_layout::validate_layout(&boxed)?;
            Ok(ratex_layout::to_display_list(&boxed))
        })
        .unwrap_or_else(|_| Err("it cannot be laid out".to_owned()))?;
        if ![list.width, list.height, list.depth].iter().all(|length| length.abs() < MAX_EMS) {
            return Err("it is too large".to_owned());
        }

        let width = list.width.max(0.0);
        let scale = ENLARGED.min(room / width);
        let place = |mark: Mark| Mark {
            x: mark.x * scale,
            y: (mark.y - list.height) * scale,
            scale: mark.scale * scale,
            outline: mark.outline,
        };
        let marks = list.items.iter().filter_map(mark).map(place).collect();
        let content = Content::Formula { source: source.to_owned(), setting };
        let run = TextRun { x: 0.0, baseline: 0.0, width: width * scale, content, marks };
        Ok(Self { run, ascent: list.height * scale, descent: list.depth * scale })
    }
}

fn mark(item: &DisplayItem) -> Option<Mark> {
    let shape = |x: f64, y: f64, path| Mark { outline: Outline::new(path), x, y, scale: 1.0 };
    let bar = |width: f64, height: f64| {
        Rect::from_xywh(0.0, 0.0, width as f32, height as f32).map(PathBuilder::from_rect)
    };
    match *item {
        DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
            let font = FontId::parse(font)?;
            let letter = ratex_font::katex_ttf_glyph_char(font, char_code);
            let own = Some(Face::Formula(font)).filter(|face| face.glyph(letter).is_some());
            let face = own.unwrap_or_else(|| Face::having(letter, Weight::Regular));
            Some(Mark { outline: face.outline(face.glyph(letter)?)?, x, y, scale })
        }
        DisplayItem::Line { x, y, width, thickness, .. } => {
            Some(shape(x, y - thickness / 2.0, bar(width, thickness)?))
        }
        DisplayItem::Rect { x, y, width, height, .. } => Some(shape(x, y, bar(width, height)?)),
        DisplayItem::Path { x, y, ref commands, fill, .. } => {
            let path = trace(commands)?;
            let pen = Stroke { width: 0.045, ..Stroke::default() };
            Some(shape(x, y, if fill { path } else { path.stroke(&pen, 100.0)? }))
        }
    }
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
