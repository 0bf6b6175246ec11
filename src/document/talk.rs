//! What a talk file stores.

use std::path::PathBuf;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{LateStep, Slide};
use crate::explorer::{Invalid, MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS, PathSegment, check_length};
use crate::figure::Vec2;
use crate::pdf::PdfFile;
use crate::typeset::Macros;

pub const MAX_SLIDES: usize = 1000;

#[derive(Clone, Default, PartialEq)]
pub struct Talk {
    pub title: String,
    pub preamble: Preamble,
    pub slides: Vec<Slide>,
}

/// The preamble is what a slide needs from its talk in order to be drawn.
#[derive(Clone, Default, PartialEq)]
pub struct Preamble {
    pub aspect: Aspect,
    /// These are definitions in LaTeX, such as `\newcommand`.
    pub macros: String,
    pub decks: Vec<Deck>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aspect {
    /// This is 16:9.
    #[default]
    Wide,
    /// This is 4:3.
    Standard,
}

impl Aspect {
    /// Returns the size of a slide's page, in points.
    pub const fn page(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::new(960.0, 540.0),
            Self::Standard => Vec2::new(840.0, 630.0),
        }
    }
}

/// A deck is a PDF whose pages are slides of a talk.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deck {
    /// The deck is read again when this file changes. A saved talk has the path from its own folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<PathBuf>,
    pub pdf: PdfFile,
}

impl Talk {
    /// Lists the indices of the slides that are not skipped.
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.slides.iter().positions(|slide| !slide.skipped)
    }

    /// Lists the indices of the puzzles that are not skipped.
    pub fn puzzles(&self) -> Vec<usize> {
        self.slides.iter().positions(|it| !it.skipped && it.posed_puzzle().is_some()).collect()
    }

    /// A talk that is half puzzles or more opens to be played, and not to be edited.
    pub fn is_puzzle_set(&self) -> bool {
        2 * self.puzzles().len() >= self.shown().count().max(1)
    }

    /// Returns a talk of just these slides, with the decks that they need.
    pub fn excerpt(&self, slides: &[Slide]) -> Self {
        let preamble = Preamble { decks: Vec::new(), ..self.preamble.clone() };
        let mut excerpt = Self { title: self.title.clone(), preamble, slides: Vec::new() };
        excerpt.slides = excerpt.adopt_decks(slides.to_vec(), &self.preamble.decks);
        excerpt
    }

    /// Takes on the decks and macros that another talk's slides need, and returns those slides.
    /// A macro of this talk's own stays as it is.
    pub fn adopt(&mut self, mut other: Self) -> Result<Vec<Slide>, String> {
        let (own, theirs) =
            (Macros::new(&self.preamble.macros), Macros::new(&other.preamble.macros));
        let new = theirs.names().filter(|name| !own.names().contains(name)).sorted();
        let known = Some(self.preamble.macros.clone()).filter(|known| !known.is_empty());
        let macros = known.into_iter().chain(new.map(|name| theirs.spelled(name))).join("\n");
        check_length("macros", &macros, MAX_CAPTION_LETTERS).map_err(|invalid| invalid.message)?;
        self.preamble.macros = macros;
        if self.slides.is_empty() {
            self.preamble.aspect = other.preamble.aspect;
        }
        // Only some of a deck's pages have come, so reading it again would bring in the others.
        other.preamble.decks.iter_mut().for_each(|deck| deck.source = None);
        Ok(self.adopt_decks(other.slides, &other.preamble.decks))
    }

    /// `slides` name their decks by their places in `theirs`, and come back with this talk's.
    fn adopt_decks(&mut self, mut slides: Vec<Slide>, theirs: &[Deck]) -> Vec<Slide> {
        let decks = &mut self.preamble.decks;
        for overlays in slides.iter_mut().filter_map(|slide| slide.pdf.as_mut()) {
            let deck = &theirs[overlays.deck];
            overlays.deck = decks.iter().position(|own| own.pdf == deck.pdf).unwrap_or(decks.len());
            decks.extend((overlays.deck == decks.len()).then(|| deck.clone()));
        }
        slides
    }

    /// Says what on each slide is not shown as its writer meant.
    pub fn problems(&self) -> Vec<String> {
        let macros = Macros::new(&self.preamble.macros);
        let of_slides = self.slides.iter().zip(1..).flat_map(|(slide, number)| {
            let problems = slide.problems(&macros, &self.preamble.decks).into_iter();
            problems.map(move |problem| format!("slide {number}: {problem}"))
        });
        macros.problems.iter().cloned().chain(of_slides).collect()
    }

    pub(super) fn check(&self, late_step: LateStep) -> Result<(), Invalid> {
        check_length("title", &self.title, MAX_TITLE_LETTERS)?;
        check_length("macros", &self.preamble.macros, MAX_CAPTION_LETTERS)?;
        self.slides.iter().enumerate().try_for_each(|(index, slide)| {
            slide.check(&self.preamble.decks, late_step).map_err(|Invalid { message, path }| {
                Invalid {
                    message: format!("slide {}: {message}", index + 1),
                    path: [vec![PathSegment::Field("slides"), PathSegment::Item(index)], path]
                        .concat(),
                }
            })
        })
    }
}
