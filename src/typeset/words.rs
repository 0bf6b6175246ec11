//! Shapes words into glyphs.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::{GlyphId, Tag};
use rustybuzz::{Direction, Feature, Script, ShapePlan, UnicodeBuffer};

use super::{Content, Face, Ink, Mark, TextRun};

/// Returns one run for each stretch of `text` that a single face covers, in reading order.
pub fn runs(text: &str, wanted: Face, direction: Direction) -> Vec<TextRun> {
    let mut stretches: Vec<(Face, String)> = Vec::new();
    for letter in text.chars() {
        let invisible =
            matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}');
        match (stretches.last_mut(), (!invisible).then(|| wanted.or_one_with(letter))) {
            (Some((last, words)), face) if face.is_none_or(|face| face == *last) => {
                words.push(letter)
            }
            (_, Some(face)) => stretches.push((face, letter.into())),
            (_, None) => {}
        }
    }
    stretches.into_iter().filter_map(|(face, text)| shape(text, face, direction)).collect()
}

fn shape(text: String, face: Face, direction: Direction) -> Option<TextRun> {
    thread_local! {
        // Making a plan costs far more than shaping a number, and a grid shows thousands.
        static PLANS: RefCell<FxHashMap<(Face, Direction, Script), ShapePlan>> = RefCell::default();
    }
    let font = face.font()?;
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&text);
    buffer.set_direction(direction);
    buffer.guess_segment_properties();
    let script = buffer.script();
    buffer.set_script(script);
    let shaped = PLANS.with_borrow_mut(|plans| {
        let plan = plans.entry((face, direction, script)).or_insert_with(|| {
            // Inter would turn "->" into an arrow and the x of "8x10" into a times sign.
            let as_typed = [Feature::new(Tag::from_bytes(b"calt"), 0, ..)];
            let features =
                if matches!(face, Face::Text(_) | Face::Italic(_)) { &as_typed[..] } else { &[] };
            ShapePlan::new(font, direction, Some(script), None, features)
        });
        rustybuzz::shape_with_plan(font, plan, buffer)
    });
    let ems = |units: i32| f64::from(units) / f64::from(font.units_per_em());
    let (mut width, mut marks, mut missing) = (0.0, Vec::new(), String::new());
    for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        if let Some(outline) = face.outline(GlyphId(glyph.glyph_id as u16)) {
            let (x, y) = (width + ems(place.x_offset), -ems(place.y_offset));
            marks.push(Mark { outline, x, y, scale: 1.0, ink: Ink::Text });
        }
        if glyph.glyph_id == 0 {
            let mut cluster = text[glyph.cluster as usize..].chars();
            missing.extend(cluster.find(|&letter| face.glyph(letter).is_none()));
        }
        width += ems(place.x_advance);
    }
    let content = Content::Words { text: text.replace('\u{2060}', ""), face };
    Some(TextRun { x: 0.0, baseline: 0.0, width, content, marks, missing })
}
