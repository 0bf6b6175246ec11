//! Exhaustive searches of the game: who wins, and how long play lasts.

pub mod alliances;
pub mod distribution;
pub mod lengths;
pub mod ranking;
mod table;
pub mod watcher;
pub mod winners;

use super::rules::GameError;
use crate::engine::work::Cancelled;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SearchError {
    #[error(transparent)]
    Refused(#[from] GameError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
