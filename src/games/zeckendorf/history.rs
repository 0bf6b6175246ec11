//! Moves made from a start, with the three quantities that are watched along the way.

use std::sync::Arc;

use crate::engine::zeckendorf::rules::{Move, Position, Rules, Trade};
use crate::explorer::{self, Measure, Timeline};
use crate::figure::{Datum, Table};

#[derive(Clone)]
pub struct State {
    rules: Arc<Rules>,
    position: Position,
}

impl State {
    pub fn new(rules: Rules, position: Position) -> Self {
        Self { rules: Arc::new(rules), position }
    }
}

impl explorer::Position for State {
    type Move = Move;
    type Illegal = String;

    const MEASURES: &[Measure<Self>] = &[
        (r"$\sum\sqrt{\text{index}}$", |state| state.position.root_index_sum()),
        ("Index sum", |state| state.position.index_sum().into()),
        ("Summands", |state| state.position.pieces().into()),
    ];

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

pub type History = Timeline<State>;

impl History {
    pub fn rules(&self) -> &Rules {
        &self.start().rules
    }

    pub fn position(&self, step: usize) -> Position {
        self.at(step).position.clone()
    }

    pub fn trade_into(&self, step: usize) -> Option<&Trade> {
        self.rules().trade(*self.move_into(step)?)
    }

    pub fn legal(&self, step: usize) -> Vec<&Trade> {
        self.rules().legal(&self.at(step).position).collect()
    }

    pub fn table(&self) -> Table {
        let bins = self.rules().terms().iter().map(|term| format!("{term}s"));
        let columns = ["Step".to_owned(), "Move".to_owned()].into_iter().chain(bins);
        let history = self.clone();
        Table::new("Positions", columns, self.steps() + 1, move |step| {
            let made = history.trade_into(step).map(|trade| history.rules().describe(trade));
            let counts =
                history.position(step).0.into_iter().map(|count| Datum::Whole(count.into()));
            [step.into(), made.map(Datum::formula).into()].into_iter().chain(counts).collect()
        })
    }
}
