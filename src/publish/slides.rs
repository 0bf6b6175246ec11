//! A whole talk as one PDF.

use super::{Format, Options, Outcome, Pages, PublishError};
use crate::document::{Slide, Talk};
use crate::engine::work::Work;
use crate::export::{Pdf, plain};
use crate::figure::Figure;
use crate::talk::LiveSlide;

const MAX_PAGES: usize = 5000;

fn shown(talk: &Talk) -> Outcome<Vec<&Slide>> {
    let slides: Vec<&Slide> = talk.slides.iter().filter(|slide| !slide.skipped).collect();
    if slides.is_empty() { Err(PublishError::AllSkipped) } else { Ok(slides) }
}

fn page(
    live_slide: &mut LiveSlide,
    press: usize,
    pages: Pages,
    footer: &str,
    work: &Work,
) -> Outcome<Figure> {
    live_slide.jump_to(press);
    let from = live_slide.slide().board().and_then(|board| board.from);
    if let Some(explorer) = live_slide.explorer_mut().filter(|_| pages == Pages::Starts) {
        explorer.seek(from.unwrap_or(explorer.activity().resting_step()));
    }
    let figure = live_slide.still(footer);
    work.check()?;
    Ok(figure)
}

pub fn first_page(talk: &Talk, options: &Options, work: &Work) -> Outcome<Figure> {
    let slides = shown(talk)?;
    let press = if options.pages == Pages::Steps { 0 } else { usize::MAX };
    let footer = format!("1 / {}", slides.len());
    page(&mut LiveSlide::new(slides[0]), press, options.pages, &footer, work)
}

pub fn pdf(talk: &Talk, options: &Options, work: &Work) -> Outcome<Pdf> {
    let slides = shown(talk)?;
    let mut pdf = Pdf::new(&plain(&talk.title));
    for (index, slide) in slides.iter().enumerate() {
        let mut live_slide = LiveSlide::new(slide);
        let last = live_slide.presses();
        let first = if options.pages == Pages::Steps { 0 } else { last };
        if pdf.pages() + (last - first) >= MAX_PAGES {
            return Err(PublishError::TooManyPages(MAX_PAGES));
        }
        pdf.bookmark(format!("{}. {}", index + 1, plain(&slide.title)));
        let footer = format!("{} / {}", index + 1, slides.len());
        for press in first..=last {
            let figure = page(&mut live_slide, press, options.pages, &footer, work)?;
            work.advance(index, slides.len())?;
            pdf.add(&figure, options.canvas(&figure, Format::Pdf)?)?;
        }
    }
    Ok(pdf)
}
