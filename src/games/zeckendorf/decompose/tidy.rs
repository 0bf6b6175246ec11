//! Any sum of Fibonacci numbers, traded step by step into the Zeckendorf form.

use std::sync::Arc;

use super::{Lesson, TradeFirst};
use crate::engine::zeckendorf::numeration::sum::Sum;
use crate::engine::zeckendorf::rules::Position;
use crate::explorer::{Invalid, Readout, Verdict};
use crate::figure::{Chart, Colour, Figure, Frame, Series, Stage, Table, counted};
use crate::games::zeckendorf::bins::{self, Bins, Scene};
use crate::games::zeckendorf::history::{History, State};

pub struct Tidy {
    start: Position,
    history: History,
    capacity: u32,
}

impl Tidy {
    pub fn new(sum: &Sum, order: TradeFirst) -> Result<Self, Invalid> {
        let (rules, start) = (sum.rules(), sum.position());
        let (mut position, mut moves) = (start.clone(), Vec::new());
        let mut capacity = 1;
        while let Some(trade) = match order {
            TradeFirst::Smallest => rules.trades().iter().find(|trade| position.allows(trade)),
            TradeFirst::Largest => rules.trades().iter().rfind(|trade| position.allows(trade)),
        } {
            capacity = position.0.iter().fold(capacity, |most, &count| most.max(count));
            position.make(trade);
            moves.push(trade.name);
        }
        let state = State::new(rules, start.clone());
        Ok(Self { history: History::replay(state, Arc::new(moves), "moves")?, start, capacity })
    }

    fn bins(&self) -> Bins<'_> {
        Bins::new(self.history.rules(), vec![self.capacity; self.start.0.len()])
    }

    fn equation(&self, step: usize) -> String {
        let rules = self.history.rules();
        format!("{} = {}", rules.total(&self.start), rules.sum(&self.history.position(step)))
    }
}

impl Lesson for Tidy {
    fn steps(&self) -> usize {
        self.history.steps()
    }

    fn stage(&self) -> Option<Stage> {
        Some(self.bins().stage())
    }

    fn figure(&self, frame: &Frame) -> Figure {
        let (mut figure, step) = (frame.figure(), frame.step());
        let trade = self.history.trade_into(step);
        let last = trade.map(|trade| (trade, Colour::ACCENT));
        let scene = Scene { position: &self.history.position(step), last, preview: None };
        figure.clipped(frame.lens().pane, |figure| self.bins().draw(figure, frame, &scene));
        let traded = trade.map(|trade| format!("After {}", self.history.rules().describe(trade)));
        let subject = traded.unwrap_or("At the start".to_owned());
        bins::heading(&mut figure, frame, subject, self.equation(step), Colour::TEXT);
        figure
    }

    fn readout(&self, step: usize) -> Readout {
        let position = self.history.position(step);
        let (indices, roots) = (position.index_sum(), position.root_index_sum());
        let detail = format!("Index sum {indices}; their roots add to {roots:.3}");
        Readout::new("Summands", position.pieces(), detail)
    }

    fn verdict(&self, step: usize) -> Option<Verdict> {
        Some(if step == self.steps() {
            let now = counted(self.history.position(step).pieces() as usize, "summand");
            let before = self.start.pieces();
            Verdict::finding(format!("The Zeckendorf form: {now}, against {before} at the start."))
        } else {
            Verdict::neutral("Equal or neighbouring summands are left to trade.")
        })
    }

    fn table(&self) -> Option<Table> {
        Some(self.history.table())
    }

    fn charts(&self, step: usize) -> Vec<Chart> {
        let chart = |series: &Series| Chart::new(&series.name, "Step").with(series.clone());
        // The number of summands comes first, as it does in the readout.
        let charts = self.history.plots().iter().rev().map(chart);
        charts.map(|chart| chart.including_y(0.0).cursor(step as f64)).collect()
    }
}
