//! Finds who among any number of players can force the last move against all the others united.
//!
//! The player to move can force a win if some option lets them, and any other player only if every
//! option does. With three or more players it may be that nobody can.

use super::SearchError;
use super::ranking::Ranking;
use super::table::{Table, Value};
use super::watcher::Watcher;
use super::winners::{self, Winners};
use crate::engine::zeckendorf::rules::{Game, GameError, Position, Rules, Trade};

pub const MAX_N: u32 = 300;
pub const MAX_PLAYERS: usize = 8;

pub fn check_players(players: usize) -> Result<usize, GameError> {
    match players {
        2..=MAX_PLAYERS => Ok(players),
        _ => Err(GameError::Players { players, limit: MAX_PLAYERS }),
    }
}

/// Bit i says that the player whose turn comes i moves from now can force a win.
#[derive(Clone, Copy, Debug)]
struct Forcers {
    bits: u8,
    players: u8,
}

impl Forcers {
    /// At most one player can force a win, so the lowest bit is the only one.
    fn moves_until_turn(self) -> Option<usize> {
        (self.bits != 0).then(|| self.bits.trailing_zeros() as usize)
    }
}

impl Value for Forcers {
    /// The mover needs one good option; anyone else needs them all to be good.
    fn absorb(&mut self, option: &Self) {
        let mover = (self.bits | option.bits >> (self.players - 1)) & 1;
        self.bits = self.bits & option.bits << 1 | mover;
    }
}

#[derive(Clone, Debug)]
pub struct Alliances(Table<Forcers>);

impl Alliances {
    pub fn solve(game: Game, players: usize, work: &dyn Watcher) -> Result<Self, SearchError> {
        let players = check_players(players)? as u8;
        let ranking = Ranking::new(game.within(MAX_N, "three or more players")?);
        let end = Forcers { bits: 1 << (players - 1), players };
        let blank = Forcers { bits: u8::MAX >> (8 - players) & !1, players };
        Ok(Self(Table::fill(ranking, end, blank, work)?))
    }

    /// If some player can force a win, this says how many moves from now their turn comes.
    pub fn forcer(&self, position: &Position) -> Option<usize> {
        self.0.at(position).moves_until_turn()
    }
}

/// Two players get the faster search, and its higher limit.
pub enum Solution {
    Two(Winners),
    More { alliances: Alliances, players: usize },
}

pub fn largest_n(players: usize) -> u32 {
    if players == 2 { winners::MAX_N } else { MAX_N }
}

impl Solution {
    pub fn of(game: Game, players: usize, work: &dyn Watcher) -> Result<Self, SearchError> {
        Ok(match players {
            2 => Self::Two(Winners::solve(game, work)?),
            _ => Self::More { alliances: Alliances::solve(game, players, work)?, players },
        })
    }

    /// Returns how many moves from now the turn of the player who can force a win comes.
    pub fn forcer(&self, position: &Position) -> Option<usize> {
        match self {
            Self::Two(winners) => Some(usize::from(!winners.mover_wins(position))),
            Self::More { alliances, .. } => alliances.forcer(position),
        }
    }

    /// Lists the moves after which the player who made them can force a win, with where they lead.
    pub fn winning_moves<'a>(
        &self,
        rules: &'a Rules,
        from: &Position,
    ) -> Vec<(&'a Trade, Position)> {
        let players = if let Self::More { players, .. } = self { *players } else { 2 };
        rules.options(from).filter(|(_, next)| self.forcer(next) == Some(players - 1)).collect()
    }
}

/// Finds the player, counted from 1, who can force a win.
pub fn winner(
    game: Game,
    players: usize,
    work: &dyn Watcher,
) -> Result<Option<usize>, SearchError> {
    Ok(Solution::of(game, players, work)?.forcer(&game.start()).map(|moves| moves + 1))
}
