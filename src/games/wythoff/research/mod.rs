//! The questions that follow the paper: periods, equivalence, comparisons and sweeps.

pub mod compare;
pub mod corollary;
pub mod equivalence;
pub mod links;
mod marks;
pub mod periods;
pub mod sweep;

use crate::engine::wythoff::research::bfile::Sequence;
use crate::engine::wythoff::research::budget::ProofBudget;
use crate::explorer::Attachment;

/// Offers a sequence's b-file, of the customary length, as an export.
fn b_file(sequence: Sequence, name: String, budget: ProofBudget) -> Attachment {
    Attachment::computed(name, "txt", move |file, work| {
        let terms = sequence.terms(None, budget, work).map_err(std::io::Error::other)?;
        file.write_all(sequence.text(&terms).as_bytes())
    })
}

/// This query keeps its spelling, since equal sets can be typed differently and answers quote them.
#[derive(Clone, PartialEq)]
struct AsTyped<S> {
    setup: S,
    spelling: String,
}

impl<S: serde::Serialize> AsTyped<S> {
    fn new(setup: S) -> Self {
        Self { spelling: ron::to_string(&setup).unwrap_or_default(), setup }
    }
}
