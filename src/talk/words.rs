//! A slide's words, read once, and the presses that reveal them.

use crate::document::{Layout, Reveal, Slide};
use crate::typeset::{Macros, Paragraph, Prose};

/// These are paragraphs that appear in stages. Each of their pauses begins one.
#[derive(Clone, Default)]
pub struct Staged(pub Vec<Paragraph>);

impl Staged {
    pub fn at_once(mut paragraphs: Vec<Paragraph>) -> Self {
        paragraphs.iter_mut().for_each(|paragraph| paragraph.pauses.clear());
        Self(paragraphs)
    }

    /// Puts a pause before each paragraph from the one at `first` on.
    fn line_by_line(Prose { mut paragraphs, .. }: Prose, first: usize) -> Self {
        let mut follows_heading = false;
        for (index, paragraph) in paragraphs.iter_mut().enumerate() {
            if index >= first && !follows_heading && paragraph.pauses.first() != Some(&0) {
                paragraph.pauses.insert(0, 0);
            }
            follows_heading = paragraph.is_heading;
        }
        Self(paragraphs)
    }

    pub fn pauses(&self) -> usize {
        self.0.iter().map(|paragraph| paragraph.pauses.len()).sum()
    }
}

#[derive(Clone, Default)]
pub struct Words {
    pub title: Option<Paragraph>,
    pub caption: Staged,
    pub answer: Staged,
    /// Each slot has one.
    pub labels: Vec<Option<Paragraph>>,
}

impl Words {
    pub fn of(slide: &Slide, macros: &str) -> Self {
        if slide.pdf.is_some() || slide.layout() == Layout::Full {
            return Self::default();
        }
        let macros = Macros::new(macros);
        let line = |text: &str| Prose::line(text, &macros).paragraphs.pop();
        // A puzzle shows its other words when they are earned, and not when a button is pressed.
        if slide.puzzle.is_some() {
            return Self { title: line(&slide.title), ..Self::default() };
        }
        let caption = Prose::new(&slide.caption, &macros);
        Self {
            title: line(&slide.title),
            caption: match slide.reveal {
                Reveal::AtOnce => Staged(caption.paragraphs),
                Reveal::ByLine | Reveal::WithSteps => Staged::line_by_line(caption, 1),
            },
            answer: Staged::line_by_line(Prose::new(&slide.answer, &macros), 0),
            labels: (0..slide.slots()).map(|slot| line(&slide.board(slot)?.label)).collect(),
        }
    }

    pub fn has_body(&self) -> bool {
        !self.caption.0.is_empty() || !self.answer.0.is_empty()
    }
}
