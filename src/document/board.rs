//! A live board on a slide.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{LateStep, is_default};
use crate::explorer::tab_set::TabSet;
use crate::explorer::{Activity, Invalid, MAX_TITLE_LETTERS, check_length};
use crate::figure::{Layer, Switches, View};
use crate::games::{Explorer, Game, Scenario, Setup};

/// Nobody wants to press a remote more often than this to get through one board.
const MAX_SINGLE_STEPS: usize = 24;

/// A board is a live scenario and the steps of it to show.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Board {
    /// The label stands above the board, where a slide has two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: String,
    pub game: Setup,
    /// `None` is the tab's resting step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<usize>,
    /// `None` is the last step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<usize>,
    /// This step stands for the board in print and in thumbnails. `None` is the last one shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub still: Option<usize>,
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

impl Pace {
    /// Suggests how to go through the rest of an explorer's timeline, if nobody has chosen.
    pub fn for_rest_of(explorer: &Explorer) -> Self {
        let left = explorer.activity().steps() - explorer.step();
        if left > MAX_SINGLE_STEPS { Self::Run } else { Self::Step }
    }
}

impl Board {
    /// Shows an explorer's board from its current step to its last.
    pub fn of(explorer: &Explorer) -> Self {
        let Scenario { game, step, view, hide, .. } = explorer.scenario();
        let (label, to, still) = Default::default();
        Self {
            label,
            game,
            from: step,
            to,
            still,
            pace: Pace::for_rest_of(explorer),
            view,
            hide,
            bare: false,
        }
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

    pub(super) fn check(&self, late_step: LateStep) -> Result<(), Invalid> {
        check_length("label", &self.label, MAX_TITLE_LETTERS)?;
        let explorer = Explorer::open(self.scenario())?;
        if late_step == LateStep::Refused {
            explorer.check_step("from", self.from)?;
            explorer.check_step("to", self.to)?;
            explorer.check_step("still", self.still)?;
        }
        match self.from.zip(self.to) {
            Some((from, to)) if to < from => {
                Err(Invalid::at("to", format!("the steps run backwards, from {from} to {to}")))
            }
            _ => Ok(()),
        }
    }
}
