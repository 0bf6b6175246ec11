//! A game in progress, and the record of the bars played so far.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::engine::random::Random;
use crate::engine::rectangle::rules::{Bar, Break, IllegalBreak, MAX_SIDE};
use crate::engine::rectangle::solver::{Solution, Solvable};
use crate::engine::size::Size;
use crate::engine::work::Work;
use crate::explorer::players::{Players, Seat};
use crate::explorer::{Invalid, Position, Stored, Timeline};
use crate::figure::Point;

/// Searching every playable size takes well under a frame.
pub(super) static SOLUTION: LazyLock<Solution> = LazyLock::new(|| {
    let largest =
        Solvable::new(Size::square(MAX_SIDE)).expect("the solver reaches further than play");
    Work::to_the_end(|work| largest.solve(work))
});

/// How much of the table of winners is shown.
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
    /// The bars whose games have been finished.
    #[serde(default)]
    pub played: Arc<BTreeSet<Size>>,
    #[serde(default)]
    pub moves: Arc<Vec<Break>>,
}

impl Position for Bar {
    type Move = Break;
    type Illegal = IllegalBreak;

    fn play(&mut self, line: &Break) -> Result<(), IllegalBreak> {
        self.snap(*line)
    }
}

#[derive(Clone)]
pub struct Play {
    pub(super) players: Players,
    pub(super) winners: Winners,
    pub(super) played: Arc<BTreeSet<Size>>,
    pub(super) timeline: Timeline<Bar>,
    /// The number of pieces at each step.
    pub(super) counts: Vec<usize>,
    /// The pointer, in board units.
    pub(super) hover: Option<Point>,
}

impl Play {
    pub(super) fn size(&self) -> Size {
        self.timeline.start().size()
    }

    /// Returns the step to show.
    pub(super) fn snap(&mut self, step: usize, line: Break) -> Result<usize, Invalid> {
        let step = self.timeline.play(step, line)?;
        let bar = self.timeline.end();
        self.counts.truncate(step);
        self.counts.push(bar.pieces().len());
        if bar.is_finished() {
            Arc::make_mut(&mut self.played).insert(bar.size());
        }
        Ok(step)
    }

    /// Starts another game, keeping this one's result if it has one.
    pub(super) fn restart(&mut self, size: Size) -> Result<(), Invalid> {
        let finished = self.timeline.end().is_finished().then(|| self.size());
        self.change(|setup| {
            Arc::make_mut(&mut setup.played).extend(finished);
            (setup.size, setup.moves) = (size, Arc::default());
        })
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
        self.change(|setup| {
            Arc::make_mut(&mut setup.played).insert(setup.size);
            setup.moves = Arc::new(moves);
        })
    }

    pub(super) fn computers_break(&self) -> Option<Break> {
        let bar = self.timeline.end();
        let legal: Vec<Break> = bar.breaks().collect();
        self.players.choose(self.timeline.steps(), &legal, &SOLUTION.winning_breaks(&bar)?)
    }
}

impl Stored for Play {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        Setup {
            size: Size::new(3, 4),
            players: Players::default(),
            winners: Winners::default(),
            played: Arc::default(),
            moves: Arc::default(),
        }
    }

    fn open(Setup { size, players, winners, played, moves }: Setup) -> Result<Self, Invalid> {
        let bar = Bar::whole(size).map_err(|error| Invalid::at("size", error))?;
        players.check(2, Seat::USUAL)?;
        for size in played.iter() {
            size.within(MAX_SIDE).map_err(|error| Invalid::at("played", error))?;
        }
        let timeline = Timeline::replay(bar, moves, "moves")?;
        let counts = timeline.measure(|bar| bar.pieces().len());
        Ok(Self { players, winners, played, timeline, counts, hover: None })
    }

    fn setup(&self) -> Setup {
        Setup {
            size: self.size(),
            players: self.players.clone(),
            winners: self.winners,
            played: self.played.clone(),
            moves: self.timeline.moves().clone(),
        }
    }
}
