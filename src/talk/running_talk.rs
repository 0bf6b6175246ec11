//! A running talk holds its own copy of the slides, so presenting never changes the file.

use std::collections::BTreeMap;

use super::{LiveSlide, slide_of};
use crate::document::{Exhibit, Pace, Talk};
use crate::figure::Figure;
use crate::games::Explorer;
use crate::store::{self, Priority};

/// This many pages of a PDF are drawn before they are asked for.
const PAGES_AHEAD: usize = 12;

/// A cue is a place in a talk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    /// This is an index into the talk's slides, skipped ones included.
    pub slide: usize,
    pub press: usize,
}

pub struct RunningTalk {
    talk: Talk,
    current: usize,
    /// This holds the current slide, and its neighbours if they have been opened.
    open: BTreeMap<usize, LiveSlide>,
    /// This remembers a skipped slide that was jumped to and then left, and where that press led.
    detour: Option<(usize, usize)>,
}

impl RunningTalk {
    /// Starts at the first slide that is not skipped, if there is one.
    pub fn new(talk: Talk) -> Option<Self> {
        let mut running = Self { talk, current: 0, open: BTreeMap::new(), detour: None };
        let first = running.talk.shown().next()?;
        running.enter(first, 0);
        Some(running)
    }

    /// Makes a talk of one slide, with the explorer's whole timeline, at its current step.
    pub fn of_explorer(explorer: &Explorer) -> Self {
        let mut slide = slide_of(explorer);
        if let Some(Exhibit::Board(board)) = &mut slide.show {
            (board.from, board.pace) = (Some(0), Pace::Step);
        }
        let live_slide = LiveSlide::alone(&slide, explorer);
        let talk =
            Talk { title: explorer.heading().to_owned(), slides: vec![slide], ..Talk::default() };
        Self { talk, current: 0, open: [(0, live_slide)].into(), detour: None }
    }

    pub fn talk(&self) -> &Talk {
        &self.talk
    }

    /// Returns the index of the slide that will come next.
    pub fn next(&self) -> Option<usize> {
        self.talk.shown().find(|&index| index > self.current)
    }

    fn previous(&self) -> Option<usize> {
        match self.detour {
            Some((skipped, led_to)) if led_to == self.current => Some(skipped),
            _ => self.talk.shown().rfind(|&index| index < self.current),
        }
    }

    pub fn live_slide(&self) -> &LiveSlide {
        &self.open[&self.current]
    }

    pub fn live_slide_mut(&mut self) -> &mut LiveSlide {
        self.open.get_mut(&self.current).expect("the current slide is open")
    }

    pub fn cue(&self) -> Cue {
        Cue { slide: self.current, press: self.live_slide().press() }
    }

    /// Lists the pages of PDFs that the next presses will show, and then the one before this.
    pub fn pages_near(&self) -> Vec<Figure> {
        let (preamble, overlay) = (&self.talk.preamble, self.live_slide().overlay());
        let pages_of = |index: usize| {
            self.talk.slides[index]
                .pdf
                .iter()
                .flat_map(|overlays| overlays.each_page(&preamble.decks))
        };
        let later = self.talk.shown().filter(|&index| index > self.current).flat_map(pages_of);
        let ahead = pages_of(self.current).skip(overlay + 1).chain(later).take(PAGES_AHEAD);
        let earlier = self.previous().into_iter().flat_map(pages_of);
        let behind = earlier.chain(pages_of(self.current).take(overlay)).last();
        ahead.chain(behind).map(|page| Figure::of_page(page, preamble.aspect.page().y)).collect()
    }

    /// Finds the place that shows a page of the current slide's PDF. Pages count from 0.
    pub fn cue_for_page(&self, page: usize) -> Option<Cue> {
        let deck = self.live_slide().slide().pdf.as_ref()?.deck;
        self.talk.slides.iter().enumerate().find_map(|(index, slide)| {
            let overlays = slide.pdf.as_ref().filter(|overlays| overlays.deck == deck)?;
            // A link may lead to an overlay that is left out.
            let overlay = overlays.pages.iter().position(|&number| number > page)?;
            let press = || LiveSlide::new(slide, &self.talk.preamble).press_for_overlay(overlay);
            (overlays.pages[0] <= page + 1).then(|| Cue { slide: index, press: press() })
        })
    }

    pub fn is_at_end(&self) -> bool {
        self.next().is_none() && self.live_slide().press() == self.live_slide().presses()
    }

    fn opened(&mut self, slide: usize) -> &mut LiveSlide {
        let Talk { slides, preamble, .. } = &self.talk;
        self.open.entry(slide).or_insert_with(|| {
            let mut live_slide = LiveSlide::new(&slides[slide], preamble);
            if let Some((trial, _)) = live_slide.puzzle_mut() {
                let next = slides[slide + 1..].iter().find(|next| !next.skipped);
                trial.way_on = match next {
                    Some(next) if next.puzzle.is_some() => "Next puzzle",
                    Some(_) => "Go on",
                    None => "Finish",
                };
            }
            live_slide
        })
    }

    /// A slide that was just left keeps its side line, so that a stray press loses nothing.
    fn enter(&mut self, slide: usize, press: usize) {
        self.current = slide;
        let near = [self.previous(), Some(slide), self.next()];
        self.open.retain(|&index, _| near.contains(&Some(index)));
        self.opened(slide);
        if !self.live_slide().is_on_side_line() {
            self.live_slide_mut().jump_to(press);
        }
    }

    /// Call this every frame, so that the next slide is computed before it is asked for.
    pub fn look_ahead(&mut self) {
        let Some(next) = self.next() else { return };
        store::at_priority(Priority::NextSlide, || self.opened(next).prepare());
    }

    pub fn forward(&mut self) {
        if !self.live_slide_mut().forward()
            && let Some(next) = self.next()
        {
            self.detour =
                self.live_slide().slide().skipped.then_some((self.current, next)).or(self.detour);
            self.enter(next, 0);
        }
    }

    pub fn back(&mut self) {
        if !self.live_slide_mut().back()
            && let Some(previous) = self.previous()
        {
            self.detour.take_if(|&mut (skipped, _)| skipped == previous);
            self.enter(previous, usize::MAX);
        }
    }

    /// A skipped slide can be jumped to.
    pub fn jump(&mut self, Cue { slide, press }: Cue) {
        self.detour = None;
        self.enter(slide.min(self.talk.slides.len() - 1), press);
        self.live_slide_mut().jump_to(press);
    }

    pub fn home(&mut self) {
        let slide = self.talk.shown().next().unwrap_or_default();
        self.jump(Cue { slide, press: 0 });
    }

    /// Jumps to the last press of the last slide.
    pub fn end(&mut self) {
        let slide = self.talk.shown().next_back().unwrap_or_default();
        self.jump(Cue { slide, press: usize::MAX });
    }
}
