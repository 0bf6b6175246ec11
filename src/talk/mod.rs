//! This module moves through a talk, and turns a slide into a figure. It knows no game.

mod arrangement;
mod board_figure;
mod column;
mod live_board;
mod live_slide;
mod page;
pub mod puzzle;
mod running_talk;
mod script;
mod words;

pub use arrangement::BoardPlace;
pub use column::Column;
pub use live_slide::{Answers, LiveSlide, Pose};
pub use page::{Drawn, Part};
pub use running_talk::{Cue, RunningTalk};

use crate::document::{Board, Exhibit, Slide};
use crate::games::Explorer;
use crate::typeset::escaped;

/// Makes a slide of an explorer's title, caption and board, starting at its current step.
pub fn slide_of(explorer: &Explorer) -> Slide {
    Slide {
        title: escaped(explorer.heading()),
        caption: escaped(&explorer.caption),
        show: Some(Exhibit::Board(Board::of(explorer))),
        ..Slide::default()
    }
}

/// Returns the page number of the slide at `index`. A PDF's pages have numbers of their own.
pub fn footer(talk: &crate::document::Talk, index: usize) -> String {
    let count = talk.slides.len();
    let is_numbered = count > 1 && talk.slides.iter().all(|slide| slide.pdf.is_none());
    if is_numbered { format!("{} / {count}", index + 1) } else { String::new() }
}
