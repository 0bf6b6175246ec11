//! A timeline keeps a start and the moves made from it, and derives every other position.

use std::fmt::Display;
use std::sync::{Arc, OnceLock};

use super::Invalid;
use crate::figure::{Colour, Series};
use crate::store::Memo;

const MAX_MOVES: usize = 20_000;
const FIRST_SPACING: usize = 64;
/// A position may grow with every move, so keeping more of a longer game would take memory in
/// proportion to the square of its length.
const MAX_CHECKPOINTS: usize = 16;

/// A measure is a named quantity to plot along a game.
pub type Measure<P> = (&'static str, fn(&P) -> f64);

pub trait Position: Clone + 'static {
    type Move: Clone + PartialEq;
    type Illegal: Display;

    /// [`Timeline::plots`] follows these quantities. The game's monovariant comes first.
    const MEASURES: &[Measure<Self>] = &[];

    /// Checks the move and, if it is legal, makes it.
    fn play(&mut self, chosen: &Self::Move) -> Result<(), Self::Illegal>;
}

#[derive(Clone)]
pub struct Timeline<P: Position> {
    moves: Arc<Vec<P::Move>>,
    /// These are the positions at every multiple of `spacing`.
    checkpoints: Vec<Arc<P>>,
    spacing: usize,
    /// Even and odd steps have a memo each, since an animation asks for two neighbours each frame.
    recent: [Memo<usize, Arc<P>>; 2],
    plots: OnceLock<Vec<Series>>,
}

impl<P: Position> Timeline<P> {
    pub fn new(start: P) -> Self {
        let (moves, recent, plots) = Default::default();
        Self { moves, checkpoints: vec![Arc::new(start)], spacing: FIRST_SPACING, recent, plots }
    }

    /// Checks a file's history. `field` is the name of its list, so that an error finds its line.
    pub fn replay(
        start: P,
        moves: Arc<Vec<P::Move>>,
        field: &'static str,
    ) -> Result<Self, Invalid> {
        if moves.len() > MAX_MOVES {
            return Err(Invalid::at(field, too_long()));
        }
        let mut timeline = Self { moves: moves.clone(), ..Self::new(start.clone()) };
        let mut position = start;
        for (index, chosen) in moves.iter().enumerate() {
            let refuse = |cause| {
                Invalid::item(field, index, format!("move {} is illegal: {cause}", index + 1))
            };
            position.play(chosen).map_err(refuse)?;
            timeline.reach(index + 1, &position);
        }
        Ok(timeline)
    }

    /// Keeps the position after the last of `step` moves, if a checkpoint is due.
    fn reach(&mut self, step: usize, position: &P) {
        if step.is_multiple_of(self.spacing) {
            self.checkpoints.push(Arc::new(position.clone()));
        }
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoints = self.checkpoints.iter().step_by(2).cloned().collect();
            self.spacing *= 2;
        }
    }

    pub fn moves(&self) -> &Arc<Vec<P::Move>> {
        &self.moves
    }

    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    pub fn is_full(&self) -> bool {
        self.steps() == MAX_MOVES
    }

    pub fn start(&self) -> &P {
        &self.checkpoints[0]
    }

    /// Returns the position after `step` moves, or after all of them if there are fewer.
    pub fn at(&self, step: usize) -> Arc<P> {
        let step = step.min(self.steps());
        self.recent[step % 2].get(step, |_| {
            let mut position = self.checkpoints[step / self.spacing].clone();
            for chosen in &self.moves[step - step % self.spacing..step] {
                redo(Arc::make_mut(&mut position), chosen);
            }
            position
        })
    }

    pub fn end(&self) -> Arc<P> {
        self.at(self.steps())
    }

    /// Returns the move that led to `step`.
    pub fn move_into(&self, step: usize) -> Option<&P::Move> {
        self.moves.get(step.checked_sub(1)?)
    }

    /// Returns one value for each position, the start included.
    pub fn measure<T>(&self, mut measure: impl FnMut(&P) -> T) -> Vec<T> {
        let mut position = self.start().clone();
        let mut values = vec![measure(&position)];
        for chosen in self.moves.iter() {
            redo(&mut position, chosen);
            values.push(measure(&position));
        }
        values
    }

    /// Returns a series for each of [`Position::MEASURES`], worked out once for each history.
    pub fn plots(&self) -> &[Series] {
        let plot = |(index, &(name, measure)): (usize, &Measure<P>)| {
            Series::per_step(name, Colour::series(index), self.measure(measure))
        };
        self.plots.get_or_init(|| P::MEASURES.iter().enumerate().map(plot).collect())
    }

    /// Returns the first of the plots, coloured for a chart of its own.
    pub fn monovariant(&self) -> Series {
        Series { colour: Colour::ACCENT, ..self.plots()[0].clone() }
    }

    /// Makes a move at `step`, dropping any that followed. Returns the step to show.
    pub fn play(&mut self, step: usize, chosen: P::Move) -> Result<usize, Invalid> {
        let step = step.min(self.steps());
        if step == MAX_MOVES {
            return Err(Invalid::new(too_long()));
        }
        let mut position = Arc::unwrap_or_clone(self.at(step));
        position.play(&chosen).map_err(Invalid::new)?;
        self.truncate(step);
        Arc::make_mut(&mut self.moves).push(chosen);
        self.reach(step + 1, &position);
        Ok(step + 1)
    }

    /// Drops the moves after `step`.
    pub fn truncate(&mut self, step: usize) {
        Arc::make_mut(&mut self.moves).truncate(step);
        self.checkpoints.truncate(step / self.spacing + 1);
        (self.recent, self.plots) = Default::default();
    }
}

fn redo<P: Position>(position: &mut P, chosen: &P::Move) {
    assert!(position.play(chosen).is_ok(), "a recorded move was legal when it was made");
}

fn too_long() -> String {
    format!("the history is past the limit of {} moves", crate::figure::grouped(MAX_MOVES))
}
