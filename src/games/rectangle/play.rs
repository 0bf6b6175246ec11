//! A game in progress, and the record of the bars played so far.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::engine::random::Random;
use crate::engine::rectangle::rules::{Bar, Break, IllegalBreak, MAX_SIDE};
use crate::engine::rectangle::solver::{Solution, Solvable};
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::explorer::players::Players;
use crate::explorer::{self, Invalid, Measure, Position, Stored, TurnBased};

/// Searching every playable size takes well under a frame.
pub(super) static SOLUTION: LazyLock<Solution> = LazyLock::new(|| {
    let largest =
        Solvable::new(Size::square(MAX_SIDE)).expect("the solver reaches further than play");
    Work::to_the_end(|work| largest.solve(work))
});

/// This says how much of the table of winners is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winners {
    Hidden,
    #[default]
    Played,
    All,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    #[serde(default)]
    pub players: Players,
    #[serde(default)]
    pub winners: Winners,
    #[serde(default)]
    pub played: Arc<BTreeSet<Size>>,
    #[serde(default)]
    pub moves: Arc<Vec<Break>>,
}

impl Position for Bar {
    type Move = Break;
    type Illegal = IllegalBreak;

    const MEASURES: &[Measure<Self>] = &[("Pieces", |bar| bar.pieces().len() as f64)];

    fn play(&mut self, line: &Break) -> Result<(), IllegalBreak> {
        self.snap(*line)
    }
}

pub type Play = explorer::Play<Bar, Record>;

#[derive(Clone)]
pub struct Record {
    pub(super) winners: Winners,
    pub(super) played: Arc<BTreeSet<Size>>,
}

impl Play {
    pub(super) fn size(&self) -> Size {
        self.timeline.start().size()
    }

    /// Plays on from a step to the end, at random.
    pub(super) fn finish(&mut self, step: usize) -> Result<(), Invalid> {
        let mut bar = Arc::unwrap_or_clone(self.timeline.at(step));
        let mut moves: Vec<Break> = self.timeline.moves().iter().copied().take(step).collect();
        let mut random = Random::new(self.players.seed);
        while let Some(&line) = random.pick(&bar.breaks().collect::<Vec<_>>()) {
            bar.snap(line).map_err(Invalid::new)?;
            moves.push(line);
        }
        self.change(|setup| setup.moves = Arc::new(moves))?;
        self.update_from_history();
        Ok(())
    }
}

impl Stored for Play {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        let (players, winners, played, moves) = Default::default();
        Setup { size: Size::new(3, 4), players, winners, played, moves }
    }

    fn open(Setup { size, players, winners, played, moves }: Setup) -> Result<Self, Invalid> {
        let bar = Bar::whole(size).map_err(|error| Invalid::at("size", error))?;
        for size in played.iter() {
            size.within(MAX_SIDE).map_err(|error| Invalid::at("played", error))?;
        }
        Self::resume(bar, moves, players, Record { winners, played })
    }

    /// While there is a pattern to guess, counting the pieces would give it away.
    fn opens_with_marks(setup: &Setup) -> bool {
        setup.winners == Winners::All
    }

    fn setup(&self) -> Setup {
        let Record { winners, played } = self.own.clone();
        let (players, moves) = (self.players.clone(), self.timeline.moves().clone());
        Setup { size: self.size(), players, winners, played, moves }
    }
}
