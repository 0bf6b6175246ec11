//! What a talk file stores.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::LateStep;
use crate::explorer::tab_set::TabSet;
use crate::explorer::{
    Activity, Invalid, MAX_CAPTION_LETTERS, MAX_TITLE_LETTERS, PathSegment, check_length,
};
use crate::figure::{Layer, Picture, Switches, View};
use crate::games::{Explorer, Game, Scenario, Setup};

pub const MAX_SLIDES: usize = 1000;

#[derive(Clone, Default, PartialEq)]
pub struct Talk {
    pub title: String,
    pub slides: Vec<Slide>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slide {
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub caption: String,
    #[serde(skip_serializing_if = "is_default")]
    pub reveal: Reveal,
    /// The answer appears after the caption and the steps, a line at each press.
    #[serde(skip_serializing_if = "is_default")]
    pub answer: String,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: String,
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub show: Option<Exhibit>,
}

/// This says when a caption's lines appear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reveal {
    #[default]
    AtOnce,
    /// The first line shows at once, and each other on a press, before the board moves.
    ByLine,
    /// The first line shows at once, and each other with a press that moves the board.
    WithSteps,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Exhibit {
    Picture(Picture),
    Board(Board),
}

/// A board is a live scenario and the steps of it to show.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    pub game: Setup,
    /// `None` is the tab's resting step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<usize>,
    /// `None` is the last step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
    #[serde(default, skip_serializing_if = "is_default")]
    pub view: Option<View>,
    #[serde(default, skip_serializing_if = "is_default")]
    hide: Option<Switches>,
    /// This is short for hiding the number, the plot and the verdict.
    #[serde(default, skip_serializing_if = "is_default")]
    bare: bool,
}

/// The pace is how far one press takes the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Step,
    /// One press plays the whole range.
    Run,
}

impl Board {
    /// Shows a scenario from its current step to its last.
    pub fn of(scenario: Scenario) -> Self {
        let Scenario { game, step, view, hide, .. } = scenario;
        Self { game, from: step, to: None, pace: Pace::Step, view, hide, bare: false }
    }

    pub fn switches(&self) -> Switches {
        let bare = [Layer::Number, Layer::Plot, Layer::Verdict].into_iter().filter(|_| self.bare);
        self.hide.unwrap_or_else(|| Game::usual_switches(&self.game)).hiding(bare)
    }

    pub fn set_switches(&mut self, switches: Switches) {
        (self.hide, self.bare) = (Some(switches), false);
    }

    pub fn scenario(&self) -> Scenario {
        let (step, view, hide) = (self.from, self.view, Some(self.switches()));
        Scenario { step, view, hide, ..Scenario::untitled(self.game.clone()) }
    }

    /// Returns the steps to show, out of those that `activity` has.
    pub fn steps(&self, activity: &dyn Activity) -> RangeInclusive<usize> {
        let last = activity.steps();
        let from = self.from.unwrap_or_else(|| activity.resting_step()).min(last);
        from..=self.to.unwrap_or(last).clamp(from, last)
    }

    fn check(&self, late_step: LateStep) -> Result<(), Invalid> {
        let explorer = Explorer::open(self.scenario())?;
        if late_step == LateStep::Refused {
            explorer.check_step("from", self.from)?;
            explorer.check_step("to", self.to)?;
        }
        match self.from.zip(self.to) {
            Some((from, to)) if to < from => {
                Err(Invalid::at("to", format!("the steps run backwards, from {from} to {to}")))
            }
            _ => Ok(()),
        }
    }
}

impl Slide {
    pub fn board(&self) -> Option<&Board> {
        match &self.show {
            Some(Exhibit::Board(board)) => Some(board),
            _ => None,
        }
    }

    fn check(&self, late_step: LateStep) -> Result<(), Invalid> {
        check_length("title", &self.title, MAX_TITLE_LETTERS)?;
        check_length("caption", &self.caption, MAX_CAPTION_LETTERS)?;
        check_length("answer", &self.answer, MAX_CAPTION_LETTERS)?;
        check_length("notes", &self.notes, MAX_CAPTION_LETTERS)?;
        self.board().map_or(Ok(()), |board| board.check(late_step))
    }
}

impl Talk {
    pub(super) fn check(&self, late_step: LateStep) -> Result<(), Invalid> {
        check_length("title", &self.title, MAX_TITLE_LETTERS)?;
        self.slides.iter().enumerate().try_for_each(|(index, slide)| {
            slide.check(late_step).map_err(|Invalid { message, path }| Invalid {
                message: format!("slide {}: {message}", index + 1),
                path: [vec![PathSegment::Field("slides"), PathSegment::Item(index)], path].concat(),
            })
        })
    }
}
