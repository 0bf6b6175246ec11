//! Moving through a talk, and turning a slide into a figure. No code here knows any game.

mod page;
mod script;
mod showing;
mod tour;

pub use page::{BoardPlace, PAGE};
pub use showing::Showing;
pub use tour::{Cue, Tour};

use crate::document::{Board, Exhibit, Slide};
use crate::games::Explorer;

/// An explorer's title, caption and board as a slide that starts at its current step.
pub fn slide_of(explorer: &Explorer) -> Slide {
    Slide {
        title: explorer.heading().to_owned(),
        caption: explorer.caption.clone(),
        show: Some(Exhibit::Board(Board::of(explorer.scenario()))),
        ..Slide::default()
    }
}
