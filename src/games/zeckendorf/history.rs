//! Moves made from a start, with the three quantities that are watched along the way.

use std::sync::Arc;

use crate::engine::zeckendorf::rules::{Move, Position, Rules, Trade};
use crate::explorer::{self, Invalid, Timeline};
use crate::figure::{Colour, Datum, Series, Table};
use crate::jobs::Memo;

#[derive(Clone)]
struct State {
    rules: Arc<Rules>,
    position: Position,
}

impl explorer::Position for State {
    type Move = Move;
    type Illegal = String;

    fn play(&mut self, chosen: &Move) -> Result<(), String> {
        let trade =
            self.rules.trade(*chosen).ok_or_else(|| format!("this game has no {chosen:?}"))?;
        if !self.position.allows(trade) {
            let (wanted, held) = (self.rules.describe(trade), self.rules.sum(&self.position));
            return Err(format!("{wanted} needs pieces that {held} does not have"));
        }
        self.position.make(trade);
        Ok(())
    }
}

/// One value for each step.
#[derive(Clone)]
pub struct Measures {
    pub root_index_sum: Series,
    pub index_sum: Series,
    pub pieces: Series,
}

#[derive(Clone)]
pub struct History {
    timeline: Timeline<State>,
    measures: Memo<Arc<Vec<Move>>, Measures>,
}

impl History {
    pub fn replay(rules: Rules, start: Position, moves: Arc<Vec<Move>>) -> Result<Self, Invalid> {
        let start = State { rules: Arc::new(rules), position: start };
        Ok(Self { timeline: Timeline::replay(start, moves, "moves")?, measures: Memo::default() })
    }

    pub fn rules(&self) -> &Rules {
        &self.timeline.start().rules
    }

    pub fn moves(&self) -> &Arc<Vec<Move>> {
        self.timeline.moves()
    }

    pub fn steps(&self) -> usize {
        self.timeline.steps()
    }

    pub fn at(&self, step: usize) -> Position {
        self.timeline.at(step).position.clone()
    }

    pub fn trade_into(&self, step: usize) -> Option<&Trade> {
        self.rules().trade(*self.timeline.move_into(step)?)
    }

    pub fn legal(&self, step: usize) -> Vec<&Trade> {
        self.rules().legal(&self.at(step)).collect()
    }

    pub fn play(&mut self, step: usize, chosen: Move) -> Result<usize, Invalid> {
        self.timeline.play(step, chosen)
    }

    pub fn measures(&self) -> Measures {
        self.measures.get(self.moves().clone(), |_| {
            let series = |name, colour, measure: fn(&Position) -> f64| {
                let values = self.timeline.measure(|state| measure(&state.position));
                Series::per_step(name, Colour::series(colour), values)
            };
            Measures {
                root_index_sum: series(r"$\sum\sqrt{\text{index}}$", 0, Position::root_index_sum),
                index_sum: series("Index sum", 1, |position| position.index_sum().into()),
                pieces: series("Summands", 2, |position| position.pieces().into()),
            }
        })
    }

    /// A row of counts for each step.
    pub fn table(&self) -> Table {
        let bins = self.rules().terms().iter().map(|term| format!("{term}s"));
        let columns = ["Step".to_owned(), "Move".to_owned()].into_iter().chain(bins);
        let history = self.clone();
        Table::new("Positions", columns, self.steps() + 1, move |step| {
            let made = history.trade_into(step).map(|trade| history.rules().describe(trade));
            let counts = history.at(step).0.into_iter().map(|count| Datum::Whole(count.into()));
            [step.into(), made.into()].into_iter().chain(counts).collect()
        })
    }
}
