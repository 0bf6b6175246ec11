//! What the searches say about a position, for hints and for the computer's moves.

use itertools::Itertools;

use super::Play;
use crate::engine::work::{Cancelled, Work};
use crate::engine::zeckendorf::rules::{Game, Move};
use crate::engine::zeckendorf::search::alliances::{self, Solution};
use crate::engine::zeckendorf::search::lengths::{self, Span, Spans};
use crate::engine::zeckendorf::search::positions;
use crate::explorer::players::{Outlook, Seat};
use crate::games::zeckendorf::variant::within_limit;
use crate::store::{Query, Sink, Status};

#[derive(Clone, PartialEq)]
struct Solve {
    game: Game,
    players: usize,
}

impl Query for Solve {
    type Answer = Solution;
    const LABEL: Option<&str> = Some("Solving the game");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        within_limit(Solution::of(self.game, self.players, work))
    }

    fn bytes(&self, _: &Self::Answer) -> usize {
        self.working_bytes()
    }

    fn working_bytes(&self) -> usize {
        if self.players == 2 { positions(self.game) / 8 } else { 2 * positions(self.game) }
    }
}

#[derive(Clone, PartialEq)]
struct MeasureGames(Game);

impl Query for MeasureGames {
    type Answer = Spans;
    const LABEL: Option<&str> = Some("Measuring games");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        within_limit(Spans::solve(self.0, work))
    }

    fn bytes(&self, _: &Self::Answer) -> usize {
        self.working_bytes()
    }

    fn working_bytes(&self) -> usize {
        size_of::<Span>() * positions(self.0)
    }
}

/// Each search is `None` past its limit, and is asked for only when a seat or the hints need it.
impl Play {
    fn solution(&self) -> Option<Solve> {
        let (game, players) = (self.own.game, self.players.seats.len());
        (game.n() <= alliances::largest_n(players)).then_some(Solve { game, players })
    }

    fn spans(&self) -> Option<MeasureGames> {
        (self.own.game.n() <= lengths::MAX_N).then_some(MeasureGames(self.own.game))
    }

    pub(super) fn judge(&self, step: usize) -> Outlook {
        let is_timed = |seat: &Seat| matches!(seat, Seat::Fastest | Seat::Slowest);
        let needs_spans = self.players.seats.iter().any(is_timed);
        let needed = [
            self.players.need_solution().then(|| self.solution().map(|query| query.status())),
            needs_spans.then(|| self.spans().map(|query| query.status())),
        ];
        let unfinished =
            needed.into_iter().flatten().filter(|&status| status != Some(Status::Done));
        match unfinished.max() {
            Some(search) => Outlook::unsolved(search),
            None => Outlook::solved(self.players.need_solution() && self.forcer(step) == Some(0)),
        }
    }

    /// Returns how many moves from now the turn comes of a player known to be able to force a win.
    pub(super) fn forcer(&self, step: usize) -> Option<usize> {
        self.solution()?.finished()?.forcer(&self.timeline.position(step))
    }

    /// Returns the moves that a seat likes best, or none if it has no preference.
    pub(super) fn preferred_by(&self, seat: Seat, step: usize) -> Vec<Move> {
        let position = self.timeline.position(step);
        let options =
            self.timeline.rules().options(&position).map(|(trade, next)| (trade.name, next));
        let spans = || self.spans()?.finished();
        let best = match seat {
            Seat::Person | Seat::Random => Vec::new(),
            Seat::Perfect | Seat::Beatable => {
                let solution = self.solution().and_then(|query| query.finished());
                let winning = solution.map(|it| it.winning_moves(self.timeline.rules(), &position));
                winning.into_iter().flatten().map(|(trade, next)| (trade.name, next)).collect()
            }
            // Without the search, guess: combining high bins hurries, and splitting low ones delays.
            Seat::Fastest => match spans() {
                Some(spans) => options.min_set_by_key(|(_, next)| spans.at(next).shortest),
                None => options.max_set_by_key(|&(name, _)| haste(name)),
            },
            Seat::Slowest => match spans() {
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
