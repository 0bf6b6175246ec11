//! What a file keeps of a signature, and the two searches.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::engine::zeckendorf::numeration::fewest::{BUDGET, Fewest, fewest};
use crate::engine::zeckendorf::numeration::number::{Number, abridged};
use crate::engine::zeckendorf::numeration::signature::{
    Counterexample, Digits, FURTHEST_SEARCH, Legal, Signature,
};
use crate::explorer::{Invalid, Stored};
use crate::jobs::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub signature: Signature,
    pub number: Number,
    /// How far to look for a number whose legal decomposition is not the shortest.
    #[serde(default = "usual_search")]
    pub search_to: u32,
}

fn usual_search() -> u32 {
    100_000
}

/// Holds its own signature, since it stays on the board while the next is computed.
#[derive(Clone)]
pub(super) struct Comparison {
    pub signature: Signature,
    /// The number, shortened if it is long.
    pub name: String,
    pub legal: Arc<Legal>,
    pub legal_sum: Option<String>,
    /// `None` while the search runs.
    pub fewest: Option<Fewest>,
    pub fewest_sum: Option<String>,
}

/// The sum written out, if it is short enough to read.
fn written(signature: &Signature, digits: &Digits) -> Option<String> {
    let mut summands = signature.summands(digits).map(|(term, count)| match count {
        1 => term.to_string(),
        _ => format!("{count}×{term}"),
    });
    (digits.0.len() <= 40).then(|| summands.join(" + ")).filter(|sum| (1..=60).contains(&sum.len()))
}

fn compare(signature: Signature, number: Number) -> Job<Comparison> {
    Job::new("Seeking the fewest summands", move |work, sink| {
        let legal = Arc::new(signature.legal(number.value(), work)?);
        let legal_alone = Comparison {
            signature: signature.clone(),
            name: abridged(number.value()),
            legal_sum: written(&signature, &legal.digits),
            legal,
            fewest: None,
            fewest_sum: None,
        };
        sink(legal_alone.clone());
        let fewest = fewest(&signature, number.value(), BUDGET, work)?;
        let fewest_sum = written(&signature, fewest.digits());
        Ok(Comparison { fewest: Some(fewest), fewest_sum, ..legal_alone })
    })
}

#[derive(Clone)]
pub struct AnySignature {
    pub(super) setup: Setup,
    pub(super) comparison: Job<Comparison>,
    pub(super) counterexample: Job<Option<Counterexample>>,
}

impl Stored for AnySignature {
    type Setup = Setup;
    type Game = crate::games::zeckendorf::Setup;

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
        let comparison = compare(signature.clone(), number);
        let counterexample = Job::new("Seeking a counterexample", move |work, _| {
            signature.first_counterexample(search_to, work)
        });
        Ok(Self { setup, comparison, counterexample })
    }

    fn reopen(&self, setup: Setup) -> Result<Self, Invalid> {
        let (mut next, old) = (Self::open(setup)?, &self.setup);
        let same_signature = next.setup.signature == old.signature;
        next.comparison = if same_signature && next.setup.number == old.number {
            self.comparison.clone()
        } else {
            next.comparison.after(&self.comparison)
        };
        if same_signature && next.setup.search_to == old.search_to {
            next.counterexample = self.counterexample.clone();
        }
        Ok(next)
    }

    fn setup(&self) -> Setup {
        self.setup.clone()
    }
}
