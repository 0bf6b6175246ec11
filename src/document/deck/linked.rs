//! Turns the figures of a PDF that link to scenarios into live boards.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::document::{self, Board, Document, MAX_BOARDS_ON_A_SLIDE, PlacedBoard};
use crate::files;
use crate::games::Explorer;
use crate::pdf::{Link, PdfFile, Target};

#[derive(Default)]
pub struct Found {
    pub warnings: Vec<String>,
    pub files: Vec<PathBuf>,
    pub unread: Vec<String>,
}

pub struct Links<'a> {
    pdf: &'a PdfFile,
    folder: &'a Path,
    boards: HashMap<String, Option<Board>>,
    pub found: Found,
}

impl<'a> Links<'a> {
    pub fn new(pdf: &'a PdfFile, folder: &'a Path) -> Self {
        Self { pdf, folder, boards: HashMap::new(), found: Found::default() }
    }

    /// `pages` are the indices of one slide's overlays.
    pub fn boards_on(&mut self, pages: &[usize]) -> Vec<PlacedBoard> {
        let mut placed: Vec<PlacedBoard> = Vec::new();
        for (overlay, &index) in pages.iter().enumerate() {
            for Link { area, target } in self.pdf.page(index).links() {
                let Target::File(link) = target else { continue };
                let Some(board) = self.board(link, index) else { continue };
                let is_same = |it: &&mut PlacedBoard| {
                    it.link.as_ref() == Some(link) && it.is_in_the_place_of(*area)
                };
                if let Some(known) = placed.iter_mut().find(is_same) {
                    known.overlays = known.overlays.map(|(first, _)| (first, overlay));
                    continue;
                }
                let (link, overlays) = (Some(link.clone()), Some((overlay, overlay)));
                placed
                    .push_mut(PlacedBoard { area: [0.0; 4], link, overlays, board })
                    .set_rect(*area);
            }
        }
        if placed.len() > MAX_BOARDS_ON_A_SLIDE {
            placed.truncate(MAX_BOARDS_ON_A_SLIDE);
            self.found.warnings.push(format!(
                "Page {} is past the limit of {MAX_BOARDS_ON_A_SLIDE} boards, so the rest stay still.",
                pages[0] + 1
            ));
        }
        if pages.len() > 1 && !placed.is_empty() {
            self.wait_for_figures(pages, &mut placed);
        }
        placed
    }

    /// Beamer keeps a link in its place even while a `\pause` hides the figure.
    fn wait_for_figures(&self, pages: &[usize], placed: &mut [PlacedBoard]) {
        let surveys = self.pdf.surveys(pages.iter().copied()).collect_vec();
        for board in placed {
            let seen = (0..pages.len())
                .filter(|&at| board.is_on(at) && surveys[at].has_ink_in(board.rect()));
            board.overlays = seen.minmax().into_option().or(board.overlays);
        }
    }

    fn board(&mut self, link: &str, page: usize) -> Option<Board> {
        if !self.boards.contains_key(link) {
            let board = self.read(link).map_err(|cause| {
                let warning =
                    format!("The link to {link} on page {} is not live: {cause}.", page + 1);
                self.found.warnings.push(warning);
                self.found.unread.push(link.to_owned());
            });
            self.boards.insert(link.to_owned(), board.ok());
        }
        self.boards[link].clone()
    }

    fn read(&mut self, link: &str) -> Result<Board, String> {
        if files::extension(Path::new(link)) != document::EXTENSION {
            return Err("only a scenario, a .ron file, can be a board, and nothing is run".into());
        }
        let path = files::within(self.folder, Path::new(link));
        let path = path.ok_or("it is outside the PDF's folder, so it is not read")?;
        self.found.files.push(path.clone());
        match document::load(&path).map_err(|error| error.to_string())?.document {
            Document::Scenario(scenario) => {
                Ok(Board::of(&Explorer::open(scenario).map_err(|invalid| invalid.message)?))
            }
            Document::Talk(_) => Err("it is a talk, not a scenario".into()),
        }
    }
}
