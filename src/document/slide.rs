//! One slide of a talk.

use serde::{Deserialize, Serialize};

use super::{Board, Deck, LateStep, Overlays, PlacedBoard, Puzzle, is_default};
use crate::explorer::{Invalid, MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS, check_length};
use crate::figure::Picture;
use crate::typeset::{Macros, Prose, without_escapes};

/// All of a slide's words are Markdown with TeX.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slide {
    /// With no layout, one is chosen to suit what the slide has.
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Option<Layout>,
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub caption: String,
    #[serde(skip_serializing_if = "is_default")]
    pub reveal: Reveal,
    /// The answer appears after the caption and the steps, a line at each press.
    #[serde(skip_serializing_if = "is_default")]
    pub answer: String,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub puzzle: Option<Puzzle>,
    #[serde(skip_serializing_if = "is_default")]
    pub show: Option<Exhibit>,
    #[serde(skip_serializing_if = "is_default")]
    pub second: Option<Exhibit>,
    /// A slide with pages of a PDF shows those, and none of its own words.
    #[serde(skip_serializing_if = "is_default")]
    pub pdf: Option<Overlays>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    Title,
    Section,
    Words,
    /// Words go beside a board or a picture, or beneath a board that is much wider that way.
    Figure,
    /// Words always go beneath the board or picture.
    Beneath,
    Two,
    /// A board or a picture has the whole page.
    Full,
}

impl Layout {
    /// Counts the boards and pictures that it has room for.
    pub fn slots(self) -> usize {
        match self {
            Self::Words => 0,
            Self::Two => 2,
            _ => 1,
        }
    }
}

/// This says when a caption's lines and items appear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reveal {
    #[default]
    AtOnce,
    /// The first line shows at once, and each other on a press, before the board moves.
    ByLine,
    /// The first line shows at once, and each other with a press that moves the board.
    WithSteps,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[expect(clippy::large_enum_variant, reason = "most exhibits are boards")]
pub enum Exhibit {
    Picture(Picture),
    Board(Board),
}

impl Exhibit {
    pub fn board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }
}

/// A slot is a place for a board or a picture: 0 for `show`, 1 for `second`, or the index of a board
/// on a page of a PDF.
impl Slide {
    pub fn layout(&self) -> Layout {
        if self.puzzle.is_some() {
            return Layout::Figure;
        }
        let has_words = !(self.caption.trim().is_empty() && self.answer.trim().is_empty());
        self.layout.unwrap_or(match (&self.show, &self.second) {
            (_, Some(_)) => Layout::Two,
            (Some(_), None) => Layout::Figure,
            (None, None) if has_words => Layout::Words,
            (None, None) => Layout::Title,
        })
    }

    pub fn slots(&self) -> usize {
        self.pdf.as_ref().map_or(self.layout().slots(), |overlays| overlays.boards.len())
    }

    /// Returns what the layout shows in a slot of a slide of our own.
    pub fn exhibit(&self, slot: usize) -> Option<&Exhibit> {
        let is_shown = self.pdf.is_none() && slot < self.slots();
        if slot == 0 { &self.show } else { &self.second }.as_ref().filter(|_| is_shown)
    }

    pub fn slot_mut(&mut self, slot: usize) -> &mut Option<Exhibit> {
        if slot == 0 { &mut self.show } else { &mut self.second }
    }

    pub fn board(&self, slot: usize) -> Option<&Board> {
        match &self.pdf {
            Some(overlays) => overlays.boards.get(slot).map(|placed| &placed.board),
            None => self.exhibit(slot)?.board(),
        }
    }

    pub fn board_mut(&mut self, slot: usize) -> Option<&mut Board> {
        if self.pdf.is_some() {
            return Some(&mut self.pdf.as_mut()?.boards.get_mut(slot)?.board);
        }
        if let Some(Exhibit::Board(board)) = self.slot_mut(slot) { Some(board) } else { None }
    }

