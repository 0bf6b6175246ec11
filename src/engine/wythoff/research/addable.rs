//! The moves that can join a finite set without changing its sequence.
//!
//! A new move s changes nothing exactly when it never joins two piles of the same value:
//! g(n + s) ≠ g(n) for every n. Past the preperiod that depends only on s modulo the period. The
//! test looks only at the sequence, so any number of such moves can be added together.

use itertools::Itertools;
use serde::Serialize;

use super::budget::{ProofBudget, Shortfall};
use super::prover::prove_pile;
use crate::engine::work::{Cancelled, Work};
use crate::engine::wythoff::repeating::Repeating;
use crate::engine::wythoff::sets::MoveSet;

/// This describes every move outside a set that can be added to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Addable {
    /// These moves are in none of the classes.
    pub singles: Vec<usize>,
    /// This is the least modulus that describes the classes.
    pub modulus: usize,
    /// Each `first` here starts a class: first, first + modulus, first + 2·modulus, …
    pub classes_from: Vec<usize>,
}

impl Addable {
    /// Returns `None` when the set is infinite.
    pub fn to(
        set: &MoveSet,
        budget: ProofBudget,
        work: &Work,
    ) -> Result<Option<Result<Self, Shortfall>>, Cancelled> {
        let sequence = match prove_pile(set, budget, work)? {
            Some(Ok(sequence)) => sequence,
            Some(Err(shortfall)) => return Ok(Some(Err(shortfall))),
            None => return Ok(None),
        };
        let largest = set.as_finite().and_then(<[usize]>::last).copied().unwrap_or(0);
        let end = sequence.preperiod().max(largest + 1) + sequence.period();
        let head = sequence.head();
        let values: Vec<u16> = sequence.terms_from(0).take(end + head.len()).collect();
        let mut moves_left = budget.moves();
        let mut marks = vec![false; end];
        for take in (1..end).filter(|&take| !set.contains(take)) {
            work.advance(take, end)?;
            let clash = head.iter().zip(&values[take..]).position(|(low, high)| low == high);
            marks[take] = clash.is_none();
            let Some(left) = moves_left.checked_sub(clash.unwrap_or(head.len()) as u64) else {
                return Ok(Some(Err(Shortfall::ProofBudget)));
            };
            moves_left = left;
        }
        Ok(Some(Ok(Self::marked(&Repeating::new(&marks, sequence.period())))))
    }

    fn marked(marks: &Repeating<bool>) -> Self {
        let modulus = marks.period();
        // A move starts or continues a class when every later move of its residue is marked.
        let mut endless = marks.head().to_vec();
        for take in (0..marks.preperiod()).rev() {
            endless[take] &= endless[take + modulus];
        }
        let singles =
            (0..endless.len()).filter(|&take| marks.get(take) && !endless[take]).collect();
        let starts = |&take: &usize| endless[take] && (take < modulus || !endless[take - modulus]);
        Self { singles, modulus, classes_from: (0..endless.len()).filter(starts).collect() }
    }

    /// Lists the moves in rising order, without end if there is a class.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        let classes = self.classes_from.iter().map(|&first| (first..).step_by(self.modulus));
        classes.kmerge().merge(self.singles.iter().copied())
    }

    /// Describes the moves, naming at most `most` numbers of each kind.
    pub fn sentence(&self, most: usize) -> String {
        let list = |numbers: &[usize]| {
            let named = numbers.iter().take(most).join(", ");
            match numbers.len().saturating_sub(most) {
                0 => named,
                more => format!("{named} and {more} more"),
            }
        };
        let singles = (!self.singles.is_empty()).then(|| list(&self.singles));
        let classes = (!self.classes_from.is_empty())
            .then(|| format!("{} plus any multiple of {}", list(&self.classes_from), self.modulus));
        match (singles, classes) {
            (None, None) => "No move can be added.".to_owned(),
            (Some(singles), None) => format!("Only {singles} can be added."),
            (None, Some(classes)) => format!("These can be added: {classes}."),
            (Some(singles), Some(classes)) => {
                format!("These can be added: {singles}; and {classes}.")
            }
        }
    }
}

/// Suggests a set one move away to compare with, and an equivalent one if that is quick to find.
pub fn neighbour(set: &MoveSet) -> MoveSet {
    const NEAR: usize = 64;
    let addable = Work::to_the_end(|work| Addable::to(set, ProofBudget::INSTANT, work));
    let addable = addable.and_then(Result::ok).and_then(|addable| addable.moves().next());
    let absent = || (1..=NEAR).find(|&take| !set.contains(take));
    one_move_away(set, addable.filter(|&take| take <= NEAR).or_else(absent).unwrap_or(1))
}

/// Toggles `take`, unless the result would be too long to read back from its text.
pub fn one_move_away(set: &MoveSet, take: usize) -> MoveSet {
    set.toggled(take).to_string().parse().unwrap_or_else(|_| set.clone())
}
