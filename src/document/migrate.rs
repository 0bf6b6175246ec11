//! Brings what an earlier version of the format meant up to the current one.

use super::{Layout, Talk};
use crate::typeset::escaped;

/// In version 1 a slide's words were text with TeX, and had no Markdown.
pub fn from_version_1(talk: &mut Talk) {
    for slide in &mut talk.slides {
        let texts = [&mut slide.title, &mut slide.caption, &mut slide.answer, &mut slide.notes];
        texts.into_iter().for_each(|text| *text = escaped(text));
    }
    let opening = talk.slides.first_mut().filter(|slide| slide.show.is_none());
    if let Some(slide) = opening.filter(|slide| slide.caption.lines().count() <= 3) {
        slide.layout = slide.layout.or(Some(Layout::Title));
    }
}
