//! Makes a talk of a speaker's own PDF, and brings it up to date when the PDF changes.

mod linked;
mod matching;
mod pdfpc;
mod reload;

use std::path::{Path, PathBuf};

use super::{Aspect, Deck, Fault, LoadError, MAX_SLIDES, Overlays, Preamble, Slide, Talk};
use crate::explorer::MAX_TITLE_LETTERS;
use crate::figure::grouped;
use crate::files;
use crate::pdf::PdfFile;
use crate::typeset::literal;
pub use reload::Reload;

/// This is a PDF as it is now on disk, with a slide for each of its frames.
pub struct FreshDeck {
    pub deck: Deck,
    slides: Vec<Slide>,
    pub warnings: Vec<String>,
    /// The PDF, its notes and the scenarios that it links to are here, or would be.
    pub files: Vec<PathBuf>,
    /// These links name scenarios that could not be read.
    unread_links: Vec<String>,
    has_notes_file: bool,
}

impl FreshDeck {
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let fault = |cause: String| LoadError::Content {
            path: path.to_owned(),
            fault: Fault::anywhere(cause),
        };
        let bytes = files::read_bytes(path, PdfFile::MAX_BYTES)?;
        let start = bytes[..bytes.len().min(1024)].to_vec();
        if !start.windows(4).any(|mark| mark == b"%PDF") {
            let cause = if start.is_empty() { "the file is empty" } else { "this is not a PDF" };
            return Err(fault(cause.into()).unless_other_kind(path, &start));
        }
        let pdf = PdfFile::new(bytes).map_err(|error| fault(error.to_string()))?;
        let frames = pdf.frames();
        if frames.len() > MAX_SLIDES {
            let (count, limit) = (grouped(frames.len()), grouped(MAX_SLIDES));
            return Err(fault(format!(
                "the PDF has {count} slides, which is past the limit of {limit}"
            )));
        }

        let source = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let notes_file = source.with_extension(pdfpc::EXTENSION);
        let (notes, mut warnings) = match pdfpc::read(&notes_file) {
            Ok(notes) => (notes, Vec::new()),
            Err(warning) => (None, vec![warning]),
        };
        let mut links = linked::Links::new(&pdf, source.parent().unwrap_or(&source));
        let slide = |frame: std::ops::Range<usize>| {
            let pdfpc::FrameNotes { shown, notes, is_hidden } =
                pdfpc::of_frame(notes.as_ref(), frame);
            let boards = links.boards_on(&shown);
            let pages = shown.iter().map(|index| index + 1).collect();
            let overlays =
                Overlays { pages, notes, boards, hidden: is_hidden, ..Overlays::default() };
            Slide { pdf: Some(overlays), skipped: is_hidden, ..Slide::default() }
        };
        let slides = frames.into_iter().map(slide).collect();
        let linked::Found { warnings: of_links, files, unread } = links.found;
        warnings.extend(of_links);
        Ok(Self {
            files: [vec![source.clone(), notes_file], files].concat(),
            // A saved talk cannot hold a path that is not Unicode.
            deck: Deck { pdf, source: Some(source).filter(|path| path.to_str().is_some()) },
            slides,
            warnings,
            unread_links: unread,
            has_notes_file: notes.is_some(),
        })
    }

    pub fn into_talk(self) -> Talk {
        let name = self.files[0].file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let title =
            self.deck.pdf.title().filter(|title| !title.contains('\u{fffd}')).unwrap_or(name);
        let title = literal(&title.chars().take(MAX_TITLE_LETTERS / 2).collect::<String>());
        let is_wide = self.deck.pdf.page(0).shape() > 1.5;
        let aspect = if is_wide { Aspect::Wide } else { Aspect::Standard };
        let preamble = Preamble { aspect, macros: String::new(), decks: vec![self.deck] };
        Talk { title, preamble, slides: self.slides }
    }
}

impl Talk {
    /// Gives each deck's source from the folder of the talk's `file`, so that the two can move
    /// together. A source that lies elsewhere will be looked for beside the talk.
    pub(super) fn with_sources_from(&self, file: &Path) -> Self {
        let (mut talk, file) = (self.clone(), std::path::absolute(file).unwrap_or_default());
        for deck in &mut talk.preamble.decks {
            deck.source = deck.source.take().map(|source| {
                let below = file.parent().and_then(|folder| source.strip_prefix(folder).ok());
                below.map_or_else(|| files::name(&source).into(), Path::to_owned)
            });
        }
        talk
    }

    /// Undoes [`Talk::with_sources_from`]. A talk cannot name a file outside its own folder.
    pub(super) fn find_sources_from(&mut self, file: &Path) {
        let file = std::path::absolute(file).unwrap_or_default();
        for deck in &mut self.preamble.decks {
            deck.source = deck.source.take().and_then(|path| files::within(file.parent()?, &path));
        }
    }
}
