//! Puts a recompiled PDF in the place of its old self, keeping what the speaker added.

use std::path::Path;

use itertools::Itertools;

use super::{FreshDeck, matching};
use crate::document::{
    Exhibit, LoadError, MAX_BOARDS_ON_A_SLIDE, MAX_SLIDES, Overlays, PlacedBoard, Slide, Talk,
};
use crate::figure::counted;
use crate::pdf::PdfFile;

/// This holds all the slow work of a reload, so that applying it takes no time.
pub struct Reload {
    old: PdfFile,
    /// Each old page has the index of its frame.
    old_frames: Vec<usize>,
    successors: Vec<Option<usize>>,
    pub fresh: FreshDeck,
}

/// A slide of the deck and the speaker's slides after it stay together.
struct Run {
    frame: Option<usize>,
    /// Each slide has the index that it had, unless it is new.
    slides: Vec<(Option<usize>, Slide)>,
}

pub struct Reloaded {
    /// Each old slide has its new index, unless it has gone.
    pub moved: Vec<Option<usize>>,
    pub message: String,
}

impl Reload {
    pub fn new(old: &PdfFile, path: &Path) -> Result<Self, LoadError> {
        let fresh = FreshDeck::read(path)?;
        let frames = old.frames().into_iter().enumerate();
        let old_frames = frames.flat_map(|(index, pages)| pages.map(move |_| index)).collect();
        let successors = matching::successors(old, &fresh.deck.pdf);
        Ok(Self { old: old.clone(), old_frames, successors, fresh })
    }

    /// Changes nothing if the talk no longer has the old PDF, or would grow too long.
    pub fn apply(&self, talk: &mut Talk) -> Result<Reloaded, String> {
        let deck = talk.preamble.decks.iter().position(|deck| deck.pdf == self.old);
        let deck = deck.ok_or("the talk no longer has that PDF")?;
        let (mut runs, mut orphans) = (vec![Run { frame: None, slides: Vec::new() }], 0);
        for (index, mut slide) in talk.slides.iter().cloned().enumerate() {
            let Some(overlays) = slide.pdf.take_if(|overlays| overlays.deck == deck) else {
                runs.last_mut().expect("there is a first run").slides.push((Some(index), slide));
                continue;
            };
            if let Some(frame) = self.successors[self.old_frames[overlays.pages[0] - 1]] {
                let slide = self.renewed(slide, overlays, frame);
                runs.push(Run { frame: Some(frame), slides: vec![(Some(index), slide)] });
                continue;
            }
            let kept = without_its_page(slide, overlays);
            orphans += kept.len();
            let run = runs.last_mut().expect("there is a first run");
            run.slides.extend(kept.into_iter().map(|slide| (Some(index), slide)));
        }
        self.add_new_frames(&mut runs, deck, self.is_in_order(talk, deck));

        let (origins, slides): (Vec<_>, Vec<_>) =
            runs.into_iter().flat_map(|run| run.slides).unzip();
        if slides.len() > MAX_SLIDES {
            return Err(format!("the talk would be past the limit of {MAX_SLIDES} slides"));
        }
        let moved =
            (0..talk.slides.len()).map(|old| origins.iter().position(|&it| it == Some(old)));
        let mut message = "The PDF was read again.".to_owned();
        if orphans > 0 {
            let slides = counted(orphans, "skipped slide");
            message += &format!(" What you had put on pages that are gone is kept on {slides}.");
        }
        let reloaded = Reloaded { moved: moved.collect(), message };
        (talk.slides, talk.preamble.decks[deck]) = (slides, self.fresh.deck.clone());
        Ok(reloaded)
    }

    /// A speaker who has rearranged the pages keeps that order, whatever the source now says.
    fn is_in_order(&self, talk: &Talk, deck: usize) -> bool {
        let overlays = talk.slides.iter().filter_map(|slide| slide.pdf.as_ref());
        overlays.filter(|it| it.deck == deck).map(|it| it.pages[0]).is_sorted()
    }

    /// A frame that the speaker had deleted from the talk is not new, and stays out.
    fn add_new_frames(&self, runs: &mut Vec<Run>, deck: usize, follows_source: bool) {
        let is_new = |(frame, _): &(usize, _)| !self.successors.contains(&Some(*frame));
        for (frame, slide) in self.fresh.slides.iter().enumerate().filter(is_new) {
            let mut slide = slide.clone();
            slide.pdf.iter_mut().for_each(|overlays| overlays.deck = deck);
            let earlier = runs.iter().map(|run| run.frame.filter(|&it| it < frame));
            let before = earlier.position_max().filter(|&at| runs[at].frame < Some(frame));
            let run = Run { frame: Some(frame), slides: vec![(None, slide)] };
            runs.insert(before.unwrap_or(0) + 1, run);
        }
        if follows_source {
            runs.sort_by_key(|run| run.frame);
        }
    }

    fn renewed(&self, mut slide: Slide, old: Overlays, frame: usize) -> Slide {
        let fresh = &self.fresh.slides[frame];
        let mut new = Overlays { deck: old.deck, ..fresh.pdf.clone().unwrap_or_default() };
        // A talk that was copied without the files beside its PDF must lose nothing by that.
        if !self.fresh.has_notes_file {
            (new.notes, new.hidden) = (old.notes, old.hidden);
            if self.old == self.fresh.deck.pdf {
                new.pages = old.pages;
            }
        }
        let last = new.pages.len() - 1;
        new.boards = self.merged(old.boards, new.boards, last);
        new.still = old.still.filter(|&overlay| overlay <= last);
        if new.hidden != old.hidden {
            slide.skipped = new.hidden;
        }
        Slide { pdf: Some(new), ..slide }
    }

    /// Linked boards are replaced, and the speaker's own stay, as far as the `last` overlay.
    fn merged(
        &self,
        old: Vec<PlacedBoard>,
        mut linked: Vec<PlacedBoard>,
        last: usize,
    ) -> Vec<PlacedBoard> {
        let mut boards = Vec::new();
        for mut placed in old {
            if placed.link.as_ref().is_none_or(|link| self.fresh.unread_links.contains(link)) {
                // A linked board that the speaker has changed in the window has become their own.
                linked.retain(|linked| !linked.is_in_the_place_of(placed.rect()));
                placed.overlays = placed.overlays.map(|(first, end)| (first.min(last), end));
                boards.push(placed);
            } else if let Some(index) = linked.iter().position(|it| it.link == placed.link) {
                let renewed = boards.push_mut(linked.remove(index));
                renewed.board.still =
                    placed.board.still.filter(|_| renewed.board.game == placed.board.game);
            }
        }
        boards.into_iter().chain(linked).take(MAX_BOARDS_ON_A_SLIDE).collect()
    }
}

/// Returns slides that keep the notes and boards that the speaker had put on a page.
fn without_its_page(slide: Slide, overlays: Overlays) -> Vec<Slide> {
    let slide = Slide { skipped: true, ..slide };
    let own = overlays.boards.into_iter().filter(|placed| placed.link.is_none());
    let with =
        |placed: PlacedBoard| Slide { show: Some(Exhibit::Board(placed.board)), ..slide.clone() };
    let kept = own.map(with).collect_vec();
    if kept.is_empty() && !slide.notes.trim().is_empty() { vec![slide] } else { kept }
}