    /// Returns the puzzle with its board. The pages of a PDF have no room for one.
    pub fn posed_puzzle(&self) -> Option<(&Puzzle, &Board)> {
        self.puzzle.as_ref().zip(self.exhibit(0)?.board())
    }

    /// Lists the boards that are shown, each with its slot.
    pub fn boards(&self) -> impl Iterator<Item = (usize, &Board)> {
        (0..self.slots()).filter_map(|slot| Some((slot, self.board(slot)?)))
    }

    /// Fills a slot, and changes the layout if that had no room. A page of a PDF takes only boards,
    /// and hands a picture back.
    pub fn put(&mut self, slot: usize, exhibit: Exhibit) -> Option<Exhibit> {
        match (&mut self.pdf, exhibit) {
            (Some(overlays), Exhibit::Board(board)) => match overlays.boards.get_mut(slot) {
                Some(placed) => (placed.board, placed.link) = (board, None),
                None => overlays.boards.push(PlacedBoard::new(board, overlays.boards.len())),
            },
            (Some(_), picture) => return Some(picture),
            (None, exhibit) => {
                self.layout.take_if(|layout| slot >= layout.slots());
                *self.slot_mut(slot) = Some(exhibit);
            }
        }
        None
    }

    pub fn clear(&mut self, slot: usize) {
        match &mut self.pdf {
            Some(overlays) => drop(overlays.boards.remove(slot)),
            None => *self.slot_mut(slot) = None,
        }
    }

    /// Returns the title as text with TeX, for lists and bookmarks.
    pub fn heading(&self, macros: &Macros) -> String {
        Prose::line(&self.title, macros).text().replace('\n', " ")
    }

    /// Returns the notes that came with a PDF's pages, and then the slide's own.
    pub fn all_notes(&self, macros: &Macros) -> Prose {
        let brought = self.pdf.as_ref().map_or("", |overlays| &overlays.notes);
        Prose::new(&format!("{brought}\n\n{}", self.notes), macros)
    }

    pub fn problems(&self, macros: &Macros, decks: &[Deck]) -> Vec<String> {
        let labels = self.boards().map(|(_, board)| &board.label);
        let lines = labels.chain([&self.title]).map(|line| Prose::line(line, macros));
        let hints = self.puzzle.iter().map(|puzzle| &puzzle.hints);
        let blocks = [&self.caption, &self.answer].into_iter().chain(hints);
        let blocks = blocks.map(|words| Prose::new(words, macros));
        let words = lines.chain(blocks).chain([self.all_notes(macros)]);
        let pages = self.pdf.iter().flat_map(|overlays| overlays.each_page(decks));
        let damaged = pages.filter(|page| !page.is_readable()).map(|page| page.apology());
        words.flat_map(|prose| prose.problems()).chain(damaged).collect()
    }

    pub(super) fn check(&self, decks: &[Deck], late_step: LateStep) -> Result<(), Invalid> {
        for (field, words, limit) in [
            ("title", &self.title, MAX_TITLE_LETTERS),
            ("caption", &self.caption, MAX_CAPTION_LETTERS),
            ("answer", &self.answer, MAX_CAPTION_LETTERS),
            ("notes", &self.notes, MAX_CAPTION_LETTERS),
        ] {
            // Escapes do not count, since they may have lengthened a text from version 1.
            check_length(field, words, limit)
                .or_else(|_| check_length(field, &without_escapes(words), limit))?;
        }
        for (field, exhibit) in [("show", &self.show), ("second", &self.second)] {
            let Some(board) = exhibit.as_ref().and_then(Exhibit::board) else { continue };
            board.check(late_step).map_err(|invalid| invalid.within(field))?;
        }
        self.puzzle
            .iter()
            .try_for_each(Puzzle::check)
            .map_err(|invalid| invalid.within("puzzle"))?;
        self.pdf.as_ref().map_or(Ok(()), |overlays| overlays.check(decks, late_step))
    }
}
