//! What a tab shows at each step, as plain data.

use std::io::{self, Write};
use std::sync::Arc;

use crate::engine::work::Work;
use crate::figure::{Chart, Colour, Figure, Frame, Stage, Table};

/// The window, slides, thumbnails and exports are all made from these. Anything slower than a
/// frame belongs in a [`Query`](crate::store::Query). A `step` is never more than
/// [`Activity::steps`]. All text may hold `$TeX$`.
pub trait Activity: Send + Sync {
    fn about(&self) -> About;

    /// What an example's title takes for granted, such as the rules and the size but not the moves.
    /// Once this changes, a built-in title and caption give way to the tab's own.
    fn premise(&self) -> String {
        String::new()
    }

    /// The last step of the timeline. It may grow while a query runs.
    fn steps(&self) -> usize {
        0
    }

    /// Where the cursor stands until someone moves it.
    fn resting_step(&self) -> usize {
        0
    }

    /// The board's extent, or `None` for a figure that fills the page and does not pan.
    fn stage(&self, step: usize) -> Option<Stage>;

    /// It must say what it shows, with its axes and legend, in any frame from 400 × 280 points up.
    fn figure(&self, frame: &Frame) -> Figure;

    /// The one large number.
    fn readout(&self, _step: usize) -> Option<Readout> {
        None
    }

    /// A sentence or two under the board on how things stand.
    fn verdict(&self, _step: usize) -> Option<Verdict> {
        None
    }

    /// Plots for the side panel. The first goes under the readout, on slides too. Clicking a plot
    /// whose cursor is at `step` scrubs the timeline.
    fn charts(&self, _step: usize) -> Vec<Chart> {
        Vec::new()
    }

    /// Data to export, the most useful first. Each chart's data is offered besides.
    fn tables(&self, _step: usize) -> Vec<Table> {
        Vec::new()
    }

    /// Exports in the game's own formats.
    fn attachments(&self, _step: usize) -> Vec<Attachment> {
        Vec::new()
    }

    /// About how many bytes a changed setup takes, so that undo can bound its memory.
    fn setup_bytes(&self) -> usize {
        16 * 1024
    }
}

#[derive(Clone, Copy, Debug)]
pub struct About {
    /// A word or two, for the row of tabs.
    pub tab: &'static str,
    /// The heading of an untitled scenario.
    pub title: &'static str,
    /// One sentence on what to try.
    pub hint: &'static str,
    /// The card "The idea": a short paragraph or three.
    pub idea: &'static str,
    /// What one step is called, with a capital: "Jump", "Move". Empty for a tab with no timeline.
    pub step: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub label: String,
    pub value: String,
    /// One small line beneath, such as the exact form.
    pub detail: String,
}

impl Readout {
    pub fn new(label: impl Into<String>, value: impl ToString, detail: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.to_string(), detail: detail.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    /// Reached, won, proved.
    Good,
    /// Impossible, refuted.
    Bad,
}

impl Tone {
    pub fn colour(self) -> Colour {
        match self {
            Self::Neutral => Colour::TEXT,
            Self::Good => Colour::GOOD,
            Self::Bad => Colour::BAD,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub tone: Tone,
    pub text: String,
}

impl Verdict {
    pub fn neutral(text: impl Into<String>) -> Self {
        Self { tone: Tone::Neutral, text: text.into() }
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self { tone: Tone::Good, text: text.into() }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self { tone: Tone::Bad, text: text.into() }
    }
}

type Writer = dyn Fn(&mut dyn Write, &Work) -> io::Result<()> + Send + Sync;

/// A file that a tab can write, such as a Golly pattern. `export` picks it by extension.
#[derive(Clone)]
pub struct Attachment {
    pub name: String,
    pub extension: &'static str,
    pub write: Arc<Writer>,
}

impl Attachment {
    pub fn new(
        name: impl Into<String>,
        extension: &'static str,
        write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self::computed(name, extension, move |file, _| write(file))
    }

    /// A file that takes long enough to need progress and Cancel.
    pub fn computed(
        name: impl Into<String>,
        extension: &'static str,
        write: impl Fn(&mut dyn Write, &Work) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), extension, write: Arc::new(write) }
    }
}
