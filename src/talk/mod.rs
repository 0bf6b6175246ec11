//! This module moves through a talk, and turns a slide into a figure. It knows no game.

mod live_slide;
mod page;
mod prose;
mod running_talk;
mod script;

pub use live_slide::LiveSlide;
pub use page::{PAGE, PLAY_AGAIN};
pub use running_talk::{Cue, RunningTalk};

use crate::document::{Board, Exhibit, Pace, Slide};
use crate::games::Explorer;

/// Nobody wants to press a remote more often than this to get through one board.
const MAX_SINGLE_STEPS: usize = 24;

/// Suggests how to go through the rest of an explorer's timeline, if nobody has chosen.
fn pace_for(explorer: &Explorer) -> Pace {
    let left = explorer.activity().steps() - explorer.step();
    if left > MAX_SINGLE_STEPS { Pace::Run } else { Pace::Step }
}

/// Returns an explorer's board, from its current step to its last.
pub fn board_of(explorer: &Explorer) -> Board {
    let mut board = Board::of(explorer.scenario());
    board.pace = pace_for(explorer);
    board
}

/// Makes a slide of an explorer's title, caption and board, starting at its current step.
pub fn slide_of(explorer: &Explorer) -> Slide {
    Slide {
        title: explorer.heading().to_owned(),
        caption: explorer.caption.clone(),
        show: Some(Exhibit::Board(board_of(explorer))),
        ..Slide::default()
    }
}
