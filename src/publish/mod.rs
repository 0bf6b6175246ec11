//! This module lists what an explorer or a talk can export, and writes it. The window and the
//! command line both come through here, so they write the same files.

mod board;
mod format;
mod options;
mod run;
mod sheets;
mod slides;
mod source;
mod worksheet;
mod write;

pub use format::Format;
pub use options::{Dimensions, Options, Pages, Paper};
pub use source::{Offer, Source, Subject};
pub use write::{ExportRequest, Written, clipboard_image};

use crate::engine::work::Cancelled;
use crate::files::FileError;

pub type Outcome<T> = Result<T, PublishError>;

#[derive(Debug, thiserror::Error)]
pub enum PublishError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Drawing(#[from] std::io::Error),
    #[error("there is no such thing to export here")]
    NotOffered,
    #[error("step {step} is past the last step, which is {last}")]
    PastLastStep { step: usize, last: usize },
    #[error("the talk has no slides")]
    NoSlides,
    #[error("there are no puzzles here, so there is no worksheet or key")]
    NoPuzzles,
    #[error("the puzzle on slide {number} cannot be printed: {cause}")]
    FaultyPuzzle { number: usize, cause: String },
    #[error("every slide of the talk is skipped")]
    AllSkipped,
    #[error("there is no slide {number}: the talk has {count}")]
    NoSuchSlide { number: usize, count: usize },
    #[error(
        "a page for each step would be past the limit of {0} pages; export a page for each slide"
    )]
    TooManyPages(usize),
    #[error("{size} is past the limit of {limit} a side for {format}")]
    TooLarge { size: Dimensions, limit: u32, format: Format },
}
