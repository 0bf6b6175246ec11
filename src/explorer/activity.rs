//! What a tab shows at each step, as plain data.

use std::io::{self, Write};
use std::sync::Arc;

use crate::engine::work::Work;
use crate::figure::{Cells, Chart, Colour, Figure, Frame, Stage, Switches, Table};

/// A move is animated for this long.
pub const MOVE_SECONDS: f64 = 0.22;

/// The window, slides, thumbnails and exports are all made from an activity. Anything slower than a
/// frame belongs in a [`Query`](crate::store::Query). A `step` is never more than
/// [`Activity::steps`]. All text may hold `$TeX$`. The explorer leaves out a layer that is switched
/// off, and a tab is given the switches so that its other layers do not give that one away.
pub trait Activity: Send + Sync {
    fn about(&self) -> About;

    /// Describes what an example's title takes for granted, such as the rules and the size but not
    /// the moves. Once this changes, a built-in title and caption give way to the tab's own.
    fn premise(&self) -> String {
        String::new()
    }

    /// Returns the last step of the timeline. It may grow while a query runs.
    fn steps(&self) -> usize {
        0
    }

    /// The cursor stands at this step until someone moves it.
    fn resting_step(&self) -> usize {
        0
    }

    /// Returns the board's extent, or `None` for a figure that fills the page and does not pan.
    fn stage(&self, step: usize) -> Option<Stage>;

    /// The figure must say what it shows, with its axes and legend, in any frame from 400 × 280
    /// points up.
    fn figure(&self, frame: &Frame) -> Figure;

    /// Names what the figure draws only while the marks are shown, such as "Weights".
    fn marks(&self) -> Option<&'static str> {
        None
    }

    /// Says whether the figure has axes or a legend that can be switched off.
    fn is_furnished(&self) -> bool {
        true
    }

    /// Says how long the animation into `step` lasts. One that makes an argument needs longer.
    fn seconds_into(&self, _step: usize, _: Switches) -> f64 {
        MOVE_SECONDS
    }

    /// Announces in a few words that a game is over. No switch hides this, so it must not mention
    /// the monovariant.
    fn ending(&self, _step: usize) -> Option<Verdict> {
        None
    }

    /// Returns the one large number beside the board.
    fn readout(&self, _step: usize, _: Switches) -> Option<Readout> {
        None
    }

    /// Says how things stand, in a sentence or two under the board.
    fn verdict(&self, _step: usize, _: Switches) -> Option<Verdict> {
        None
    }

    /// Returns the plots for the side panel. The first shows small, there and on slides.
    /// Clicking a plot whose cursor is at `step` scrubs the timeline.
    fn charts(&self, _step: usize, _: Switches) -> Vec<Chart> {
        Vec::new()
    }

    /// Returns a dense board's cells alone, one point to a cell, for a picture with a pixel for each.
    fn cells(&self, _step: usize) -> Option<Cells> {
        None
    }

    /// Returns the data to export, the most useful first. Each chart's data is offered besides.
    fn tables(&self, _step: usize) -> Vec<Table> {
        Vec::new()
    }

    /// Returns the files that can be exported in the game's own formats.
    fn attachments(&self, _step: usize) -> Vec<Attachment> {
        Vec::new()
    }

    /// Estimates how many bytes a changed setup takes apart from its
    /// [bulk](super::Stored::bulk), so that undo can bound its memory.
    fn setup_bytes(&self) -> usize {
        16 * 1024
    }
}

#[derive(Clone, Copy, Debug)]
pub struct About {
    /// The row of tabs shows this word or two.
    pub tab: &'static str,
    /// An untitled scenario has this heading.
    pub title: &'static str,
    /// This one sentence says what to try.
    pub hint: &'static str,
    /// The card "The idea" shows these few short paragraphs.
    pub idea: &'static str,
    /// One step is called this, with a capital, as in "Jump". It is empty if there is no timeline.
    pub step: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    /// Exports leave out the detail, so any limit on what the value claims belongs here.
    pub label: String,
    pub value: String,
    /// This small line goes beneath the value, and may give its exact form.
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
    /// The person has succeeded.
    Good,
    /// The mathematics has settled something, whichever way.
    Finding,
    /// Something went wrong, or the person's guess was refuted.
    Bad,
}

impl Tone {
    pub fn colour(self) -> Colour {
        match self {
            Self::Neutral => Colour::TEXT,
            Self::Good => Colour::GOOD,
            Self::Finding => Colour::ACCENT,
            Self::Bad => Colour::BAD,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub tone: Tone,
    pub text: String,
    /// The text ends with these words, which say what to click or press.
    advice: &'static str,
}

impl Verdict {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), advice: "" }
    }

    pub fn advising(self, advice: &'static str) -> Self {
        Self { text: format!("{} {advice}", self.text), advice, ..self }
    }

    /// A room that only watches is not told what to click or press.
    pub fn without_advice(self) -> Self {
        Self::new(self.tone, self.text.strip_suffix(self.advice).unwrap_or(&self.text).trim_end())
    }

    pub fn neutral(text: impl Into<String>) -> Self {
        Self::new(Tone::Neutral, text)
    }

    pub fn good(text: impl Into<String>) -> Self {
        Self::new(Tone::Good, text)
    }

    /// Ends a game of two players in which whoever made move `step` has left no other.
    pub fn last_move_wins(step: usize) -> Self {
        Self::good(format!("Player {} wins: no move is left.", 2 - step % 2))
    }

    pub fn finding(text: impl Into<String>) -> Self {
        Self::new(Tone::Finding, text)
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self::new(Tone::Bad, text)
    }
}

type Writer = dyn Fn(&mut dyn Write, &Work) -> io::Result<()> + Send + Sync;

/// An attachment is a file that a tab can write, such as a Golly pattern. `export` picks it by
/// extension.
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

    /// Use this for a file that takes long enough to need progress and Cancel.
    pub fn computed(
        name: impl Into<String>,
        extension: &'static str,
        write: impl Fn(&mut dyn Write, &Work) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), extension, write: Arc::new(write) }
    }
}
