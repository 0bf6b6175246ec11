//! Bold, italic and coloured stretches within one text.

use std::ops::Range;

use super::{Content, Face, Ink, TextRun, Weight};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
    pub accent: bool,
    /// Hidden words take their room, so that nothing shifts when they are revealed.
    pub hidden: bool,
}

impl Emphasis {
    pub(super) fn face(self, weight: Weight) -> Face {
        let weight = if self.bold { Weight::Bold } else { weight };
        if self.italic { Face::Italic(weight) } else { Face::Text(weight) }
    }

    pub(super) fn colour(self, run: &mut TextRun) {
        if self.hidden {
            run.marks.clear();
            run.content = Content::Words { text: String::new(), face: Face::Symbols };
        } else if self.accent {
            let plain = run.marks.iter_mut().filter(|mark| mark.ink == Ink::Text);
            plain.for_each(|mark| mark.ink = Ink::Accent);
        }
    }
}

/// Each emphasis holds from its byte of a text up to the next one. Before the first there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Emphases(Vec<(usize, Emphasis)>);

impl Emphases {
    pub fn at(&self, byte: usize) -> Emphasis {
        let begun = &self.0[..self.0.partition_point(|&(start, _)| start <= byte)];
        begun.last().map(|&(_, emphasis)| emphasis).unwrap_or_default()
    }

    /// Gives this emphasis to everything from `byte` on.
    pub fn set(&mut self, byte: usize, emphasis: Emphasis) {
        while self.0.pop_if(|(start, _)| *start >= byte).is_some() {}
        if self.at(byte) != emphasis {
            self.0.push((byte, emphasis));
        }
    }

    pub fn hide_from(&mut self, byte: usize) {
        let later = self.stretches(byte..usize::MAX).collect::<Vec<_>>();
        for (range, emphasis) in later {
            self.set(range.start, Emphasis { hidden: true, ..emphasis });
        }
    }

    /// Cuts `range` wherever the emphasis changes.
    pub fn stretches(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, Emphasis)> {
        let mut start = range.start;
        let later = &self.0[self.0.partition_point(|&(at, _)| at <= range.start)..];
        let changes = later.iter().map(|&(at, _)| at).take_while(move |&at| at < range.end);
        changes.chain([range.end]).map(move |end| {
            let start = std::mem::replace(&mut start, end);
            (start..end, self.at(start))
        })
    }
}
