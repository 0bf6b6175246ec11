//! The strategy-stealing argument, a step at a time, on any bar.
//!
//! Player 1 bites the far corner. If no reply wins, that was a winning move. If a reply wins, it
//! would have eaten the corner anyway, so Player 1 could have played it first.

mod figure;
mod panel;

use serde::{Deserialize, Serialize};

use super::solving::WinningBites;
use crate::engine::chomp::rules::{Bar, Bite};
use crate::engine::chomp::solver::Solvable;
use crate::engine::size::Size;
use crate::explorer::{Invalid, Stored};
use crate::store::{Query, Status};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    /// The argument follows this reply in place of the solver's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply: Option<Bite>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Searching,
    NoneWins,
    Wins(Bite),
    Loses(Bite),
    /// The bar is not solved, so the argument goes on with an "if".
    Supposed(Bite),
}

impl Reply {
    fn bite(self) -> Option<Bite> {
        match self {
            Self::Wins(bite) | Self::Loses(bite) | Self::Supposed(bite) => Some(bite),
            Self::Searching | Self::NoneWins => None,
        }
    }
}

#[derive(Clone)]
pub struct Steal {
    setup: Setup,
    whole: Bar,
    corner: Bite,
    without_corner: Option<Bar>,
    /// This is `None` past the solver's limit.
    winning_replies: Option<WinningBites>,
    hover: Option<Bite>,
    wants_to_play: bool,
}

impl Steal {
    fn reply(&self) -> Reply {
        let chosen = self.setup.reply;
        let search = self.winning_replies.as_ref().map(|query| (query.status(), query.finished()));
        match (search, chosen) {
            (Some((_, Some(wins))), Some(bite)) if wins.contains(&bite) => Reply::Wins(bite),
            (Some((_, Some(_))), Some(bite)) => Reply::Loses(bite),
            (Some((_, Some(wins))), None) => {
                wins.first().copied().map_or(Reply::NoneWins, Reply::Wins)
            }
            (Some((Status::Running, _)), None) => Reply::Searching,
            (_, Some(bite)) => Reply::Supposed(bite),
            (_, None) => {
                let middle = Bite::new(self.corner.row / 2, self.corner.column / 2);
                if self.is_reply(middle) { Reply::Supposed(middle) } else { Reply::Searching }
            }
        }
    }

    fn is_reply(&self, bite: Bite) -> bool {
        self.without_corner.as_ref().is_some_and(|bar| bar.after(bite).is_ok())
    }
}

impl Stored for Steal {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup { size: Size::new(4, 7), reply: None }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let whole = Bar::whole(setup.size).map_err(|error| Invalid::at("size", error))?;
        let corner = Bite::new(setup.size.rows - 1, setup.size.columns - 1);
        let without_corner = whole.after(corner).ok();
        let bar = without_corner.clone().unwrap_or_else(|| whole.clone());
        if let Some(reply) = setup.reply {
            let refuse = |cause| Invalid::at("reply", format!("the reply is illegal: {cause}"));
            bar.after(reply).map_err(refuse)?;
        }
        let winning_replies =
            Solvable::new(setup.size).ok().map(|within| WinningBites { bar, within });
        Ok(Self {
            setup,
            whole,
            corner,
            without_corner,
            winning_replies,
            hover: None,
            wants_to_play: false,
        })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }

    fn handover(&mut self) -> Option<super::Setup> {
        let game = || super::Setup::Play(super::play::Setup::new(self.setup.size));
        std::mem::take(&mut self.wants_to_play).then(game)
    }
}
