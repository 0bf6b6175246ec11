//! With any number of players: who can force the last move when all the others unite against them.

use super::SearchError;
use super::ranking::Ranking;
use super::table::{Table, Value};
use super::watcher::Watcher;
use super::winners::Winners;
use crate::engine::zeckendorf::rules::{Game, GameError, Position};

/// The largest n that is solved.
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
    /// At most one player can force a win.
    fn wait(self) -> Option<usize> {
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

    /// How many moves from now the turn of the player who can force a win comes, if anyone can.
    pub fn forcer(&self, position: &Position) -> Option<usize> {
        self.0.at(position).wait()
    }

    /// The player, from 1, who can force a win from the start. With no move, the last player has won.
    pub fn winner(&self) -> Option<usize> {
        self.0.at_start().wait().map(|wait| wait + 1)
    }
}

/// The player, from 1, who can force a win. Two players get the faster search and its higher limit.
pub fn winner(
    game: Game,
    players: usize,
    work: &dyn Watcher,
) -> Result<Option<usize>, SearchError> {
    Ok(match players {
        2 => Some(Winners::solve(game, work)?.winner()),
        _ => Alliances::solve(game, players, work)?.winner(),
    })
}
