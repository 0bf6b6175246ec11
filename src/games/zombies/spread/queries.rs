//! The first zombies, and how they spread.

use super::{Pace, Setup, Start};
use crate::engine::random::Random;
use crate::engine::size::Size;
use crate::engine::work::{Cancelled, Work};
use crate::engine::zombies::board::Board;
use crate::engine::zombies::history::History;
use crate::explorer::Invalid;
use crate::games::zombies::pattern::Pattern;
use crate::store::{Query, Sink};

/// Smaller boards are done before anyone could miss their start.
const MIN_CELLS_TO_SHOW_START: usize = 1 << 20;

/// Asks for the start alone, so that a brush stroke need not draw a huge board again.
#[derive(Clone, PartialEq)]
pub struct Unpainted {
    size: Size,
    start: Start,
}

impl Unpainted {
    pub fn of(setup: &Setup) -> Self {
        Self { size: setup.size, start: setup.start.clone() }
    }

    /// Returns the start, with no zombies scattered yet.
    fn board(&self) -> Result<Board, Invalid> {
        let board = match self.start {
            Start::Diagonal => Board::diagonal(self.size),
            Start::Full => Board::full(self.size),
            _ => Board::healthy(self.size),
        };
        let mut board = board.map_err(|error| Invalid::at("size", error))?;
        if let Start::Pattern(text) = &self.start {
            // A picture in a hand-written file usually begins on the line after its quote.
            let pattern = Pattern::read(text.trim_start())
                .map_err(|error| Invalid::at("start", format!("in the pattern, {error}")))?;
            board.overlay(&pattern.board);
        }
        Ok(board)
    }
}

impl Query for Unpainted {
    type Answer = Result<Board, Invalid>;

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let mut board = self.board();
        if let (Ok(board), &Start::Random { density, seed }) = (&mut board, &self.start) {
            board.scatter(density, Random::new(seed), work)?;
        }
        Ok(board)
    }

    fn bytes(&self, _: &Self::Answer) -> usize {
        let text = if let Start::Pattern(text) = &self.start { text.len() } else { 0 };
        text + self.size.cells() / 8
    }
}

/// Asks for the whole outbreak on a setup that has been checked.
#[derive(Clone)]
pub struct OutbreakQuery(pub Setup);

/// How the board is drawn is not part of the question.
impl PartialEq for OutbreakQuery {
    fn eq(&self, Self(other): &Self) -> bool {
        let Setup { size, pace, start, infected, healthy, forbidden, .. } = &self.0;
        (*size, *pace, self.0.rules()) == (other.size, other.pace, other.rules())
            && (start, infected, healthy) == (&other.start, &other.infected, &other.healthy)
            && *forbidden == other.forbidden
    }
}

impl Query for OutbreakQuery {
    type Answer = History;
    const LABEL: Option<&str> = Some("Spreading the zombies");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let (setup, rules) = (&self.0, self.0.rules());
        let start = Unpainted::of(setup).waited_for(work)?;
        let board = setup.painted(Result::clone(&start).expect("the setup was checked"));
        if board.size().cells() >= MIN_CELLS_TO_SHOW_START {
            work.check()?;
            show(History::unspread(board.clone(), rules));
        }
        match setup.pace {
            Pace::Generation => History::by_generation(board, rules, work),
            Pace::Cell => History::by_cell(board, rules, work),
        }
    }

    fn bytes(&self, history: &Self::Answer) -> usize {
        history.bytes()
    }

    fn working_bytes(&self) -> usize {
        3 * self.0.size.cells()
    }

    fn resembles(&self, earlier: &Self) -> bool {
        self.0.size == earlier.0.size
    }
}
