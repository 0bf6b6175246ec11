//! A whole talk as one PDF.

use itertools::Itertools;

use super::{Format, Options, Outcome, Pages, PublishError, sheets, worksheet};
use crate::document::{Layout, Talk};
use crate::engine::work::Work;
use crate::export::{Canvas, Pdf, plain};
use crate::figure::Figure;
use crate::talk::{self, Answers, LiveSlide, Pose};
use crate::typeset::Macros;

const MAX_PAGES: usize = 5000;

/// Lists the indices of the slides that are not skipped, in a group for each sheet or slide.
fn groups(talk: &Talk, options: &Options) -> Outcome<Vec<Vec<usize>>> {
    let shown = talk.shown().collect_vec();
    let size = if options.pages == Pages::Handout { options.per_sheet } else { 1 };
    let groups = shown.chunks(size).map(<[usize]>::to_vec).collect_vec();
    if groups.is_empty() { Err(PublishError::AllSkipped) } else { Ok(groups) }
}

/// Draws the pages for the group at `index`, each when it is asked for.
fn pages<'a>(
    talk: &'a Talk,
    groups: &[Vec<usize>],
    index: usize,
    options: &Options,
) -> Box<dyn ExactSizeIterator<Item = Figure> + 'a> {
    let (first, pose) = (
        groups[index][0],
        if options.pages == Pages::Starts { Pose::Starting } else { Pose::Chosen },
    );
    let posed =
        |slide: usize| LiveSlide::posed(&talk.slides[slide], &talk.preamble, pose, options.answers);
    let footer = talk::footer(talk, first);
    let sheet = || sheets::Sheet::new(&talk.title, index + 1, groups.len(), options.paper);
    let page = match options.pages {
        Pages::Slides | Pages::Starts | Pages::Worksheet | Pages::Key => {
            posed(first).still(&footer)
        }
        Pages::Handout => {
            let slides = groups[index].iter().map(|&slide| (slide + 1, posed(slide).still("")));
            sheet().handout(slides, options.per_sheet)
        }
        Pages::Notes => sheet().notes(first + 1, &posed(first)),
        Pages::Steps => {
            let mut slide = talk.slides[first].clone();
            if options.answers == Answers::Withheld {
                slide.answer.clear();
            }
            let mut live_slide = LiveSlide::new(&slide, &talk.preamble);
            return Box::new((0..live_slide.presses() + 1).map(move |press| {
                live_slide.jump_to(press);
                live_slide.still(&footer)
            }));
        }
    };
    Box::new(std::iter::once(page))
}

/// A sheet of paper has its own size, whatever size was asked for.
pub fn canvas(page: &Figure, options: &Options) -> Outcome<Canvas> {
    let size = options.size.filter(|_| !options.pages.is_on_paper());
    Options { size, ..*options }.canvas(page, Format::Pdf)
}

pub fn first_page(talk: &Talk, options: &Options, work: &Work) -> Outcome<Figure> {
    if options.pages.is_of_puzzles() {
        return Ok(worksheet::pages(talk, options, work)?.swap_remove(0));
    }
    let page = pages(talk, &groups(talk, options)?, 0, options).next();
    work.check()?;
    page.ok_or(PublishError::NoSlides)
}

pub fn pdf(talk: &Talk, options: &Options, work: &Work) -> Outcome<Pdf> {
    let (groups, macros) = (groups(talk, options)?, Macros::new(&talk.preamble.macros));
    let mut pdf = Pdf::new(&plain(&talk.title), talk.preamble.decks.iter().map(|deck| &deck.pdf));
    if options.pages.is_of_puzzles() {
        for page in worksheet::pages(talk, options, work)? {
            pdf.add(&page, canvas(&page, options)?)?;
        }
        return Ok(pdf);
    }
    for (index, group) in groups.iter().enumerate() {
        let pages = pages(talk, &groups, index, options);
        if pdf.pages() + pages.len() > MAX_PAGES {
            return Err(PublishError::TooManyPages(MAX_PAGES));
        }
        // A sheet of several slides is named only for the sections that begin on it.
        let named =
            |&&slide: &&usize| group.len() == 1 || talk.slides[slide].layout() == Layout::Section;
        for &slide in group.iter().filter(named) {
            pdf.bookmark(format!("{}. {}", slide + 1, plain(&talk.slides[slide].heading(&macros))));
        }
        for page in pages {
            work.advance(index, groups.len())?;
            pdf.add(&page, canvas(&page, options)?)?;
        }
    }
    Ok(pdf)
}
