//! Exhaustive searches of the game: who wins, and how long play lasts.
//!
//! Each search works backwards from the end of the game. `ranking` numbers the positions so that
//! a position's options come before it, and `table` gives each position a value from theirs.
//! `winners`, `alliances`, `lengths` and `distribution` differ only in what that value is.
//! `watcher` lets one search be a step of a longer one.

pub mod alliances;
pub mod distribution;
pub mod lengths;
pub mod ranking;
mod table;
pub mod watcher;
pub mod winners;

use super::rules::{Game, GameError};
use crate::engine::work::Cancelled;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error(transparent)]
    Refused(#[from] GameError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Counts the positions that a search of the game holds a value for.
pub fn positions(game: Game) -> usize {
    ranking::Ranking::new(game).positions()
}
