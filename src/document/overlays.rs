//! The pages of a PDF that make one slide, and the boards that lie on them.

use serde::{Deserialize, Serialize};

use super::{Board, Deck, LateStep, is_default};
use crate::explorer::{Invalid, MAX_CAPTION_LETTERS, check_length};
use crate::figure::Rect;
use crate::pdf::PdfPage;

pub const MAX_BOARDS_ON_A_SLIDE: usize = 16;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overlays {
    /// This is an index into the talk's decks.
    #[serde(skip_serializing_if = "is_default")]
    pub deck: usize,
    /// Pages count from 1, as in a viewer. A press leads from each to the next.
    pub pages: Vec<usize>,
    /// The overlay with this index stands for the slide. `None` is the last.
    #[serde(skip_serializing_if = "is_default")]
    pub still: Option<usize>,
    /// These notes came with the PDF, and are replaced when it is read again.
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    /// The notes that came with the PDF hide this slide.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub boards: Vec<PlacedBoard>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlacedBoard {
    /// These are the left, top, right and bottom, as shares of the page's width and height.
    pub area: [f64; 4],
    /// A link in the PDF named this file, so reading the PDF again replaces the board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub link: Option<String>,
    /// These are the indices of the first and last overlay that show it. `None` is all of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overlays: Option<(usize, usize)>,
    pub board: Board,
}

impl PlacedBoard {
    /// A board needs at least this share of the page's width and of its height.
    pub const MIN_SIDE: f64 = 0.12;

    /// Puts a board on the right of a page, a little aside from the `others` that are there.
    pub fn new(board: Board, others: usize) -> Self {
        let shift = 0.45 * (others % 2) as f64 + 0.01 * (others / 2 % 4) as f64;
        Self { area: [0.52 - shift, 0.2, 0.95 - shift, 0.9], link: None, overlays: None, board }
    }

    pub fn rect(&self) -> Rect {
        let [x0, y0, x1, y1] = self.area;
        Rect::new(x0, y0, x1, y1)
    }

    pub fn set_rect(&mut self, Rect { x0, y0, x1, y1 }: Rect) {
        self.area = [x0, y0, x1, y1].map(|share| (share * 1e4).round() / 1e4);
    }

    /// A link on a few words is too small for a board, and opens its board on the whole screen.
    pub fn is_button(&self) -> bool {
        self.rect().size().min_side() < Self::MIN_SIDE - 1e-3
    }

    pub fn is_in_the_place_of(&self, other: Rect) -> bool {
        self.rect().intersect(other).area() > 0.85 * self.rect().union(other).area()
    }

    pub fn is_on(&self, overlay: usize) -> bool {
        self.overlays.is_none_or(|(first, last)| (first..=last).contains(&overlay))
    }
}

impl Overlays {
    pub fn page(&self, overlay: usize, decks: &[Deck]) -> PdfPage {
        decks[self.deck].pdf.page(self.pages[overlay.min(self.pages.len() - 1)] - 1)
    }

    pub fn each_page(&self, decks: &[Deck]) -> impl DoubleEndedIterator<Item = PdfPage> {
        (0..self.pages.len()).map(|overlay| self.page(overlay, decks))
    }

    pub(super) fn check(&self, decks: &[Deck], late_step: LateStep) -> Result<(), Invalid> {
        let Some(deck) = decks.get(self.deck) else {
            return Err(Invalid::at("pdf", format!("the talk has no deck {}", self.deck)));
        };
        let count = deck.pdf.page_count();
        if self.pages.is_empty() || self.pages.iter().any(|page| !(1..=count).contains(page)) {
            return Err(Invalid::at("pages", format!("`pages` must list pages from 1 to {count}")));
        }
        if self.boards.len() > MAX_BOARDS_ON_A_SLIDE {
            let cause = format!("it is past the limit of {MAX_BOARDS_ON_A_SLIDE} boards");
            return Err(Invalid::at("boards", cause));
        }
        check_length("notes", &self.notes, MAX_CAPTION_LETTERS)?;
        self.boards.iter().try_for_each(|placed| {
            let [x0, y0, x1, y1] = placed.area;
            if !(placed.area.iter().all(|share| (0.0..=1.0).contains(share))
                && x0 <= x1
                && y0 <= y1)
            {
                let cause = "an area is (left, top, right, bottom), each from 0 to 1";
                return Err(Invalid::at("area", cause));
            }
            placed.board.check(late_step)
        })
    }
}
