//! What the searches say about a position, for hints and for the computer's moves.

use std::sync::Arc;

use itertools::Itertools;

use crate::engine::zeckendorf::rules::{Game, Move, Position, Rules};
use crate::engine::zeckendorf::search::alliances::{self, Alliances};
use crate::engine::zeckendorf::search::lengths::{self, Spans};
use crate::engine::zeckendorf::search::winners::{self, Winners};
use crate::explorer::players::{Outlook, Players, Seat};
use crate::games::zeckendorf::variant::admitted;
use crate::jobs::{Handle, Job, Status};

enum Solution {
    Two(Winners),
    More(Alliances),
}

impl Solution {
    /// How many moves from now the turn of the player who can force a win comes.
    fn forcer(&self, position: &Position) -> Option<usize> {
        match self {
            Self::Two(winners) => Some(usize::from(!winners.mover_wins(position))),
            Self::More(alliances) => alliances.forcer(position),
        }
    }
}

/// Each search is `None` past its limit, and starts only when a seat or the hints need it.
#[derive(Clone)]
pub struct Adviser {
    game: Game,
    players: usize,
    solution: Option<Job<Solution>>,
    spans: Option<Job<Spans>>,
}

fn finished<T: Send + Sync + 'static>(job: &Option<Job<T>>) -> Option<Arc<T>> {
    job.as_ref()?.finished()
}

impl Adviser {
    pub fn new(game: Game, players: usize) -> Self {
        let limit = if players == 2 { winners::MAX_N } else { alliances::MAX_N };
        let solution = Job::new("Solving the game", move |work, _| match players {
            2 => admitted(Winners::solve(game, work)).map(Solution::Two),
            _ => admitted(Alliances::solve(game, players, work)).map(Solution::More),
        });
        let spans = Job::new("Measuring games", move |work, _| admitted(Spans::solve(game, work)));
        Self {
            game,
            players,
            solution: (game.n() <= limit).then_some(solution),
            spans: (game.n() <= lengths::MAX_N).then_some(spans),
        }
    }

    pub fn is_for(&self, game: Game, players: usize) -> bool {
        (self.game, self.players) == (game, players)
    }

    /// The searches that these seats and hints rely on.
    fn needed(&self, players: &Players) -> Vec<Option<Handle>> {
        let seated = |seat| players.seats.contains(&seat);
        let solution = (players.hints || seated(Seat::Perfect))
            .then(|| self.solution.as_ref().map(Job::handle));
        let spans = (seated(Seat::Fastest) || seated(Seat::Slowest))
            .then(|| self.spans.as_ref().map(Job::handle));
        solution.into_iter().chain(spans).collect()
    }

    pub fn jobs(&self, players: &Players) -> Vec<Handle> {
        self.needed(players).into_iter().flatten().collect()
    }

    pub fn is_thinking(&self, players: &Players) -> bool {
        self.jobs(players).iter().any(|job| job.status() == Status::Running)
    }

    pub fn outlook(&self, players: &Players, position: &Position) -> Outlook {
        let done = |job: &Option<Handle>| job.as_ref().is_some_and(|job| job.is_done());
        if self.is_thinking(players) {
            Outlook::Thinking
        } else if !self.needed(players).iter().all(done) {
            Outlook::Unknown
        } else if players.hints && self.forcer(position) == Some(0) {
            Outlook::Winning
        } else {
            Outlook::Losing
        }
    }

    /// How many moves from now the turn comes of a player known to be able to force a win.
    pub fn forcer(&self, position: &Position) -> Option<usize> {
        finished(&self.solution)?.forcer(position)
    }

    pub fn winning_moves(&self, rules: &Rules, position: &Position) -> Vec<Move> {
        let wins = |next: &Position| self.forcer(next) == Some(self.players - 1);
        rules
            .options(position)
            .filter(|(_, next)| wins(next))
            .map(|(trade, _)| trade.name)
            .collect()
    }

    /// The moves that a seat likes best, or none if it has no preference.
    pub fn best_moves(&self, seat: Seat, rules: &Rules, position: &Position) -> Vec<Move> {
        let options = rules.options(position).map(|(trade, next)| (trade.name, next));
        let best = match seat {
            Seat::Person | Seat::Random => Vec::new(),
            Seat::Perfect => return self.winning_moves(rules, position),
            // Without the search, guess: combining high bins hurries, and splitting low ones delays.
            Seat::Fastest => match finished(&self.spans) {
                Some(spans) => options.min_set_by_key(|(_, next)| spans.at(next).shortest),
                None => options.max_set_by_key(|&(name, _)| haste(name)),
            },
            Seat::Slowest => match finished(&self.spans) {
                Some(spans) => options.max_set_by_key(|(_, next)| spans.at(next).longest),
                None => options.min_set_by_key(|&(name, _)| haste(name)),
            },
        };
        best.into_iter().map(|(name, _)| name).collect()
    }
}

fn haste(name: Move) -> (u8, usize) {
    match name {
        Move::Split(bin) => (0, bin),
        Move::Combine(bin) => (1, bin),
    }
}
