//! Legal and shortest decompositions for any recurrence.

mod digits;
mod figure;
mod panel;

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::work::{Cancelled, Work};
use crate::engine::zeckendorf::numeration::fewest::{BUDGET, Fewest, fewest};
use crate::engine::zeckendorf::numeration::number::{Number, abridged};
use crate::engine::zeckendorf::numeration::signature::{
    Counterexample, Digits, FURTHEST_SEARCH, Legal, Signature,
};
use crate::explorer::{Invalid, Stored};
use crate::store::{Query, Sink};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub signature: Signature,
    pub number: Number,
    /// The search for a legal decomposition that is not the shortest goes this far.
    #[serde(default = "usual_search")]
    pub search_to: u32,
}

fn usual_search() -> u32 {
    100_000
}

/// A comparison holds its own signature, since it stays up while the next is computed.
#[derive(Clone)]
struct Comparison {
    signature: Signature,
    /// The name is the number, shortened if it is long.
    name: String,
    legal: Arc<Legal>,
    legal_sum: Option<String>,
    /// This is `None` while the search runs.
    fewest: Option<Fewest>,
    fewest_sum: Option<String>,
}

/// Returns the sum written out, if it is short enough to read.
fn written(signature: &Signature, digits: &Digits) -> Option<String> {
    let mut summands = signature.summands(digits).map(|(term, count)| match count {
        1 => term.to_string(),
        _ => format!("{count}×{term}"),
    });
    (digits.0.len() <= 40).then(|| summands.join(" + ")).filter(|sum| (1..=60).contains(&sum.len()))
}

/// Asks for a number's legal decomposition, and then for its shortest.
#[derive(Clone, PartialEq)]
struct Compare(Signature, Number);

impl Query for Compare {
    type Answer = Comparison;
    const LABEL: Option<&str> = Some("Seeking the fewest summands");

    fn run(&self, work: &Work, show: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        let Self(signature, number) = self;
        let legal = Arc::new(signature.legal(number.value(), work)?);
        let legal_alone = Comparison {
            signature: signature.clone(),
            name: abridged(number.value()),
            legal_sum: written(signature, &legal.digits),
            legal,
            fewest: None,
            fewest_sum: None,
        };
        show(legal_alone.clone());
        let fewest = fewest(signature, number.value(), BUDGET, work)?;
        let fewest_sum = written(signature, fewest.digits());
        Ok(Comparison { fewest: Some(fewest), fewest_sum, ..legal_alone })
    }
}

#[derive(Clone, PartialEq)]
struct FirstCounterexample {
    signature: Signature,
    search_to: u32,
}

impl Query for FirstCounterexample {
    type Answer = Option<Counterexample>;
    const LABEL: Option<&str> = Some("Seeking a counterexample");

    fn run(&self, work: &Work, _: Sink<Self::Answer>) -> Result<Self::Answer, Cancelled> {
        self.signature.first_counterexample(self.search_to, work)
    }
}

#[derive(Clone)]
pub struct AnySignature {
    setup: Setup,
    comparison: Compare,
    counterexample: FirstCounterexample,
}

impl Stored for AnySignature {
    type Setup = Setup;
    type Game = super::Setup;

    fn opening() -> Setup {
        let signature = "1, 2".parse().expect("this is a signature");
        Setup { signature, number: 42.into(), search_to: usual_search() }
    }

    fn open(setup: Setup) -> Result<Self, Invalid> {
        let Setup { signature, number, search_to } = setup.clone();
        if search_to > FURTHEST_SEARCH {
            let message = format!("the search goes no further than {FURTHEST_SEARCH}");
            return Err(Invalid::at("search_to", message));
        }
        let comparison = Compare(signature.clone(), number);
        let counterexample = FirstCounterexample { signature, search_to };
        Ok(Self { setup, comparison, counterexample })
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }
}
