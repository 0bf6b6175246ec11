//! A slide's words, set as large as their room allows.

use super::script::{self, Beat};
use crate::document::Slide;
use crate::figure::{Anchor, Colour, Figure, Point, Text};

/// Paragraphs are this many ems apart.
const GAP: f64 = 0.5;

/// The caption and the answer are laid out at once, so nothing shifts as lines are revealed.
pub struct Prose {
    caption: Vec<Text>,
    answer: Vec<Text>,
    pub size: f64,
    /// This includes a gap after the last paragraph.
    pub height: f64,
}

impl Prose {
    /// Sets the words at the largest size up to `size` that fits in `height`.
    pub fn new(slide: &Slide, width: f64, height: f64, mut size: f64) -> Self {
        let (caption, answer) = (script::lines(&slide.caption), script::lines(&slide.answer));
        loop {
            let mut top = 0.0;
            let mut set = |lines: &[String], colour: Colour| {
                let paragraph = |line: &String| {
                    let text = Text::new(line, Point::new(0.0, top)).size(size).colour(colour);
                    let text = text.anchor(Anchor::TOP_LEFT).wrap(width);
                    top = text.bounds().y1 + GAP * size;
                    text
                };
                lines.iter().map(paragraph).collect()
            };
            let (caption, answer) = (set(&caption, Colour::TEXT), set(&answer, Colour::ACCENT));
            if top - GAP * size <= height || size <= 6.0 {
                return Self { caption, answer, size, height: top };
            }
            size = (size * (height / top).sqrt().max(0.5)).ceil().min(size - 1.0);
        }
    }

    pub fn draw(self, figure: &mut Figure, beat: Beat, corner: Point) {
        let caption = self.caption.into_iter().take(beat.caption_lines);
        for text in caption.chain(self.answer.into_iter().take(beat.answer_lines)) {
            figure.text(Text { at: corner + text.at.to_vec2(), ..balanced(text) });
        }
    }
}

/// Evens out the lines without adding any, so that the last is not one stray word.
pub fn balanced(text: Text) -> Text {
    // A displayed formula is centred in the full width.
    let displays = text.text.contains("$$") || text.text.contains(r"\[");
    let height = text.bounds().height();
    let Some(width) = text.wrap.filter(|_| !displays && height > 2.0 * text.size) else {
        return text;
    };
    let narrower = [0.9, 0.8, 0.7].into_iter().map(|share| text.clone().wrap(width * share));
    let as_tall = narrower.take_while(|narrow| {
        // A line that fills the width exactly is a formula that has been shrunk to fit.
        let size = narrow.bounds().size();
        (size.height - height).abs() < 0.01 && narrow.wrap > Some(size.width + 0.01)
    });
    as_tall.last().unwrap_or(text)
}
