//! What a file keeps of the three lessons.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Lesson;
use super::greedy::Greedy;
use super::sequence::{MAX_TERMS, Sequence};
use super::tidy::Tidy;
use crate::engine::zeckendorf::numeration::number::Number;
use crate::engine::zeckendorf::numeration::sum::Sum;
use crate::explorer::{Invalid, Stored};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Show {
    Greedy,
    Sequence,
    Sum,
}

/// This chooses a trade when a sum allows several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TradeFirst {
    Largest,
    Smallest,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub show: Show,
    pub number: Number,
    pub terms: usize,
    pub sum: Sum,
    pub order: TradeFirst,
}

impl Default for Setup {
    fn default() -> Self {
        let sum = "8 + 2×5 + 3×3 + 2×2 + 2×1".parse().expect("these are Fibonacci numbers");
        Self { show: Show::Greedy, number: 2020.into(), terms: 6, sum, order: TradeFirst::Smallest }
    }
}

#[derive(Clone)]
pub struct Decompose {
    pub(super) setup: Setup,
    pub(super) lesson: Arc<dyn Lesson>,
}

impl Stored for Decompose {
    type Setup = Setup;
    type Game = crate::games::zeckendorf::Setup;

    fn opening() -> Setup {
        Setup::default()
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        if !(1..=MAX_TERMS).contains(&setup.terms) {
            let message = format!("there must be from 1 to {MAX_TERMS} terms, not {}", setup.terms);
            return Err(Invalid::at("terms", message));
        }
        let lesson: Arc<dyn Lesson> = match setup.show {
            Show::Greedy => Arc::new(Greedy::new(setup.number.clone())),
            Show::Sequence => Arc::new(Sequence::new(setup.terms)),
            Show::Sum => Arc::new(Tidy::new(&setup.sum, setup.order)?),
        };
        Ok(Self { setup, lesson })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }
}
